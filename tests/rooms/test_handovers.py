"""Taking, moving and handing over a seat: what is kept, what is refused, and who is told."""

import pytest

from scripts.hosting.harness import bearer, eventually
from skerry.rooms.tokens import new_token
from tests.server.rig import ONE_SHORE, Browser, Room, co_op


@pytest.fixture
def room(site):
    return site.room(seats=["human", "open"], names=["North"])


def invitation_from(host):
    return host.do("invite")["link"].partition("#invite=")[2]


def goes(guest, host):
    (seat,) = guest.table["held"]
    guest.socket.close()
    eventually(lambda: not host.table["seats"][seat]["present"])


def seated(room, host, name):
    guest = room.browser()
    guest.do("sit", invitation=invitation_from(host), name=name)
    return guest


def notices(browser):
    return [notice["text"] for notice in browser.table["notices"]]


def log(frames):
    return " ".join(line for step in frames["past"] for line in step["lines"])


def test_one_device_gets_one_seat(site):
    room = site.room(options={"players": 3}, seats=["human", "open", "open"])
    tab, other_tab, token = room.browser(), room.browser(), new_token()
    request = {"invitation": room.invitation, "name": "East"}
    assert tab.do("sit", **request, token=token)["seat"] == 1
    assert tab.refused("sit", **request) == "already_seated"
    assert other_tab.refused("sit", **request, token=new_token(), tokens=[token]) == "already_seated"
    assert room.browser().do("sit", **request, token=token)["seat"] == 1
    assert room.hosted().refused("sit", **request) == "already_seated"
    assert (other_tab.table["held"], tab.table["seats"][2]["kind"]) == ([1], "open")


def test_a_chosen_token_must_be_as_long_as_the_servers(room):
    browser, token = room.browser(), new_token()
    assert browser.refused("sit", invitation=room.invitation, name="East", token="1234") == "bad_request"
    for fresh in (["1234", token], [token], [token, token]):
        assert browser.refused("claim", tokens=[room.host, room.tokens[0]], fresh=fresh) == "bad_request"


def test_a_moved_seat_follows_into_every_rematch_and_its_link_is_dead_there(site, room):
    room.guest("East")
    games, old = [room], room.tokens[1]
    for _rematch in range(2):
        guest = games[-1].browser(old)
        guest.do("give_up", seats=guest.table["held"])
        games.append(Room(site, guest.do("rematch")["room"], []))
    moved = room.browser().do("claim", tokens=[old])
    assert moved["rooms"] == {game.id: moved["tokens"] for game in games}
    for game in games:
        table = game.browser(*moved["tokens"]).table
        assert [table["seats"][seat]["name"] for seat in table["held"]] == ["East"]
        assert game.browser().refused("claim", tokens=[old]) == "bad_token"
    assert site.listed(old) == []


@pytest.mark.parametrize("how", ["random", "open", "leaves"])
def test_past_moves_keep_their_players_name_and_everybody_is_told(own_site, how):
    site = own_site()
    room = site.room(seats=["human", "open"], names=["North"])
    host, guest = room.hosted(), room.guest("East")
    host.play("end")
    guest.play("end")
    before, steps = log(room.browser().game["frames"]), host.game["steps"]
    assert "East" in before
    if how == "leaves":
        site.http.delete(f"/_/rooms/{room.id}", headers=bearer(room.tokens[1]))
    else:
        goes(guest, host)
        host.do("reseat", seat=1, kind=how)
    site.restart()

    watcher = room.browser()
    assert log(watcher.game["frames"]) == before
    assert log(site.http.get(f"/_/page/replays/{room.id}/frame?at={steps}").json()) == before
    told = "handed to a bot" if how == "random" else "opened to a new player"
    assert notices(watcher) == notices(room.browser(room.tokens[0])) == [f"The seat of East was {told}."]


def test_a_move_that_the_next_holder_takes_back_and_plays_again_is_theirs(site):
    room = site.room(position=co_op(["wind"], []), seats=["human", "open"], names=["North"])
    host, move = room.hosted(), next(move for move in room.state(0)["legal_moves"] if " b0 " in move)
    host.play(move)
    host.do("reseat", seat=0, kind="open")
    guest = seated(room, host, "East")
    assert guest.undo()["type"] == "reply"
    guest.play(move)
    assert "North" not in log(room.browser().game["frames"])


def test_the_seats_of_a_finished_game_stay_as_they_are(room):
    host, guest = room.hosted(), room.guest("East")
    host.do("give_up", seats=[0])
    goes(guest, host)
    assert host.refused("reseat", seat=1, kind="random") == "game_over"
    assert room.site.listed(room.tokens[1])[0]["result"]["winners"] == [1]


def test_a_removed_guest_needs_a_new_invitation(room):
    host = room.hosted()
    goes(room.guest("East"), host)
    host.do("reseat", seat=1, kind="open")
    assert room.browser().refused("sit", invitation=room.invitation, name="East") == "bad_invitation"
    assert seated(room, host, "South").table["held"] == [1]
    assert room.browser().refused("sit", invitation=room.invitation, name="East") == "bad_invitation"


@pytest.mark.parametrize(
    ("request_", "stay_on"), [({}, False), ({"hints": True}, True), ({"game": "survive"}, True)]
)
def test_hints_end_when_a_rival_takes_a_bots_seat(site, request_, stay_on):
    room = site.room(seats=["human", "random"], **request_)
    host = room.hosted()
    host.do("reseat", seat=1, kind="open")
    assert seated(room, host, "East").table["hints"] == stay_on
    assert stay_on or host.refused("hint") == "no_hints"


def test_a_guest_is_told_that_the_host_has_held_their_seat(site):
    room = site.room()
    host = room.hosted()
    host.do("reseat", seat=1, kind="open")
    assert notices(seated(room, host, "East")) == ["The host has held your seat, and may know your reserve."]


def test_a_guest_is_told_that_their_seat_was_borrowed_from_another_device(room):
    host, guest = room.hosted(), room.guest("East")
    assert notices(guest) == []
    for _handover in range(2):
        goes(guest, host)
        host.do("reseat", seat=1, kind="open")
        guest = seated(room, host, "East")
    (notice,) = notices(guest)
    assert "perhaps the host, may know your reserve" in notice


def test_a_guest_is_told_who_wrote_the_position_or_brought_the_record(site):
    first = site.room()
    record = first.get("/record", 0, 1).json()
    for source, words in (
        ({"position": ONE_SHORE}, "wrote its position"),
        ({"record": record}, "a saved game"),
    ):
        room = site.room(seats=["human", "open"], **source)
        guest = room.guest("East")
        (notice,) = notices(guest)
        assert words in notice
        assert notices(room.browser(room.host, room.tokens[0])) == []
        guest.do("give_up", seats=[1])
        assert notices(Room(site, guest.do("rematch")["room"], []).browser(room.tokens[1])) == []
    assert notices(site.room(position=co_op([], []), seats=["human", "open"]).guest()) == []


def test_watchers_never_keep_out_somebody_who_comes_to_play(own_site):
    site = own_site(watchers=1)
    room = site.room(seats=["human", "open"])
    room.browser()

    def greeting(secret):
        return Browser(site.socket(room.id), passes=[secret]).hear().get("error")

    assert greeting("guess") == "too_many_watchers"
    room.browser(passes=[room.invitation]).do("sit", invitation=room.invitation, name="East")
    assert greeting(room.invitation) == "too_many_watchers"
    room.browser(passes=[room.tokens[0]]).do("claim", tokens=[room.tokens[0]])
