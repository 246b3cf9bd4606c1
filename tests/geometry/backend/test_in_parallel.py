"""Spreading work over the cores."""

import threading
import time

import pytest

from crestline.geometry.backend import compiling


def test_an_interruption_stops_the_other_threads_too(monkeypatch):
    monkeypatch.setattr(compiling, "thread_count", lambda: 2)
    caller, started = threading.get_ident(), []

    def work(start, _stop):
        if threading.get_ident() == caller:
            raise KeyboardInterrupt
        started.append(start)
        time.sleep(0.002)

    with pytest.raises(KeyboardInterrupt):
        compiling.in_parallel(work, 900, 1)
    so_far = len(started)
    time.sleep(0.2)
    assert len(started) <= so_far + 1
