"""A bot as it is typed: `NAME` or `FILE.py:Class`, and then any `:KEY=VALUE`."""

import re
from typing import NamedTuple

from skerry import bots
from skerry.core.io.fields import Field, folded, quoted
from skerry.core.language import _, one_of

Value = bool | int | float | str | None
Settings = tuple[tuple[str, Value], ...]

_LONGEST = 2000
_SETTING = re.compile(r":\s*([^\W\d]\w*)\s*=")
"""Any other colon belongs to a path, such as one of Windows, or comes before the class."""
_WORDS = {"true": True, "false": False, "none": None}


class TypedBot(NamedTuple):
    file: str
    """Empty for one of ours."""
    name: str
    """Of the class, or of our bot."""
    settings: Settings


def read_typed(field: Field, others: tuple[str, ...] = ()) -> TypedBot:
    """It opens no file. `others` are further names that the caller takes, for a refusal to list."""
    head, *rest = _SETTING.split(field.text(_LONGEST).strip())
    keys, texts = rest[::2], rest[1::2]
    if repeated := [key for key in keys if keys.count(key) > 1]:
        field.refuse(_("{key} is given twice", key=quoted(repeated[0])))
    if "seed" in keys:
        field.refuse(_("a bot takes no seed as a setting: it gets one from the game's"))
    settings = tuple(zip(keys, map(_value, texts), strict=True))
    file, _colon, name = head.strip().rpartition(":")
    if folded(file) in bots.NAMES or ".py:" in file.lower():
        field.refuse(_("write the setting {setting} as KEY=VALUE", setting=quoted(name)))
    if not file and folded(name) in bots.NAMES:
        return TypedBot("", folded(name), settings)
    if not file or not name.isidentifier():
        field.expected(one_of([*others, *bots.NAMES, _("FILE.py:Class")]))
    return TypedBot(file, name, settings)


def _value(text: str) -> Value:
    text = text.strip()
    if re.fullmatch(r"[-+]?[0-9]+", text):
        return int(text)
    if re.fullmatch(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?", text):
        return float(text)
    return _WORDS.get(text.lower(), text)
