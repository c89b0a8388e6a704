"""The manual's Python examples run, its links lead somewhere, and the page agrees with its figures.

The examples of a page run in order, in one namespace and an empty folder. One that holds `>>>` is a
doctest, so what it shows is checked too.
"""

import doctest
import re
import sys
from pathlib import Path
from types import ModuleType
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from skerry import games

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def examples(page):
    """The line and the text of each Python example."""
    fences = (token for token in tokens(page) if token.type == "fence")
    return [(fence.map[0] + 1, fence.content) for fence in fences if fence.info in ("python", "pycon")]


def links(page):
    for block in tokens(page):
        for token in [block, *(block.children or [])]:
            if token.type.startswith("html"):
                yield from re.findall(r'(?:href|src|srcset)="([^"]+)"', token.content)
            yield from filter(None, [token.attrGet("href"), token.attrGet("src")])


def anchors(page):
    """The names that GitHub gives to a page's headings."""
    blocks = tokens(page)
    titles = (blocks[index + 1].content for index, block in enumerate(blocks) if block.type == "heading_open")
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


def resolves(page, link):
    url = urlsplit(link)
    if url.scheme:
        return True
    target = (page.parent / unquote(url.path)).resolve() if url.path else page
    if not target.exists() or not target.is_relative_to(ROOT.resolve()):
        return False
    return not url.fragment or target.suffix != ".md" or unquote(url.fragment) in anchors(target)


def name_of(page):
    return page.relative_to(ROOT).as_posix()


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=name_of)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    module = ModuleType("example")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    for line, source in examples(page):
        if ">>>" in source:
            session = doctest.DocTestParser().get_doctest(source, {}, name_of(page), str(page), line)
            session.globs = vars(module)
            flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            assert not doctest.DocTestRunner(optionflags=flags).run(session, clear_globs=False).failed
        else:
            exec(compile("\n" * line + source, page, "exec"), vars(module))


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_links_resolve(page):
    assert [link for link in links(page) if not resolves(page, link)] == []


@pytest.mark.parametrize("link", ["nowhere.md", "api.md#no-such-heading", "#no-such-heading", "../../"])
def test_a_broken_link_is_noticed(link):
    assert not resolves(ROOT / "docs/api.md", link)


@pytest.mark.parametrize("game", games.NAMES)
def test_the_levels_show_the_figures_of_the_study(game):
    study = (ROOT / "docs/balance.md").read_text(encoding="utf-8").partition("## The page's levels")[2]
    rows = re.findall(r"^\| (.+?) \| .+? \| (\d+)% \S+ \| (\d*)", study, re.MULTILINE)
    measured = {label: (int(wins), int(points) if points else None) for label, wins, points in rows}
    for level in games.presenter(game).levels:
        assert (level.strong_wins, level.strong_points) == measured[level.label]
