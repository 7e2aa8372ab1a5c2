"""Read a notebook, a script or a piece of text as numbered cells of code."""

import ast
import linecache
import re
import tokenize
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from textwrap import dedent

from splitfirst.audit.messages import INPUT
from splitfirst.errors import InputError
from splitfirst.running.notebook_file import LARGEST_NOTEBOOK, read_cells

SECONDS = 120  # for one run of the whole program
INSIDE_AN_AUDIT = "SPLITFIRST_AUDITING"  # an environment variable

# Only libraries that are safe to import before a fork.
_LIBRARY = re.compile(
    r"^\s*(?:from|import) ((?:sklearn|scipy|matplotlib|seaborn|statsmodels|category_encoders)[\w.]*)",
    re.MULTILINE,
)
_FILE_NAME = re.compile(r"[\w./\\-]+\.(?:zip|gz|tar|h5|hdf5|parquet|feather|db|sqlite|csv|txt)\b")
# The code under these magics is ordinary code, and must keep its line numbers.
_CELL_WRAPPER = re.compile(r"\A(\s*)%%(?:time|timeit|capture)\b.*")
_LINE_WRAPPER = re.compile(r"^([ \t]*)%time +", re.MULTILINE)
_EXTENSION = re.compile(r"^([ \t]*)%(?:load_ext|reload_ext|autoreload)\b.*", re.MULTILINE)
_CODE = re.compile(r"=|[A-Za-z_]\(")
_MAGIC = re.compile(r"^([ \t]*)[%!](?!=).*", re.MULTILINE)


@dataclass(frozen=True)
class Program:
    path: Path
    cells: dict[int, str]  # a notebook's code cells, counted from 1; a script is cell 0
    saved: datetime | None = None  # for a notebook, whose open copy may have changed since
    is_foreign: bool = False  # then a path that its run names is never opened

    @property
    def libraries(self) -> list[str]:
        return sorted({name for cell in self.cells.values() for name in _LIBRARY.findall(cell)})

    @property
    def mentioned_files(self) -> list[str]:
        lines = (line for cell in self.cells.values() for line in cell.splitlines())
        return sorted({name for line in lines for name in _FILE_NAME.findall(line[:500])})

    @property
    def assigns_in_a_chain(self) -> bool:
        """As `df[c].fillna(v, inplace=True)` does. On pandas 3 that changes nothing, and goes on."""
        for cell in self.cells.values():
            code = _MAGIC.sub(r"\1pass", cell)
            with suppress(SyntaxError, ValueError):
                if any(map(_is_chained, ast.walk(ast.parse(code)))):
                    return True
        return False

    def is_memo(self, cell: int) -> bool:
        """Of a cell that is not Python: whether it has no assignment or call that was meant to run."""
        return cell > 0 and not _CODE.search(self.cells[cell])

    def line(self, cell: int | str, number: int) -> str:
        if isinstance(cell, str):
            return "" if self.is_foreign else linecache.getline(cell, number).strip()[:200]
        return "".join(self.cells.get(cell, "").split("\n")[number - 1 : number]).strip()[:200]

    def runnable(self, cell: int) -> str:
        code = _CELL_WRAPPER.sub(r"\1", self.cells[cell])
        code = _EXTENSION.sub(r"\1pass", _LINE_WRAPPER.sub(r"\1", code))
        if code.lstrip().startswith("%%"):
            return code
        # IPython drops the empty lines at the top.
        return re.sub(r"\A(?:[ \t]*\n)+", lambda blank: "#\n" * blank[0].count("\n"), code)


def read_program(path: Path) -> Program:
    path = path.expanduser()
    if not path.is_file():
        raise InputError(INPUT["folder" if path.is_dir() else "missing"].format(path))
    if path.suffix.lower() == ".ipynb":
        sources = [cell.source for cell in read_cells(path) if cell.kind == "code"]
        saved = datetime.fromtimestamp(path.stat().st_mtime)
        return _program(path.resolve(), dict(enumerate(sources, 1)), saved)
    if path.suffix.lower() != ".py" or path.stat().st_size > LARGEST_NOTEBOOK:
        raise InputError(INPUT["suffix"].format(path.name))
    try:
        with tokenize.open(path) as file:  # as Python does: with a BOM or a coding line
            return _program(path.resolve(), {0: file.read()})
    except (SyntaxError, UnicodeError):
        raise InputError(INPUT["encoding"].format(path.name)) from None


def from_text(code: str) -> Program:
    """Relative paths in it start from the current folder."""
    return _program(Path.cwd() / "code.py", {0: dedent(code).lstrip("\n")})


def _program(path: Path, cells: dict[int, str], saved: datetime | None = None) -> Program:
    cells = {number: code for number, code in cells.items() if code.strip()}
    if not cells:
        raise InputError(INPUT["no_code"])
    return Program(path, cells, saved)


def _is_chained(node: ast.AST) -> bool:
    if isinstance(node, ast.Call) and any(keyword.arg == "inplace" for keyword in node.keywords):
        return isinstance(getattr(node.func, "value", None), ast.Subscript | ast.Attribute)
    if not (isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store)):
        return False
    column = node.value
    if isinstance(column, ast.Attribute) and column.attr in ("loc", "iloc"):
        column = column.value
    # Nested dicts are written the same way, but not with a mask.
    is_masked = (
        isinstance(node.slice, ast.Compare | ast.Call | ast.BinOp) or column is not node.value
    )
    return isinstance(column, ast.Subscript) and is_masked
