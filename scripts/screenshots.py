"""Takes the pictures of the READMEs, from a checkout with the `dev` extra and Chromium.

python -m scripts.screenshots
"""

import io
import json
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

import skerry
from scripts.hosting.harness import ServerProcess
from skerry.core.game import match_of
from skerry.core.record import write_record

IMAGES = Path(__file__).parent.parent / "docs/images"
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
GAP = 20


def room_at(server, name, turn, seats, **options):
    """A game that the strong bot has played until that turn."""
    game, bot = skerry.new_game(name, seed=4, **options), skerry.bot("strong", seed=1, effort=5)
    while game.view(None)["turn"] < turn:
        game.play(bot.choose(game))
    record = write_record(match_of(game))
    with server.client() as client:
        return client.post("/_/rooms", json={"record": record, "seats": seats}).raise_for_status().json()


def picture(browser, server, place, **device):
    """`place` is a path, or a room to sit in."""
    with browser.new_context(reduced_motion="reduce", **device) as context:
        if isinstance(place, dict):
            keys = json.dumps({place["id"]: place["tokens"][:1]})
            context.add_init_script(f"localStorage['skerry.rooms'] = {json.dumps(keys)}")
            place = f"/g/{place['id']}"
        page = context.new_page()
        page.goto(server.url + place, wait_until="networkidle")
        page.wait_for_selector(".home, .game-view[data-state=asking]")
        return Image.open(io.BytesIO(page.screenshot(animations="disabled")))


def save(name, *pictures):
    """Side by side, on nothing."""
    width, height = pictures[0].size
    row = Image.new("RGBA", (len(pictures) * (width + GAP) - GAP, height))
    for number, each in enumerate(pictures):
        row.paste(each, (number * (width + GAP), 0))
    row.save(IMAGES / f"{name}.webp", quality=80, method=6)


def main():
    IMAGES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(folder) as server,
        sync_playwright() as driver,
    ):
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        survive = room_at(server, "survive", 6, ["human"], boats=4)
        islet = room_at(server, "islet", 21, ["human", "strong"], players=2)
        solo = room_at(server, "islet", 9, ["human"], players=1)
        save("survive", picture(browser, server, survive, **DESKTOP))
        places = [("/", "light"), ("/learn/survive/first#2", "light"), (islet, "light"), (solo, "dark")]
        for name, language in (("phones", "en"), ("moviles", "es")):
            phone = PHONE | {"locale": language}
            save(name, *(picture(browser, server, at, color_scheme=theme, **phone) for at, theme in places))


if __name__ == "__main__":
    main()
