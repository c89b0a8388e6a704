"""The numbers by which the project cites the rules in `docs/rules`."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "src/skerry"
NUMBER = re.compile(r"\b[SI]\d+\b")  # It also finds the hexes of Survive's ninth row.
TEXT = {".py", ".md", ".json", ".js", ".css", ".html", ".toml"}
FEWEST_WORDS = 3


def read(path):
    return path.read_text(encoding="utf-8")


def numbers_of(game):
    return re.findall(r"^- \*\*([SI]\d+)\b", read(ROOT / f"docs/rules/{game}.md"), re.MULTILINE)


def docstrings(source):
    """Those of constants too."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            yield str(node.value.value)


def is_only_numbers(docstring):
    words = re.findall(r"\w+", NUMBER.sub("", docstring))
    return bool(NUMBER.search(docstring)) and len(words) < FEWEST_WORDS


@pytest.mark.parametrize(("game", "letter"), [("survive", "S"), ("islet", "I")])
def test_the_rules_are_numbered_in_order(game, letter):
    numbers = numbers_of(game)
    assert numbers
    assert numbers == [f"{letter}{place}" for place in range(1, len(numbers) + 1)]


def test_every_cited_number_exists():
    files = [
        path for top in ("src", "tests", "docs") for path in (ROOT / top).rglob("*") if path.suffix in TEXT
    ]
    cited = {
        number: path
        for path in files
        for number in NUMBER.findall(path.read_text(encoding="utf-8", errors="replace"))
    }
    known = {*numbers_of("survive"), *numbers_of("islet")}
    assert {number: path for number, path in cited.items() if number not in known} == {}


@pytest.mark.parametrize("pattern", ["games/*/rulebook/*.md", "locales/*/*.po"])
def test_players_read_no_numbers(pattern):
    """A catalogue holds each message in English too."""
    files = list(PACKAGE.glob(pattern))
    assert files
    assert [(path, number) for path in files for number in NUMBER.findall(read(path))] == []


def test_a_docstring_says_its_rule():
    found = [(path, text) for path in PACKAGE.rglob("*.py") for text in docstrings(read(path))]
    assert [(path, text) for path, text in found if is_only_numbers(text)] == []


@pytest.mark.parametrize(
    ("docstring", "bare"),
    [("S12.", True), ("See I4 and I5.", True), ("I9: one card at a time.", False), ("Clockwise.", False)],
)
def test_a_bare_number_is_told_from_a_rule(docstring, bare):
    assert is_only_numbers(docstring) == bare
