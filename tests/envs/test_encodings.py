"""Actions spell exactly the legal moves, and an observation holds exactly what a view does."""

import random
import re
from hashlib import blake2b
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

from skerry import games
from skerry.core.game import match_of
from skerry.core.native.episode import ByteWriter
from skerry.core.native.rng import seeded
from skerry.core.native.state import moves_of
from skerry.envs import aec_env
from skerry.games.islet.format import ids
from tests.envs.modes import allowed, every_mode, steps


def size_of(spaces):
    return sum(part.rows * len(part.columns) for part in spaces.parts)


def encoding_of(game, state):
    encoding = games.encoding(game).encoding()
    encoding.notice(state)
    return encoding


def observed(game, state, seat):
    size = size_of(games.encoding(game))
    sheet = ByteWriter(size)
    encoding_of(game, state).observe(state, seat, sheet)
    assert sheet.cursor == size
    return list(bytes(sheet.cells))


def tables(game, options, seed):
    """The engine's state before each move of a game, and at its end."""
    env = aec_env(game, **options)
    for _ in steps(env, seed, random.Random(seed)):
        pass
    match = match_of(env.game())
    return [state.copy() for _, state in match.history() if state.actor() != -1]


def documented_spelling(game, state, text):
    """A move's notation, changed only as docs/environments.md says."""
    words = text.split()
    if game == "survive":
        return [*words, "nobody"] if words[0] == "ride" and len(words) == 3 else words
    cells = [ids.write_spot(spot) for spot in sorted(map(state.grid.spot, range(state.grid.size())))]
    words = [f"slot{cells.index(word)}" if word in cells else word for word in words]
    if words[0] == "toll" and words[1] != "bag":
        words[1:] = sorted(words[1:], key=ids.TILES.index)
    return [*words, "paid"] if words[0] in ("walk", "jump", "lay") else words


@every_mode
def test_every_legal_move_is_spelt_as_its_notation(game, options):
    ruleset, spaces = games.ruleset(game), games.encoding(game)
    for state in tables(game, options, 1)[::2]:
        encoding, spellings = encoding_of(game, state), set()
        for move in moves_of(state).listed()[:: 1 + moves_of(state).count // 40]:
            words = documented_spelling(game, state, ruleset.write_move(state, move))
            assert [spaces.words[encoding.word(move, place)] for place in range(len(words))] == words
            assert len(words) <= spaces.longest_move
            spellings.add(tuple(words))
        assert not any(words[:end] in spellings for words in spellings for end in range(len(words)))


@pytest.mark.parametrize(("game", "options"), [("survive", {"boats": 3}), ("islet", {"players": 1})], ids=str)
def test_following_the_masks_reaches_each_legal_move_once(game, options):
    env = aec_env(game, **options)

    def reached(words):
        env.reset(seed=4)
        for word in words:
            env.step(word)
        if len(moves := env._episode.played) > len(before):
            return [moves[len(before)]]
        return [move for word in np.flatnonzero(env._episode.mask(0)) for move in reached([*words, word])]

    said, choices = [], random.Random(4)
    for _ in range(4):
        env.reset(seed=4)
        for word in said:
            env.step(word)
        while env._episode.spelt:
            said.append(choices.choice(allowed(env.last()[0])))
            env.step(said[-1])
        before, legal = list(env._episode.played), moves_of(env._episode.state).listed()
        following = allowed(env.last()[0])
        assert sorted(reached(said)) == sorted(legal)
        said.append(following[-1])


@every_mode
def test_an_observation_depends_on_the_view_alone(game, options):
    ruleset = games.ruleset(game)
    for state in tables(game, options, 2)[::-7]:
        for seat in {0, state.players - 1}:
            imagined = ruleset.sample_state(ruleset.view(state, seat), seeded(str(seat), "secrets"))
            assert observed(game, imagined, seat) == observed(game, state, seat)


@every_mode
def test_observations_stay_in_their_space(game, options):
    env = aec_env(game, **options)
    for agent in islice(steps(env, 3, random.Random(3)), 0, None, 7):
        assert env.observation_space(agent).contains(env.observe(agent))


def test_survives_columns_say_what_the_view_does():
    env = aec_env("survive", boats=3)
    for agent in islice(steps(env, 1, random.Random(1)), 0, None, 25):
        parts, view = env.unpack(env.observe(agent)["observation"]), env.game().view(0)
        hexes = np.array(env.action_names[-133:])
        for terrain in ("beach", "forest", "mountain"):
            expected = {hex for hex, kind in view["tiles"].items() if kind == terrain}
            assert set(hexes[parts["hexes"][terrain] == 1]) == expected
        for column in ("serpents", "sharks", "whales", "squids", "dolphins", "boat"):
            assert hexes.repeat(parts["hexes"][column]).tolist() == view.get(column, view["boats"])
        pawns = view["pawns"].values()
        assert parts["pawns"]["value"].tolist() == [pawn["value"] or 0 for pawn in pawns]
        assert parts["pawns"]["dead"].tolist() == [pawn["at"] == "dead" for pawn in pawns]
        assert parts["pawns"]["in_boat"].tolist() == [pawn["aboard"] for pawn in pawns]
        assert parts["backs"]["forests"].sum() == sum(view["backs"]["forest"].values())
        assert parts["turn"]["number"] == view["turn"]
        assert parts["turn"]["power"] == view.get("pending", {}).get("power", 0)


def test_islets_columns_say_what_the_view_does():
    env = aec_env("islet", players=3)
    for agent in islice(steps(env, 1, random.Random(1)), 0, None, 25):
        seat = env.possible_agents.index(agent)
        parts, view = env.unpack(env.observe(agent)["observation"]), env.game().view(seat)
        stacks, land = view["tiles"].values(), parts["cells"]["height"] > 0
        assert parts["cells"]["height"][land].tolist() == [stack["height"] for stack in stacks]
        assert parts["cells"]["clay"][land].tolist() == ["clay" in stack["tile"] for stack in stacks]
        eggs = [0 if stack["egg"] is None else (stack["egg"] - seat) % 3 + 1 for stack in stacks]
        assert parts["cells"]["egg"][land].tolist() == eggs
        seats = view["seats"][seat:] + view["seats"][:seat]
        assert parts["seats"]["cards_sand"][:3].tolist() == [each["cards"].get("sand", 0) for each in seats]
        assert parts["seats"]["free_eggs"][:3].tolist() == [each["free_eggs"] for each in seats]
        assert parts["tiles"]["reserve"].sum() == len(seats[0]["reserve"])
        assert parts["tiles"]["unseen"].sum() == sum(view["bag"].values())
        assert parts["turn"]["seat"] == seat


def test_the_longest_islet_fits_its_slots():
    env = aec_env("islet")
    env.reset(seed=1)
    names, most = env.action_names, 0
    while not env.terminations["player_0"]:
        observation = env.last()[0]
        cells, words = env.unpack(observation["observation"])["cells"], allowed(observation)
        first_slot, most = names.index("slot0"), max(most, cells["used"].sum())
        if words[0] >= first_slot:
            env.step(max(words, key=lambda word: cells["x"][word - first_slot]))
        else:
            opening = env.unpack(observation["observation"])["turn"]["opening"][0]
            env.step(names.index("place") if opening and names.index("place") in words else words[0])
        assert env.observation_space("player_0").contains(observation)
    assert 160 < most <= 184


@pytest.mark.parametrize(("game", "digest"), [("survive", "c7b5ecccace99353"), ("islet", "cb4fc6baa95a3eaa")])
def test_the_spaces_never_change(game, digest):
    """Trained agents depend on every word, column and reward."""
    env, spaces = aec_env(game), games.encoding(game)
    seen = blake2b(repr((spaces.words, spaces.parts)).encode(), digest_size=8)
    for _ in islice(steps(env, 7, random.Random(7)), 0, None, 5):
        observation, reward, *_ = env.last()
        seen.update(observation["observation"].tobytes() + observation["action_mask"].tobytes())
        seen.update(repr(reward).encode())
    assert seen.hexdigest() == digest


@pytest.mark.parametrize("game", games.NAMES)
def test_the_manual_lists_every_column(game):
    manual, env = (Path(__file__).parents[2] / "docs/environments.md").read_text("utf-8"), aec_env(game)
    highs = env.observation_space("player_0")["observation"].high
    for part, columns in env.unpack(highs).items():
        names = dict.fromkeys(re.sub(r"^(cards|secured|tipped)_.*", r"\1_*", name) for name in columns)
        rows = len(next(iter(columns.values())))
        assert f"| `{part}` | {rows} | {' '.join(f'`{name}`' for name in names)} |" in manual
