"""JSON as one word, for a link or a file: a format number, a dot, and zlib's bytes in URL-safe base64."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode


class DamagedCode(Exception):
    """Changed, cut short, or no code at all."""


class OversizedCode(DamagedCode):
    pass


class NewerCode(Exception):
    pass


def pack(version: int, content: object) -> str:
    deflated = zlib.compress(json.dumps(content, separators=(",", ":")).encode())
    return f"{version}.{urlsafe_b64encode(deflated).decode().rstrip('=')}"


def unpack(version: int, code: object, longest: int, most_bytes: int) -> bytes:
    """The JSON, unparsed. No more than `most_bytes` is ever inflated."""
    if not isinstance(code, str):
        raise DamagedCode
    if len(code) > longest:
        raise OversizedCode
    given, dot, packed = code.partition(".")
    if dot and given.isdecimal() and given != str(version):
        raise NewerCode
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(urlsafe_b64decode(packed + "=="), most_bytes + 1)
    except (ValueError, zlib.error):
        raise DamagedCode from None
    if len(content) > most_bytes:
        raise OversizedCode
    if given != str(version) or not inflater.eof:
        raise DamagedCode
    return content
