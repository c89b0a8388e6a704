"""A move leaves in place whatever it did not change. A browser copies each picture that is put in."""

from tests.browser.scenes import OPEN_GAME

PASSED = ["F6", "F7", "F8", "G3", "G4", "G5"]
ROW = {
    "game": OPEN_GAME,
    "tiles": dict.fromkeys(["F5", "G6", *PASSED], "forest"),
    "pawns": {"r0": {"at": "F5"}, "y0": {"at": "saved", "value": 3}}
    | {f"b{number}": {"at": place} for number, place in enumerate(PASSED)},
}
WATCH = """() => {
  window.pictures = [];
  const observer = new MutationObserver((changes) => {
    for (const node of changes.flatMap((change) => [...change.addedNodes]))
      for (const use of node.querySelectorAll?.("use") ?? []) pictures.push(use.getAttribute("href"));
  });
  for (const part of document.querySelectorAll(".sprites, .panel-details"))
    observer.observe(part, { childList: true, subtree: true });
}"""
# Gives the markup at the end, and which of the elements at the start are still there.
REDRAW = """async ([before, after]) => {
  const { redraw } = await import(new URL("kit/redraw.js", document.querySelector("[src*='/js/play']").src));
  const panel = Object.assign(document.createElement("div"), { innerHTML: before });
  const elements = [...panel.querySelectorAll("*")];
  redraw(panel, after);
  return [panel.innerHTML, elements.filter((each) => panel.contains(each)).map((each) => each.localName)];
}"""
CHANGES = [
    ("<p><b>1</b><i>2</i></p>", "<p><u>0</u><b>1</b><i>3</i></p>", "p b i"),
    ("<b>1</b><i>2</i><u>3</u>", "<u>3</u>", "u"),
    ("<b>1</b><i>2</i>", "<i>2</i><b>1</b>", "i"),
    ('<p class="lit">1</p>', "<p>1</p>", ""),
    (
        '<svg><g transform="scale(2)"><use href="#a"></use></g></svg>',
        '<svg><g><use href="#a"></use></g></svg>',
        "svg g use",
    ),
    ("<p><input></p>", "<p><input></p>", ""),
    ("<b>1</b>", "", ""),
]


def test_new_markup_comes_out_exactly_and_keeps_what_it_can(open_game):
    page = open_game("mouse", position=ROW, seed=1).page
    for before, after, kept in CHANGES:
        assert page.evaluate(REDRAW, [before, after]) == [after, kept.split()]


def test_a_pawn_that_walks_past_others_is_all_that_is_put_in_anew(open_game):
    screen = open_game("mouse", position=ROW, seed=1)
    screen.page.evaluate(WATCH)
    screen.tap("hex:F5")
    screen.tap("hex:G6")
    assert screen.view()["pawns"]["r0"]["at"] == "G6"
    assert screen.page.evaluate("pictures") in ([], ["#survive-pawn-red"])
