"""How a back end says no: a status, a code for programs and a message for people."""

import logging

from skerry.core.errors import BadOptions, BadPosition, BadRecord, IllegalMove, SkerryError
from skerry.core.io.fields import Json
from skerry.core.language import _

UNPROCESSABLE = 422
BUSY_SECONDS = 5
"""The wait to suggest when nobody can know how long others will take."""

log = logging.getLogger(__name__)


class Refusal(SkerryError):
    """A refusal that is the back end's own, and not a matter of the rules."""

    def __init__(self, status: int, code: str, message: str, retry_seconds: int | None = None) -> None:
        super().__init__(status, code, message, retry_seconds)
        self.status, self.code, self.message = status, code, message
        self.retry_seconds = retry_seconds
        """How long to wait before trying again, if waiting helps."""

    def __str__(self) -> str:
        return self.message

    def to_json(self) -> Json:
        return {"error": self.code, "message": self.message}


class BadRequest(SkerryError):
    """A request or a message that is malformed."""


class CannotServe(SkerryError):
    """A port, a data folder or a database that cannot be used."""


_CODES: dict[type[Exception], str] = {
    IllegalMove: "illegal_move",
    BadOptions: "bad_options",
    BadPosition: "bad_position",
    BadRecord: "bad_record",
}


def as_refusal(error: Exception) -> Refusal:
    """What a client is told of any error. An unexpected one may hold a secret, so only the log gets it."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, SkerryError):
        return Refusal(UNPROCESSABLE, _CODES.get(type(error), "bad_request"), str(error))
    log.error("Something unexpected went wrong.", exc_info=error)
    return Refusal(500, "server_error", _("something went wrong in the server; its log says what"))


def too_large(most: int, status: int = 413) -> Refusal:
    message = _("the request is larger than the limit of {size} kB", size=most // 1000)
    return Refusal(status, "too_large", message)


def not_found() -> Refusal:
    return Refusal(404, "not_found", _("there is nothing at this address"))


def no_such_game() -> Refusal:
    return Refusal(404, "no_such_game", _("there is no such game on this server"))
