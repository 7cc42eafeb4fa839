import threading

import pytest

from croupier.store.disk_thread import DiskThread


async def test_jobs_run_in_order_off_the_loop_and_a_failure_or_a_cancelled_wait_stops_no_other(caplog):
    disk, ran = DiskThread(), []
    disk.run(lambda: ran.append("abandoned")).cancel()
    failing, last = disk.run(lambda: 1 / 0), disk.run(lambda: ran.append(threading.current_thread().name))
    with pytest.raises(ZeroDivisionError):
        await failing
    await last
    disk.run(lambda: ran.append("before closing"))
    disk.close()
    assert ran == ["abandoned", "commit", "before closing"] and not caplog.records
