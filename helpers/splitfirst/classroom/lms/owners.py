"""Decide who on a roster a submission belongs to, or say why that is not sure."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from splitfirst.classroom.lms.names import plain, without_filler, words
from splitfirst.classroom.lms.people import STUDENT_NUMBER, Person
from splitfirst.classroom.lms.submission import Submission

People = tuple[Person, ...]

_UNKNOWN = "명단에서 이 제출물의 학생을 찾지 못했습니다."
_ANONYMOUS = "파일 이름에 학번이나 이름이 없어 누구의 것인지 알 수 없습니다."
_BLIND = "익명 채점의 제출물인데, 명단에 같은 참가자 번호가 없습니다."
_NAMESAKES = "명단에 이 이름의 학생이 여럿 있습니다."
_SEVERAL = "제출물의 이름이 명단의 여러 학생을 가리킵니다."
_MISMATCH = "제출물에 적힌 번호와 이름이 명단과 맞지 않습니다."
_NO_SUCH_NUMBER = "학번으로 보이는 {number}이(가) 명단에 없습니다."
_OTHER_ACCOUNT = "제출한 계정({number})이 명단에 없습니다."
_NO_MEMBERS = "조의 제출물로 보이는데, 명단의 '그룹' 열에서 조원을 정할 수 없습니다."
_CLAIMED_TWICE = "같은 학생의 것으로 보이는 제출물이 또 있습니다."

_GROUP_NAME = re.compile(
    r"\d ?조(?![가-힣])|팀|그룹|모둠|(?<![a-z])(team|group)|(team|group)[\W_]*\d", re.I
)
_KOREAN_NAME = re.compile(
    "[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민][가-힣]{2}"
)
_SHORTEST_LABEL = 4  # a shorter number in a file's name is a section, a week or a version
_LONGEST_RUN = 8


@dataclass(frozen=True)
class Owner:
    """One person, a group's members, or nobody and the reason."""

    people: People = ()
    doubt: str = ""
    candidates: People = ()


class Directory:
    """A roster's people, by everything that they are called."""

    def __init__(self, people: Sequence[Person]) -> None:
        self._ids = _index(people, lambda p: [f"{k}:{v.casefold()}" for k, v in p.ids])
        self._usernames = _index(people, lambda p: [name.casefold() for name in _usernames(p)])
        self._labels = _index(people, lambda p: map(_label_key, _usernames(p)))
        self._names = _index(people, _spellings)
        self._groups = _index(people, lambda p: _group_spellings(p.group))
        self._participants = _index(people, lambda p: [p.participant])
        self.has_canvas_ids = any(key.startswith("canvas:") for key in self._ids)
        numbers = [v for p in people for k, v in p.ids if k == STUDENT_NUMBER]
        numbers += [name for name in self._usernames if name.isdecimal()]
        self._lengths = {len(re.sub(r"\D", "", number)) for number in numbers}
        self._lengths |= {max(map(len, words(number)), default=0) for number in numbers}

    def with_id(self, kind: str, value: str) -> People:
        return self._ids.get(f"{kind}:{value.casefold()}", ())

    def with_username(self, username: str) -> People:
        return self._usernames.get(username.casefold(), ())

    def with_participant(self, number: str) -> People:
        return self._participants.get(number, ())

    def with_name(self, name: str) -> People:
        # An LMS in English shows 김민수 as `민수 김`.
        turned = re.sub(r"^([가-힣]{2}) ([가-힣])$", r"\2\1", name)
        return self._names.get(plain(name)) or self._names.get(plain(turned), ())

    def in_group(self, name: str) -> People:
        return self._groups.get(plain(name), ())

    def is_label(self, text: str) -> bool:
        return len(text) >= _SHORTEST_LABEL and _label_key(text) in self._labels

    def is_named_in(self, text: str) -> bool:
        return bool(self.labelled_in(text) or self.named_in(text) or self.groups_in(text))

    def labelled_in(self, text: str) -> People:
        """By 학번, login or e-mail. One with no digit might be a word, so it must stand alone."""
        for whole in (text, without_filler(text)):
            if people := self._labels.get(_label_key(whole)):
                return people

        def look_up(run: str) -> People:
            is_distinct = self.is_label(run) and not run.isalpha()
            return self._labels[_label_key(run)] if is_distinct else ()

        return _everyone(_runs(text, look_up))

    def named_in(self, text: str) -> list[People]:
        """For each name in the text, those who have it."""
        if whole := self.with_name(text):
            return [whole]
        return _runs(text, self.with_name) or _runs(without_filler(text), self.with_name)

    def groups_in(self, text: str) -> list[People]:
        return _runs(text, lambda run: () if run.isdecimal() else self.in_group(run))

    def looks_like_number(self, word: str) -> bool:
        """As long as a 학번, give or take a slip of one digit."""
        is_near = any(abs(len(word) - length) <= 1 for length in self._lengths)
        return word.isdecimal() and len(word) >= _SHORTEST_LABEL and is_near

    def find(self, text: str) -> list[Person]:
        text = text.strip()
        exact = self._ids.get(text.casefold()) or self.with_username(text) or self.with_name(text)
        numbered = self.with_id("canvas", text) or self.with_participant(text)
        if found := exact or self._labels.get(_label_key(text)) or numbered or self.in_group(text):
            return list(found)
        # `김민수_20270001`, as the outputs call a namesake.
        named = self.named_in(text)
        return [p for p in self.labelled_in(text) if named and all(p in each for each in named)]


@dataclass(frozen=True)
class _Claim:
    owner: Owner
    is_by_name: bool = False  # someone who is not on the roster may have the same name


def identify(submissions: Sequence[Submission], directory: Directory) -> dict[str, Owner]:
    """By Submission.alias."""
    is_own_sheet = _is_own_worksheet(submissions, directory)
    shared = _shared_words(submissions, directory)
    claims = {s.alias: _claim(s, directory, is_own_sheet, shared) for s in submissions}

    claimants: dict[int, list[Submission]] = defaultdict(list)
    for submission in submissions:
        for person in claims[submission.alias].owner.people:
            claimants[person.row].append(submission)
    owners = {alias: claim.owner for alias, claim in claims.items()}
    for rivals in claimants.values():
        sure = [s for s in rivals if not claims[s.alias].is_by_name]
        if sum(bool(s.lms) for s in sure) > 1:  # two accounts are two people
            sure = []
        if len(rivals) > 1:
            for alias in {s.alias for s in rivals} - {s.alias for s in sure}:
                owners[alias] = Owner((), _CLAIMED_TWICE, claims[alias].owner.people)
    return owners


def _is_own_worksheet(submissions: Sequence[Submission], directory: Directory) -> bool:
    """Moodle numbers participants anew for each assignment, so the names must bear numbers out."""
    agree = differ = 0
    for submission in submissions:
        if submission.lms == "moodle" and (named := directory.with_name(submission.name)):
            if any(person.participant == submission.number for person in named):
                agree += 1
            else:
                differ += 1
    return agree >= max(differ, 1)


def _shared_words(submissions: Sequence[Submission], directory: Directory) -> set[str]:
    """A word beside the 학번 of several students is a topic (`정규화`), and not a name."""
    beside: dict[str, set[Person]] = defaultdict(set)
    for submission in submissions:
        people = directory.labelled_in(submission.name)
        for word in words(without_filler(submission.name)):
            beside[word].update(people)
    return {word for word, people in beside.items() if len(people) > 1}


def _claim(
    submission: Submission, directory: Directory, is_own_sheet: bool, shared: set[str]
) -> _Claim:
    name, number, lms = submission.name, submission.number, submission.lms
    named, members = directory.with_name(name), directory.in_group(name)
    if submission.is_anonymous:
        return _held(_ANONYMOUS, _in_file_names(submission, directory))
    if submission.is_blind:
        return _one(directory.with_participant(number) if lms == "moodle" else (), _BLIND)

    if lms == "canvas" and directory.has_canvas_ids:
        user = directory.with_id("canvas", number)
        if not named and (members or _GROUP_NAME.search(name)):  # the id is one member's
            return _group(members) if set(user) & set(members) else _held(_NO_MEMBERS, user)
        return _one(user, _OTHER_ACCOUNT.format(number=number), named)
    if lms == "blackboard" and (user := directory.with_username(number)):
        return _one(user, _SEVERAL)
    if lms and not named and (members or _GROUP_NAME.search(name)):  # the number is the group's
        return _group(members)
    if lms == "blackboard":
        return _held(_OTHER_ACCOUNT.format(number=number), named)
    if lms == "moodle" and is_own_sheet:
        user = directory.with_participant(number)
        if user and named and user[0] not in named:
            return _held(_MISMATCH, user + named)
        return _one(user, _OTHER_ACCOUNT.format(number=number), named)
    return _by_words(submission, directory, shared)


def _by_words(submission: Submission, directory: Directory, shared: set[str]) -> _Claim:
    """Every 학번 and name in the submission's name, in any order, must point at one person."""
    text = submission.name
    labelled, names = directory.labelled_in(text), directory.named_in(text)
    named = _everyone(names)
    if len(labelled) > 1:
        return _held(_SEVERAL, labelled)
    if labelled:
        [person] = labelled
        rest = set(words(without_filler(text))) - shared
        has_stranger = re.search("[가-힣]", person.name) and any(map(_KOREAN_NAME.fullmatch, rest))
        if any(person not in each for each in names) or (has_stranger and not names):
            return _held(_MISMATCH, _everyone([labelled, named]))
        return _Claim(Owner(labelled))
    if number := next(filter(directory.looks_like_number, words(text)), None):
        return _held(_NO_SUCH_NUMBER.format(number=number), named)
    if len(set(names)) > 1:
        return _held(_SEVERAL, named)
    if len(named) > 1:
        # A file's own name may be a friend's, so it only chooses among those whom the LMS names.
        inner = _in_file_names(submission, directory)
        if len(inner) != 1 or inner[0] not in named:
            return _held(_NAMESAKES, named)
        named = inner
    if named:
        return _Claim(Owner(named), is_by_name=True)
    if not submission.lms and (groups := directory.groups_in(text)):
        return _group(_everyone(groups))
    return _held(_UNKNOWN, _in_file_names(submission, directory))


def _in_file_names(submission: Submission, directory: Directory) -> People:
    return _everyone(directory.labelled_in(item.parts[-1]) for item in submission.items)


def _one(people: People, doubt: str, others: People = ()) -> _Claim:
    if len(people) > 1:
        return _held(_SEVERAL, people)
    return _Claim(Owner(people)) if people else _held(doubt, others)


def _group(members: People) -> _Claim:
    if len({tuple(words(person.group)) for person in members}) != 1:  # none, or `1-1조` and `11조`
        return _held(_NO_MEMBERS, members)
    return _Claim(Owner(members), is_by_name=True)


def _held(doubt: str, candidates: People) -> _Claim:
    return _Claim(Owner((), doubt, candidates))


def _runs(text: str, look_up: Callable[[str], People]) -> list[People]:
    """The longest runs of the text's words that someone is called by, from left to right."""
    parts, start, found = words(text), 0, []
    while start < len(parts):
        for end in range(min(len(parts), start + _LONGEST_RUN), start, -1):
            if people := look_up("".join(parts[start:end])):
                found.append(people)
                break
        start = end
    return found


def _everyone(groups: Iterable[People]) -> People:
    return tuple(dict.fromkeys(person for group in groups for person in group))


def _index(
    people: Sequence[Person], keys: Callable[[Person], Iterable[str]]
) -> Mapping[str, People]:
    index: dict[str, list[Person]] = defaultdict(list)
    for person in people:
        for key in set(keys(person)) - {""}:
            index[key].append(person)
    return {key: tuple(found) for key, found in index.items()}


def _usernames(person: Person) -> list[str]:
    values = [value for kind, value in person.ids if kind != "canvas"]
    return values + [value.partition("@")[0] for value in values]


def _label_key(text: str) -> str:
    """Excel drops the zeros that a 학번 starts with."""
    return plain(text).lstrip("0")


def _spellings(person: Person) -> list[str]:
    """The family name may come first or last."""
    parts = words(person.name)[:_LONGEST_RUN]
    return ["".join(parts[turn:] + parts[:turn]) for turn in range(len(parts))]


def _group_spellings(group: str) -> list[str]:
    """A column `조` may hold the bare number."""
    name = plain(group)
    if name.isdecimal():
        return [name, f"{name}조", f"{name}팀", f"team{name}", f"group{name}"]
    return [name]
