"""Learns Survive's value network by self-play. Run it on a compiled Skerry, with PyTorch.

    python -m scripts.training.train_survive FOLDER --seconds 600

Workers play games with the latest weights while this process learns from them. FOLDER gets network.json
and a checkpoint. Stop it at any time: the same command goes on from the checkpoint.
"""

import argparse
import json
import os
import time
from collections import defaultdict
from concurrent.futures import FIRST_COMPLETED, Executor, ProcessPoolExecutor, wait
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from scripts.training.model import Batch, Model
from scripts.training.replay import Replay
from scripts.training.self_play import Style, play_games

REPORT_SECONDS = 15
WARM_UP_STEPS = 200


class Learner:
    """Play uses a running average of the model, which is steadier."""

    def __init__(self, folder: Path, device: str) -> None:
        self.folder = folder
        self.model = Model().to(device)
        self.average = AveragedModel(self.model, multi_avg_fn=get_ema_multi_avg_fn(0.99))
        self.optimiser = torch.optim.AdamW(self.model.parameters(), betas=(0.9, 0.99), fused=True)
        self.games = 0
        if (folder / "checkpoint.pt").exists():
            saved = torch.load(folder / "checkpoint.pt", map_location=device)
            self.games = saved["games"]
            for name, part in self._parts().items():
                part.load_state_dict(saved[name])

    def _parts(self) -> dict[str, Any]:
        return {"model": self.model, "average": self.average, "optimiser": self.optimiser}

    def learn(self, batch: Batch, rate: float) -> torch.Tensor:
        """Returns the mean squared error."""
        self.optimiser.param_groups[0]["lr"] = rate
        points, excess = self.model(batch)
        error = (points - batch.targets).square().mean()
        self.optimiser.zero_grad()
        (error + 0.01 * excess).backward()
        torch.nn.utils.clip_grad_norm_(self.model.parameters(), 20.0)
        self.optimiser.step()
        self.average.update_parameters(self.model)
        return error.detach()

    def save(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        temp = self.folder / "checkpoint.tmp"
        torch.save(
            {name: part.state_dict() for name, part in self._parts().items()} | {"games": self.games}, temp
        )
        temp.replace(self.folder / "checkpoint.pt")
        layers = {name: rows.tolist() for name, rows in self.average.module.whole_layers().items()}
        (self.folder / "network.json").write_text(json.dumps(layers, separators=(",", ":")) + "\n")


def train(pool: Executor, given: argparse.Namespace) -> None:
    device = "cuda" if torch.cuda.is_available() else "cpu"
    learner, replay = Learner(given.folder, device), Replay(given.memory, device)
    began = reported = time.monotonic()
    jobs: set[Any] = set()
    scores: dict[str, list[float]] = defaultdict(list)
    errors, steps, dealt = [], 0, learner.games
    while (progress := (time.monotonic() - began) / given.seconds) < 1:
        while len(jobs) < given.workers + 2:
            imitating = learner.games < given.imitate
            style = Style(given.width, given.shortlist, given.trace, given.exploring, imitating)
            jobs.add(
                pool.submit(play_games, learner.average.module.whole_layers(), style, str(dealt), given.games)
            )
            dealt += given.games
        hungry = steps * given.batch >= given.reuse * (replay.added - given.head_start)
        done, jobs = wait(jobs, None if hungry else 0, FIRST_COMPLETED)
        for job in done:
            examples, results = job.result()
            replay.add(examples)
            learner.games += len(results)
            for mode, points in results:
                scores[mode].append(points)
        if not hungry:
            steps += 1
            rate = (given.rate + (given.last_rate - given.rate) * progress) * min(steps / WARM_UP_STEPS, 1)
            # Early games are soon out of date, so only the latest part of them is learnt from.
            errors.append(learner.learn(replay.batch(given.batch, given.recency * learner.games), rate))
        if errors and time.monotonic() > reported + REPORT_SECONDS:
            reported = time.monotonic()
            means = ", ".join(f"{mode} {fmean(points):.1f}" for mode, points in sorted(scores.items()))
            error = torch.stack(errors).mean().sqrt()
            print(
                f"{reported - began:.0f} s, {learner.games} games, {steps} steps, error {error:.2f}: {means}"
            )
            scores.clear()
            errors.clear()
            learner.save()
    learner.save()
    for job in jobs:
        job.cancel()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    for name, default, meaning in (
        ("seconds", 600.0, "how long to go on"),
        ("workers", max((os.cpu_count() or 1) - 1, 1), "processes that play"),
        ("games", 25, "in each job"),
        ("imitate", 3000, "the first games, which the linear evaluator plays"),
        ("width", Style.width, "of the beam"),
        ("shortlist", Style.shortlist, "tactics that the beam tries from each table"),
        ("trace", Style.trace, "the λ of each decision and outcome"),
        ("exploring", Style.exploring, "the share of plans that break off for a tactic drawn by chance"),
        ("memory", 3_000_000, "examples kept, at 4 kB each"),
        ("recency", 30, "examples learnt from, for each game played so far"),
        ("head-start", 100_000, "examples gathered before learning begins"),
        ("batch", 2048, "examples in each step"),
        ("reuse", 16.0, "how often an example is learnt from, at most, on average"),
        ("rate", 3e-3, "of learning, at the start"),
        ("last-rate", 1e-3, "and at the end"),
    ):
        parser.add_argument(f"--{name}", type=type(default), default=default, help=meaning)
    given = parser.parse_args()
    torch.set_float32_matmul_precision("high")
    torch.set_num_threads(1)
    with ProcessPoolExecutor(given.workers, get_context("forkserver")) as pool:
        train(pool, given)


if __name__ == "__main__":
    main()
