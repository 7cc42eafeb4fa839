"""The thread in which commits wait for the disk."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread


class DiskThread:
    """Makes blocking calls in order. Each costs half of what `run_in_executor` does, whose locks cost a whole move."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], object], asyncio.Future[None]] | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name="commit", daemon=True)
        self._thread.start()

    def run(self, job: Callable[[], object]) -> asyncio.Future[None]:
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._jobs.put((job, done))
        return done

    def close(self) -> None:
        """Returns once every job has been done."""
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        for job, done in iter(self._jobs.get, None):
            failure = None
            try:
                job()
            except Exception as error:
                failure = error
            with suppress(RuntimeError):  # the loop has been closed
                done.get_loop().call_soon_threadsafe(_finish, done, failure)


def _finish(done: asyncio.Future[None], failure: Exception | None) -> None:
    if done.cancelled():
        return
    if failure:
        done.set_exception(failure)
    else:
        done.set_result(None)
