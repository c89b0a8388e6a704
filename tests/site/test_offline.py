"""The site on a plain host, under a sub-path: the first visit, and those with no network."""

import gzip
import json

from scripts.site.host import SUB_PATH


def test_one_visit_is_enough_for_everything_in_both_languages(new_tab, host):
    tab = new_tab()
    elsewhere = []
    tab.page.context.on("request", lambda sent: sent.url.startswith(host.url) or elsewhere.append(sent.url))
    log = tab.start_game().move()
    tab.kept_offline()
    assert [path for path in host.asked if not path.startswith(SUB_PATH)] == []
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    host.stop()
    tab.page.close()

    tab = new_tab()
    tab.press("[data-room] a")
    assert tab.log() == log
    tab.press("[data-do=hint]")
    tab.find(".advice button").first.wait_for()
    tab.go_home()
    tab.press("[data-language][lang=es]")
    tab.find("html[lang=es]").wait_for()
    tab.press("a[href$='?/rules/islet']")
    assert "huevo" in tab.find("article").inner_text()
    tab.press("a[href*='?/learn/islet'] >> nth=0")
    tab.find(".game-view:not([data-state=busy]) .sprites > *").first.wait_for(state="attached")
    assert tab.page.url.startswith(f"{host.url}?/learn/islet/")
    assert elsewhere == []


def test_python_starts_once_a_visit_and_the_back_button_works(new_tab):
    tab = new_tab()
    workers = []
    tab.page.on("worker", workers.append)
    tab.start_game()
    game, started = tab.page.url, [worker for worker in tab.page.workers if "backend" in worker.url]
    tab.go_home()
    tab.find("html").evaluate("history.back()")
    tab.asked()
    assert tab.page.url == game
    assert [worker for worker in tab.page.workers if "backend" in worker.url] == started
    assert len(started) == 1


def test_the_home_page_and_the_rules_need_no_engine_and_a_cut_download_recovers(new_tab, host, site_folder):
    host.cut_short = {"pyodide.asm.wasm"}
    tab = new_tab()
    tab.press("a[href$='?/rules/survive']")
    assert "shark" in tab.find("article").inner_text()
    files = {
        site_folder / (path.removeprefix(SUB_PATH).partition("?")[0] or "index.html") for path in host.asked
    }
    light = [file for file in files if "pyodide" not in file.parts and file.suffix != ".bin"]
    assert sum(len(gzip.compress(file.read_bytes())) for file in light) < 300_000

    tab.press("a.brand")
    tab.press("button[data-start=survive]")
    tab.press("#start-survive [data-level] >> nth=0")
    tab.notice("loading").get_by_text("The download was cut short").wait_for()
    host.cut_short = set()
    assert tab.move()


def test_it_can_be_installed_and_is_small(site_folder):
    manifest = json.loads((site_folder / "manifest.json").read_text())
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "./")
    for icon in manifest["icons"]:
        width = int.from_bytes((site_folder / icon["src"]).read_bytes()[16:20])
        assert icon["sizes"] == f"{width}x{width}"
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    files = [file for file in site_folder.rglob("*") if file.is_file()]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) < 9_000_000


def test_the_licences_are_there_in_full(site_folder):
    text = next(site_folder.glob("release-*/licences.txt")).read_text("utf-8-sig")
    holders = (
        "Python Software Foundation",
        "Emscripten authors",
        "Rich Felker",
        "Pallets",
        "Jukka Lehtosalo",
    )
    assert [words for words in (*holders, "Exhibit B - ") if words not in text] == []


def test_the_policy_in_the_page_stops_an_inline_script(new_tab, host):
    host.cut_short = {"skerry.bin"}
    tab = new_tab()
    inject = """() => {
      document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
      return window.ran;
    }"""
    assert (tab.find("main.home").evaluate(inject), tab.page.evaluate(inject)) == (None, None)


def test_friends_are_told_that_they_need_a_server(new_tab, host):
    host.cut_short = {"skerry.bin"}
    tab = new_tab()
    tab.press("button[data-start=islet]")
    tab.press("[data-do=friends]")
    assert "needs a Skerry server" in tab.find("dialog.friends").inner_text()
    assert tab.find("option[value=open]").count() == 0


def test_a_browser_that_is_too_old_is_told_in_its_language(new_tab):
    tab = new_tab(script="delete WebAssembly.Exception", locale="es-MX")
    assert tab.page.locator(".too-old").inner_text().startswith("Este navegador es demasiado antiguo")
    assert tab.page.workers == []
