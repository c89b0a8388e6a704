"""Seeded damage to records, positions, moves and messages raises nothing but a refusal."""

import copy
import json
import os
import random
from contextlib import suppress

import pytest

from skerry import SkerryError, games
from skerry.core.errors import BadRecord
from skerry.core.io.files import parse_json
from skerry.core.record import encode_record, write_record
from tests.server.rig import co_op

ROUNDS = int(os.environ.get("SKERRY_FUZZ_ROUNDS", "300"))
TABLES = [(game, players) for game in games.NAMES for players in (1, 2, 4)]
ODDITIES = [
    *(None, True, False, 0, 1, -1, 2, 7, 64, 2**31, 2**63, -(2**70), 0.5, 1e308, float("nan")),
    *(
        "",
        " ",
        "?",
        "end",
        "0,0",
        "day:0,0",
        "-0,+1",
        "A0",
        "Z99",
        "b99",
        "{0}",
        "\0",
        "\ud800",
        "²",
        "٣",
        "İ",
    ),
    *("9" * 30, f"{'9' * 30},1", "x" * 2000, [], [[]], [None], {}, {"": {}}, {"set": {}}),
]


def places(value):
    """Every container and key inside some JSON data."""
    keys = range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def damaged(data, rng):
    """A copy in which a few things are replaced, removed, repeated or renamed."""
    data = copy.deepcopy(data)
    for _ in range(rng.choice([1, 1, 2, 3])):
        if not (everywhere := list(places(data))):
            break
        (container, key), (other, other_key) = rng.choices(everywhere, k=2)
        stranger = copy.deepcopy(rng.choice([rng.choice(ODDITIES), other[other_key], other_key]))
        action = rng.randrange(5)
        if action == 0:
            del container[key]
        elif action == 1 and isinstance(container, list):
            container.insert(key, copy.deepcopy(container[key]))
        elif action == 1:
            container[str(stranger)] = container.pop(key)
        else:
            container[key] = stranger
    return data


def random_match(game, players, rng, length):
    """It stops at the start of a turn."""
    match = games.new_match(game, {"players": players}, rng.getrandbits(32))
    match.deal()
    while not match.over and (len(match.steps) < length or not match.state.at_turn_start()):
        match.play(rng.choice(match.legal_moves()))
    return match


def exercise(match, rng):
    """Whatever a reader lets in must be playable, and must load again."""
    match.deal()
    for _ in range(6):
        match.ruleset.question(match.state) if not match.over else match.ruleset.verdict(match.state)
        if not match.over:
            match.play(rng.choice(match.legal_moves() or list(match.chances())))
    again = games.match_from_record(parse_json(encode_record(write_record(match)), BadRecord))
    assert again.view(0) == match.view(0)


def attempt(read, data, rng):
    try:
        match = read(data)
    except SkerryError as refusal:
        str(refusal).encode()  # It can be shown.
        return False
    exercise(match, rng)
    return True


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_positions(game, players):
    rng = random.Random(players)
    matches = [random_match(game, players, rng, length) for length in (0, 20, 60)]
    positions = [match.ruleset.write_position(match.state) for match in matches]
    read = {
        attempt(lambda data: games.match_from_position(data, 1), damaged(rng.choice(positions), rng), rng)
        for _ in range(ROUNDS)
    }
    assert read == {True, False}


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_records(game, players):
    rng = random.Random(players)
    record = write_record(random_match(game, players, rng, 15)) | {"names": ["Blue"], "manual": False}
    outline = record | {"start": "START"}
    read = set()
    for _ in range(ROUNDS // 3):
        text = json.dumps(damaged(outline, rng)).replace('"START"', json.dumps(record["start"]))
        content = bytearray(text.encode(rng.choice(["utf-8", "utf-16"])))
        if rng.random() < 0.3:
            content[rng.randrange(len(content))] = rng.randrange(256)
        read.add(
            attempt(lambda data: games.match_from_record(parse_json(data, BadRecord)), bytes(content), rng)
        )
    assert read == {True, False}


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_moves(game, players):
    rng = random.Random(players)
    match = games.new_match(game, {"players": players}, 1, manual=True)
    words = [str(oddity) for oddity in ODDITIES]
    while not match.over and len(match.steps) < ROUNDS // 2:
        possible = match.legal_moves() or list(match.chances())
        for _ in range(6):
            move = rng.choice(possible).split()
            words += move
            move[rng.randint(0, len(move)) : rng.randint(0, len(move))] = rng.choices(
                words, k=rng.randrange(3)
            )
            with suppress(SkerryError):
                assert match.ruleset.write_move(match.state, match.read(" ".join(move))) in possible
        match.play(rng.choice(possible))


def test_requests_for_rooms(site):
    rng = random.Random(1)
    record = write_record(random_match(games.NAMES[0], 2, rng, 3))
    table = {"seats": ["human", "open"], "names": ["a", "b"], "hints": True, "asking": True, "label": "x"}
    starts = [{"game": "islet", "options": {"players": 2}}, {"record": "RECORD", "at": 1, "manual": False}]
    statuses = set()
    for _ in range(ROUNDS // 2):
        body = json.dumps(damaged(rng.choice(starts) | table, rng)).replace('"RECORD"', json.dumps(record))
        statuses.add(site.http.post("/_/rooms", content=body).status_code)
    assert statuses == {201, 422}


def test_messages(site):
    rng = random.Random(1)
    room = site.room(position=co_op([], ["wind"]), seats=["human", "open"], hints=False)
    host = room.hosted()
    keys = {
        "seat": 0,
        "moves": ["flip b0"],
        "revision": 0,
        "position": {},
        "yes": True,
        "on": True,
        "tap": "x",
    }
    keys |= {
        "invitation": "x",
        "name": "x",
        "tokens": ["x"],
        "kind": "human",
        "label": "x",
        "taps": ["x"],
        "id": 1,
    }
    errors = set()
    for _ in range(ROUNDS * 3):
        host.socket.send(json.dumps(damaged(keys | {"type": rng.choice(list(site.backend.commands))}, rng)))
        while (message := host.hear())["type"] not in ("reply", "error"):
            pass
        errors.add(message.get("error"))
    assert {None, "bad_request"} <= errors
    assert "server_error" not in errors
