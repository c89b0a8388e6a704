/** The page of a game in progress. */

import { stayAwake } from "./kit/device.js";
import { embedded } from "./kit/dom.js";
import { exportGame } from "./kit/server.js";
import { onPress, startShell } from "./kit/shell.js";
import { receive } from "./room/arrival.js";
import { offerEnding } from "./room/ending.js";
import { offerPlayers } from "./room/players.js";
import { Room } from "./room/room.js";
import { showSeatNotices } from "./room/seat-notices.js";
import { offerPointing, relayAsking } from "./room/together.js";
import { offerPace, offerTools } from "./room/tools.js";
import { showTurns } from "./room/turn.js";

startShell();
stayAwake();

const room = new Room(embedded("setting"));
for (const feature of [
  receive,
  showSeatNotices,
  showTurns,
  offerTools,
  offerPlayers,
  offerPointing,
  relayAsking,
  offerEnding,
]) {
  feature(room);
}
offerPace();
onPress("export", () => exportGame(room));
