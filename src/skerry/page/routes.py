"""Every address that the page uses, and its handler. Those that are not under `/_/` are whole pages."""

from typing import NamedTuple

from skerry.page import (
    assets,
    deck_builder,
    editor_pages,
    game_links,
    home,
    pages,
    puzzles,
    replays,
    retries,
    room_list,
    stored_games,
    tutorials,
)
from skerry.page.handlers import Handler
from skerry.rooms.limits import MAX_BODY_BYTES, MAX_FILE_BYTES, MAX_TOKEN_LIST_BYTES

SOCKET = "/_/rooms/{room_id}/socket"


class Route(NamedTuple):
    method: str
    path: str
    handler: Handler
    body_limit: int = MAX_BODY_BYTES
    cancellable: bool = False
    """Whether the work is long and changes nothing, and so should stop if its client leaves."""


ROUTES = (
    Route("GET", "/", home.home_page),
    Route("GET", "/_/page/address", home.address),
    Route("POST", "/_/page/shelf", home.my_games, MAX_TOKEN_LIST_BYTES),
    Route("POST", "/_/page/player-data", home.open_player_data, MAX_FILE_BYTES),
    Route("POST", "/_/page/stored-games", stored_games.export, MAX_TOKEN_LIST_BYTES, cancellable=True),
    Route("POST", "/_/page/stored-games/game", stored_games.restore_game, MAX_FILE_BYTES),
    Route("POST", "/_/page/stored-games/results", stored_games.restore_results),
    Route("POST", "/_/page/records", home.open_saved_game, MAX_FILE_BYTES),
    Route("POST", "/_/rooms", room_list.create_room, MAX_FILE_BYTES),
    Route("POST", "/_/games", room_list.list_rooms, MAX_TOKEN_LIST_BYTES),
    Route("DELETE", "/_/rooms/{room_id}", room_list.leave_room),
    Route("GET", "/g/{room_id}", pages.play_page),
    Route("GET", "/g/{room_id}/replay", pages.replay_page),
    Route("GET", "/g/{room_id}/review", pages.review_page),
    Route("GET", "/g/{room_id}/retry", pages.retry_page),
    Route("GET", "/game", game_links.link_page),
    Route("POST", "/_/page/game-link", game_links.open_link, MAX_FILE_BYTES),
    Route("GET", "/rules/{game}", pages.rulebook_page),
    Route("GET", "/_/page/games/{game}/style.css", assets.stylesheet),
    Route("GET", "/_/page/games/{game}/cover.svg", assets.cover),
    Route("GET", "/_/page/replays/{room_id}", replays.outline),
    Route("GET", "/_/page/replays/{room_id}/frame", replays.frame),
    Route("GET", "/_/page/replays/{room_id}/explanation", replays.explanation),
    Route("GET", "/_/page/replays/{room_id}/record", replays.record),
    Route("GET", "/_/page/replays/{room_id}/link", game_links.link_to),
    Route("POST", "/_/page/replays/{room_id}/review", replays.review, cancellable=True),
    Route("POST", "/_/page/replays/{room_id}/comparison", retries.comparison),
    Route("POST", "/_/page/replays/{room_id}/plan", retries.plan),
    Route("POST", "/_/page/replays/{room_id}/attempt", retries.play),
    Route("POST", "/_/page/replays/{room_id}/attempt/prompt", retries.ask),
    Route("POST", "/_/page/replays/{room_id}/attempt/explanation", retries.explanation),
    Route("POST", "/_/page/replays/{room_id}/verdict", retries.verdict),
    Route("GET", "/learn/{game}/{key}", tutorials.tutorial_page),
    Route("GET", "/_/page/tutorials/{game}/{key}/{number}", tutorials.stop),
    Route("GET", "/_/page/tutorials/{game}/{key}/{number}/explanation", tutorials.explanation),
    Route("GET", "/puzzles", puzzles.list_page),
    Route("GET", "/puzzles/{game}/{key}", puzzles.puzzle_page),
    Route("GET", "/_/page/puzzles/{game}/{key}/board.svg", puzzles.board),
    Route("POST", "/_/page/puzzles/{game}/{key}", puzzles.play),
    Route("POST", "/_/page/puzzles/{game}/{key}/prompt", puzzles.ask),
    Route("POST", "/_/page/puzzles/{game}/{key}/guide", puzzles.guide),
    Route("POST", "/_/page/puzzles/{game}/{key}/explanation", puzzles.explanation),
    Route("GET", "/box", editor_pages.hub_page),
    Route("GET", "/box/{game}/{key}", editor_pages.editor_page),
    Route("POST", "/_/page/box/{game}/{key}", editor_pages.edit),
    Route("POST", "/_/page/box/{game}/{key}/file", editor_pages.open_file, MAX_FILE_BYTES),
    Route("POST", "/_/page/box/{game}/{key}/text", editor_pages.write_file),
    Route("POST", "/_/page/box/{game}/{key}/position", editor_pages.position),
    Route("POST", "/_/page/box/{game}/{key}/hint", editor_pages.hint, cancellable=True),
    Route("GET", "/decks/{game}", deck_builder.builder_page),
    Route("POST", "/_/page/decks/{game}/review", deck_builder.review),
    Route("POST", "/_/page/decks/{game}/import", deck_builder.import_file),
    Route("POST", "/_/page/decks/{game}/export", deck_builder.export_file),
)
