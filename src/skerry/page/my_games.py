"""A player's own games on the home page: those to carry on, the finished ones, and the tally."""

import io
from collections.abc import Sequence
from contextlib import suppress

from skerry import games
from skerry.core.io.fields import Json
from skerry.core.language import N_, _
from skerry.page.rendering import fragment_in_pieces
from skerry.rooms.refusals import Refusal
from skerry.rooms.registry import Rooms
from skerry.rooms.seating import HUMAN, OPEN
from skerry.rooms.tally import BORROWED, gave_up, result_of, tallies, winning_seats
from skerry.rooms.wire import to_json

DAILY = "daily"
"""A daily game's label is this, a space and the date."""
LISTED_RESULTS = 100
SCORED_GAMES = 20
"""How many of the latest running games show their score. Each has to be read in full for it."""

_KNOWN = ("id", "game", "label", "score", "removal")
_ORIGINS = {
    "record": N_("From a file"),
    "replay": N_("Played on from a replay"),
    "position": N_("From the editor"),
    "rematch": N_("Rematch"),
}


async def list_my_games(rooms: Rooms, tokens: Sequence[str]) -> bytes:
    """As JSON. It is encoded in slices too, since a browser may hold thousands of games."""
    listed = [entry for entry in await rooms.listed(tokens) if games.has(entry["game"], "page")]
    paced = rooms.pacer.paced
    entries = [_described(entry) async for entry in paced(listed)]
    running = [entry for entry in entries if not entry["score"]]
    for entry in running[:SCORED_GAMES]:
        with suppress(Refusal):  # A damaged game is listed all the same, so that it can be removed.
            room = await rooms.find(entry["id"])
            entry["running_score"] = games.presenter(entry["game"]).running_score(room.match.view(None))
    results = await rooms.removed_results(tokens)
    results += [result async for result in paced(map(result_of, listed)) if result]
    pieces = fragment_in_pieces(
        "my-games.html",
        running=running,
        finished=[entry for entry in entries if entry["score"]][:LISTED_RESULTS],
        tallies=tallies(results),
        titles={game: games.ruleset(game).title for game in games.NAMES},
    )
    reply = io.BytesIO()
    reply.write(b'{"html":"')
    async for piece in paced(pieces):
        reply.write(to_json(str(piece))[1:-1])
    known = []
    async for entry, source in paced(zip(entries, listed, strict=True)):
        known.append(to_json({key: entry[key] for key in _KNOWN}))
        entry.clear()  # Freeing them all at the end would be a long pause.
        source.clear()
    reply.write(b'","games":[%b]}' % b",".join(known))
    return reply.getvalue()


def _described(entry: Json) -> Json:
    return entry | {
        "origin": _origin(entry),
        "names": [seat["name"] for seat in entry["seats"] if seat["name"]],
        "yours": entry["to_move"] in set(entry["held"]) - set(entry["resigned"]),
        "score": _final_score(entry),
        "running_score": "",
        "won": bool(winning_seats(entry)),
        "removal": _removal(entry),
    }


def _final_score(entry: Json) -> str:
    """Empty while the player is still in the game."""
    if entry["conceded"] and winning_seats(entry) and not set(entry["held"]) & set(entry["resigned"]):
        return _("Your rival gave up")
    if entry["conceded"] or gave_up(entry):
        return _("Given up")
    return games.presenter(entry["game"]).score(entry["result"]) if entry["result"] else ""


def _origin(entry: Json) -> list[str]:
    """Where a game came from: its level, how it began, and who else is in it."""
    if entry["origin"] == "link":
        return [_("From a link")]
    if entry["manual"]:
        return [_("Beside the real box")]
    key, _space, date = entry["label"].partition(" ")
    levels = {level.key: _(level.label) for level in games.presenter(entry["game"]).levels}
    levels[DAILY] = _("Daily game of {date}", date=date) if date else _("Daily game")
    began = _ORIGINS.get(entry["origin"]) or (N_("From a file or the editor") if key == BORROWED else "")
    if entry["origin"] == "rematch" and len(entry["seats"]) == 1:
        began = N_("Played again")
    people = {number for number, seat in enumerate(entry["seats"]) if seat["kind"] in (HUMAN, OPEN)}
    company = (
        _("With friends") if people - {*entry["held"]} else _("At this screen") if len(people) > 1 else ""
    )
    parts = [levels.get(key), began and _(began), company]
    return [part for part in parts if part] or [_("Your own set-up")]


def _removal(entry: Json) -> str:
    """All that removing the game would do."""
    playing = not entry["result"] and not gave_up(entry)
    if entry["shared"]:
        said = [_("This game will leave your list. The others keep it, and its link will still work.")]
        if playing and entry["held"]:
            said.append(_("Your seat will be free for somebody else."))
        if entry["host"] and not entry["result"]:
            said.append(_("Another player will become the host."))
    else:
        said = [_("This game is not finished.")] if playing else []
        said.append(
            _("The game will be deleted for good, and any link to it or its replay will stop working.")
        )
    if result_of(entry):
        said.append(_("Its result stays in your tally."))
    return " ".join(said)
