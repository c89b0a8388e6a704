"""A new release installs whole or not at all, never in the middle of a game, and says so."""

import shutil

NEXT = "release-next"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 50));
  return Boolean(registration.waiting);
}"""


def next_release(site, folder):
    shutil.copytree(site, folder)
    [release] = folder.glob("release-*")
    release.rename(folder / NEXT)
    for name in ("index.html", "manifest.json", "service-worker.js"):
        (folder / name).write_text((site / name).read_text("utf-8").replace(release.name, NEXT), "utf-8")
    return folder


def runs_the_next(tab):
    return NEXT in tab.page.locator("iframe").get_attribute("src")


def test_an_update_waits_for_the_whole_release_and_for_the_game(new_tab, host, site_folder, tmp_path):
    tab = new_tab().start_game()
    tab.kept_offline()
    host.folder, host.cut_short = next_release(site_folder, tmp_path / "next"), {"skerry.bin"}
    assert not tab.page.evaluate(UPDATE)
    host.cut_short = set()
    assert tab.page.evaluate(UPDATE)

    tab.move()
    tab.page.reload()
    log = tab.move()
    assert not runs_the_next(tab)
    assert not tab.notice("new-release").is_visible()

    host.stop()
    tab.go_home()
    tab.notice("new-release").get_by_role("button").tap()
    tab.notice("updated").wait_for()
    assert runs_the_next(tab)
    tab.press("[data-room] a")
    assert tab.log() == log
    assert len(tab.page.evaluate("caches.keys()")) == 1
