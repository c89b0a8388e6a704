"""Opens a new or saved game, and sees that however the program ends, nothing is lost."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from skerry import games
from skerry.bots import check_can_play
from skerry.bots.player_specs import Chooser, Player, UserBot
from skerry.cli.output import say
from skerry.cli.play.game_loop import GameLoop
from skerry.cli.play.saving import SaveFile, command_for
from skerry.cli.play.seats import HUMAN, bots_in, names_a_file, seated, stored_seats
from skerry.core.errors import BadOptions, BadRecord
from skerry.core.io.fields import Field
from skerry.core.io.files import parse_json, read_bytes
from skerry.core.language import _, pgettext, seat_name, speaking, voice
from skerry.core.match import Match
from skerry.core.native.rng import Rng, seeded
from skerry.core.options import typed_options
from skerry.core.record import write_record

_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


def new_game(game: str, settings: list[str], seed: str | None, seats: list[str] | None) -> SaveFile:
    options = typed_options(games.ruleset(game).options, settings)
    if seats:
        options.setdefault("players", len(seats))
    match = games.new_match(game, options, seed)
    return SaveFile(match, seated(seats, match.state.players))


def saved_game(path: Path, seats: list[str] | None, after: int | None) -> SaveFile:
    """The game goes on in its own file. From an earlier move it is a new one, with no file yet."""
    content = read_bytes(path, BadRecord) if path.is_file() else b""
    match = games.match_from_file(path)
    if seats is None and content and (stored := parse_json(content, BadRecord).get("seats")):
        seats = stored_seats(stored)
    if after is not None:
        kept = Field(after, "--from", BadOptions).whole(0, len(match.steps))
        record = write_record(match)
        match = games.match_from_record(record | {"moves": record["moves"][:kept]})
    save_file = SaveFile(match, seated(seats, match.state.players))
    if content and after is None:
        save_file.adopt(path, content)
    match.resume()
    return save_file


def sit_down(save_file: SaveFile, save: Path | None, think: float | None, effort: int | None) -> None:
    match = save_file.match
    games.require(match.ruleset.name, "terminal")
    check_can_play(match.ruleset.name, save_file.seats)
    bots = {
        seat: _chooser(player, seeded(match.seed, f"bot {seat}"), think, effort)
        for seat, player in bots_in(save_file.seats).items()
    }
    if save:
        save_file.save_to(save)
    if save_file.path and not match.over:
        say(_("The game is saved in {path} after every move.", path=save_file.path), "dim")
    if HUMAN in save_file.seats and not match.over:
        say(_("Type {help} to learn the board and the moves.", help=pgettext("command", "help")), "dim")
    names = [_name(match, seat, save_file.seats[seat]) for seat in range(match.state.players)]
    with speaking(replace(voice(), names=tuple(names))), _losing_nothing(save_file):
        GameLoop(match, bots, save_file).run()


def _chooser(player: Player, rng: Rng, think: float | None, effort: int | None) -> Chooser:
    if isinstance(player, UserBot):  # It has no time limit, since Ctrl-C stops it and loses nothing.
        player.load(None)
        return player.chooser(rng, think, effort, None)
    bot = player.bot(rng.word(), think, effort)
    return lambda match: bot.plan(match.view(match.to_move))


def _say_what_next(path: Path, over: bool, seats: list[str]) -> None:
    if over:
        say(_("To go over the game, type: {command}", command=command_for("review", path)), wrap=False)
    else:
        command = command_for("play", path, *(["--seats", ",".join(seats)] if names_a_file(seats) else []))
        say(_("The game is saved. To go on, type: {command}", command=command), wrap=False)


def _name(match: Match, seat: int, player: str) -> str:
    """A bot goes by its seat and its kind, as in `Player 2 (strong)`."""
    with speaking(replace(voice(), names=match.names)):
        return seat_name(seat) if player == HUMAN else f"{seat_name(seat)} ({player})"


@contextmanager
def _losing_nothing(save_file: SaveFile) -> Iterator[None]:
    """Save on the way out, be it by Ctrl-C, the end of input, a closed window or a fault."""
    before = {number: signal.signal(number, signal.default_int_handler) for number in _STOP_SIGNALS}
    before[signal.SIGINT] = signal.getsignal(signal.SIGINT)
    try:
        yield
    except (EOFError, KeyboardInterrupt):
        print()
    finally:
        for number in before:
            signal.signal(number, signal.SIG_IGN)
        try:
            if save_file.behind and (save_file.path or HUMAN in save_file.seats or not save_file.match.over):
                save_file.save_somewhere()
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)
        if save_file.path:
            _say_what_next(save_file.path, save_file.match.over, save_file.seats)
