"""A position as a word that fits in a link. People keep links, so every format stays readable.

Format 1 is the position's JSON, packed by `codes`.
"""

from skerry.core.errors import BadPosition
from skerry.core.io.fields import Field, Json
from skerry.core.io.files import parse_json
from skerry.core.language import _
from skerry.page.codes import DamagedCode, NewerCode, pack, unpack

FORMAT = 1
MAX_CODE_LENGTH = 30_000
MAX_INFLATED_BYTES = 200_000


def write_code(position: Json) -> str:
    return pack(FORMAT, position)


def read_code(code: object) -> Field:
    try:
        content = unpack(FORMAT, code, MAX_CODE_LENGTH, MAX_INFLATED_BYTES)
    except NewerCode:
        raise BadPosition(_("this link was made by a newer Skerry")) from None
    except DamagedCode:
        message = _("the position in this link is damaged: perhaps only part of it was copied")
        raise BadPosition(message) from None
    return Field(parse_json(content, BadPosition), "", BadPosition)
