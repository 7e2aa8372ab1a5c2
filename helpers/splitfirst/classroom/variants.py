"""One handout that gives each student one of several data sets, so that pasted numbers fail."""

from collections.abc import Iterator, Sequence
from contextlib import chdir, suppress
from dataclasses import replace
from itertools import count, islice

import nbformat

from splitfirst.authoring.exercise_cells import prompt_text
from splitfirst.checking.attempt import case_for, quietly
from splitfirst.checking.compare import Match, difference
from splitfirst.checking.declared import declared_answer, submit_declared
from splitfirst.checking.exercise import Exercise
from splitfirst.checking.grading import cases_for, grade
from splitfirst.classroom.assignment import Assignment
from splitfirst.classroom.source import Source
from splitfirst.classroom.versions import with_seed
from splitfirst.digests import digest
from splitfirst.errors import InputError
from splitfirst.exercises.homework import declarations
from splitfirst.running.notebook_file import Cell

MOST_VARIANTS = 50
_NUMBER_CELL = """\
학번 = ""  # 따옴표 안에 자기 학번을 적고 실행하세요. 데이터가 학번에 따라 다릅니다.

학번_숫자 = "".join(filter(str.isdigit, str(학번)))
if not 학번_숫자:
    raise ValueError("이 셀의 첫 줄에 학번을 적고 다시 실행하세요.")
내_시드 = {seeds}[int(학번_숫자) % {count}]"""
_NOTHING_VARIES = (
    "seed에 따라 정답이 달라지는 변수 문제가 없어 --variants를 쓸 수 없습니다. "
    "givens에서 sample(100, random_state=seed)처럼 seed를 쓰세요."
)
_TOO_FEW = "정답이 서로 다르고 실수도 가려지는 데이터를 {found}벌밖에 찾지 못했습니다. --variants를 줄여 주세요."


def with_variants(source: Source, assignment: Assignment, wanted: int, start: int) -> Assignment:
    """Functions keep their one example: they are graded on hidden inputs anyway."""
    if not 2 <= wanted <= MOST_VARIANTS:
        raise InputError(f"--variants에는 2부터 {MOST_VARIANTS}까지의 수를 주세요.")
    declared, cells = declarations(source.path.parent), assignment.cells
    with chdir(source.path.parent), quietly():
        exercises = [
            exercise
            for exercise in map(declared.get, assignment.questions)
            if isinstance(exercise, Exercise) and _varies(exercise, cells)
        ]
        if not exercises:
            raise InputError(_NOTHING_VARIES)
        seeds = list(islice(_good_seeds(exercises, start, 10 * wanted + 20), wanted))
    if len(seeds) < wanted:
        raise InputError(_TOO_FEW.format(found=len(seeds)))

    preparations = [f"{exercise.id}-prepare" for exercise in exercises]
    released = [with_seed(c, "내_시드") if c.id in preparations else c for c in assignment.released]
    released.insert(
        1, Cell("code", _NUMBER_CELL.format(seeds=seeds, count=wanted), id="own-number")
    )
    stamp, varied = digest(assignment.stamp, seeds), [exercise.id for exercise in exercises]
    return replace(assignment, stamp=stamp, released=released, seeds=seeds, varied=varied)


def varied_notebook(student_copy: bytes, varied: Assignment) -> bytes:
    notebook = nbformat.reads(student_copy.decode(), 4)
    stored = {cell.id: cell for cell in notebook.cells}
    notebook.cells = [
        stored.get(c.id) or nbformat.v4.new_code_cell(id=c.id) for c in varied.released
    ]
    for cell, wanted in zip(notebook.cells, varied.released, strict=True):
        cell.source = wanted.source
    notebook.metadata["splitfirst"] = {"source_hash": varied.stamp}
    return (nbformat.writes(notebook) + "\n").encode()


def _varies(exercise: Exercise, cells: dict[str, Cell]) -> bool:
    """Its answer follows the seed, its words do not, and its cell makes what the judge will use."""
    if exercise.kind != "variables":
        return False
    with suppress(Exception):
        made: dict[str, object] = {}
        exec(with_seed(cells[f"{exercise.id}-prepare"], 1).source, made)
        givens = case_for(exercise, 1).givens
        return (
            not any(difference(givens[name], made[name], Match()) for name in exercise.parameters)
            and all(prompt_text(exercise, seed) == prompt_text(exercise) for seed in (1, 2, 3))
            and not all(_passes_on(exercise, 0, seed) for seed in (1, 2, 3))
        )
    return False


def _good_seeds(exercises: Sequence[Exercise], start: int, tries: int) -> Iterator[int]:
    found: list[int] = []
    for seed in islice(count(max(start, 1)), tries):
        if all(
            _is_sound(e, seed) and not any(_passes_on(e, s, seed) for s in found) for e in exercises
        ):
            found.append(seed)
            yield seed


def _is_sound(exercise: Exercise, seed: int) -> bool:
    with suppress(Exception):
        right = [exercise.reference, *exercise.alternatives]
        results = ((m, submit_declared(exercise, m.body, seed)) for m in exercise.mistakes)
        return (
            prompt_text(exercise, seed) == prompt_text(exercise)
            and all(submit_declared(exercise, body, seed) for body in right)
            and all(not result and result.mistake == m.name for m, result in results)
        )
    return False


def _passes_on(exercise: Exercise, made_on: int, seed: int) -> bool:
    """Whether one data set's right answer would pass on another."""
    if exercise.open:
        answer = declared_answer(exercise, exercise.reference, made_on)[0]
        return grade(exercise, answer, cases_for(exercise, seed)).passed
    theirs, own = (case_for(exercise, s).declared(exercise.reference).seen for s in (made_on, seed))
    return not any(difference(own[k], theirs.get(k), exercise.match_for(k)) for k in own)
