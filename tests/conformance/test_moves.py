"""Every listed move plays, and no other does."""

import random

import pytest

import skerry
from skerry.core.language import speaking
from tests.conformance.trials import VOICES, verb_of


def snapshot(game):
    return game.position(), game.moves, game.to_move, game.legal_moves()


def test_the_game_ends_and_then_takes_no_move(played):
    game = played.game.copy()
    assert set(game.result["winners"]) <= set(range(played.match.state.players))
    assert (game.to_move, game.legal_moves(), game.chances()) == (None, [], {})
    with pytest.raises(skerry.IllegalMove, match="the game is over"):
        game.play(played.decisions[-1])


def test_until_then_a_seat_has_moves_and_each_is_listed_once(played):
    for game, _ in played.turns(every=3):
        moves = game.legal_moves()
        assert moves == sorted(set(moves)) != []
        assert (game.result, game.chances()) == (None, {})


def test_every_listed_move_plays(played):
    for game, _ in played.turns(every=40):
        for move in game.legal_moves():
            after = game.copy()
            assert after.play(move), f"{move} has no event"
            assert after.moves[len(game.moves)] == move


def test_every_listed_outcome_plays_in_a_manual_game(played):
    game = skerry.from_position(played.stops[0].position(), manual=True)
    for move in played.game.moves:
        if chances := game.chances():
            assert (game.to_move, game.legal_moves()) == (None, [])
            assert sum(chances.values()) == pytest.approx(1)
            assert min(chances.values()) > 0
            for outcome in chances:
                game.copy().play(outcome)
        game.play(move)
    assert game.result == played.game.result


def near_misses(played, legal, chooser):
    """Moves from other moments of the game, and legal ones with a word changed, dropped or added."""
    history = played.game.moves
    yield from chooser.choices(history, k=4)
    for _ in range(4):
        words, stranger = chooser.choice(legal).split(), chooser.choice(chooser.choice(history).split())
        place = chooser.randrange(len(words) + 1)
        words[place : place + chooser.randrange(2)] = chooser.choice([[stranger], [stranger], []])
        yield " ".join(words)


def test_any_other_move_is_refused_with_a_reason_and_changes_nothing(played):
    chooser, first_in_any_order = random.Random(0), played.module.ANY_ORDER_FROM

    def meaning(move):
        words = move.lower().split()
        fixed = first_in_any_order.get(words[0] if words else "", len(words))
        return *words[:fixed], *sorted(words[fixed:])

    for game, _ in played.turns(every=2):
        before, legal = snapshot(game), game.legal_moves()
        meanings = set(map(meaning, legal))
        for move in near_misses(played, legal, chooser):
            if meaning(move) not in meanings:
                with speaking(chooser.choice(VOICES)), pytest.raises(skerry.IllegalMove) as refusal:
                    game.play(move)
                assert len(str(refusal.value).split()) > 2, move
                assert "{" not in str(refusal.value), move
        assert snapshot(game) == before


def test_case_spacing_and_the_order_of_cards_do_not_matter(played):
    game = played.stops[0].copy()
    for move in played.decisions:
        words = move.swapcase().split()
        fixed = played.module.ANY_ORDER_FROM.get(verb_of(move), len(words))
        game.play(" " + " \t ".join([*words[:fixed], *reversed(words[fixed:])]) + "\r\n")
    assert game.moves == played.game.moves


def test_nothing_appears_or_vanishes(played):
    start, write = played.stops[0].position(), played.match.ruleset.write_position
    for state in played.states():
        played.module.check_census(start, write(state))
