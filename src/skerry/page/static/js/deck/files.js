/** The draft as a whole: taken from a file, written to one, or thrown away. */

import { download } from "../kit/device.js";
import { fill, h, need } from "../kit/dom.js";
import { ask } from "../kit/server.js";
import { confirmed, notify } from "../kit/sheets.js";
import { onPress, Refusal } from "../kit/shell.js";
import { blankDraft, deckDraft } from "./draft-store.js";
import { form, game, say } from "./form.js";

const report = need(".import-report");

/**
 * It stays in view, since the file has to be mended by it.
 * @param {string} heading
 * @param {string[]} causes
 */
function complain(heading, causes) {
  fill(report, h("b", {}, heading), h("ul", {}, ...causes.map((cause) => h("li", {}, cause))));
}

/** @param {File} file Sent as it is, because the server reads every encoding. */
async function importDeck(file) {
  fill(report);
  try {
    if (file.size > form.limits.bytes) throw new Refusal(say("tooLarge"));
    const { draft, unread } = await ask(`/_/page/decks/${game}/import`, { body: file });
    if (!deckDraft.blank && !(await confirmed(say("overwrite"), say("replace")))) return;
    deckDraft.replace(draft);
    if (unread.length) complain(say("partlyRead", file.name), unread);
    else notify(say("imported"));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    complain(say("notRead", file.name), [error.message]);
  }
}

async function exportDeck() {
  const { text } = await ask(`/_/page/decks/${game}/export`, { body: deckDraft.draft });
  const words = deckDraft.draft.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [game];
  download(`${words.join("-")}.toml`, new Blob([text], { type: "application/toml" }));
}

async function clear() {
  if (!(await confirmed(say("clearing"), say("clear")))) return;
  fill(report);
  deckDraft.replace(blankDraft());
  need("[data-do=add-card]").focus();
}

export function offerFiles() {
  const input = /** @type {HTMLInputElement} */ (need("[type=file]"));
  input.addEventListener("change", () => {
    const [file] = input.files ?? [];
    if (file) importDeck(file).finally(() => (input.value = ""));
  });
  onPress("import", () => input.click());
  onPress("export", exportDeck);
  onPress("clear", clear);
  deckDraft.addEventListener("change", () => {
    need("[data-do=export]").hidden = need("[data-do=clear]").hidden = deckDraft.blank;
  });
}
