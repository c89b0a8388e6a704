"""See `status`."""

from skerry.games.survive.text.status import request as question

__all__ = ["question"]
