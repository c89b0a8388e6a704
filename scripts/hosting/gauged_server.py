"""`skerry`, with a gauge on the server's event loop. `GET /gauge` reads it, and starts it afresh."""

import asyncio
import sys
import time

from skerry.cli import main
from skerry.server import run

TICK_SECONDS = 0.001


class Gauge:
    """The longest that the loop went between two ticks: in its thread's processor time, and by the clock."""

    def __init__(self):
        self.longest, self.last = (0, 0), None

    def tick(self):
        now = (time.thread_time(), time.perf_counter())
        gaps = (end - start for start, end in zip(self.last or now, now, strict=True))
        self.longest, self.last = tuple(map(max, self.longest, gaps)), now
        asyncio.get_running_loop().call_later(TICK_SECONDS, self.tick)

    async def read(self):
        """The ticking begins with the first reading."""
        if not self.last:
            self.tick()
        await asyncio.sleep(2 * TICK_SECONDS)
        longest, self.longest = self.longest, (0, 0)
        return longest


def gauged(*arguments, create_app=run.create_app):
    app = create_app(*arguments)
    app.add_api_route("/gauge", Gauge().read)
    return app


if __name__ == "__main__":
    run.create_app = gauged
    sys.exit(main())
