"""Writes the pages and pictures that are the same for everybody, by asking the page's handlers."""

import asyncio
import re
from pathlib import Path

from skerry.browser.app import App
from skerry.core.language import LANGUAGES

_PAGE = re.compile(r'href="(/[^"#?]*)')
_FILE = re.compile(r'(?:src|href)="\.(/page/[^"]+)"')


def write_pages(release: Path) -> dict[str, str]:
    """All that links lead to from the home page. Gives each page's file, by its path."""
    return asyncio.run(_crawl(release))


async def _crawl(release: Path) -> dict[str, str]:
    app, names, waiting, files = App(_unused, _unused), {}, ["/"], set()

    async def save(url: str, language: str, path: Path) -> str:
        reply = await app.request("GET", url, b"", "", language)
        if reply.status != 200:
            raise SystemExit(f"{url} gave {reply.status}.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(reply.content)
        return reply.content.decode()

    while waiting:
        if (url := waiting.pop()) not in names:
            names[url] = f"{url.strip('/').replace('/', '-') or 'home'}.html"
            for language in LANGUAGES:
                html = await save(url, language, release / "pages" / language / names[url])
                waiting += _PAGE.findall(html)
                files.update(_FILE.findall(html))
    for url in files:
        await save(f"/_{url}", "en", release / url.lstrip("/"))
    return names


async def _unused(_given: object) -> str:
    raise AssertionError("A page that is the same for everybody stores nothing, and needs no bot.")
