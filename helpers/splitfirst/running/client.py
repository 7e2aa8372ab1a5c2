"""Talk to one kernel, and watch its time and memory while a cell runs."""

import json
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, get_args

import psutil
import zmq
from jupyter_client.session import Session

from splitfirst.checking.result import OUTPUT_KEY, Result, Status
from splitfirst.errors import InputError
from splitfirst.running.guard import FLAGS_KEY

_OUTPUTS = ("stream", "display_data", "execute_result", "error")
_KEPT_OUTPUTS = 50
_LARGEST_MESSAGE = 64 * 2**20
_START_SECONDS = 120
_WATCH_SECONDS = 0.1


@dataclass(frozen=True)
class Limits:
    seconds: float = 30  # for one cell
    memory: int = 2 * 2**30


@dataclass
class CellRun:
    """`incident` is why the cell did not finish: timeout, memory, crash, exit, input or patched."""

    outputs: list[dict[str, Any]] = field(default_factory=list)  # with "output_type", as on disk
    incident: str = ""
    flags: set[str] = field(default_factory=set)

    @property
    def error(self) -> dict[str, Any] | None:
        return next((output for output in self.outputs if output["output_type"] == "error"), None)

    @property
    def result(self) -> Result | None:
        """What a check cell showed. It comes from the notebook's process, so it is made safe."""
        for output in self.outputs:
            with suppress(KeyError, TypeError, ValueError):
                facts = output["metadata"][OUTPUT_KEY]
                points, most = float(facts["points"]), float(facts["max_points"])
                name, message, code = (
                    str(facts[k])[:4000] for k in ("exercise_id", "message", "code")
                )
                mistake = facts["mistake"] and str(facts["mistake"])[:80] or None
                is_sound = facts["status"] in get_args(Status) and 0 <= points <= most
                if output["output_type"] == "execute_result" and is_sound:
                    return Result(name, facts["status"], points, most, mistake, message, code)
        return None


class Client:
    """nbclient has no memory limit, keeps every output, and gives up a notebook on a crash."""

    def __init__(self, process: psutil.Process, folder: Path) -> None:
        self._process = process
        deadline = time.monotonic() + _START_SECONDS
        while not (info := _read_connection(folder / "kernel.json")):
            self._require_start(deadline)
            time.sleep(0.005)
        self._session = Session(key=info["key"].encode())
        self._shell = _connect(zmq.DEALER, info, "shell_port")
        self._iopub = _connect(zmq.SUB, info, "iopub_port")
        self._iopub.subscribe(b"")
        # What is published before the subscription arrives is lost: wait to hear something.
        while not self._iopub.poll(50):
            self._require_start(deadline)
            self._session.send(self._shell, "kernel_info_request")

    def close(self) -> None:
        self._shell.close()
        self._iopub.close()

    def run(self, source: str, limits: Limits) -> CellRun:
        request = {"code": source, "silent": False, "allow_stdin": False, "stop_on_error": False}
        sent = self._session.send(self._shell, "execute_request", request)
        assert sent is not None
        run, start = CellRun(), time.monotonic()
        watched = start
        while not run.incident:
            if self._iopub.poll(int(_WATCH_SECONDS * 1000)) and self._receive(run, sent["msg_id"]):
                break
            if (now := time.monotonic()) - watched >= _WATCH_SECONDS:
                watched = now
                run.incident = "timeout" if now - start > limits.seconds else self._trouble(limits)
        return run

    def _receive(self, run: CellRun, request_id: str) -> bool:
        """Takes one message, and says whether the cell has finished."""
        try:
            message: Any = self._session.recv(self._iopub)[1]
            kind, content = message["msg_type"], message["content"]
            if message["parent_header"].get("msg_id") != request_id:
                return False
            if FLAGS_KEY in content.get("metadata", {}):
                run.flags.update(map(str, content["metadata"][FLAGS_KEY]))
            elif kind in _OUTPUTS:
                # Past the limit the last place is reused, so a cell's result or error is kept.
                run.outputs[_KEPT_OUTPUTS:] = []
                run.outputs.append({"output_type": kind, **content})
            return kind == "status" and content["execution_state"] == "idle"
        except (ValueError, TypeError, KeyError, AttributeError):  # the notebook can send anything
            return False

    def _trouble(self, limits: Limits) -> str:
        try:
            if self._process.status() == psutil.STATUS_ZOMBIE:
                return "crash"
            used = self._process.memory_info().rss
            for child in self._process.children(recursive=True):
                with suppress(psutil.Error):
                    used += child.memory_info().rss
        except psutil.Error:
            return "crash"
        return "memory" if used > limits.memory else ""

    def _require_start(self, deadline: float) -> None:
        if self._trouble(Limits()) == "crash" or time.monotonic() > deadline:
            raise InputError("코드를 실행할 커널을 시작하지 못했습니다.")


def _read_connection(path: Path) -> dict[str, Any] | None:
    with suppress(OSError, ValueError):
        return json.loads(path.read_bytes())
    return None


def _connect(kind: int, info: dict[str, Any], port: str) -> zmq.Socket:
    socket: zmq.Socket = zmq.Context.instance().socket(kind)
    socket.linger, socket.maxmsgsize, socket.rcvhwm = 0, _LARGEST_MESSAGE, 100
    separator = "-" if info["transport"] == "ipc" else ":"
    socket.connect(f"{info['transport']}://{info['ip']}{separator}{info[port]}")
    return socket
