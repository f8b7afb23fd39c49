"""One slow client leaves a lane's other thread to the rest."""

import asyncio
import threading

from api.server.lanes import Lane


def test_a_clients_slow_calls_take_one_thread_between_them():
    async def run():
        lane, release = Lane("test", 2, one_for_each=True), threading.Event()
        slow = asyncio.gather(*(lane.run(release.wait, 20, client=("a", "ada")) for _ in range(3)))
        await asyncio.sleep(0)
        await lane.run(release.set, client=("a", "bob"))
        return await slow

    assert asyncio.run(run()) == [True] * 3
