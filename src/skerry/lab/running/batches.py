"""The unit of work: some games in a row, played in every variant of a study."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from skerry.core.language import Voice, speaking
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


def play_batch(job: Job) -> Batch:
    began = time.perf_counter()
    study, numbers = job.study, job.numbers
    with speaking(job.voice):
        runners = [Runner(variant, job.timeout, recording=job.recording) for variant in study.variants]
        outcomes = [runner.play(numbers) for runner in runners]
        rows = _as_csv(job, runners, outcomes) if job.recording else b""
        return Batch(tally_of(study, numbers, outcomes), rows, time.perf_counter() - began)


def _as_csv(job: Job, runners: Sequence[Runner], outcomes: Sequence[Sequence[Outcome]]) -> bytes:
    formats = [RowFormat(job.study, index) for index in range(len(runners))]
    rows = (
        form.write(number, played[at], runner.recordings[at])
        for at, number in enumerate(job.numbers)
        for form, runner, played in zip(formats, runners, outcomes, strict=True)
    )
    return as_csv(rows, columns_of(job.study))
