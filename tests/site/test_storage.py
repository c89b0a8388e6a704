"""Nothing that was shown is lost: not to a killed tab, a second one, or storage that is full or forbidden."""

import json
import os
import signal
from pathlib import Path

FORMAT_1 = Path(__file__).with_name("indexeddb") / "1.json"
FILL = """documents => new Promise((resolve) => {
  const opening = indexedDB.open("skerry", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("documents");
    opening.result.createObjectStore("owner");
    for (const [key, text] of Object.entries(documents)) store.put(text, key);
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""


def backend_worker(tab):
    return next(worker for worker in tab.page.workers if "backend" in worker.url)


def test_a_killed_tab_loses_no_move_that_was_shown(new_tab, chromium):
    tab = new_tab().start_game()
    shown = tab.move()
    tab.tap_a_lit_place()  # This one may be stored or not.
    tab.find("html").evaluate("localStorage.clear()")  # A killed browser may lose its last writes there.
    processes = chromium.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    with tab.page.expect_event("crash"):
        for process in processes:
            if process["type"] == "renderer":
                os.kill(process["id"], signal.SIGKILL)
    tab.page.close()
    tab = new_tab()
    tab.press("[data-room] a")
    assert tab.log()[-len(shown) :] == shown
    assert tab.move()


def test_a_second_tab_takes_over_and_the_first_can_take_back(new_tab, host):
    first = new_tab().start_game()
    log = first.move()
    second = new_tab(first.page.url.removeprefix(host.url))
    assert second.log() == log
    first.notice("taken-over").wait_for()
    log = second.move()
    first.page.bring_to_front()
    first.notice("taken-over").get_by_role("button").tap()
    assert first.log() == log
    second.notice("taken-over").wait_for()

    backend_worker(first).evaluate(  # Another tab takes over, and its message is lost.
        """() => new Promise((resolve) => {
          indexedDB.open("skerry").onsuccess = ({ target }) => {
            const owner = target.result.transaction("owner", "readwrite").objectStore("owner");
            owner.put("other", "tab").onsuccess = resolve;
          };
        }).then(() => {})"""
    )
    first.tap_a_lit_place()
    first.notice("taken-over").get_by_role("button").tap()
    assert first.log() == log


def test_full_storage_refuses_the_move(new_tab):
    tab = new_tab().start_game()
    log = tab.move()
    backend_worker(tab).evaluate("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
    }""")
    tab.tap_a_lit_place()
    tab.find(".notice.refusal").get_by_text("storage is full").wait_for()
    assert tab.log() == log
    backend_worker(tab).evaluate("void (IDBObjectStore.prototype.put = self.put)")
    assert len(tab.move()) > len(log)


def test_with_forbidden_storage_a_game_plays_and_is_said_not_to_be_kept(new_tab):
    forbid = (
        """Object.defineProperty(self, "%s", { get() { throw new DOMException("", "SecurityError") } });"""
    )
    tab = new_tab("?/rules/islet", script=forbid % "localStorage")
    tab.kept_offline()
    backend_worker(tab).evaluate(f"() => {{ {forbid % 'indexedDB'} }}")
    tab.press("a.brand")
    assert "will not be kept" in tab.notice("unkept").get_by_role("paragraph").inner_text()
    tab.notice("unkept").get_by_role("button").tap()
    assert tab.start_game().move()


def test_the_games_of_format_1_open_whole(new_tab, host):
    fixture = json.loads(FORMAT_1.read_text("utf-8"))
    tab = new_tab("manifest.json")
    tab.page.evaluate(FILL, fixture["documents"])
    tab.page.goto(host.url)
    tab.find("[data-room]").first.wait_for(state="attached")
    listed = tab.find("[data-room]").evaluate_all("rows => rows.map((row) => row.dataset.room)")
    assert sorted(listed) == sorted(fixture["moves"])
    for room, moves in fixture["moves"].items():
        record = tab.find("html").evaluate(
            """async (_, room) => {
              const { fetchRecord } = await import(new URL("static/js/kit/server.js", location));
              return (await fetchRecord(room)).json();
            }""",
            room,
        )
        assert record["moves"] == moves
