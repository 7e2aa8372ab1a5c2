"""One version of an assignment as plain data, so that a view of the record needs no declaration."""

import json
from dataclasses import asdict, dataclass, field

from splitfirst.classroom.facts import Handout
from splitfirst.classroom.record import Chapter
from splitfirst.classroom.source import Source
from splitfirst.running.notebook_file import Cell


@dataclass(frozen=True)
class Question:
    id: str
    title: str
    points: float
    kind: str  # an Exercise's, or "written"
    names: list[str]
    lesson: str  # the title of the lesson that teaches it
    solution: str  # the key's code, or a model answer
    rubric: dict[str, float] = field(default_factory=dict)
    declared: list[str] = field(default_factory=list)  # the code of its other answers and mistakes

    @property
    def is_written(self) -> bool:
        return self.kind == "written"


@dataclass(frozen=True)
class Assignment:
    name: str
    title: str
    stamp: str  # as a student's copy has it in its metadata
    questions: dict[str, Question]  # in the notebook's order
    released: list[Cell]
    data: str  # a digest of the files that go with it
    is_lesson: bool = False
    is_published: bool = False  # anyone can read its solutions
    seeds: list[int] = field(default_factory=list)  # one for each data set, if there are several
    varied: list[str] = field(default_factory=list)  # the questions that those change
    drawn_with: int | None = None  # a paper's seed, which no student's page may show

    @property
    def max_score(self) -> float:
        return sum(question.points for question in self.questions.values())

    @property
    def names(self) -> dict[str, list[str]]:
        return {name: question.names for name, question in self.questions.items()}

    @property
    def cells(self) -> dict[str, Cell]:
        """A new dict each time."""
        return {cell.id: cell for cell in self.released}


def known_edition(chapter: Chapter, source: Source) -> Assignment | None:
    """The assignment, unless it has changed since it was last released or graded."""
    plain = [handout for handout in chapter.all(Handout) if not handout.is_varied]
    is_current = plain and plain[-1].edition == source.edition()
    return load_assignment(chapter, plain[-1]) if is_current else None


def open_assignment(chapter: Chapter, source: Source) -> Assignment:
    """Builds it first if the instructor has changed it."""
    if assignment := known_edition(chapter, source):
        return assignment
    if source.work:
        assignment = source.work.describe(source.name)
    else:
        from splitfirst.classroom.describe import describe

        assignment = describe(source)
    add_handout(chapter, source, assignment)
    return assignment


def add_handout(chapter: Chapter, source: Source, assignment: Assignment) -> None:
    content = chapter.record.store(json.dumps(asdict(assignment)).encode())
    chapter.add(Handout(source.edition(), content, is_varied=bool(assignment.seeds)))


def latest_assignment(chapter: Chapter) -> Assignment:
    return load_assignment(chapter, [h for h in chapter.all(Handout) if not h.is_varied][-1])


def load_assignment(chapter: Chapter, handout: Handout) -> Assignment:
    stored = json.loads(chapter.record.load(handout.content))
    stored["questions"] = {name: Question(**q) for name, q in stored["questions"].items()}
    stored["released"] = [Cell(**cell) for cell in stored["released"]]
    return Assignment(**stored)
