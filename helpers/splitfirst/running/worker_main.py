"""A launcher's process. It loads the libraries once, then forks a worker for each request.

Without fork it becomes the one worker itself. It never holds anything of a submission's.
"""

import gc
import json
import os
import pkgutil
import signal
import socket
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from splitfirst.running.channel import Channel, Kind
from splitfirst.running.confine import Confinement
from splitfirst.running.guard import install_guard

Service = Callable[[Channel], None]


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Keep the pipes to the grader away from whatever a library or a notebook prints.
    channel = Channel(os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb"))
    _silence(0, 1)
    setup, requests = json.loads(channel.receive()[1])

    gc.disable()  # importing makes no garbage, and searching for it takes a tenth of the time
    for module in setup["modules"]:
        with suppress(ImportError):
            import_module(module)
    serve = pkgutil.resolve_name(setup["service"])(*setup["arguments"])
    confinement = Confinement([Path(path) for path in setup["hidden"]], trusted=setup["trusted"])
    gc.freeze()  # or each worker's first collection would copy the libraries' memory
    gc.set_threshold(50_000)  # a worker that was not forked has most of its importing ahead
    gc.enable()

    if not requests:
        _work(channel, serve, confinement, setup)
    channel.close()
    _fork_on_request(socket.socket(fileno=requests[0]), serve, confinement, setup)


def _fork_on_request(
    requests: socket.socket, serve: Service, confinement: Confinement, setup: dict[str, Any]
) -> NoReturn:
    import psutil

    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # a dead worker leaves no zombie
    while descriptors := socket.recv_fds(requests, 1, 1)[1]:
        [descriptor] = descriptors
        if os.fork() == 0:
            requests.close()
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            os.setsid()
            os.set_inheritable(descriptor, False)
            channel = Channel(os.fdopen(descriptor, "rb"), os.fdopen(os.dup(descriptor), "wb"))
            _work(channel, serve, confinement, setup)
        os.close(descriptor)
    # The grader was killed before it could end its workers.
    for worker in psutil.Process().children():
        with suppress(OSError):
            os.killpg(worker.pid, signal.SIGKILL)
    os._exit(0)


def _work(
    channel: Channel, serve: Service, confinement: Confinement, setup: dict[str, Any]
) -> NoReturn:
    try:
        _silence(2)
        folder = Path(json.loads(channel.receive()[1]))
        os.chdir(folder / "work")
        scratch = ["TMPDIR", "TEMP", "TMP"] + ([] if setup["trusted"] else ["HOME", "USERPROFILE"])
        os.environ.update(dict.fromkeys(scratch, str(folder / "scratch")))
        tempfile.tempdir = None
        sys.dont_write_bytecode = True
        # A process that was not forked stands for Windows and macOS on Linux too.
        is_enclosed = confinement.enter(folder) and setup["fork"]
        install_guard(
            folder,
            confinement,
            python_only=not (is_enclosed or setup["trusted"]),
            report=lambda flag: channel.send_json(Kind.FLAG, flag),
        )
        channel.send_json(Kind.START, [os.getpid(), not is_enclosed])
        serve(channel)
    finally:
        os._exit(1)


def _silence(*descriptors: int) -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in descriptors:
        os.dup2(nowhere, descriptor)
    os.close(nowhere)


if __name__ == "__main__":
    main()
