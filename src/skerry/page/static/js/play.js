/** The page of a game in progress. */

import { stayAwake } from "./kit/device.js";
import { embedded } from "./kit/dom.js";
import { backUpSeats, recoverSeats } from "./kit/recovery.js";
import { exportGame } from "./kit/server.js";
import { onPress, startShell } from "./kit/shell.js";
import { handleArrival } from "./room/arrival.js";
import { relayTileRequests } from "./room/tile-requests.js";
import { offerEnding } from "./room/ending.js";
import { offerGivingUp } from "./room/giving-up.js";
import { offerPlayers } from "./room/players.js";
import { tellOfRematch } from "./room/rematch.js";
import { Room } from "./room/room.js";
import { showSeatNotices } from "./room/seat-notices.js";
import { tellWhoStarts } from "./room/starter.js";
import { offerPointing } from "./room/pointing.js";
import { offerPace, offerTools } from "./room/tools.js";
import { showTurns } from "./room/turn.js";

startShell();
stayAwake();

const setting = embedded("setting");
await recoverSeats(setting.id);
const room = new Room(setting);
backUpSeats(room);
for (const feature of [
  handleArrival,
  showSeatNotices,
  showTurns,
  offerTools,
  offerPlayers,
  offerPointing,
  relayTileRequests,
  offerEnding,
  offerGivingUp,
  tellWhoStarts,
  tellOfRematch,
]) {
  feature(room);
}
offerPace();
onPress("export", () => exportGame(room));
