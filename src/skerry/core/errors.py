"""Refusals. Each changes nothing, and says why in the player's terms."""

Location = tuple[str | int, ...]
"""The keys and indexes that lead to a field, such as `("seats", 0, "bird")`."""


class SkerryError(Exception):
    """Skerry refused what it was asked to do."""

    location: Location = ()
    """Of the refused field, if there is one."""
    reason = ""
    """If a field was refused: the message, without the field's path before it."""
    places: tuple[str, ...] = ()
    """The places of the board that the reason names."""


class IllegalMove(SkerryError):
    """A move, or an undo, that the rules do not allow now."""


class BadOptions(SkerryError):
    """A game, bot, seed or option that does not exist or cannot be used so."""


class BadPosition(SkerryError):
    """A position that is malformed, or that no table could show."""


class BadRecord(SkerryError):
    """A saved game that cannot be read, replayed or written."""
