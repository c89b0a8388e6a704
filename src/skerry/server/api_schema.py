"""Describes the public API for `/openapi.json`.

The models only describe. Requests are read with `core.fields`, whose refusals speak the caller's language.
"""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from skerry import games
from skerry.core.io.fields import Json
from skerry.core.match import MAX_MOVE_LENGTH
from skerry.rooms.create import SEAT_KINDS
from skerry.rooms.tokens import ROOM_ID
from skerry.rooms.wire import MAX_REVISION


class NewGame(BaseModel):
    model_config = ConfigDict(extra="forbid")
    game: str = Field(json_schema_extra={"enum": list(games.NAMES)})
    options: Json = Field(
        {}, examples=[{"players": 2}], description="A deck is given as an object, never as a file's name."
    )
    seats: list[Annotated[str, Field(json_schema_extra={"enum": list(SEAT_KINDS)})]] | None = None
    seed: int | str | None = None


class Created(BaseModel):
    id: str
    tokens: list[str | None]
    invitation: str | None = Field(None, description="The link for guests, if a seat is open.")
    host: str | None = Field(None, description="The token that deletes the game, if no seat is human.")


class Move(BaseModel):
    move: str = Field(min_length=1, max_length=MAX_MOVE_LENGTH, examples=["end"])
    revision: int = Field(ge=0, le=MAX_REVISION)


class GameState(BaseModel):
    revision: int
    to_move: int | None
    legal_moves: list[str]
    view: Json
    result: Json | None
    resigned: list[int] = Field([], description="The seats that have given up in the page, if any have.")


class Record(BaseModel):
    format: int
    start: Json
    moves: list[Any]


class Health(BaseModel):
    status: str


class Error(BaseModel):
    error: str
    message: str


SECURITY_SCHEMES = {
    "seat": {
        "type": "http",
        "scheme": "bearer",
        "description": "A seat's token, or several with commas between.",
    }
}

_OF_A_GAME = {
    "security": [{"seat": []}, {}],
    "parameters": [
        {
            "name": "id",
            "in": "path",
            "required": True,
            "schema": {"type": "string", "pattern": ROOM_ID.pattern},
        }
    ],
}


def _route(
    status: int, reply: type[BaseModel] | None, extra: Json, body: type[BaseModel] | None = None
) -> Json:
    """The arguments that describe a route to FastAPI."""
    refused = {"model": Error, "description": "Refused; nothing has changed."}
    if body:
        content = {"application/json": {"schema": body.model_json_schema()}}
        extra = extra | {"requestBody": {"required": True, "content": content}}
    responses = {status: {"model": reply} if reply else {}, "4XX": refused, "5XX": refused}
    return {"status_code": status, "responses": responses, "openapi_extra": extra}


HEALTH = _route(200, Health, {})
CREATE = _route(201, Created, {}, NewGame)
READ = _route(200, GameState, _OF_A_GAME)
MOVE = _route(200, GameState, _OF_A_GAME, Move)
RECORD = _route(200, Record, _OF_A_GAME)
DELETE = _route(204, None, _OF_A_GAME | {"security": [{"seat": []}]})
