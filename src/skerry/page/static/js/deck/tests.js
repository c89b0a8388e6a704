/** The tests of one side, as controls that alter the draft in place. */

import { all, button, fill, h, need } from "../kit/dom.js";
import { openSheet } from "../kit/sheets.js";
import { deckDraft } from "./draft-store.js";
import { form, iconOf, roundButton, say } from "./form.js";

/** @import { Entry } from "../kit/deck.js" */
/** @import { Item, Test } from "./form.js" */

const JOINS = ["all", "any"];
const LARGEST_LISTED = 15;
const TESTS = Object.fromEntries(form.tests.flatMap(([, tests]) => tests.map((test) => [test.key, test])));

let groupsMade = 0;

/** @param {Entry} entry */
const keyOf = (entry) => Object.keys(entry)[0];

/** @param {Entry} entry */
const isGroup = (entry) => JOINS.includes(keyOf(entry));

/** @type {(group: Entry) => Entry[]} */
export const entriesOf = (group) => group[keyOf(group)];

/** @type {(entry: Entry) => Entry[]} */
const testsIn = (entry) => (isGroup(entry) ? entriesOf(entry).flatMap(testsIn) : [entry]);

/**
 * Takes out a test, and any group that it leaves empty.
 * @param {Entry} group
 * @param {Entry} test
 */
function without(group, test) {
  for (const inner of entriesOf(group).filter(isGroup)) without(inner, test);
  group[keyOf(group)] = entriesOf(group).filter((entry) => entry !== test && testsIn(entry).length);
}

/**
 * @param {HTMLElement} holder
 * @param {Entry} side
 */
export function showTests(holder, side) {
  /** @param {Entry} [added] */
  const redraw = (added) => {
    deckDraft.changed();
    showTests(holder, side);
    const row = added && all(".test", holder)[testsIn(side).indexOf(added)];
    (row ? need("select, input", row) : all("[data-do=add-test], .test button", holder).at(-1))?.focus();
  };
  const full = testsIn(side).length >= form.limits.tests;

  /** @param {Entry} entry */
  const testRow = (entry) => {
    const test = TESTS[keyOf(entry)];
    const remove = () => {
      without(side, entry);
      redraw();
    };
    return h(
      "div",
      { class: "test", role: "group", "aria-label": test.label, "data-test": test.key },
      h("b", {}, !test.choices.length && iconOf(test), test.label),
      roundButton("close", say("removeTest", test.label), remove),
      test.choices.length ? choices(entry, test) : amounts(entry, test),
    );
  };

  /** @type {(group: Entry, level: number) => HTMLElement} */
  const groupElement = (group, level) => {
    const entries = entriesOf(group);
    const add = (/** @type {(test: Entry) => Entry} */ wrap) => () =>
      pickTest((test) => {
        entriesOf(group).push(wrap(test));
        redraw(test);
      });
    const addTest = add((test) => test);
    const addGroup = add((test) => ({ [JOINS[1 - JOINS.indexOf(keyOf(group))]]: [test] }));
    const nests = entries.length > 0 && level < form.limits.levels;
    const adders = h(
      "div",
      { class: "row adders" },
      button(say("addTest"), addTest, {
        symbol: "plus",
        name: "add-test",
        kind: entries.length ? "" : "primary",
      }),
      nests && button(say("addGroup"), addGroup, { name: "add-group", kind: "plain" }),
    );
    return h(
      "div",
      { class: "group stack" },
      !entries.length && h("p", { class: "muted" }, say("blank")),
      (entries.length > 1 || level > 1) && joinSwitch(group),
      ...entries.map((entry) => (isGroup(entry) ? groupElement(entry, level + 1) : testRow(entry))),
      !full && adders,
    );
  };

  fill(holder, groupElement(side, 1), full && h("p", { class: "muted" }, say("full")));
}

/** @param {Entry} group */
function joinSwitch(group) {
  const name = `join-${++groupsMade}`;
  const segments = JOINS.map((join) => {
    const change = () => {
      const entries = entriesOf(group);
      delete group[keyOf(group)];
      group[join] = entries;
      deckDraft.changed();
    };
    const input = h("input", { type: "radio", name, value: join, checked: join in group, change });
    return h("label", {}, input, h("span", {}, say(join)));
  });
  return h("div", { class: "segments", role: "radiogroup", "aria-label": say("join") }, ...segments);
}

/**
 * At least one stays chosen.
 * @param {Entry} entry
 * @param {Test} test
 */
function choices(entry, test) {
  const change = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    if (!checkboxes.some((checkbox) => checkbox.checked)) target.checked = true;
    entry[test.key] = checkboxes.filter((checkbox) => checkbox.checked).map((checkbox) => checkbox.value);
    deckDraft.changed();
  };
  const chosen = [entry[test.key]].flat();
  const checkboxes = test.choices.map(({ key }) =>
    h("input", { type: "checkbox", value: key, checked: chosen.includes(key) }),
  );
  const chips = test.choices.map((choice, index) =>
    h("label", { class: "choice" }, checkboxes[index], h("span", {}, iconOf(choice), choice.label)),
  );
  return h("div", { class: "test-values", change }, ...chips);
}

/**
 * The least and the most. Moving one past the other takes the other along.
 * @param {Entry} entry
 * @param {Test} test
 */
function amounts(entry, test) {
  const typed = String(entry[test.key]);
  const [from, to = typed.endsWith("+") ? test.most : from] = typed.split("-").map((part) => parseInt(part));
  const last = Math.min(test.most, LARGEST_LISTED);
  const listed = Array.from({ length: last - test.least + 1 }, (_, index) => test.least + index);
  const numbers = [...new Set([...listed, from, to, test.most])].sort((one, other) => one - other);
  const [least, most] = Object.entries({ least: from, most: to }).map(([name, chosen]) => {
    const open = (/** @type {number} */ value) => name === "most" && value === test.most && value > last;
    const option = (/** @type {number} */ value) =>
      h("option", { value, selected: value === chosen }, open(value) ? say("noLimit") : String(value));
    return h("select", { name }, ...numbers.map(option));
  });
  const change = (/** @type {Event} */ { target }) => {
    if (Number(least.value) > Number(most.value))
      least.value = most.value = (target === least ? least : most).value;
    const [low, high] = [Number(least.value), Number(most.value)];
    entry[test.key] = low === high ? low : high === test.most ? `${low}+` : `${low}-${high}`;
    deckDraft.changed();
  };
  const labelled = [least, most].map((select) => h("label", { class: "amount" }, say(select.name), select));
  return h("div", { class: "test-values", change }, ...labelled);
}

/**
 * A test that takes choices is offered once for each, so that one tap gives the usual card.
 * @param {(test: Entry) => void} picked
 */
function pickTest(picked) {
  /** @type {(item: Item, entry: Entry) => HTMLElement} */
  const offer = (item, entry) => {
    const click = () => {
      sheet.close();
      picked(entry);
    };
    const look = { type: "button", class: "button", "data-offer": item.key };
    return h("button", { ...look, click }, iconOf(item), item.label);
  };
  /** @param {Test} test */
  const choicesOf = ({ key, label, choices }) =>
    h(
      "div",
      { class: "offers choices", role: "group", "aria-label": label },
      ...choices.map((choice) => offer(choice, { [key]: choice.key })),
    );
  const kinds = form.tests.map(([heading, tests]) => {
    const counted = tests.filter((test) => !test.choices.length);
    return h(
      "section",
      {},
      h("h3", { class: "caption" }, heading),
      ...tests.filter((test) => test.choices.length).map(choicesOf),
      h("div", { class: "offers" }, ...counted.map((test) => offer(test, { [test.key]: test.usual }))),
    );
  });
  const sheet = openSheet("picker", say("addTest"), ...kinds);
}
