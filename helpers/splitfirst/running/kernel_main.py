"""The kernels' side. It loads the libraries once, then forks a kernel for each folder on stdin.

Without fork it becomes the one kernel itself. It never holds anything of a submission's.
"""

import gc
import json
import os
import pkgutil
import signal
import sys
import tempfile
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from splitfirst.running.confine import confine
from splitfirst.running.guard import Guard

_KERNEL_MODULES = ["ipykernel.kernelapp", "ipykernel.debugger", "IPython.core.completerlib"]
_KERNEL_MODULES += ["IPython.extensions.storemagic", "matplotlib_inline.backend_inline"]


def become_kernel(folder: Path, setup: dict[str, Any]) -> NoReturn:
    import numpy as np
    from ipykernel.kernelapp import IPKernelApp
    from traitlets.config import Config

    hidden, trusted = [Path(path) for path in setup["hidden"]], setup["trusted"]
    os.chdir(folder / "work")
    scratch = ["TMPDIR", "TEMP", "TMP", "IPYTHONDIR"]
    scratch += [] if trusted else ["HOME", "USERPROFILE"]
    os.environ.update(dict.fromkeys(scratch, str(folder / "scratch")))
    tempfile.tempdir = None
    sys.dont_write_bytecode = True
    np.random.seed(731_902_654)  # an unseeded answer gets the same grade on every run
    confine(folder, hidden, trusted=trusted)

    config = Config()
    config.HistoryManager.enabled = False
    config.InteractiveShell.update(xmode="Minimal", colors="nocolor", enable_tip=False)
    config.IPKernelApp.update(connection_file=str(folder / "kernel.json"), capture_fd_output=False)
    if sys.platform == "linux":  # there may be no network at all, not even loopback
        config.IPKernelApp.update(transport="ipc", ip=str(folder / "ipc"))
    app = IPKernelApp.instance(config=config)
    app.initialize([])
    Guard(app.shell, folder, hidden, trusted=trusted)
    app.start()
    os._exit(0)


def main() -> None:
    # Keep the pipes to the grader away from whatever a library or a notebook prints.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)

    setup = json.loads(requests.readline())
    for module in [*_KERNEL_MODULES, *setup["modules"]]:
        with suppress(ImportError):
            import_module(module)
    if setup["preload"]:
        pkgutil.resolve_name(setup["preload"])(*setup["arguments"])
    gc.freeze()  # or each kernel's first collection would copy the libraries' memory

    if setup["fork"]:
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # a dead kernel leaves no zombie
    for line in requests:
        pid = os.fork() if setup["fork"] else 0
        if pid:
            replies.write(b"%d\n" % pid)
            continue
        if setup["fork"]:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            os.setsid()
        else:
            replies.write(b"%d\n" % os.getpid())
        requests.close()
        replies.close()
        os.dup2(nowhere, 2)
        try:
            become_kernel(Path(json.loads(line)), setup)
        finally:
            os._exit(1)
    os._exit(0)


if __name__ == "__main__":
    main()
