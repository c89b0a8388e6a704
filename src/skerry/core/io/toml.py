"""Reads TOML as people type it, within limits, and writes its values. Bare keys come back in lower case."""

import json
import re
import unicodedata
from collections.abc import Mapping

from skerry.core.errors import SkerryError
from skerry.core.io.fields import Json, quoted
from skerry.core.io.files import MAX_DEPTH, decode
from skerry.core.language import _

MAX_BYTES = 64_000

_PIECES = re.compile(
    r"""
      (?P<kept> "{3}.*?(?:"{3,5}|\Z) | '{3}.*?(?:'{3,5}|\Z) | "(?:[^"\\\n]|\\.)*"? | '[^'\n]*'? | \#[^\n]* )
    | [“”„«] (?P<curled> [^“”»"\n]* ) [“”»"]?
    | [‘’] (?P<single> [^‘’'\n]* ) [‘’']?
    | (?P<bare> [^"'\#“”„«‘’]+ )
    """,
    re.VERBOSE | re.DOTALL,
)
_PLACE = re.compile(r"\(at line (\d+), column \d+\)$")
_HEADER = re.compile(r"^[ \t]*\[(\[?)[ \t]*([\w-]+)", re.MULTILINE)
_REPEATS = ("Cannot overwrite", "Cannot declare", "Cannot mutate", "Cannot redefine", "Duplicate")


def parse_toml(content: bytes, error: type[SkerryError]) -> Json:
    import tomllib  # Most runs read no such file.

    if len(content) > MAX_BYTES:
        raise error(_("the file is larger than the limit of {size} kB", size=MAX_BYTES // 1000))
    typed = re.sub(r"\r\n?", "\n", decode(content, error))
    if not typed.strip():
        raise error(_("the file is empty"))
    pieces = list(_PIECES.finditer(typed))
    if _too_deep("".join(piece["bare"] or "" for piece in pieces)):
        raise error(_("the TOML is nested deeper than the limit of {depth} levels", depth=MAX_DEPTH))
    text = "".join(map(_as_meant, pieces))
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as cause:
        raise error(_complaint(str(cause), text, typed)) from None
    except ValueError:
        raise error(_("the TOML holds a number that is too long")) from None


def toml_value(value: object) -> str:
    """On one line. The keys of its tables need no quotes."""
    if isinstance(value, Mapping):
        return "{ " + ", ".join(f"{key} = {toml_value(each)}" for key, each in value.items()) + " }"
    if isinstance(value, list):
        return f"[{', '.join(map(toml_value, value))}]"
    return json.dumps(value, ensure_ascii=False)


def unaccented(text: str) -> str:
    """The text without accents, and with plain spaces and digits in place of their look-alikes."""
    return "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))


def _as_meant(piece: re.Match[str]) -> str:
    """Phones and word processors curl quotes and harden spaces, and TOML allows no accent in a bare key."""
    if bare := piece["bare"]:
        return "".join(char for char in unaccented(bare).lower() if unicodedata.category(char) != "Cf")
    return piece["kept"] or toml_value(piece["curled"] or piece["single"] or "")


def _too_deep(bare: str) -> bool:
    """By brackets, or by the dots of one key."""
    depth = 0
    for bracket in re.findall(r"[\[\]{}]", bare):
        depth = depth + 1 if bracket in "[{" else max(depth - 1, 0)
        if depth > MAX_DEPTH:
            return True
    return any(key.count(".") > MAX_DEPTH for key in re.split(r"[=,\n]", bare))


def _complaint(cause: str, text: str, typed: str) -> str:
    """Only its English tells one of tomllib's errors from another, or before Python 3.14 says the line."""
    found = _PLACE.search(cause)
    number = int(found[1]) if found else text.rstrip().count("\n") + 1
    line = quoted(typed.split("\n")[number - 1].strip())
    place = _("line {number}, {line}", number=number, line=line)
    headers = _HEADER.findall("\n".join(text.split("\n")[:number]))
    if entries := [name for twice, name in headers if twice and name == headers[-1][1]]:
        place = _("[[{list}]] number {number}, {place}", list=entries[0], number=len(entries), place=place)
    if cause.startswith(_REPEATS):
        return _("{place}: something is given twice", place=place)
    return _("{place}: this is not valid TOML; check its quotes, commas and brackets", place=place)
