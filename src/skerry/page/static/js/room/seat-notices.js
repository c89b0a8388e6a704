/** News of the seats. It stays over the question until it has been read, and in the sheet of players for good. */

import { button, fill, h, need } from "../kit/dom.js";
import { announce, notify } from "../kit/sheets.js";
import { recall, remember } from "../kit/storage.js";
import { _ } from "../kit/words.js";

/** @import { Room } from "./room.js" */

const READ_KEPT = 500;

/** @param {Room} room */
export function showSeatNotices(room) {
  const banner = h("div", { class: "seat-notice", hidden: true });
  need(".call").after(banner);
  const read = () => recall("notices-read", [""]);
  const idOf = (/** @type {{key: string}} */ { key }) => `${room.id} ${key}`;
  let shown = "";

  function show() {
    const notice = room.seating.notices.findLast((each) => !read().includes(idOf(each)));
    banner.hidden = !notice;
    if (shown === (shown = notice ? idOf(notice) : "") || !notice) return;
    const dismiss = () => {
      const same = room.seating.notices.filter(({ key }) => key.split(" ")[0] === notice.key.split(" ")[0]);
      remember("notices-read", [...read(), ...same.map(idOf)].slice(-READ_KEPT));
      show();
    };
    fill(banner, h("span", {}, notice.text), button(_("Got it"), dismiss, { name: "noted" }));
    announce(notice.text);
  }

  let before = room.seating;
  room.socket.on("table", () => {
    const { held, host, hints } = room.seating;
    if (before.held.length && held.length) {
      if (host && !before.host) notify(_("The host has left, and you are the host now."));
      if (before.hints && !hints) notify(_("Hints are off, now that people play against each other."));
    }
    before = room.seating;
    show();
  });
}
