"""Later visits start from a snapshot of Python's memory, which holds nothing that must be new each time."""

FIRST_WORD = """async (_, damage) => {
  const { findSnapshot, keepSnapshot } = await import(new URL("shell/snapshot.js", location));
  const snapshot = await findSnapshot();
  if (damage) await keepSnapshot(() => snapshot.slice().fill(0, 0, 4));
  return new Uint32Array(snapshot.buffer)[0];
}"""


def test_each_visit_has_luck_of_its_own_and_a_damaged_snapshot_is_made_again(new_tab):
    tab, games = new_tab(), []
    for damage in (False, True):
        tab.start_game()
        games.append((tab.page.url, tab.find(".sprites").inner_html()))
        tab.find("html").evaluate(FIRST_WORD, damage)
        tab.page.close()
        tab = new_tab()
    assert all(first != second for first, second in zip(*games, strict=True))
    assert tab.start_game().move()
    assert tab.find("html").evaluate(FIRST_WORD, False)
