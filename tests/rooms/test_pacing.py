"""Long work is done in slices."""

import asyncio
from itertools import count

from skerry.rooms import pacing


def test_one_turn_of_the_loop_does_one_slice_of_all_long_work(monkeypatch):
    monkeypatch.setattr(pacing, "perf_counter", count().__next__)  # Every item takes a slice.

    async def race():
        pacer, done, after_each_turn = pacing.Pacer(), [], []

        async def work(name):
            async for _item in pacer.paced(range(3)):
                done.append(name)

        working = asyncio.gather(*map(work, "abc"))
        while not working.done():
            await asyncio.sleep(0)
            after_each_turn.append(len(done))
        return "".join(done), after_each_turn

    order, totals = asyncio.run(race())
    assert order == "abcabcabc"
    assert {*totals} == {*range(3, 10)}
