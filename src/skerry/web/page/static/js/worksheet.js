/** The page of a worksheet: the position editor, a set-up for the real box, or a score pad. */

import { Bench } from "./box/bench.js";
import { play, putRight, startCompanion } from "./box/finishing.js";
import { download, share, stayAwake } from "./kit/device.js";
import { all, button, embedded, fill, glyph, h, need } from "./kit/dom.js";
import { openSheet } from "./kit/sheets.js";
import { attempt, onPress, startShell, whileBusy } from "./kit/shell.js";
import { recall, remember } from "./kit/storage.js";
import { _ } from "./kit/words.js";
import { hideAdvice, showAdvice } from "./table/advice.js";

/** Some browsers refuse to change the address very often. */
const ADDRESS_EVERY_MS = 400;

/** @type {{game: string, key: string, advises: boolean, leads: string, kinds: Record<string, string>}} */
const { game, key, advises, leads, kinds } = embedded("setting");
const query = new URLSearchParams(location.search);
/** The real table that is being put right, if one is. */
const room = query.get("room")?.match(/^[\w-]+$/)?.[0];
const kept = advises && !room ? `worksheet.${game}.${key}` : "";

const bench = new Bench(game, key);
const { table } = bench;
let addressTimer = 0;

function showWork() {
  const { code = "", held, ready, sound } = bench.page ?? {};
  for (const finish of all("[data-do=finish]")) finish.hidden = !ready;
  for (const tool of all("[data-do=hint]")) tool.classList.toggle("faint", !sound);
  need("[data-do=undo]").classList.toggle("faint", !bench.mayUndo);
  if (kept && bench.mayUndo) remember(kept, code);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState({ held }, "", `#${code}`), ADDRESS_EVERY_MS);
}

async function advise() {
  const { code } = bench.page ?? {};
  const hint = await bench.ask("hint");
  const dismiss = button(_("Put it away"), () => hideAdvice(table), { name: "dismiss" });
  if (code === bench.page?.code) showAdvice(table, hint, dismiss);
}

const shareLink = () => share(`${location.origin}${location.pathname}#${bench.page?.code}`);

async function save() {
  const { text } = await bench.ask("text");
  download(`${game}-position.json`, new Blob([text], { type: "application/json" }));
}

function offerToShare() {
  /** @param {() => unknown} action */
  const closing = (action) => () => {
    sheet.close();
    attempt(action);
  };
  const sheet = openSheet(
    "",
    _("Share"),
    button(_("Share a link"), closing(shareLink), { symbol: "share", name: "link" }),
    button(_("Save as a file"), closing(save), { symbol: "save", name: "save" }),
  );
}

function offerToOpen() {
  for (const input of /** @type {HTMLInputElement[]} */ (all("[name=position]"))) {
    onPress("open", () => input.click());
    input.addEventListener("change", async () => {
      for (const file of input.files ?? []) await bench.change(file);
      input.value = "";
    });
  }
}

/** @param {string} id */
function dressForCorrection(id) {
  need(".heading span").textContent = _("Put right");
  need("[data-do=leave]").setAttribute("href", `/g/${id}`);
  fill(need("[data-do=finish]"), glyph("tick"), h("span", {}, _("Done")));
}

function finish() {
  if (room) return putRight(bench, room, Number(query.get("revision")));
  return leads === "companion" ? startCompanion(bench) : play(bench, kinds);
}

async function begin() {
  const code = location.hash.slice(1) || (kept && recall(kept, ""));
  try {
    await bench.open({ code, held: history.state?.held });
  } catch (error) {
    if (code) await bench.open({});
    throw error;
  }
}

startShell();
stayAwake();
if (room) dressForCorrection(room);
table.root.addEventListener("worked", showWork);
addEventListener("hashchange", () => location.reload());
onPress("undo", () => bench.undo());
onPress("hint", whileBusy(advise));
onPress("finish", whileBusy(finish));
onPress("share", offerToShare);
onPress("link", shareLink);
onPress("save", save);
for (const afresh of ["clear", "deal"]) onPress(afresh, () => bench.change({ afresh }));
offerToOpen();
attempt(begin);
