"""Nothing that goes over the wire, or into the database or the log, tells a secret."""

import json
from collections import Counter

from scripts.hosting.harness import bearer

TILES = Counter(dict.fromkeys(["water-leaves", "water-flowers", "sand-leaves", "sand-flowers"], 8))
SHOWN = "clay-branches"


def table_with(secret):
    """Seat 1 holds a tile that it will play, and others that it keeps."""
    return {
        "game": "islet",
        "tiles": {"0,0": {"tile": "clay-leaves"}},
        "seats": [
            {"reserve": ["clay-flowers"], "free_eggs": 10},
            {"reserve": [SHOWN, *secret], "free_eggs": 10},
        ],
        "bag": TILES - Counter(secret),
    }


def overheard(site, secret, seed, seat):
    """All that a seat, or a watcher, is sent in a short game in which it pries."""
    room = site.room(position=table_with(secret), seed=seed)
    tokens = [] if seat is None else [room.tokens[seat]]
    browser, replies = room.browser(*tokens), []
    for mover, move in ((0, "end"), (1, f"place {SHOWN} 1,0"), (1, "end")):
        room.move(mover, move).raise_for_status()
        revision = browser.game["revision"]
        browser.ask("look", seat=1)
        browser.ask("prompt", taps=[])
        for tile in TILES:
            browser.ask("play", moves=[f"place {tile} 0,1"], revision=revision)
            browser.ask("play", moves=["end", f"place {tile} 0,1"], revision=revision)
            browser.ask("foretell", move=f"place {tile} 0,1")
        steps = browser.game["steps"]
        paths = [f"/api/games/{room.id}", f"/api/games/{room.id}/record", f"/g/{room.id}"]
        paths += [f"/_/page/replays/{room.id}/frame?at={steps}&{query}" for query in ("seat=1", "since=0")]
        replies += [site.http.get(path, headers=bearer(*tokens)).text for path in paths]
    browser.socket.close()
    newcomer = room.browser(*tokens).game
    return json.dumps([browser.heard, newcomer, replies]).replace(room.id, "ID")


def test_what_others_are_sent_does_not_depend_on_a_reserve_or_the_seed(site):
    one, other = (["water-leaves"] * 2, 1), (["sand-flowers", "sand-leaves"], 2)
    for seat in (0, None):
        assert overheard(site, *one, seat) == overheard(site, *other, seat)


def test_a_batch_that_fails_tells_nothing_of_what_would_be_dealt(site):
    def refusals(seed):
        room = site.room(game="islet", options={"players": 1}, seed=seed)
        room.move(0, room.state(0)["legal_moves"][0])
        place = next(move for move in room.state(0)["legal_moves"] if move.startswith("place"))
        probes = ([place, "end", f"place {tile} day:9,9"] for tile in TILES)
        browser = room.hosted()
        return {browser.ask("play", moves=moves, revision=1)["message"] for moves in probes}

    assert (
        refusals(1) == refusals(2) == {"chance or another player comes before all of those moves are played"}
    )


def test_its_holder_is_sent_the_reserve(site):
    rooms = [site.room(position=table_with([tile])) for tile in ("water-leaves", "sand-flowers")]
    one, other = (room.browser(room.tokens[1]).game for room in rooms)
    assert one != other


def test_tokens_reach_nobody_else_and_are_neither_stored_nor_logged(own_site, tmp_path, caplog):
    caplog.set_level("INFO", "skerry")
    caplog.set_level("INFO", "uvicorn")
    site = own_site()
    room = site.room(seats=["human", "open"])
    host, guest = room.hosted(), room.guest()
    seed = site.wait_for(site.backend.rooms.find(room.id)).match.seed
    assert host.refused("seat_link", seat=1) == "not_your_seat"
    host.do("seat_link")
    host.play("end")
    guest.do("seat_link")
    to_host = json.dumps([host.caught_up().heard, site.listed(room.host)])
    to_guest = json.dumps([guest.heard, site.listed(room.tokens[1])])
    assert not any(secret in to_host for secret in (room.tokens[1], seed))
    assert not any(secret in to_guest for secret in (room.tokens[0], room.host, seed))
    kept = b"".join(path.read_bytes() for path in tmp_path.iterdir()) + caplog.text.encode()
    assert room.id.encode() in kept
    assert not any(secret.encode() in kept for secret in (*room.tokens, room.host, room.invitation))
