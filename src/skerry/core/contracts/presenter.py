"""What the page needs from a game. The player says what they want, and the game works out the moves.

The page knows no rule. It shows a `Prompt`, collects taps, and sends the moves of the chosen `Choice`.
Everything here is made from a seat's view, and worded in the current voice.

Two laws hold of every presenter (`tests/conformance/test_taps.py`): taps reach every legal move, and they
lead only to legal moves. `core/kit/taps.py` follows taps through a game's menus.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from skerry.core.contracts.artist import Sprite
from skerry.core.contracts.deck_builder import Builder
from skerry.core.contracts.ruleset import AnyView
from skerry.core.facts import Fact
from skerry.core.io.fields import Json
from skerry.core.options import Options


@dataclass(frozen=True, slots=True)
class Choice:
    """Something that the player can tap now."""

    tap: str
    """Lights the sprites and panel elements of that name. If there are none, the choice is a button."""
    label: str
    moves: tuple[str, ...] = ()
    """What it plays, all at once. With no moves, the tap is added to the taps and a new prompt follows."""
    icon: str = ""
    """An inline `<svg>` for its button."""
    note: str = ""
    """Its cost or consequence, in a few words."""
    warning: str = ""
    """If there is one, the page asks before playing the moves."""
    primary: bool = False
    """The first such button stays in the same place, under the thumb."""
    drag: bool = False
    """Whether it can be picked up: that taps it, and dropping it taps what lies there."""


@dataclass(frozen=True, slots=True)
class Prompt:
    """What is asked of a seat, after the taps that it has made since its last move."""

    question: str
    choices: Sequence[Choice] = ()
    marks: Sequence[Sprite] = ()
    """Drawn over the board: lit targets, costs, rewards, paths and threats."""
    taps: Sequence[str] = ()
    """The taps that still stand. A tap may be dropped, or may start a new selection."""
    refusal: str = ""
    """Why the last tap led nowhere."""


@dataclass(frozen=True, slots=True)
class Panel:
    """HTML beside the board. An element with `data-tap` is tapped, lit and explained like a sprite."""

    status: str
    """One or two lines that are always on screen: actions left, the stage, the score."""
    hand: str
    """What the seat plays from, within reach of a thumb."""
    details: str
    """The rest: other seats, piles, decks."""


@dataclass(frozen=True, slots=True)
class Cue:
    """How the page stages a fact."""

    sound: str = ""
    """One of: step, splash, place, card, dice, sink, danger, save, egg."""
    banner: str = ""
    """HTML shown briefly over the board, such as a die or a tile's back."""
    marks: Sequence[Sprite] = ()
    """Drawn over the board while it plays, such as a splash or a hunter's path."""
    brief: bool = False
    """Whether it only goes to the log, with no pause to read it, as when the ending will tell it again."""


@dataclass(frozen=True, slots=True)
class Props:
    """What a step of a plan is made with."""

    icons: Sequence[str]
    """An inline `<svg>` for each piece, the leader first."""
    held: Sequence[str]
    """The tap names of those that are in the hand."""


def region_around(x: float, y: float, radius: float) -> Sprite:
    """A wide ring round a point. It is centred on a coarse grid, so as not to give the point away."""
    grid = 0.7 * radius
    ring = f'<circle class="mark-region" r="{radius:g}"/>'
    return Sprite("region", round(x / grid) * grid, round(y / grid) * grid, ring)


@dataclass(frozen=True, slots=True)
class Level:
    """A way to start a game in one tap. Its texts are marked with `N_`."""

    key: str
    label: str
    blurb: str
    options: Options
    seats: tuple[str, ...]
    strong_wins: int | None = None
    """The percentage of these games that the strong bot wins from the person's seat: see docs/balance.md."""
    strong_points: int | None = None
    """Its mean score, in a game that is played for points."""


@dataclass(frozen=True, slots=True)
class Lesson:
    """One stop of a guided game. Its text is marked with `N_`."""

    text: str
    moves: tuple[str, ...] = ()
    """What the learner must play to go on. With no moves, they read it and tap to go on."""
    taps: tuple[str, ...] = ()
    """The taps that play those moves; the page points at the next. With no moves, what to look at.

    The page itself plays those of `moves` that are forced, or are outcomes.
    """
    reply: tuple[str, ...] = ()
    """The outcomes and rivals' moves that follow."""


@dataclass(frozen=True, slots=True)
class Tutorial:
    """A short manual game on the real engine, played from seat 0. Its title is marked with `N_`."""

    key: str
    title: str
    start: Json
    lessons: tuple[Lesson, ...]
    names: tuple[str, ...] = ()
    """What the lessons call the seats, marked with `N_`. Events speak of them in the third person."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Presenter:
    """A game's side of the page. Each game's `page` package has one, as `PRESENTER`."""

    blurb: str
    """What the game is, in a sentence marked with `N_`."""
    levels: tuple[Level, ...]
    """Easiest first."""
    daily: Level
    tutorials: tuple[Tutorial, ...]
    stylesheet: Callable[[], str]
    """The CSS of its panels, marks and ending."""
    rulebook_html: Callable[[], str]
    """The illustrated rules, as HTML."""
    builder: Builder | None = None
    """If a player may enter a deck of their own."""

    prompt: Callable[[AnyView, Sequence[str]], Prompt]
    """For the view of the seat that decides, and its taps, which may be any text at all."""
    forced: Callable[[AnyView], str | None]
    """The move that the page plays for the seat that decides, if there is nothing to choose."""
    panel: Callable[[AnyView], Panel]
    common_panel: bool = False
    """Whether every seat and spectator is shown the same panel, so that it need be made only once."""
    explain: Callable[[AnyView, str], str]
    """What the thing with that tap name is and does, for a hover or a long press."""
    cue: Callable[[AnyView, Fact], Cue]
    """For a fact, and the view after it."""
    plan: Callable[[AnyView, Sequence[str]], Sequence[Sprite]]
    """Some moves from this view, such as a step of a plan, drawn over the board."""
    props: Callable[[AnyView, Sequence[str]], Props]
    """For the moves of one step."""
    step_taps: Callable[[AnyView, Sequence[str]], Sequence[str]]
    """The taps that play those moves, in order. Any that is not on offer, or plays others, is skipped."""
    as_tapped: Callable[[AnyView, Sequence[Sequence[str]]], Sequence[str]] | None = None
    """Where several moves are the same to a player: the moves of some steps, as taps play them."""
    region: Callable[[AnyView, str], Sprite]
    """The part of the board that a nudge's place lies in."""
    ring: Callable[[AnyView, str, str], Sprite]
    """A place, as the notation names it, picked out in a CSS class such as `mark-danger`."""
    warning: Callable[[AnyView, Sequence[str]], str]
    """What to ask before some moves from this view are played at once: all that their taps would ask."""
    lender: Callable[[AnyView, str], int | None]
    """The other seat whose word a move needs at the table, if any."""
    request: Callable[[AnyView, str], Prompt] | None = None
    """Such a move as a question to that seat, with marks that show it."""
    ending: Callable[[AnyView, Json], str]
    """HTML that tells how a finished game came out, from its view and its result."""
    score: Callable[[Json], str]
    """A result in a few words, for a list of games."""
    running_score: Callable[[AnyView], str]
    """The same for a running game, from a spectator's view."""
    why_unwinnable: Callable[[AnyView], str] = lambda view: ""
    """For a spectator's view of a new game. With a reason, the page does not start it."""


@cache
def stylesheet(folder: Path, *names: str) -> str:
    """Some CSS files of a folder, joined in this order."""
    return "".join((folder / f"{name}.css").read_text("utf-8") for name in names)
