"""What a game view is sent, replayed as the page applies it, is always what the game would draw."""

import random
from dataclasses import asdict

import pytest

from skerry import games
from skerry.core.contracts.artist import Rect, Scene, Sprite
from skerry.core.language import Voice, speaking
from skerry.page.frames import MOST_STAGED, frames, rewound
from skerry.page.scene_diff import compare
from skerry.page.tutorials import course
from tests.browser.scenes import SECRET_GAME, played

TUTORIALS = [(game, tutorial.key) for game in games.NAMES for tutorial in games.presenter(game).tutorials]


class Screen:
    def __init__(self):
        self.pieces, self.panel, self.steps = {}, {}, None

    def change(self, change):
        if change["whole"]:
            self.pieces.clear()
        for key in change["drop"]:
            del self.pieces[key]
        self.pieces |= {sprite.key: (under, sprite) for under, sprite in change["put"]}

    def show(self, match, seat):
        frame = frames(match, seat, self.steps)
        for change in filter(None, [frame["board"], *(beat["board"] for beat in frame["beats"])]):
            self.change(change)
        self.panel |= frame["panel"]
        self.steps = frame["steps"]
        return frame

    def sprites(self):
        above, stack = dict(self.pieces.values()), []
        while sprite := above.get(stack[-1].key if stack else None):
            stack.append(sprite)
        return stack


@pytest.mark.parametrize("game", games.NAMES)
def test_screens_that_keep_up_or_lag_or_follow_the_turn_all_show_the_game(game):
    whole, rng = played(game, 150, players=2), random.Random(1)
    screens = {name: Screen() for name in (0, 1, None, "whoever decides")}
    for count in range(len(whole.steps) + 1):
        match = rewound(whole, count)
        for name, screen in screens.items():
            if match.to_move is not None and rng.random() < 0.6:
                seat = match.to_move if isinstance(name, str) else name
                if screen.steps is not None and count - screen.steps > 1 and isinstance(name, str):
                    screen.steps = None
                screen.show(match, seat)
                assert screen.sprites() == games.artist(game).scene(match.view(None)).sprites
                assert screen.panel == asdict(games.presenter(game).panel(match.view(seat)))


@pytest.mark.parametrize("game", games.NAMES)
def test_a_move_sends_a_small_part_of_the_board(game):
    match, screen = played(game, 80), Screen()
    everything = len(screen.show(match, 0)["board"]["put"])
    match = match.copy()
    match.play(match.legal_moves()[-1])
    assert (
        max(len(beat["board"]["put"]) for beat in screen.show(match, 0)["beats"] if beat["board"])
        < everything / 2
    )


def test_each_language_has_a_board_of_its_own():
    match = played(SECRET_GAME, 30)
    for language in ("en", "es", "en"):
        with speaking(Voice(language)):
            screen = Screen()
            for count in (10, 11, 12):
                screen.show(rewound(match, count), None)
            assert screen.sprites() == games.artist(SECRET_GAME).scene(rewound(match, 12).view(None)).sprites


def test_only_the_seat_that_decides_is_prompted():
    match = played(SECRET_GAME, 30)
    assert [bool(frames(match, seat, None)["prompt"]) for seat in (0, 1, None)] == [True, False, False]


@pytest.mark.parametrize("since", [-1, 0, 10**6])
def test_a_screen_that_is_far_off_is_shown_everything_afresh(since):
    frame = frames(played(SECRET_GAME, MOST_STAGED + 1), 0, since)
    assert frame["board"]["whole"]
    assert frame["beats"] == []


def test_a_move_between_places_that_hash_alike_is_sent():
    rect = Rect(0, 0, 1, 1)
    _, sketch = compare(None, Scene(rect, [Sprite("a", -1, 0, "")]))
    assert compare(sketch, Scene(rect, [Sprite("a", -2, 0, "")]))[0]["put"]


@pytest.mark.parametrize(("game", "key"), TUTORIALS)
def test_a_tutorial_points_only_at_choices_and_plays_its_lessons_exactly(game, key):
    found = course(game, key)
    for stop in found.stops:
        if stop.taps is not None:
            prompt = games.presenter(game).prompt(rewound(found.match, stop.steps).view(0), stop.taps)
            assert set(stop.pointed) <= {choice.tap for choice in prompt.choices}
    scripted = games.match_from_position(found.tutorial.start, manual=True)
    scripted.play(*(move for lesson in found.tutorial.lessons for move in (*lesson.moves, *lesson.reply)))
    assert found.match.view(0) == scripted.view(0)
