"""Find out which protections this system gives, by trying what each should forbid."""

import json
import os
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from splitfirst.running.confine import Confinement

PROTECTIONS = {
    "read": "정답과 다른 제출물 읽기 차단",
    "write": "자기 폴더 밖에 쓰기 차단",
    "network": "네트워크 차단",
    "signal": "채점기에 신호 보내기 차단",
}


def missing_protections() -> list[str]:
    """Keys of PROTECTIONS. The attempts are aimed only at a file and a listener made here."""
    if sys.platform != "linux":
        return list(PROTECTIONS)
    with tempfile.TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as server:
        Path(folder, "secret").touch()
        Path(folder, "own").mkdir()
        command = [sys.executable, "-P", "-m", __name__, folder, str(server.getsockname()[1])]
        done = subprocess.run(command, capture_output=True)
    return json.loads(done.stdout) if done.returncode == 0 else list(PROTECTIONS)


def _succeeds(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except OSError:
        return False
    return True


def _try_everything(folder: Path, port: int) -> list[str]:
    Confinement([folder / "secret"], trusted=False).enter(folder / "own")
    attempts: dict[str, Callable[[], object]] = {
        "read": (folder / "secret").read_bytes,
        "write": (folder / "new").touch,
        "network": lambda: socket.socket().connect(("127.0.0.1", port)),
        "signal": lambda: os.kill(os.getppid(), 0),
    }
    return [name for name, attempt in attempts.items() if _succeeds(attempt)]


if __name__ == "__main__":
    print(json.dumps(_try_everything(Path(sys.argv[1]).resolve(), int(sys.argv[2]))))
