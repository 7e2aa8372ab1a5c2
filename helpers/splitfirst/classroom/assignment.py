"""One homework of a course, built and ready to hand out or to grade."""

from dataclasses import dataclass
from pathlib import Path

from splitfirst.authoring.build import build, built_paths
from splitfirst.checking.exercise import Exercise, Written
from splitfirst.errors import InputError
from splitfirst.exercises.homework import declarations
from splitfirst.running.notebook_file import Cell, read_cells


@dataclass(frozen=True)
class Assignment:
    name: str
    source: Path
    questions: dict[str, Exercise | Written]  # in the notebook's order
    master: dict[str, Cell]  # the solution's cells, by id
    released: list[Cell]

    @property
    def course(self) -> Path:
        return self.source.parents[2]

    @property
    def max_score(self) -> float:
        return sum(question.points for question in self.questions.values())

    def qualified(self, question: str) -> str:
        """As `check` takes it."""
        return f"{self.name}/{question}"

    @property
    def names(self) -> dict[str, list[str]]:
        return {
            k: list(q.names) if isinstance(q, Exercise) else [] for k, q in self.questions.items()
        }


def open_assignment(source: Path) -> Assignment:
    """Builds it first if the instructor has changed it."""
    list(build([source]))
    solution, student_copy = (read_cells(path) for path in built_paths(source))
    declared = declarations(source.parent)
    questions = {cell.id: declared[cell.id] for cell in solution if cell.id in declared}
    if not questions:
        raise InputError(
            f'{source.name}에 놓인 문제가 없습니다. # %% exercise="이름"으로 놓으세요.'
        )
    return Assignment(source.stem, source, questions, {c.id: c for c in solution}, student_copy)
