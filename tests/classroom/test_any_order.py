"""Whatever the order of a term's events, the outputs are those of a plain model."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest
from desk import ESSAY, FILL, REFIT, Desk, moodle, sheet_rows
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from splitfirst.classroom import gradebook
from splitfirst.classroom.record import Record

pytestmark = pytest.mark.xdist_group("desk")

# By 학번: the section, the name and Moodle's number. The two 김민준 share all but the 학번.
PEOPLE = {"1001": ("A", "김민준", 11), "1002": ("A", "이서연", 12), "2001": ("B", "김민준", 11)}
FIRST_IDS = {"1001": "김민준", "1002": "이서연", "2001": "김민준_2001"}  # in the gradebook
# Each version's essay, and what its code earns.
VERSIONS = [("처음 쓴 답", 80), ("고쳐 쓴 답", 80), ("처음 쓴 답", 30)]
ESSAY_POINTS = {"first": 20, "lower_rubric": 10, "no_essay": None}
STUDENTS, SECTIONS = st.sampled_from(list(PEOPLE)), st.sampled_from("AB")


@dataclass(eq=False)
class Mark:
    essay: str
    score: int
    most: int
    saw: list


@dataclass
class View:
    """One student's essay in a sheet or in Formgrader, as it was written."""

    essay: str
    score: int | None
    most: int
    saw: list
    typed: Mark | None = None

    def type(self, score):
        self.typed = Mark(self.essay, score, self.most, self.saw) if score != self.score else None


class Term(RuleBasedStateMachine):
    editions = None

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.desk, self.edition = Desk(self.editions, Path(self.folder.name)), "first"
        self.in_lms, self.handed_in = dict.fromkeys(PEOPLE, 0), {}
        self.marks = {student: [] for student in PEOPLE}
        self.sheets, self.formgrader, self.assistants = {}, {}, []
        self.up_to_date = set()

    def teardown(self):
        try:
            self.edit("first")  # whatever was held for another rubric comes back
            for section in "AB":
                self.grade(section, None, None)
        finally:
            self.folder.cleanup()

    @initialize()
    def first_downloads(self):
        for section in "AB":
            self.grade(section, None, None)

    @rule(student=STUDENTS, version=st.integers(0, 2))
    def resubmit(self, student, version):
        self.in_lms[student] = version

    @rule(edition=st.sampled_from(list(ESSAY_POINTS)))
    def edit(self, edition):
        self.desk.edit(edition)
        self.edition, self.up_to_date = edition, set()

    @rule(
        student=STUDENTS, score=st.integers(1, 10), by_assistant=st.booleans(), twice=st.booleans()
    )
    def mark_in_a_sheet(self, student, score, by_assistant, twice):
        if view := self.sheets.get(student):
            section, name, _ = PEOPLE[student]
            score *= 2 if twice and view.most == 20 else 1
            kept = f"marks-{len(self.assistants)}.xlsx" if by_assistant else None
            if by_assistant and any(
                v and v.typed for s, v in self.sheets.items() if PEOPLE[s][0] == section
            ):
                return  # the copy would carry the instructor's own edits along
            self.desk.mark(
                name,
                ESSAY,
                sheet=f"{section}/marks.xlsx",
                save_as=kept,
                score=score,
                comment=f"{student}에게",
            )
            if by_assistant:
                view = View(view.essay, view.score, view.most, view.saw)
                self.assistants.append((student, kept, view))
            view.type(score)

    @rule(student=STUDENTS, score=st.integers(1, 10))
    def mark_in_formgrader(self, student, score):
        if (view := self.formgrader.get(student)) and PEOPLE[student][0] in self.up_to_date:
            self.desk.in_formgrader(FIRST_IDS[student], ESSAY, score)
            view.type(score)

    @rule(
        section=SECTIONS,
        only=st.none() | STUDENTS,
        interrupted_at=st.none() | st.integers(0, 24),
        collect=st.booleans(),
    )
    def grade(self, section, only, interrupted_at, collect=True):
        students = [student for student, (own, *_) in PEOPLE.items() if own == section]
        present = [only] if only in students else students
        self.handed_in |= {student: self.in_lms[student] for student in present}
        files = {moodle(*PEOPLE[s][1:]): self.notebook(self.handed_in[s]) for s in present}
        rows = "".join(f"참가자 {PEOPLE[s][2]},{PEOPLE[s][1]},{s},\n" for s in students)
        roster = self.desk.text(f"{section}.csv", f"식별자,이름,학번,성적\n{rows}")
        command = self.desk.zip(f"{section}.zip", files), "--roster", roster

        views = [(s, v) for s, v in self.sheets.items() if s in students] + [
            *self.formgrader.items()
        ]
        for student, name, view in self.assistants:
            if collect and student in students and (self.desk.course / name).exists():
                (self.desk.course / name).rename(self.desk.course / section / name)
                views.append((student, view))
        for student, view in views:
            self.marks[student] += [view.typed] if view and view.typed else []

        if interrupted_at is not None:
            with pytest.MonkeyPatch.context() as patch:
                interrupt_after(patch, interrupted_at)
                self.desk.grade(*command, out=section, status=(0, 130))
        self.desk.grade(*command, out=section)
        self.up_to_date.add(section)
        self.formgrader = {s: view for s in self.handed_in if (view := self.view(s))}
        self.sheets |= {student: self.view(student) for student in students}
        for student in students:
            self.compare(student)

    def notebook(self, version):
        essay, earned = VERSIONS[version]
        return self.desk.copy(essay, **({} if earned == 80 else {FILL: REFIT}))

    def view(self, student):
        most, essay = ESSAY_POINTS[self.edition], VERSIONS[self.handed_in[student]][0]
        return most and View(essay, self.essay(student)[0], most, list(self.marks[student]))

    def essay(self, student):
        """Its score, and whether that is held."""
        most, text = ESSAY_POINTS[self.edition], VERSIONS[self.handed_in[student]][0]
        own = [mark for mark in self.marks[student] if mark.essay == text]
        standing = [mark for mark in own if not any(mark in other.saw for other in own)]
        if most is None:
            return 0, False
        if len({mark.score for mark in standing}) == 1 and standing[-1].most == most:
            return standing[-1].score, False
        return None, bool(self.marks[student])

    def compare(self, student):
        section, name, _ = PEOPLE[student]
        (essay, is_held), earned = self.essay(student), VERSIONS[self.handed_in[student]][1]
        row, total = self.desk.rows(section)[name], earned + (essay or 0)
        assert (row["status"], row["score"]) == ("held" if is_held else "graded", str(total))
        assert total <= float(row["max_score"])
        assert self.desk.roster(section)[student] == ("" if essay is None else str(total))
        sheet = [
            r
            for r in sheet_rows(self.desk.course / section / "marks.xlsx")
            if r["student_id"] == name
        ]
        shown = self.desk.page(f"{section}/feedback/{name}.html") + repr(sheet)
        assert not any(f"{other}에게" in shown for other in PEOPLE if other != student)


def interrupt_after(patch, count):
    """Ctrl+C, just before one of the steps that change a file."""
    left = [count]

    def interruptible(step):
        def run(*arguments, **keywords):
            left[0] -= 1
            if left[0] == -1:
                raise KeyboardInterrupt
            return step(*arguments, **keywords)

        return run

    for owner, name in [
        (Record, "commit"),
        (Path, "replace"),
        (Path, "rename"),
        (gradebook, "_fill"),
    ]:
        patch.setattr(owner, name, interruptible(getattr(owner, name)))


def test_no_mark_is_lost_or_crosses(editions):
    Term.editions = editions
    slow = settings(
        max_examples=12,
        phases=[Phase.generate],
        stateful_step_count=24,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Term, settings=slow)
