/** Sharing an address. One that only this computer can open is replaced, or else comes with a warning. */

import { backend } from "./backend.js";
import { copy, copyField, share } from "./device.js";
import { button, h } from "./dom.js";
import { ask } from "./server.js";
import { openSheet } from "./sheets.js";
import { _ } from "./words.js";

const THIS_COMPUTER = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost\.?)$/;

/** @param {string} path */
async function linkTo(path) {
  const local = THIS_COMPUTER.test(location.hostname);
  if (!local || backend.standalone) return { link: backend.link(path), reachable: !local };
  const { base, reachable } = await ask("/_/page/address");
  return { link: base + path, reachable };
}

export function unreachableWarning() {
  if (backend.standalone)
    return h("p", { class: "well" }, _("Only this computer can open it, until the site is published."));
  const caution = _("Only this computer can open it. For other devices, start Skerry like this:");
  return h("p", { class: "well" }, caution, h("code", {}, "skerry serve --host 0.0.0.0"));
}

/**
 * @param {string} path With its fragment, if it has one.
 * @param {{heading?: string, by?: typeof share}} [how] `heading` goes on a line before the link.
 */
export async function shareAddress(path, { heading = "", by = share } = {}) {
  const { link, reachable } = await linkTo(path);
  const text = `${heading}\n${link}`.trim();
  if (reachable) return by(text);
  openSheet(
    "link",
    _("Share a link"),
    unreachableWarning(),
    copyField(_("Link"), link),
    button(_("Copy it anyway"), () => copy(text), { symbol: "copy", name: "copy" }),
  );
}
