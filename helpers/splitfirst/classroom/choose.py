"""Pick the notebook to grade from what one student handed in."""

from dataclasses import dataclass

from splitfirst.classroom.assignment import Assignment
from splitfirst.classroom.lms.download import Item
from splitfirst.classroom.lms.intake import upload_order
from splitfirst.classroom.lms.submission import Submission
from splitfirst.classroom.work import Work
from splitfirst.running.assemble import Assembly, answer_cells, assemble
from splitfirst.running.notebook_file import Origin, Unreadable, read_notebook

_MOST_ATTEMPTS = 5
_SEVERAL = "답이 서로 다른 노트북이 {count}개 있어 {name}을(를) 채점했습니다."
_UNREAD = "함께 낸 {name}은(는) 열 수 없었습니다."


@dataclass(frozen=True)
class Choice:
    assembly: Assembly
    origin: Origin
    notes: list[str]


def choose(submission: Submission, assignment: Assignment) -> Choice | Work:
    """A Work says why there is nothing to grade."""
    names = assignment.names
    # With the master's hidden tests, an instructor can try the solution itself as a submission.
    frame = assignment.released + [c for c in assignment.master.values() if c.id.endswith("-check")]
    attempts: list[tuple[tuple, Item, Assembly, Origin]] = []
    problems = {item.parts[-1]: item.problem for item in submission.items if item.problem}
    for item in submission.items:
        if item.path is None:
            continue
        try:
            notebook = read_notebook(item.path)
        except Unreadable as error:
            problems[item.parts[-1]] = error.problem
            continue
        assembly = assemble(notebook.cells, frame, names)
        if not any(names[question] for question in assembly.recognised):
            problems[item.parts[-1]] = "wrong_assignment"
            continue
        answered = sum(bool(answer_cells(s, names[q])) for q, s in assembly.sections.items())
        # An LMS stamps its files with the time of the download, so the time comes late.
        rank = (answered > 0, upload_order(item, submission.top), answered, item.modified)
        attempts.append(((*rank, len(item.parts[-1]), item.parts), item, assembly, notebook.origin))
        if len(attempts) > 4 * _MOST_ATTEMPTS:
            return Work("several_notebooks")

    if not attempts:
        has_files = any(not item.is_folder for item in submission.items)
        return Work(next(iter(problems.values()), "not_notebook" if has_files else "no_notebook"))
    _, item, assembly, origin = max(attempts, key=lambda attempt: attempt[0])
    count = len({repr(other.sections) for rank, _, other, _ in attempts if rank[0]})
    if count > _MOST_ATTEMPTS:
        return Work("several_notebooks")
    notes = [_SEVERAL.format(count=count, name=item.parts[-1])] * (count > 1)
    notes += [_UNREAD.format(name=n) for n, why in problems.items() if why != "wrong_assignment"][
        :3
    ]
    return Choice(assembly, origin, notes)
