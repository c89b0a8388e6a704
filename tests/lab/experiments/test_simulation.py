"""`skerry simulate`: what it reports is what happened in the games."""

import csv
import json
import statistics
from collections import Counter
from pathlib import Path

import pytest

import skerry
from skerry import lab
from skerry.core.game import match_of
from tests.lab.summaries import figure, timeless


def games_in(name):
    with Path(name).open(newline="") as file:
        rows = list(csv.DictReader(file))
    return rows, [lab.extract(name, int(row["row"])) for row in rows]


def facts(game, kind):
    match = match_of(game)
    return [fact.data for step in match.steps for fact in match.facts(step, None) if fact.kind == kind]


@pytest.mark.parametrize("bots", ["random", "mine.py:Mine"])
def test_survives_figures_are_those_of_its_games(skerry_cli, bot_file, bots):
    bot_file()
    summary = skerry_cli(f"simulate survive --games 4 --bots {bots} -o boats=8 --out a.csv --json").data
    rows, played = games_in("a.csv")
    deaths = [facts(game, "death") for game in played]
    assert summary["games"] == 4
    assert summary["moves"] == sum(len(game.moves) for game in played)
    assert summary["seconds"] > 0
    assert figure(summary, "dead")["value"] == statistics.mean(game.result["dead"] for game in played)
    for cause, count in Counter(death["cause"] for each in deaths for death in each).items():
        assert figure(summary, "deaths", cause)["value"] == count / 4
    assert [row["places"].split() for row in rows] == [[death["hex"] for death in each] for each in deaths]
    assert (
        figure(summary, "ending", "volcano")["value"]
        == sum(each[-1]["cause"] == "volcano" for each in deaths) / 4
    )


@pytest.mark.parametrize("bots", ["random", "novice"])
@pytest.mark.parametrize("game", ["survive", "islet", "islet -o players=1"])
def test_actions_are_those_of_the_games(skerry_cli, game, bots):
    summary = skerry_cli(f"simulate {game} --games 2 --bots {bots} --out a.csv --json").data
    words = Counter(move.split()[0] for each in games_in("a.csv")[1] for move in each.moves)
    counted = {row["of"]: 2 * row["value"] for row in summary["figures"] if row["measure"] == "actions"}
    assert counted["walk"]
    assert counted == {word: words[word] for word in counted}


def test_random_games_have_their_actions_counted_only_at_first(skerry_cli):
    summary = skerry_cli("simulate islet --games 1000 --bots random --json").data
    assert figure(summary, "actions", "place")["games"] == 200


def test_points_saved_are_counted_by_colour(skerry_cli):
    skerry_cli("simulate survive --games 1 --bots greedy --out a.csv")
    (row,), (game,) = games_in("a.csv")
    saved = {name: pawn["value"] for name, pawn in game.position()["pawns"].items() if pawn["at"] == "saved"}
    assert saved
    for colour in ("blue", "green", "red", "yellow"):
        points = sum(value for name, value in saved.items() if name[0] == colour[0])
        assert int(row[f"saved_by_colour_{colour}"]) == points


def test_seats_rotate_and_wins_follow_the_bots(skerry_cli, bot_file):
    bot_file("return 'end'")
    summary = skerry_cli("simulate islet --games 6 --bots random,mine.py:Mine,random --out a.csv --json").data
    rows, played = games_in("a.csv")
    names = ["random (1)", "mine.py:Mine", "random (2)"]
    assert [row["bot_0"] for row in rows] == [names[0], names[2], names[1]] * 2
    winners = Counter(
        row[f"bot_{seat}"] for row, game in zip(rows, played, strict=True) for seat in game.result["winners"]
    )
    assert summary["wins"] == [winners[name] for name in names]
    assert figure(summary, "eggs", "1")["value"] == 0
    assert (
        figure(summary, "seat_wins", "2")["value"] == sum(2 in game.result["winners"] for game in played) / 6
    )


def test_a_solo_game_has_tiers_and_cards(skerry_cli):
    line = "simulate islet --games 3 --bots greedy -o players=1 -o eggs=2 --seed 3 --out a.csv --json"
    summary = skerry_cli(line).data
    rows, played = games_in("a.csv")
    assert summary["wins"] == [sum(bool(game.result["winners"]) for game in played)]
    assert [row["tier"] for row in rows] == [str(game.result["tier"] or "lost") for game in played]
    bags = [game.result["bag"] if game.result["winners"] else 0 for game in played]
    assert figure(summary, "tiles_left", "bag")["value"] == pytest.approx(sum(bags) / 3)
    assert any(bags)
    met = [[f"{meet['condition']}:{meet['islet']}" for meet in facts(game, "meet")] for game in played]
    assert any(met)
    assert [row["cards_met"].split() for row in rows] == met


def test_a_standstill_is_an_ending(skerry_cli, bot_file):
    bot_file("return 'end'")
    summary = skerry_cli("simulate islet --games 2 --bots mine.py:Mine --json").data
    assert figure(summary, "ending", "standstill")["value"] == 1


def test_the_seed_decides_the_results(skerry_cli):
    first, again, other = (
        timeless(skerry_cli(f"simulate islet --games 9 --bots random --seed {seed} --json").data)
        for seed in (1, 1, 2)
    )
    assert first == again
    assert first["moves"] != other["moves"]


def test_a_turn_that_never_ends_is_stopped_and_reported(skerry_cli, bot_file):
    bot_file("""
        moves = game.legal_moves()
        free = [move for move in moves if move.startswith("walk") and len(move.split()) == 2]
        walks = [move for move in moves if move.startswith("walk")]
        if walks: return self.random.choice(free or walks)
    """)
    line = "simulate islet --games 1 --bots mine.py:Mine --out a.csv"
    assert "1 game was stopped because a turn passed 500 moves" in skerry_cli(line).out
    summary = skerry_cli(f"{line} --json").data
    assert (summary["stopped"], summary["wins"]) == (1, [0])
    assert lab.extract("a.csv", 0).result is None


def test_every_game_can_start_from_a_position(skerry_cli):
    position = skerry.new_game("survive", seed=9).position()
    Path("table.json").write_text(json.dumps(position), encoding="utf-16")
    skerry_cli("simulate survive --games 3 --bots random --start table.json -o hunters=all --out a.csv")
    _, played = games_in("a.csv")
    position["options"]["hunters"] = "all"
    for game in played:
        match = match_of(game)
        assert match.ruleset.write_position(match.start) == position
    assert len({tuple(game.moves) for game in played}) == 3


def test_a_users_bot_sees_only_a_stand_in_and_may_print(skerry_cli, bot_file):
    bot_file("""
        print("thinking")
        assert game.moves == []
        if game.position()["turn"] == 1 and "pending" not in game.position():
            with open("seen.json", "w") as file: file.write(__import__("json").dumps(game.position()))
    """)
    done = skerry_cli("simulate islet --games 1 --bots mine.py:Mine,random -o reserve=8 --out a.csv --json")
    assert done.data["games"] == 1
    assert "thinking" in done.err
    match = match_of(lab.extract("a.csv", 0))
    seen, real = json.loads(Path("seen.json").read_text()), match.ruleset.write_position(match.start)
    assert seen["seats"][0] == real["seats"][0]
    assert seen["seats"][1]["reserve"] != real["seats"][1]["reserve"]


def test_unknown_tiles_of_a_start_are_dealt_anew_for_each_game(skerry_cli):
    position = skerry.new_game("islet", seed=9).view(None)
    del position["seat"]
    Path("table.json").write_text(json.dumps(position))
    for bots in ("random", "greedy"):
        skerry_cli(f"simulate islet --games 3 --bots {bots} --start table.json --out {bots}.csv")
        _, played = games_in(f"{bots}.csv")
        starts = [match_of(game).ruleset.write_position(match_of(game).start) for game in played]
        reserves = {tuple(seat["reserve"]) for start in starts for seat in start["seats"]}
        assert len(reserves) == 6
        assert not any("?" in reserve for reserve in reserves)
        assert all(game.result for game in played)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("simulate chess", "survive or islet"),
        ("simulate islet --games 0", "games: expected a whole number from 1"),
        ("simulate islet --workers 0", "workers: expected"),
        ("simulate islet --workers 2 --scheduler 127.0.0.1:1", "not both"),
        ("simulate islet --scheduler foo://127.0.0.1:1", "no Dask scheduler answers"),
        ("simulate islet --scheduler 127.0.0.1", "no Dask scheduler answers"),
        ("simulate islet --seed x", "seed: expected"),
        ("simulate islet --bots clever", "or FILE.py:Class"),
        ("simulate islet --bots absent.py:Mine", "absent.py: the file cannot be read"),
        ("simulate islet --bots mine.py:Other", "mine.py:Other is not a class"),
        ("simulate islet --bots random,random -o players=3", "has 3 players"),
        ("simulate islet --effort 5 --think 1", "not both"),
        ("simulate islet --think nan", "think"),
        ("simulate islet --out a.xlsx", ".parquet or .csv"),
        ("simulate islet --out nowhere/a.csv", "no such file or folder"),
        ("simulate islet --report mine.py", "ends in .html"),
        ("simulate islet --report nowhere/a.html", "its folder does not exist"),
        ("simulate islet --start mine.py", "mine.py: this is not a position"),
        ("simulate islet --start survive.json", "survive.json: this is a Survive position"),
        ("compare islet", "--vary"),
        ("compare islet --vary chaining", "NAME=A,B"),
        ("compare islet --vary chaining=true", "from 2 to 200 variants"),
        ("compare islet --vary colour=1,2", "bot or effort"),
        ("compare islet --vary reserve=4,40", "reserve: expected"),
        ("compare islet --vary effort=5,much", "effort: expected"),
        ("tournament islet --bots random", "at least 2 bots"),
        ("extract absent.csv 0", "no such file"),
    ],
)
def test_bad_input_is_refused_with_its_cause(skerry_cli, bot_file, arguments, cause):
    bot_file()
    Path("survive.json").write_text(json.dumps(skerry.new_game("survive", seed=1).position()))
    done = skerry_cli(arguments)
    assert (done.status, done.out) == (2, "")
    assert cause in done.err


def test_people_get_intervals_in_their_language(skerry_cli):
    english = skerry_cli("simulate survive --games 10 --bots random").out
    assert english.split("Games won")[1].split()[:4] == ["0.0%", "0.0", "to", "27.8"]
    spanish = skerry_cli("simulate survive --games 10 --bots random", "es").out
    assert "0,0 a 27,8" in spanish
    assert "Remolinos" in spanish
