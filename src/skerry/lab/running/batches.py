"""The unit of work: some games in a row, played in every variant of a study."""

import time
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from skerry.bots.player_specs import UserBot
from skerry.core.errors import SkerryError
from skerry.core.language import Voice, _, one_of, speaking
from skerry.lab.running.pools import Task
from skerry.lab.storage.rows import RowFormat, as_csv, columns_of
from skerry.lab.study.runner import Outcome, Runner
from skerry.lab.study.tally import Tally, tally_of
from skerry.lab.study.variants import Study


class Job(NamedTuple):
    study: Study
    numbers: range
    recording: bool
    voice: Voice
    timeout: float
    """The seconds that a user's bot may take to answer."""


class Batch(NamedTuple):
    tally: Tally
    rows: bytes
    """As lines of CSV, if they were ordered."""
    seconds: float


def task_of(job: Job) -> Task[Batch]:
    return Task(partial(play_batch, job), partial(_keeps_dying, job.study, job.numbers.start))


def load_games(study: Study) -> None:
    for variant in study.variants:
        variant.measures()


def play_batch(job: Job) -> Batch:
    began = time.perf_counter()
    study, numbers = job.study, job.numbers
    with speaking(job.voice):
        runners = [Runner(variant, job.timeout, recording=job.recording) for variant in study.variants]
        outcomes = [runner.play(numbers) for runner in runners]
        rows = _as_csv(job, runners, outcomes) if job.recording else b""
        return Batch(tally_of(study, numbers, outcomes), rows, time.perf_counter() - began)


def _keeps_dying(study: Study, first: int) -> SkerryError:
    bots = [_("the bot {name}", name=each.name) for each in study.players() if isinstance(each, UserBot)]
    if suspects := [*bots, *(each.title for each in study.functions())]:
        message = _(
            "workers keep dying near game {number}: {who} may be ending its process, crashing it, "
            "or using too much memory"
        )
        return SkerryError(message.format(number=first, who=one_of(suspects)))
    return SkerryError(_("workers keep dying near game {number}: memory may be short", number=first))


def _as_csv(job: Job, runners: Sequence[Runner], outcomes: Sequence[Sequence[Outcome]]) -> bytes:
    formats = [RowFormat(job.study, index) for index in range(len(runners))]
    rows = (
        form.write(number, played[at], runner.recordings[at])
        for at, number in enumerate(job.numbers)
        for form, runner, played in zip(formats, runners, outcomes, strict=True)
    )
    return as_csv(rows, columns_of(job.study))
