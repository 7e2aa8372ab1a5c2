"""Read the cells of a notebook that any editor may have saved."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from splitfirst.checking.result import LIBRARIES_KEY
from splitfirst.errors import InputError

LARGEST_NOTEBOOK = 50 * 2**20
MOST_CELLS = 2000
LONGEST_CELL = 200_000
# pandas 2 only announces this, as a FutureWarning.
_PANDAS_3_WARNING = re.compile(r"(?<!FutureWarning: )ChainedAssignmentError: ")

PROBLEMS = {
    "empty": "파일이 비어 있습니다.",
    "not_notebook": "주피터 노트북(.ipynb)이 아닌 파일입니다.",
    "broken": "노트북 파일이 중간에 잘렸거나 손상되어 열 수 없습니다.",
    "too_large": "노트북이 너무 큽니다. 한도는 50 MB, 셀 2,000개, 코드 셀 하나에 20만 자입니다.",
}


class Unreadable(InputError):
    def __init__(self, problem: str) -> None:
        super().__init__(PROBLEMS[problem])
        self.problem = problem


@dataclass(frozen=True)
class Cell:
    kind: str  # "code", "markdown" or "raw"
    source: str
    grade_id: str = ""
    id: str = ""


@dataclass(frozen=True)
class Origin:
    """What a notebook shows of the libraries that it was written on."""

    is_older: bool = False
    is_recorded: bool = False  # a saved output shows the version, so this is no guess


@dataclass(frozen=True)
class Notebook:
    cells: list[Cell]
    origin: Origin
    stamp: str  # of the source that it was built from, unless an editor has dropped it


def read_cells(path: Path) -> list[Cell]:
    return read_notebook(path).cells


def read_notebook(path: Path) -> Notebook:
    if path.stat().st_size > LARGEST_NOTEBOOK:
        raise Unreadable("too_large")
    return parse_notebook(path.read_bytes())


def parse_notebook(content: bytes) -> Notebook:
    """Only what is needed is read, so invalid metadata, such as Colab's widgets, does no harm."""
    if not content.strip():
        raise Unreadable("empty")
    try:
        stored = json.loads(content)
        cells = [_cell(cell) for cell in stored["cells"]]
    except (ValueError, RecursionError):
        raise Unreadable("broken" if b'"cells"' in content[:9999] else "not_notebook") from None
    except (KeyError, TypeError, AttributeError):
        raise Unreadable("not_notebook") from None
    if len(cells) > MOST_CELLS or any(c.kind == "code" and c.source[LONGEST_CELL:] for c in cells):
        raise Unreadable("too_large")
    return Notebook(cells, _origin(stored), _stamp(stored))


def _stamp(stored: dict) -> str:
    with suppress(KeyError, TypeError):
        return str(stored["metadata"]["splitfirst"]["source_hash"])
    return ""


def _origin(stored: dict) -> Origin:
    majors = set()
    for cell in stored["cells"]:
        with suppress(KeyError, TypeError, AttributeError):
            for output in cell["outputs"]:
                if recorded := output.get("metadata", {}).get(LIBRARIES_KEY):
                    majors.add(recorded["pandas"].startswith(("1.", "2.")))
                if output.get("name") == "stderr" and _PANDAS_3_WARNING.search(
                    "".join(output["text"])
                ):
                    majors.add(False)
    if len(majors) == 1:
        return Origin(is_older=majors.pop(), is_recorded=True)
    with suppress(KeyError, TypeError, AttributeError):
        if majors or "colab" in stored["metadata"]:
            return Origin(is_older=True)
        # pandas 3 needs Python 3.11.
        python = stored["metadata"]["language_info"]["version"]
        return Origin(is_older=bool(re.match(r"3\.(\d|10)\b", python)))
    return Origin()


def _cell(cell: dict) -> Cell:
    nbgrader = (cell.get("metadata") or {}).get("nbgrader") or {}
    source = "".join(cell.get("source") or "").replace("\r\n", "\n").encode(errors="replace")
    colab_id = (cell.get("metadata") or {}).get("id")
    ids = nbgrader.get("grade_id") or "", cell.get("id") or colab_id or ""
    return Cell(str(cell["cell_type"]), source.decode(), *map(str, ids))
