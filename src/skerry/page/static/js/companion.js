/** The page that lies beside a real board, and runs its game. */

import { CompanionRoom } from "./room/companion.js";
import { stayAwake } from "./kit/device.js";
import { embedded, need } from "./kit/dom.js";
import { backUpSeats, recoverSeats } from "./kit/recovery.js";
import { leaveFor } from "./kit/gestures.js";
import { exportGame } from "./kit/server.js";
import { notify } from "./kit/sheets.js";
import { onPress, startShell } from "./kit/shell.js";
import { _ } from "./kit/words.js";
import { handleArrival } from "./room/arrival.js";
import { offerEnding } from "./room/ending.js";
import { offerGivingUp } from "./room/giving-up.js";
import { offerPlayers } from "./room/players.js";
import { offerTools } from "./room/tools.js";
import { showTurns } from "./room/turn.js";

startShell();
stayAwake();

const setting = embedded("setting");
await recoverSeats(setting.id);
const room = new CompanionRoom(setting);
backUpSeats(room);
for (const feature of [handleArrival, showTurns, offerTools, offerPlayers, offerEnding, offerGivingUp])
  feature(room);
onPress("export", () => exportGame(room));

room.watch(() => {
  const { frame } = room.gameView;
  const [hint, correction] = [need("[data-do=hint]"), need("[data-do=put-right]")];
  hint.hidden ||= room.hasTask || frame?.to_move === null;
  correction.hidden = hint.hidden || !room.seating.host;
  correction.classList.toggle("faint", !room.briefing.code);
});
onPress("put-right", () => {
  const { code, revision } = room.briefing;
  if (code) return leaveFor(`/box/${room.game}/editor?room=${room.id}&revision=${revision}#${code}`);
  notify(_("The table can be put right between turns. Finish this one, or undo back to its start."));
});
