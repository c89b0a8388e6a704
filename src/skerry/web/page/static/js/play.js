/** The page of a game in progress. */

import { stayAwake } from "./kit/device.js";
import { embedded, h, need } from "./kit/dom.js";
import { exportGame } from "./kit/server.js";
import { notify, openSheet } from "./kit/sheets.js";
import { onPress, startShell } from "./kit/shell.js";
import { _, sentence } from "./kit/words.js";
import { receive } from "./room/arrival.js";
import { offerEnding } from "./room/ending.js";
import { offerPlayers } from "./room/players.js";
import { Room } from "./room/room.js";
import { offerPointing, relayAsking } from "./room/together.js";
import { offerTools } from "./room/tools.js";
import { showTurns } from "./room/turn.js";

startShell();
stayAwake();

const room = new Room(embedded("setting"));
for (const feature of [
  receive,
  showTurns,
  offerTools,
  offerPlayers,
  offerPointing,
  relayAsking,
  offerEnding,
]) {
  feature(room);
}
onPress("export", () => exportGame(room));

room.socket.on("offline", () => (need(".connection").hidden = false));
room.socket.on("game", () => (need(".connection").hidden = true));
room.socket.on("error", ({ message, fatal }) => {
  if (!fatal) return notify(message, "refusal");
  const home = h("a", { class: "button primary", href: "/" }, _("Home"));
  openSheet("closed", _("This table is closed"), h("p", {}, sentence(message)), home);
});
