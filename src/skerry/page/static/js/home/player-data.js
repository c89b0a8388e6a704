/** All that this browser keeps, as one file: saving it, and restoring it. page/player_data.py reads the file. */

import { download } from "../kit/device.js";
import { button, h, need } from "../kit/dom.js";
import { busyWhile } from "../kit/gestures.js";
import { syncTokens } from "../kit/recovery.js";
import { ask } from "../kit/server.js";
import { notify, openSheet } from "../kit/sheets.js";
import { attempt, onPress, Refusal, speak } from "../kit/shell.js";
import { recall, remember, storedKeys } from "../kit/storage.js";
import { _ } from "../kit/words.js";
import { merge } from "./merging.js";
import { LARGEST_FILE_BYTES, today } from "./starting.js";
import { exportGames, restoreGames } from "./stored-games.js";

/** @import { Data } from "./merging.js" */

const HEADING = { kind: "skerry-player-data", format: 1 };

/** @returns {Data} The language is kept in a cookie, and all else in storage. */
function keptData() {
  const language = document.cookie.match(/(?:^|; )language=(\w+)/)?.[1];
  const entries = [...storedKeys().map((key) => [key, recall(key, null)]), ["language", language]];
  return Object.fromEntries(entries.filter(([, value]) => value != null));
}

async function save() {
  await syncTokens();
  const { stored, notice } = await exportGames();
  const text = JSON.stringify({ ...HEADING, data: keptData(), stored }, null, 1);
  download(`skerry-data-${today()}.json`, new Blob([text, "\n"], { type: "application/json" }));
  if (notice) notify(notice);
}

/** @param {File} file Sent as it is, because the server reads every encoding. */
async function restore(file) {
  if (file.size > LARGEST_FILE_BYTES)
    throw new Refusal(_("That file is too large to be a copy of your data."));
  const { data, stored } = await ask("/_/page/player-data", { body: file });
  for (const { id } of stored?.games ?? []) delete data.rooms?.[id]; // Here it may get another id.
  const { clashes } = merge(keptData(), data, []);
  const replaced = clashes.length ? await chooseAmong(clashes) : [];
  if (!replaced) return;
  const { language, ...changes } = merge(keptData(), data, replaced).changes;
  for (const [key, value] of Object.entries(changes)) remember(key, value);
  const { changed, notices } = await restoreGames(stored, Object.keys(data.rooms ?? {}));
  const news = changed || language || Object.keys(changes).length;
  const sheet = openSheet(
    "restored",
    _("Your data"),
    h("p", {}, news ? _("Your data has been restored.") : _("Nothing has changed on this device.")),
    ...notices.map((notice) => h("p", { class: "well" }, notice)),
    button(_("Done"), () => sheet.close(), { kind: "primary", name: "done" }),
  );
  sheet.addEventListener("close", () => (/^\w+$/.test(language ?? "") ? speak(language) : location.reload()));
}

/**
 * @param {string[]} clashes What is both here and in the file, and differs.
 * @returns {Promise<string[] | null>} Those to take from the file; null to restore nothing.
 */
function chooseAmong(clashes) {
  const switches = clashes.map(() => h("input", { type: "checkbox", role: "switch", name: "replace" }));
  const sheet = openSheet(
    "clashes",
    _("Which to keep?"),
    h(
      "p",
      {},
      _(
        "These are different in the file. This device keeps its own, unless you switch one on to replace it. Everything else is added.",
      ),
    ),
    ...clashes.map((clash, n) =>
      h(
        "label",
        { class: "field switch" },
        h("span", {}, clash, h("small", {}, _("Replace with the file’s"))),
        switches[n],
      ),
    ),
    h(
      "div",
      { class: "answers" },
      button(_("Think again"), () => sheet.close(), { name: "no" }),
      button(_("Restore"), () => sheet.close("yes"), { kind: "primary", name: "yes" }),
    ),
  );
  const chosen = () =>
    sheet.returnValue === "yes" ? clashes.filter((_clash, n) => switches[n].checked) : null;
  return new Promise((resolve) => sheet.addEventListener("close", () => resolve(chosen())));
}

export function offerPlayerData() {
  const sheet = /** @type {HTMLDialogElement} */ (need("#player-data"));
  const input = /** @type {HTMLInputElement} */ (need("[type=file]", sheet));
  onPress("player-data", () => sheet.showModal());
  onPress("save-data", save);
  onPress("restore-data", () => input.click());
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (file) await attempt(() => busyWhile(need("[data-do=restore-data]"), () => restore(file)));
    input.value = "";
  });
}
