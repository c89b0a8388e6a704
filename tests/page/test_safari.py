"""What Safari on iOS needs of the stylesheets, which Chromium would never show."""

import re
from pathlib import Path

import pytest

import skerry

SHEETS = sorted(Path(skerry.__file__).parent.rglob("*.css"))
PREFIXED = (
    "user-select",
    "backdrop-filter",
    "text-size-adjust",
    "hyphens",
    "line-clamp",
    "box-decoration-break",
)
FIELD = r"\b(input|select|textarea)\b[^ ,]*\s*(,|$)"
LARGE_ENOUGH = ("inherit", "max(16px, 1em)", "var(--text-m)", "var(--text-l)", "var(--text-xl)")


def rules():
    """Each innermost rule's selector and declarations."""
    for sheet in SHEETS:
        text = re.sub(r"/\*.*?\*/", "", sheet.read_text("utf-8"), flags=re.DOTALL)
        for selector, body in re.findall(r"([^{};]*)\{([^{}]*;)", text):
            yield selector.strip(), dict(re.findall(r"([\w-]+):\s*([^;]+);", body))


@pytest.mark.parametrize("name", PREFIXED)
def test_a_property_that_safari_knows_by_its_prefix_has_it(name):
    assert [
        selector for selector, set_ in rules() if name in set_ and set_[name] != set_.get(f"-webkit-{name}")
    ] == []


def test_a_select_has_a_height_since_safari_ignores_its_min_height():
    assert {"height": "var(--finger)"} in [set_ for selector, set_ in rules() if selector == "select"]


def test_no_field_is_set_so_small_that_ios_would_zoom_in_on_it():
    sizes = [
        (selector, size)
        for selector, set_ in rules()
        if re.search(FIELD, selector) and (size := set_.get("font-size") or set_.get("font"))
    ]
    assert ("input,\nselect,\ntextarea", "max(16px, 1em)") in sizes
    assert [(selector, size) for selector, size in sizes if size not in LARGE_ENOUGH] == []
