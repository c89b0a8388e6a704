"""The secrets that open seats and rooms. Only their digests are stored."""

import hashlib
import hmac
import re
import secrets
from collections.abc import Iterable

MAX_TOKEN_LENGTH = 100
_TOKEN_BYTES = 16
_ROOM_ID_BYTES = 10

ROOM_ID = re.compile(f"[0-9a-f]{{{2 * _ROOM_ID_BYTES}}}")
TOKEN = re.compile(f"[0-9a-f]{{{2 * _TOKEN_BYTES}}}")

Keys = dict[str, str]
"""The tokens that somebody has shown, by their digests."""


def new_room_id() -> str:
    """Unguessable too, since whoever knows it may watch."""
    return secrets.token_hex(_ROOM_ID_BYTES)


def new_token() -> str:
    return secrets.token_hex(_TOKEN_BYTES)


def digest(token: str) -> str:
    """A token is random and long, so it needs neither salt nor a slow hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def keys_of(tokens: Iterable[str]) -> Keys:
    return {digest(token): token for token in tokens}


def invitation_of(host_token: str, invitation_round: int = 0) -> str:
    """Derived from the host's token, so that it can be shown again without being stored."""
    purpose = f"invitation {invitation_round}" if invitation_round else "invitation"
    return hmac.digest(host_token.encode(), purpose.encode(), "sha256")[:_TOKEN_BYTES].hex()
