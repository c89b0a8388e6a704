"""A position as a word that fits in a link. People keep links, so every format stays readable.

Format 1 is "1." and then the position's JSON, deflated by zlib, in URL-safe base64 with no padding.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from skerry.core.errors import BadPosition
from skerry.core.io.fields import Field, Json
from skerry.core.io.files import parse_json
from skerry.core.language import _

FORMAT = "1"
MAX_CODE_LENGTH = 30_000
MAX_INFLATED_BYTES = 200_000


def write_code(position: Json) -> str:
    deflated = zlib.compress(json.dumps(position, separators=(",", ":")).encode())
    return f"{FORMAT}.{urlsafe_b64encode(deflated).decode().rstrip('=')}"


def read_code(code: object) -> Field:
    damaged = BadPosition(_("the position in this link is damaged: perhaps only part of it was copied"))
    if not isinstance(code, str) or len(code) > MAX_CODE_LENGTH:
        raise damaged
    version, dot, packed = code.partition(".")
    if dot and version.isdecimal() and version != FORMAT:
        raise BadPosition(_("this link was made by a newer Skerry"))
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(urlsafe_b64decode(packed + "=="), MAX_INFLATED_BYTES)
    except (ValueError, zlib.error):
        raise damaged from None
    if version != FORMAT or not inflater.eof:
        raise damaged
    return Field(parse_json(content, BadPosition), "", BadPosition)
