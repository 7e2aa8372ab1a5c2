"""Work that is alike beyond what the task forces. It is pointed out, and changes no score.

Evidence is counted in bits: n bits is a coincidence of about one in 2**n. A class has many pairs
in which a coincidence can happen, so a larger class asks for more of it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb, fsum, log2

from splitfirst.classroom.pieces import code_pieces, prose_pieces

SOLUTION = "solution"

RING = 6  # what more students than this share is an idiom, and names no pair to look at
# Bits beyond what the size of the class explains, set by how far honest work got in made-up classes.
ONE_ANSWER_MARGIN = 9.0
SEVERAL_ANSWERS_MARGIN = 8.0
SOLUTION_MARGIN = 12.0
DISTINCTIVE_BITS = 24.0  # a dozen lines that nobody else wrote are enough in a class of any size

CODE_OVERLAP = 0.7
CODE_PIECE_BITS = 0.6
IDIOM_PIECES = 2  # so many new pieces are one ordinary line, which any two people may write

PROSE_OVERLAP = 0.5
PROSE_PIECE_BITS = 0.5
SENTENCE_PIECES = 40  # one sentence on a set topic comes out the same by itself
PROSE_COMMON_SHARE = 0.05

SOLUTION_SHARE = 0.75
SOLUTION_PIECES = 30  # a few short answers are the solution in honest work too

Pieces = frozenset[str]


@dataclass(frozen=True)
class Task:
    """One question. `given` is whatever else students were given or are expected to write."""

    is_written: bool
    solution: str
    given: Sequence[str]


@dataclass(frozen=True)
class Likeness:
    """`second` is another student, or SOLUTION."""

    first: str
    second: str
    questions: tuple[str, ...]


@dataclass(frozen=True)
class _Question:
    """What the whole class wrote for one task."""

    name: str
    is_written: bool
    solution: Pieces
    answers: Mapping[str, Pieces]  # of those who wrote something
    holders: Mapping[str, Sequence[str]]  # for each piece that the task does not force


def find_copies(
    answers: Mapping[str, Mapping[str, str]], tasks: Mapping[str, Task], *, is_published: bool
) -> list[Likeness]:
    """Those who handed in the solution, then the pairs, each in the order of the students' keys."""
    students = sorted(answers)
    questions = [_read(name, task, students, answers) for name, task in tasks.items()]
    solutions = _solutions(students, questions, is_published)
    found = [Likeness(student, SOLUTION, names) for student, names in solutions.items()]
    for first, second in sorted(_candidates(students, questions)):
        if first in solutions and second in solutions:
            continue
        if names := _copied(first, second, questions, len(students)):
            found.append(Likeness(first, second, names))
    return found


def _read(
    name: str, task: Task, students: Sequence[str], answers: Mapping[str, Mapping[str, str]]
) -> _Question:
    cut = prose_pieces if task.is_written else code_pieces
    solution = cut(task.solution)
    given = frozenset[str]().union(*map(cut, task.given))
    forced = given | solution
    if task.is_written:
        # The model answer may be among the givens, and must still be known when it is repeated.
        quoted = [cut(text) for text in task.given if text != task.solution]
        solution = solution.difference(*quoted)
    written = {}
    holders = defaultdict(list)
    for student in students:
        pieces = cut(answers[student].get(name, ""))
        if task.is_written:
            pieces -= forced - solution  # a quotation of the question is no part of the answer
        if pieces:
            written[student] = pieces
        for piece in pieces - forced:
            holders[piece].append(student)
    return _Question(name, task.is_written, solution, written, dict(holders))


def _solutions(
    students: Sequence[str], questions: Sequence[_Question], is_published: bool
) -> dict[str, tuple[str, ...]]:
    """For each student who handed in the solution, the questions that show it."""
    code = [q for q in questions if is_published and q.solution and not q.is_written]
    surprise = {}
    for question in code:
        writers = list(question.answers.values()).count(question.solution)
        surprise[question.name] = log2((len(students) + 2) / max(writers, 1))
    found = {}
    for student in students:
        names = {q.name for q in questions if q.is_written and _repeats_model(student, q)}
        answered = [q for q in code if student in q.answers]
        same = [q for q in answered if q.answers[student] == q.solution]
        size = sum(len(q.solution) for q in same)
        if same and len(same) >= SOLUTION_SHARE * len(code):
            bits = fsum(surprise[q.name] for q in same) - log2(comb(len(code), len(same)))
            is_unlikely = bits >= log2(len(students)) + SOLUTION_MARGIN
            # When all of it is the solution, it is no excuse that many others' work is too.
            if names or (size >= SOLUTION_PIECES and (len(same) == len(answered) or is_unlikely)):
                names.update(q.name for q in same)
        if names:
            found[student] = tuple(q.name for q in questions if q.name in names)
    return found


def _repeats_model(student: str, question: _Question) -> bool:
    shared = len(question.answers.get(student, frozenset()) & question.solution)
    return shared >= max(SENTENCE_PIECES, PROSE_OVERLAP * len(question.solution))


def _candidates(students: Sequence[str], questions: Sequence[_Question]) -> set[tuple[str, str]]:
    """Only pairs within small groups, so that the work grows with the class and not its square."""
    pairs = set()
    for question in questions:
        groups = Counter(tuple(g) for g in question.holders.values() if 1 < len(g) <= RING)
        shared = Counter[tuple[str, str]]()
        for group, pieces in groups.items():
            for pair in combinations(group, 2):
                shared[pair] += pieces
        for (first, second), pieces in shared.items():
            if pieces > IDIOM_PIECES and _is_alike(first, second, question):
                pairs.add((first, second))
    for twins in _twins(students, questions):
        pairs.update(combinations(twins, 2))
    return pairs


def _twins(students: Sequence[str], questions: Sequence[_Question]) -> Iterator[list[str]]:
    """Small groups with the same code but for one question, though no piece of it is rare."""
    code = [question for question in questions if not question.is_written]
    groups = defaultdict(list)
    for student in students:
        work = tuple(question.answers.get(student) for question in code)
        for left_out in range(len(code)):
            groups[left_out, work[:left_out], work[left_out + 1 :]].append(student)
    return (group for group in groups.values() if 1 < len(group) <= RING)


def _is_alike(first: str, second: str, question: _Question) -> bool:
    one, other = question.answers[first], question.answers[second]
    shared = len(one & other)
    if question.is_written:
        # Against the shorter one, since a copy is often cut or padded.
        return shared >= max(SENTENCE_PIECES, PROSE_OVERLAP * min(len(one), len(other)))
    return shared >= CODE_OVERLAP * (len(one) + len(other)) / 2


def _copied(first: str, second: str, questions: Sequence[_Question], size: int) -> tuple[str, ...]:
    """The questions on which a pair is alike, if that is too much for chance."""
    answered = [q for q in questions if first in q.answers and second in q.answers]
    alike = [q for q in answered if _is_alike(first, second, q)]
    shared = []
    counted: set[str] = set()
    for question in alike:
        # A habit that shows in several answers is one coincidence.
        pieces = (question.answers[first] & question.answers[second]) - counted
        counted |= pieces
        if groups := [question.holders[piece] for piece in pieces if piece in question.holders]:
            shared.append((question, groups))
    # Among many questions, some will be alike by chance.
    together = _bits(shared, size) - log2(comb(len(answered), len(alike)))
    alone = max((_bits([one], size) for one in shared), default=0.0)
    chance = log2(comb(size, 2))
    is_several = len(shared) > 1 and together >= chance + SEVERAL_ANSWERS_MARGIN
    if not is_several and alone < min(chance + ONE_ANSWER_MARGIN, DISTINCTIVE_BITS):
        return ()
    return tuple(question.name for question, _ in shared)


def _bits(shared: Sequence[tuple[_Question, Sequence[Sequence[str]]]], size: int) -> float:
    """The evidence in shared answers, each given as the holders of its unforced pieces."""
    rare = [set(group) for _, groups in shared for group in groups if len(group) <= RING]
    # Those who share all that is rare are a ring, and do not make each other's answers ordinary.
    ring = len(set.intersection(*rare)) if rare else 2
    bits = 0.0
    for question, groups in shared:
        counts = [len(group) for group in groups]
        bits += log2(max(len(question.answers), min(counts)) / min(counts))
        # A small class cannot show how rare an answer is, so its length has to.
        if question.is_written:
            limit = max(RING, PROSE_COMMON_SHARE * size)
            pieces = sum(count <= limit and _is_not_everyone(count, size) for count in counts)
            bits += PROSE_PIECE_BITS * pieces
        else:
            weights = [_weight(count, ring, size) for count in counts if count <= RING]
            bits += CODE_PIECE_BITS * max(fsum(weights) - IDIOM_PIECES, 0)
    return bits


def _is_not_everyone(holders: int, size: int) -> bool:
    return holders == 2 or holders < size


def _weight(holders: int, ring: int, size: int) -> float:
    """1 for a piece that only the ring has. Each outsider shows that people come to it alone."""
    without_it = (size - holders) / (size - 2) if size > 2 else 1.0
    return without_it / (1 + holders - ring)
