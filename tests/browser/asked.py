"""The most crowded example of each kind of question, found by tapping through seeded games."""

import random
import re
from functools import cache
from typing import NamedTuple

from skerry import games
from skerry.bots import coach
from skerry.bots.following import Whereabouts
from skerry.core.contracts.companion import Entered
from skerry.core.errors import IllegalMove
from skerry.core.io.fields import Field
from skerry.core.language import Voice, speaking
from skerry.core.match import Match
from skerry.page import coaching
from skerry.page.frames import frames, prompt, write_prompt
from skerry.page.guide import guidance, read_plan
from tests.games.islet.positions import position, seat, solo

LONG_NAMES = ("W" * 40, "María de los Ángeles Fernández de Córdoba"[:40], "Tom", "Ñ" * 40)
MODES = {
    "survive": [{}, {"players": 3, "boats": 4}, {"sinking": "random", "hunters": "all"}],
    "islet": [{"players": 1}, {"players": 1, "easy": True}, {"players": 2}, {"players": 4}],
}
CROWD = {
    f"{colour}{number}": {"at": "F5", "value": value}
    for colour in "bgry"
    for number, value in ((0, 1), (1, 2))
}
SQUID_AT_A_BOAT = {
    "options": {"squid": "blind", "actions": 1, "extra_actions": 0},
    "pawns": {"b0": {"at": "F5", "aboard": True}, "r0": {"at": "F5", "aboard": True}},
    "boats": ["F5"],
    "squids": ["F5"],
}
RARE = {
    "survive": [
        {"tiles": {"F5": "forest", "F6": "mountain"}, "pawns": CROWD},
        {"tiles": {"F5": "beach", "F6": "mountain"}, "pawns": CROWD},
        {
            "tiles": {"F5": "beach"},
            "pawns": {"b0": {"at": "F5"}, "r0": {"at": "saved"}, "r1": {"at": "saved"}},
        },
        *[SQUID_AT_A_BOAT] * 6,
    ],
    "islet": [
        position(None, seat("0,0", cards={"leaves": 3}, secured={"leaves": 1, "sand": 1}, free_eggs=0)),
        *[solo(cards={"leaves": 3}, reserve=["sand-leaves", "clay-leaves", "sand-flowers", "clay-flowers"])]
        * 3,
    ],
}
"""Positions that lead to questions which few games come to."""
APPETITE = {"end": 0.3, "lay": 30, "build": 30, "toll": 3}
SEEDS = 2
MOST_TAPS = 500
WORDS_OF_A_KIND = 4
LETTERS_OF_A_BUTTON = 25
NAMED = r"\(.*?\)|\S*\d\S*|[,.:?]|\b(and|blue|green|red|yellow|sailor|explorer|specialist|porter)\b"
"""What differs between questions of one kind."""


class Moment(NamedTuple):
    match: Match
    taps: tuple[str, ...] = ()
    entries: tuple[Entered, ...] = ()
    """Beside a real board, what was last entered."""
    chore: int | None = None
    """Which of the instructions that follow from it is shown, if any is."""


def kind_of(question):
    return " ".join(re.sub(NAMED, "", question).split()[:WORDS_OF_A_KIND])


def _bulk(asked, hand):
    """About how much room a prompt takes beside the board."""
    buttons = [each for each in asked.choices if not each.tap.startswith(("hex:", "cell:", "safe:"))]
    letters = sum(LETTERS_OF_A_BUTTON + len(each.label + each.note) for each in buttons)
    return len(asked.question) + letters + LETTERS_OF_A_BUTTON * hand.count("data-tap")


class _Finds(dict):
    def offer(self, kind, bulk, match, *more):
        if bulk > self.get(kind, (0,))[0]:
            self[kind] = bulk, Moment(match.copy(), *more)

    def moments(self):
        return {kind: moment for kind, (_, moment) in self.items()}


def _choose(asked, rng):
    """Any button is as likely as the whole board, and what leads to rare questions is far more so."""
    sorts = {}
    for choice in asked.choices:
        lays = "lay" in choice.moves or "lay an egg" in choice.note
        sorts.setdefault("lay" if lays else choice.tap.split(":")[0], []).append(choice)
    return rng.choice(rng.choices(list(sorts.values()), [APPETITE.get(sort, 1) for sort in sorts])[0])


def _openings(game):
    for seed in range(SEEDS):
        yield from (games.new_match(game, options, seed) for options in MODES[game])
    for seed, rare in enumerate(RARE[game]):
        yield games.match_from_position({"game": game} | rare, seed=seed)


@cache
def on_the_screen(game):
    finds, presenter, rng = _Finds(), games.presenter(game), random.Random(1)
    for match in _openings(game):
        match.deal()
        taps = ()
        for _ in range(MOST_TAPS):
            if match.over:
                break
            if not taps:
                view = match.view(match.to_move)
                hand = presenter.panel(view).hand
            asked = presenter.prompt(view, taps)
            finds.offer(kind_of(asked.question), _bulk(asked, hand), match, taps)
            choice = _choose(asked, rng) if asked.choices else None
            match.play(*(choice.moves if choice else ()))
            taps = (*asked.taps, choice.tap) if choice and not choice.moves else ()
    return finds.moments()


@cache
def beside_the_board(game):
    """The companion's instructions, and what it asks with the news of the last entry over it."""
    finds, companion, rng = _Finds(), games.companion(game).referee, random.Random(1)
    dealt = [games.new_match(game, options, 1) for options in MODES[game] * SEEDS]
    for start in [*(match.ruleset.write_position(match.state) for match in dealt), *RARE[game]]:
        match = games.match_from_position({"game": game} | start, manual=True)
        while not match.over:
            moves = match.legal_moves() if match.to_move is not None else list(match.chances())
            steps = match.play("end" if "end" in moves and rng.random() < 0.4 else rng.choice(moves))
            entries = tuple(Entered(step.entry, match.facts(step, 0)) for step in steps)
            view, news = match.view(0), 0
            for number, instruction in enumerate(companion.instructions(view, entries)):
                news += LETTERS_OF_A_BUTTON + len(instruction.text + instruction.why)
                if instruction.chore:
                    finds.offer(kind_of(instruction.text), news, match, (), entries, number)
                    news = 0
            if match.to_move is not None:
                view = match.view(match.to_move)
                asked = games.presenter(game).prompt(view, ())
            elif not match.over:
                asked = companion.prompt(view, ())
            finds.offer(
                kind_of(asked.question), 0 if match.over else news + _bulk(asked, ""), match, (), entries
            )
    return finds.moments()


def _bare(board):
    """Without the sprites that no prompt lights, which take long to draw. Marks stand for the cells."""
    kept = [sprite for _, sprite in board["put"] if sprite[4].startswith("condition:")]
    return board | {"put": list(zip([None, *(sprite[0] for sprite in kept)], kept, strict=False))}


def with_a_hint(moment, language):
    """What is sent for a moment's nudge, and for the first step after it."""
    match, sent = moment.match, as_sent(moment, language)
    with speaking(Voice(language, LONG_NAMES[: match.state.players], notation=False)):
        view = match.view(match.to_move)
        hint = coaching.presented(coach.hint(view, effort=20), view)
        step = guidance(read_plan(Field(hint, "", IllegalMove)), Whereabouts.of(match, len(match.steps)))
    return {"nudge": sent | {"hint": hint}, "step": sent | {"hint": hint, "guidance": step, "revision": 0}}


def as_sent(moment, language):
    """The frame that a game view is sent for a moment, and the companion's briefing."""
    match, mover = moment.match, moment.match.to_move or 0
    with speaking(Voice(language, LONG_NAMES[: match.state.players], notation=False)):
        view, frame = match.view(mover), frames(match, mover, None) | {"revision": 0}
        if moment.taps:
            frame["prompt"] = prompt(match.ruleset.name, view, moment.taps)
        frame["board"] = _bare(frame["board"])
        if not match.manual:
            return {"frame": frame}
        companion = games.companion(match.ruleset.name).referee
        instructions = list(companion.instructions(view, moment.entries))
        last = len(instructions) if moment.chore is None else moment.chore
        first = max(
            (at + 1 for at, instruction in enumerate(instructions[:last]) if instruction.chore), default=0
        )
        by_chance = match.to_move is None and not match.over
        briefing = {
            "revision": 0,
            "orders": [instruction._asdict() for instruction in instructions[first : last + 1]],
            "prompt": write_prompt(companion.prompt(view, ())) if by_chance else None,
            "code": None,
        }
        return {"frame": frame, "briefing": briefing}
