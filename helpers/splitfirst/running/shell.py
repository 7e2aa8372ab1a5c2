"""IPython inside a kernel, with its outputs sent to the grader and a notebook's habits harmless.

It needs no Jupyter kernel around it, whose sockets and threads cost more than a submission's cells.
"""

import builtins
import io
import os
import re
import subprocess
import sys
from base64 import b64encode
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from IPython.core.displaypub import DisplayPublisher
from IPython.core.error import StdinNotImplementedError
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.text import SList
from traitlets.config import Config

from splitfirst.running.channel import PRINTED_PER_CELL

# Installing would change the grader's own environment.
_INSTALLS = re.compile(r"\b(pip3?|conda|mamba|uv|apt|apt-get|sudo)\b")
_IDLE_MAGICS = ("matplotlib", "pip", "conda", "mamba", "uv", "debug", "pdb", "pinfo", "pinfo2")

Output = dict[str, Any]  # with "output_type", as on disk


class Shell(InteractiveShell):
    emit: Callable[[Output], None] = staticmethod(lambda output: None)
    printed = 0  # by the cell that is running
    is_rich = False
    figures: list[Any]  # those that were finished since someone last took them

    def ask_exit(self) -> NoReturn:
        raise SystemExit

    def enable_gui(self, gui: object = None) -> None:
        pass

    def system(self, command: str) -> None:
        """`!command`, which never stops its cell. IPython's own would need a terminal."""
        print(self._output_of(command), end="")

    def getoutput(self, command: str, split: bool = True, depth: int = 0) -> SList:
        return SList(self._output_of(command).splitlines())

    def show(self, value: object, output_type: str = "display_data") -> None:
        assert self.display_formatter is not None
        data, metadata = self.display_formatter.format(value)
        self.publish(data, metadata, output_type)

    def publish(self, data: dict[str, Any], metadata: Any, output_type: str) -> None:
        texts = {k: b64encode(v).decode() if isinstance(v, bytes) else v for k, v in data.items()}
        self.emit({"output_type": output_type, "data": texts, "metadata": metadata or {}})

    def finish_figures(self) -> None:
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            drawn = [f for number in pyplot.get_fignums() if (f := pyplot.figure(number)).axes]
            pyplot.close("all")
            self.figures += drawn
            for figure in drawn if self.is_rich else []:
                png = io.BytesIO()
                figure.savefig(png, format="png")
                data = {"image/png": png.getvalue(), "text/plain": repr(figure)}
                self.publish(data, {}, "display_data")

    def _output_of(self, command: str) -> str:
        if _INSTALLS.search(command):
            return ""
        try:
            done = subprocess.run(
                self.var_expand(command, depth=2),
                shell=True,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
        except OSError as refusal:
            return f"{refusal}\n"
        return done.stdout.decode(errors="replace")


class _Publisher(DisplayPublisher):
    def publish(self, data: Any, metadata: Any = None, *_: Any, **__: Any) -> None:
        Shell.instance().publish(data, metadata, "display_data")

    def clear_output(self, wait: bool = False) -> None:
        pass


class _Stream(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, shell: Shell, name: str) -> None:
        self._shell, self.name = shell, name

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        room = PRINTED_PER_CELL - self._shell.printed
        if text and room > 0:
            self._shell.printed += len(text)
            self._shell.emit({"output_type": "stream", "name": self.name, "text": text[:room]})
        return len(text)


def new_shell(*, rich: bool) -> Shell:
    """Without `rich`, values are shown as plain text and figures are not rendered."""
    config = Config()
    config.HistoryManager.enabled = False
    config.InteractiveShell.update(xmode="Minimal", colors="nocolor", enable_tip=False)
    shell = Shell.instance(config=config, display_pub_class=_Publisher)
    shell.is_rich, shell.figures = rich, []
    if shell.display_formatter and not rich:
        shell.display_formatter.active_types = ["text/plain"]
    for name in _IDLE_MAGICS:
        shell.register_magic_function(lambda line: None, magic_name=name)
    shell.db = {}  # `%cd` would keep its history in the grader's own profile
    shell.builtin_trap.activate()
    vars(builtins).update(exit=sys.exit, quit=sys.exit, input=_no_input)
    shell.user_ns.update(exit=sys.exit, quit=sys.exit)
    _stand_in_for_colab()
    return shell


def connect(shell: Shell, emit: Callable[[Output], None]) -> None:
    owner = os.getpid()
    # A forked child that wrote to the channel too would garble it.
    shell.emit = lambda output: emit(output) if os.getpid() == owner else None
    sys.stdout, sys.stderr = _Stream(shell, "stdout"), _Stream(shell, "stderr")
    sys.path.append("")


def _no_input(*_: object) -> NoReturn:
    raise StdinNotImplementedError


class _Uploaded(dict[str, bytes]):
    def __missing__(self, name: str) -> NoReturn:
        raise FileNotFoundError(name)


def _upload(*_: object, **__: object) -> _Uploaded:
    """What a student uploads is what came with the notebook. Colab also lays it beside it."""
    files = _Uploaded(
        {p.name: p.read_bytes() for p in sorted(Path("data").glob("*")) if p.is_file()}
    )
    for name, content in files.items():
        Path(name).write_bytes(content)
    return files


def _stand_in_for_colab() -> None:
    """`drive.mount(...)` is at the top of many notebooks, and nothing depends on its result."""
    drive, colab = ModuleType("google.colab.drive"), ModuleType("google.colab")
    vars(drive).update(mount=lambda *_, **__: None, flush_and_unmount=lambda *_, **__: None)
    files = ModuleType("google.colab.files")
    vars(files).update(upload=_upload, download=lambda *_, **__: None)
    vars(colab).update(drive=drive, files=files)
    sys.modules.update({module.__name__: module for module in (colab, drive, files)})
    if find_spec("google") is None:
        sys.modules["google"] = ModuleType("google")
    vars(import_module("google"))["colab"] = colab
