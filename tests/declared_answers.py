"""Every declared answer of a lesson, a homework or an AICE paper: for a kernel, and for a judge."""

from copy import deepcopy
from functools import cache, partial
from pathlib import Path

from splitfirst.checking.attempt import Case, call_by_name, quietly
from splitfirst.checking.declared import declared_answer
from splitfirst.checking.exercise import Exercise
from splitfirst.checking.grading import cases_for, grade
from splitfirst.checking.watcher import AnswerCell
from splitfirst.exams.catalog import load_paper
from splitfirst.exams.worked import WorkedValues
from splitfirst.exercises import contents, find
from splitfirst.exercises.homework import declarations

ROOT = Path(__file__).parents[1]


@cache
def answers_of(group):
    """Each answer's cases and body."""
    if group.startswith("aice"):
        return list(_of_paper(group))
    if group.startswith("hw"):
        found = declarations(ROOT / "solutions" / group).values()
    else:
        found = [find(entry.id) for entry in contents().values() if entry.module == group]
    exercises = [exercise for exercise in found if isinstance(exercise, Exercise)]
    return [(cases_for(e), body) for e in exercises for body in _bodies(e)]


def _bodies(exercise):
    return [exercise.reference, *exercise.alternatives, *(m.body for m in exercise.mistakes)]


def _of_paper(name):
    paper = load_paper(name, 0)
    for file, text in paper.files.items():
        Path(file).write_text(text, encoding="utf-8")
    worked = WorkedValues(paper.questions)
    for question in paper.questions:
        case = Case(question.exercise, worked.before(question) | question.givens)
        if not question.stand_in:  # the network is trained in test_exams_network.py
            yield from (([case], body) for body in _bodies(question.exercise))


def written(group, number):
    """What the answer leaves behind, and what it raises."""
    (case, *_), body = answers_of(group)[number]
    names, blank = case.exercise.names, dict.fromkeys(case.exercise.names, ...)
    if not group.startswith("aice"):
        namespace, error = declared_answer(case.exercise, body)
        return blank | namespace, error
    try:
        with quietly():
            made = call_by_name(body, case.givens, copy=True)
    except Exception as error:
        return blank, error
    return dict(zip(names, [made] if len(names) == 1 else made, strict=True)), None


def in_kernel(group, number, namespace):
    """Also leaves the verdict that the same objects get in this process."""
    values, error = written(group, number)
    cases = answers_of(group)[number][0]
    namespace.update(values)
    result = grade(cases[0].exercise, values, cases, AnswerCell(error=error, first_run=True))
    namespace["in_process"] = deepcopy(vars(result))
    if error:
        raise error


class _Examiner:
    def __init__(self, group, student):
        self._answers, self._student = answers_of(group), student

    def check(self, question):
        cases = self._answers[int(question)][0]
        cell = self._student.answer_cell(cases[0].exercise.names)
        return grade(cases[0].exercise, self._student, cases, cell)


def examiners(group):
    return partial(_Examiner, group)
