"""Talk to one kernel. The notebook shares its process, so it may send anything at all."""

import json
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from splitfirst.running.channel import Kind
from splitfirst.running.launcher import Launcher
from splitfirst.running.worker import Limits, Stopped, Worker

INCIDENTS = {
    "timeout": "제한 시간 안에 끝나지 않았습니다. 끝나지 않는 반복문이 있는지 확인해 보세요.",
    "memory": "메모리를 너무 많이 써서 멈췄습니다. 지나치게 큰 배열을 만들었는지 확인해 보세요.",
    "crash": "실행하는 도중에 커널이 꺼졌습니다.",
    "exit": "`exit()`로 실행을 끝내려 했습니다. 답에는 `exit()`를 쓰지 마세요.",
    "input": "`input()`으로 입력을 기다렸습니다. 채점할 때는 입력해 줄 사람이 없습니다.",
}
ERROR_INCIDENTS = {
    "SystemExit": "exit",
    "StdinNotImplementedError": "input",
    "MemoryError": "memory",
}
_KEPT_OUTPUTS, _LONGEST_STREAM, _MOST_FLAGS = 50, 200_000, 20
_MALFORMED = (ValueError, TypeError, KeyError, AttributeError, RecursionError)


@dataclass
class CellRun:
    outputs: list[dict[str, Any]] = field(default_factory=list)  # with "output_type", as on disk
    failures: list[Any] = field(default_factory=list)  # as Kernel.describe gives them, unchecked
    flags: set[str] = field(default_factory=set)
    incident: str = ""  # why the kernel was stopped: timeout, memory or crash
    statement: int | None = None  # the last that began

    @property
    def error(self) -> dict[str, Any] | None:
        return next((output for output in self.outputs if output["output_type"] == "error"), None)


class Client:
    def __init__(self, worker: Worker, answer: Callable[[bytes], bytes] = lambda _: b"") -> None:
        """`answer` replies to what the kernel asks while a cell runs."""
        self.worker, self._answer = worker, answer

    def run(
        self, source: str, limits: Limits, *, forgiving: bool = False, lost: Collection[int] = ()
    ) -> CellRun:
        run = CellRun()
        self.worker.allow(limits)
        request = json.dumps({"source": source, "forgiving": forgiving, "lost": list(lost)})
        try:
            self.exchange(Kind.RUN, request.encode(), run)
        except Stopped as stopped:
            if stopped.worker is not self.worker:
                raise
            run.incident = stopped.incident
        return run

    def exchange(self, kind: Kind, payload: bytes, run: CellRun) -> bytes:
        """Send a request and wait for its end. What the kernel says meanwhile goes into `run`."""
        last = Kind.DONE if kind is Kind.RUN else Kind.REPLY
        self.worker.send(kind, payload)
        while True:
            kind, payload = self.worker.receive()
            if kind is Kind.ASK:
                self.worker.send(Kind.REPLY, self._answer(payload))
            elif kind is not Kind.REPLY:
                try:
                    _take(kind, json.loads(payload), run)
                except _MALFORMED:
                    raise self.worker.stop("crash") from None
            if kind is last:
                return payload


@contextmanager
def open_kernel(launcher: Launcher, files: Path | None) -> Iterator[tuple[Client, Path]]:
    """Yields a client and the kernel's working folder, which is a scratch copy of `files`."""
    with launcher.worker({".": files} if files else {}) as worker:
        yield Client(worker), worker.folder / "work"


def _take(kind: Kind, content: Any, run: CellRun) -> None:
    if kind is Kind.STATEMENT:
        run.statement = int(content)
    elif kind is Kind.FLAG and len(run.flags) < _MOST_FLAGS:
        run.flags.add(str(content)[:40])
    elif kind is Kind.DONE:
        run.failures = list(content)[:_KEPT_OUTPUTS]
    elif kind is Kind.OUTPUT:
        output, previous = _as_output(content), run.outputs[-1] if run.outputs else {}
        if "name" in output and output["name"] == previous.get("name"):
            previous["text"] = (previous["text"] + output["text"])[:_LONGEST_STREAM]
        else:
            # Past the limit the last place is reused, so a cell's result or error is kept.
            run.outputs[_KEPT_OUTPUTS:] = [output]


def _as_output(content: dict[str, Any]) -> dict[str, Any]:
    """One that any notebook can hold."""
    kind = content["output_type"]
    if kind == "stream":
        name = "stderr" if content["name"] == "stderr" else "stdout"
        return {"output_type": kind, "name": name, "text": _text(content["text"])}
    if kind == "error":
        said = {key: _text(content[key]) for key in ("ename", "evalue")}
        return {"output_type": kind, **said, "traceback": list(map(_text, content["traceback"]))}
    data = {_text(k): _text(v) for k, v in content["data"].items() if isinstance(v, str)}
    if kind == "execute_result":
        return {"output_type": kind, "data": data, "metadata": {}, "execution_count": None}
    return {"output_type": "display_data", "data": data, "metadata": {}}


def _text(value: object) -> str:
    return str(value).encode(errors="replace").decode()
