"""What a lesson has imported by the time of an exercise. In a drill, nothing else has."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

import nbformat

from splitfirst.checking.cell_code import solution_code, starter_code
from splitfirst.checking.exercise import Exercise


def imports_for(exercise: Exercise, lesson: Path) -> list[str]:
    """The lesson's imports that the exercise speaks of or needs, and its answer cell lacks."""
    if exercise.kind == "choice":
        return []
    quoted = re.findall(r"`([^`]+)`", "\n".join([exercise.prompt, *exercise.hints]))
    used = set(re.findall(r"(?<![\w.])\w+", "\n".join([*quoted, solution_code(exercise)])))
    used -= {*exercise.names, *exercise.parameters, *dict(_imports(starter_code(exercise)))}
    lines: dict[str, str] = {}
    for cell in nbformat.read(lesson, 4).cells:
        if cell.id == f"{exercise.id}-prepare":
            break
        if cell.cell_type == "code" and not cell.metadata.get("nbgrader", {}).get("locked"):
            lines |= dict(_imports(cell.source))
    return [line for name, line in lines.items() if name in used]


def _imports(code: str) -> Iterator[tuple[str, str]]:
    """Each imported name, with a line that imports it alone."""
    for node in ast.parse(code).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            start = f"from {node.module} " if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                yield alias.asname or alias.name, f"{start}import {ast.unparse(alias)}"
