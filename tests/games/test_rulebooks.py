"""The rules that players read."""

import re
from importlib import import_module

import pytest
from markdown_it import MarkdownIt

from skerry import games
from skerry.core.kit.rulebook import FIGURE, ICON


def structure(source):
    """What every translation of a source shares: its blocks and pictures, in order, without their words."""
    text = source.read_text("utf-8")
    html = MarkdownIt().enable("table").render(text)
    blocks = re.findall(r"<(h\d|p|ul|ol|li|table|tr|td|blockquote)\b", html)
    return [*blocks, *(name for name, _caption in FIGURE.findall(text)), *ICON.findall(text)]


@pytest.mark.parametrize("game", games.NAMES)
def test_the_rules_have_one_shape_in_every_language(game):
    folder = import_module(f"skerry.games.{game}.rulebook").FOLDER
    assert structure(folder / "en.md") == structure(folder / "es.md")
