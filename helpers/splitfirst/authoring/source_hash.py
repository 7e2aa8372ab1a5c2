"""A digest of all that a built notebook depends on, by which a stale one is known."""

import ast
from collections.abc import Iterator, Sequence
from pathlib import Path

from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode

from splitfirst.digests import content_digest, digest

_ROOT = Path(__file__).parents[2]
_SHOWN = ("splitfirst.figures.", "splitfirst.datasets.")  # their work appears in the outputs


def source_hash(cells: Sequence[NotebookNode], own_files: Sequence[Path]) -> str:
    """Covers the cells, these files, and the drawing and data modules that the cells reach."""
    as_python = TransformerManager().transform_cell
    code = [as_python(cell.source) for cell in cells if cell.cell_type == "code"]
    paths = [*sorted(_reached(["import splitfirst.figures.style", *code])), *own_files]
    texts = (path.read_bytes().replace(b"\r\n", b"\n") for path in paths if path.is_file())
    return digest(cells, [content_digest(text) for text in texts])


def _reached(sources: list[str]) -> set[Path]:
    found: set[Path] = set()
    while sources:
        for module in _imported(sources.pop()):
            path = _ROOT / f"{module.replace('.', '/')}.py"
            if module.startswith(_SHOWN) and path.is_file() and path not in found:
                found.add(path)
                sources.append(path.read_text(encoding="utf-8"))
    return found


def _imported(code: str) -> Iterator[str]:
    try:
        tree = ast.parse(code)
    except SyntaxError:  # running the cell reports that, with its place
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
