"""Know a roster's person again: in another assignment, or on another kind of roster."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from splitfirst.classroom.facts import StudentKey
from splitfirst.classroom.lms.names import plain
from splitfirst.classroom.lms.people import STUDENT_NUMBER, Person
from splitfirst.classroom.record import Record

_NUMBER = f"{STUDENT_NUMBER}:"


class Students:
    def __init__(self, record: Record) -> None:
        self._chapter = record.chapter("")
        self._by_key: dict[str, str] = {}
        self._keys: dict[str, list[str]] = defaultdict(list)
        for fact in self._chapter.all(StudentKey):
            self._note(fact)

    def of(self, people: Sequence[Person], section: str) -> dict[int, str]:
        """By Person.row. Without a lasting key, a person is known only within the section."""
        names = Counter(plain(person.name) for person in people)
        found: dict[int, str] = {}
        taken: set[str] = set()
        for person in people:
            if person.keys:
                student = self._with_keys([_canonical(key) for key in person.keys], taken)
            elif person.participant:
                student = f"{section}/moodle:{person.participant}"
            else:
                name = plain(person.name)
                student = f"{section}/name:{name}" + (f":{person.row}" if names[name] > 1 else "")
            found[person.row] = student
            taken.add(student)
        return found

    def labels(self, student: str) -> set[str]:
        """What an instructor may type for them: a 학번, an e-mail address, a login."""
        return {key.partition(":")[2] for key in self._keys.get(student, ())}

    def kinds(self, student: str) -> set[str]:
        """Two students with a kind of key in common are surely two. Without one, they may be one."""
        return {key.partition(":")[0] for key in self._keys.get(student, ())}

    def number(self, student: str) -> str:
        numbers = (key for key in self._keys.get(student, ()) if key.startswith(_NUMBER))
        return next(numbers, "").removeprefix(_NUMBER)

    def _with_keys(self, keys: list[str], taken: set[str]) -> str:
        own = next((key.removeprefix(_NUMBER) for key in keys if key.startswith(_NUMBER)), "")
        known = (self._by_key[key] for key in keys if key in self._by_key)
        # An address may pass to someone else. A 학번 does not, and two rows are two people.
        fitting = (s for s in known if s not in taken and (not own or self.number(s) in ("", own)))
        student = next(fitting, None) or keys[0] + "+" * (keys[0] in self._keys)
        for key in keys:
            if self._by_key.get(key) != student:
                self._note(self._chapter.add(StudentKey(student, key)))
        return student

    def _note(self, fact: StudentKey) -> None:
        self._by_key[fact.key] = fact.student
        self._keys[fact.student].append(fact.key)


def label_of(text: str) -> str:
    """Excel drops the zeros that a 학번 starts with."""
    return text.strip().casefold().lstrip("0")


def _canonical(key: str) -> str:
    kind, _, value = key.partition(":")
    return f"{kind}:{label_of(value)}"
