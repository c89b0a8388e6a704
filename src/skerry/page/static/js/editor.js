/** The page of an editor: the position editor, a set-up for the real box, or a score pad. */

import { leafThrough } from "./editor/hint.js";
import { EditorSession } from "./editor/session.js";
import { play, putRight, startCompanion } from "./editor/start-game.js";
import { backend } from "./kit/backend.js";
import { storedDraft, switchDeck } from "./kit/deck.js";
import { download, stayAwake } from "./kit/device.js";
import { all, button, embedded, fill, glyph, h, need } from "./kit/dom.js";
import { shareAddress } from "./kit/sharing.js";
import { openSheet } from "./kit/sheets.js";
import { attempt, onPress, startShell } from "./kit/shell.js";
import { _ } from "./kit/words.js";

/** @type {{game: string, key: string, leads: string, kinds: Record<string, string>}} */
const { game, key, leads, kinds } = embedded("setting");
const query = new URLSearchParams(location.search);
/** The real table that is being put right, if one is. */
const room = query.get("room")?.match(/^[\w-]+$/)?.[0];
const revision = Number(query.get("revision"));

const session = new EditorSession(game, key, room ? `room:${room}:${revision}` : "");
const { gameView, savedDraft } = session;

function showTools() {
  const { ready, sound, playable } = session.page ?? {};
  for (const finish of all("[data-do=finish]")) {
    finish.hidden = !ready;
    finish.classList.toggle("primary", playable);
  }
  for (const tool of all("[data-do=hint]")) tool.classList.toggle("faint", !sound);
  need("[data-do=undo]").classList.toggle("faint", !session.mayUndo);
  need(".from-link").hidden = !savedDraft.apart;
}

/** These depend on what other pages have kept meanwhile. */
function fitMenu() {
  for (const item of all("[data-do=use-deck]")) item.hidden = !storedDraft(game);
  need("[data-do=last-link]").hidden = Boolean(room) || !savedDraft.lastLink;
}

function useDeck() {
  switchDeck(game, true);
  return session.useDeck();
}

async function advise() {
  const { code } = session.page ?? {};
  const hint = await session.ask("hint");
  if (code === session.page?.code) leafThrough(gameView, hint);
}

const shareLink = () => shareAddress(`${backend.path}#${session.page?.code}`);

async function save() {
  const { text } = await session.ask("text");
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
      for (const file of input.files ?? []) await session.change(file);
      input.value = "";
    });
  }
}

/** @param {string} id */
function showCorrectionMode(id) {
  need(".heading span").textContent = _("Put right");
  for (const other of all("[data-do=deal], [data-do=open]")) other.hidden = true;
  need("[data-do=leave]").setAttribute("href", `/g/${id}`);
  fill(need("[data-do=finish]"), glyph("tick"), h("span", {}, _("Done")));
}

function finish() {
  if (room) return putRight(session, room, revision);
  return leads === "companion" ? startCompanion(session) : play(session, kinds);
}

startShell();
stayAwake();
if (room) showCorrectionMode(room);
gameView.root.addEventListener("edited", showTools);
addEventListener("hashchange", () => location.reload());
onPress("undo", () => void session.undo());
onPress("hint", advise);
onPress("finish", finish);
onPress("share", offerToShare);
onPress("link", shareLink);
onPress("save", save);
for (const afresh of ["clear", "deal"]) onPress(afresh, () => session.change({ afresh }));
offerToOpen();
onPress("menu", fitMenu);
onPress("adopt", () => session.adopt());
onPress("own", () => session.turnTo(""));
onPress("last-link", () => session.turnTo(savedDraft.lastLink ?? ""));
onPress("use-deck", useDeck);
session.open(leads === "companion");
