"""Look for copies among the submissions that count, across all the sections."""

from dataclasses import dataclass

from splitfirst.classroom.assignment import Assignment, Question
from splitfirst.classroom.copies import SOLUTION, Task, find_copies
from splitfirst.classroom.standing import Standing
from splitfirst.classroom.standings import Standings


@dataclass(frozen=True)
class Pair:
    first: Standing
    second: Standing | None  # None for the published solution
    questions: list[Question]


def find_likenesses(assignment: Assignment, standings: Standings) -> list[Pair]:
    """Also fills in each student's `similar_to`. A group's members are one submission."""
    members: dict[str, list[Standing]] = {}
    for row in standings.by_student.values():
        if row.choice and not row.is_left_out:
            members.setdefault(str(row.choice.chosen.delivery.id), []).append(row)
    answers = {key: rows[0].work.attempts for key, rows in members.items()}
    tasks = {
        q.id: _task(assignment, q) for q in assignment.questions.values() if q.kind != "choice"
    }
    pairs = []
    for likeness in find_copies(answers, tasks, is_published=assignment.is_published):
        first, second = members[likeness.first], members.get(likeness.second, [])
        if second and _may_be_one_student(first[0], second[0]):
            continue
        for own, others in ((first, second), (second, first)):
            for row in own:
                row.similar_to += [other.id for other in others] or [SOLUTION]
        questions = [assignment.questions[name] for name in likeness.questions]
        pairs.append(Pair(first[0], second[0] if second else None, questions))
    return pairs


def _task(assignment: Assignment, question: Question) -> Task:
    own = [cell.source for cell in assignment.released if cell.id.partition("-")[0] == question.id]
    return Task(question.is_written, question.solution, [*own, *question.declared])


def _may_be_one_student(first: Standing, second: Standing) -> bool:
    """The same class, graded into a second folder with no roster to say so."""
    one, other = first.deliveries[-1], second.deliveries[-1]
    is_local = first.student == one.local_student or second.student == other.local_student
    return is_local and one.alias == other.alias and one.section != other.section
