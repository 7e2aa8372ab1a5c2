"""A process that the grader started, with a watch on its time and its memory."""

import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from splitfirst.running.channel import Channel, Closed, Kind

_WATCH_SECONDS = 0.1


@dataclass(frozen=True)
class Limits:
    seconds: float = 30  # for one cell
    memory: int = 2 * 2**30


class Stopped(Exception):
    """`incident` is timeout, memory or crash."""

    def __init__(self, worker: "Worker", incident: str) -> None:
        self.worker, self.incident = worker, incident


class Worker:
    """Reading blocks, on every system. The watch ends the process, and so the reading."""

    def __init__(self, pid: int, channel: Channel, folder: Path, *, may_stray: bool) -> None:
        """`may_stray`: its children are free to leave its process group."""
        self.folder = folder
        self._process, self._channel, self._may_stray = psutil.Process(pid), channel, may_stray
        self._memory, self._seconds_left = sys.maxsize, 0.0
        self._deadline: float | None = None
        self._incident = ""
        self._ended = threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    @property
    def is_running(self) -> bool:
        return not self._ended.is_set()

    def allow(self, limits: Limits) -> None:
        """From now on, all the waiting for this process together has these limits."""
        self._seconds_left, self._memory = limits.seconds, limits.memory

    def send(self, kind: Kind, payload: bytes) -> None:
        with self._waiting():
            self._channel.send(kind, payload)

    def receive(self) -> tuple[Kind, bytes]:
        with self._waiting():
            return self._channel.receive()

    def stop(self, incident: str) -> Stopped:
        """End it, with whatever it has started. The first reason stands."""
        self._incident = self._incident or incident
        if not self._ended.is_set():
            self._ended.set()
            strays = self._children() if self._may_stray else []
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            for process in [self._process, *strays]:
                with suppress(psutil.Error):
                    process.kill()
        return Stopped(self, self._incident)

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        if self._seconds_left <= 0:  # it has kept talking, so the watch never saw it late
            raise self.stop("timeout")
        deadline = self._deadline = time.monotonic() + self._seconds_left
        try:
            yield
        except Closed:
            raise self.stop("crash") from None
        finally:
            self._deadline, self._seconds_left = None, deadline - time.monotonic()

    def _watch(self) -> None:
        while not self._ended.wait(_WATCH_SECONDS):
            deadline = self._deadline
            try:
                if deadline is not None and time.monotonic() > deadline:
                    self.stop("timeout")
                elif self._process.status() == psutil.STATUS_ZOMBIE:
                    self.stop("crash")
                elif self._is_over_memory():
                    self.stop("memory")
            except psutil.Error:
                self.stop("crash")

    def _is_over_memory(self) -> bool:
        others = self._children() if sys.platform == "win32" else self._session()
        own = self._process.memory_info().rss
        if own > self._memory:
            return True
        if own + sum(map(_resident, others)) <= self._memory:
            return False
        # Forked children share most of their pages. Counting those once is slower, so it is last.
        if sys.platform == "linux":
            return (
                sum(_share(process, "pss") for process in [self._process, *others]) > self._memory
            )
        return own + sum(_share(process, "uss") for process in others) > self._memory

    def _children(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            return self._process.children(recursive=True)
        return []

    def _session(self) -> list[psutil.Process]:
        """All that it has started, orphans too."""
        found = []
        for pid in psutil.pids():
            with suppress(OSError, psutil.Error):
                if pid != self._process.pid and os.getsid(pid) == self._process.pid:
                    found.append(psutil.Process(pid))
        return found


def _resident(process: psutil.Process) -> int:
    with suppress(psutil.Error):
        return process.memory_info().rss
    return 0


def _share(process: psutil.Process, measure: str) -> int:
    with suppress(psutil.Error):
        return getattr(process.memory_full_info(), measure)
    return _resident(process)  # it has gone, or has hidden its memory map
