"""`skerry dataset` writes what an agent would have met in those games."""

import numpy as np
import pyarrow.parquet as pq
import pytest

from skerry import lab
from skerry.cli import main
from skerry.envs import aec_env


@pytest.mark.parametrize(("game", "name"), [("survive", "games.csv"), ("islet", "games.parquet")])
def test_the_rows_replay_in_the_environment(game, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("skerry.envs.dataset._ROWS_AT_ONCE", 50)
    options = {"eggs": 2} if game == "islet" else {}
    lab.simulate(game, games=2, bots=["greedy", "random"], options=options, workers=1, out=name)
    assert main(["dataset", name, "--out", "training.parquet"]) == 0
    rows = pq.read_table("training.parquet", filters=[("row", "=", 1)]).to_pandas()

    played = lab.extract(name, 1)
    env = aec_env(game, players=2, **options)
    env.reset(seed=int(played._match.seed))
    rewards = []
    for row in rows.itertuples():
        assert (env.agent_selection, row.bot) == (f"player_{row.seat}", ("random", "greedy")[row.seat])
        assert np.array_equal(env.last()[0]["observation"], row.observation)
        assert np.array_equal(env.last()[0]["action_mask"], row.mask)
        env.step(row.action)
        rewards.append(list(env.rewards.values()))
    assert env.game().moves == played.moves
    to_come = np.cumsum(rewards[::-1], axis=0)[::-1]
    assert rows["return"].tolist() == to_come[np.arange(len(rows)), rows["seat"]].tolist()
    assert rows["return"].any()


@pytest.mark.parametrize(
    ("content", "out", "complaint"),
    [
        ("a,b\n1,2\n", "new.parquet", "not a file of results"),
        ("", "new.parquet", "no finished game"),
        ("", "new.csv", "ends in .parquet"),
        ("", "old.parquet", "already holds"),
        ("", "gone/new.parquet", "gone"),
    ],
)
def test_a_refusal_leaves_the_folder_as_it_was(content, out, complaint, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    files = {"games.csv": content, "old.parquet": "old"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert main(["dataset", "games.csv", "--out", out, "--lang", "en"]) == 2
    assert complaint in capsys.readouterr().err
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files
