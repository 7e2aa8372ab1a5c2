"""Messages between the grader and a process that it started: a kind, a length and the bytes."""

import json
import struct
import threading
from contextlib import suppress
from enum import IntEnum
from typing import IO, Any

LARGEST_MESSAGE = 64 * 2**20
PRINTED_PER_CELL = 100_000  # characters; a kernel sends no more
_HEADER = struct.Struct("!BI")


class Kind(IntEnum):
    START = 1  # settings to a new process, and its process id back
    RUN = 2  # a cell to a kernel, or a task to a judge
    STATEMENT = 3  # the number of the statement that a kernel is about to run
    OUTPUT = 4
    FLAG = 5
    DONE = 6
    CALL = 7  # what a judge wants of a kernel
    ASK = 8  # what a kernel wants of a judge
    REPLY = 9


class Closed(Exception):
    """The other side has gone, or has sent something that is no message."""


class Channel:
    def __init__(self, reader: IO[bytes], writer: IO[bytes]) -> None:
        self._reader, self._writer = reader, writer
        self._lock = threading.RLock()  # a notebook's threads may print at the same time

    def send(self, kind: Kind, payload: bytes) -> None:
        try:
            with self._lock:
                self._writer.write(_HEADER.pack(kind, len(payload)) + payload)
                self._writer.flush()
        except (OSError, ValueError):
            raise Closed from None

    def send_json(self, kind: Kind, value: Any) -> None:
        self.send(kind, json.dumps(value).encode())

    def receive(self) -> tuple[Kind, bytes]:
        try:
            kind, length = _HEADER.unpack(self._reader.read(_HEADER.size))
            if length <= LARGEST_MESSAGE and len(payload := self._reader.read(length)) == length:
                return Kind(kind), payload
        except (OSError, ValueError, struct.error):
            pass
        raise Closed

    def close(self) -> None:
        for stream in (self._reader, self._writer):
            with suppress(OSError):
                stream.close()
