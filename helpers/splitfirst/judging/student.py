"""A student's kernel as the judge sees it. Nothing that it says is trusted, except as a value."""

import io
import re
from collections.abc import Iterator, Mapping, MutableMapping, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePath
from typing import Any

import cloudpickle
import numpy as np

from splitfirst.checking.failure import CARRIED, Failure
from splitfirst.checking.watcher import AnswerCell, displaces
from splitfirst.judging import wire
from splitfirst.judging.handles import Handle, Lineage, loaded_class, new_handle, shown_name
from splitfirst.running.channel import Channel, Kind

_SAFE_PART = re.compile(r"\w[\w .-]{0,99}")


class Student(MutableMapping[str, Any]):
    """As a mapping, it is the notebook's variables."""

    def __init__(self, channel: Channel, code: str) -> None:
        self._channel = channel
        # Text of the kernel's is shown only if it was handed in: it could quote hidden inputs.
        self._lines = {line.strip() for line in code.splitlines()}
        self.words = set(re.findall(r"\w+", code))
        self._handles: dict[int, Handle] = {}
        self._fetched: dict[str, tuple[Any, ...]] = {}
        self._files: list[Path] = []
        self._cells: Sequence[Any] = ()
        # Of the task in hand:
        self.errors: list[Failure] = []
        self.lacks = ""  # what this machine has not, that the answer needed
        self.is_altered = False  # for that lack, the answer's value is not the one that they saw
        self.was_called = False
        self.compared: list[list[str]] = []  # see dispute.py

    def begin(self, cells: Sequence[Any]) -> None:
        """`cells` are the question's own: each one's source, and how its statements failed."""
        self._cells, self.errors, self.lacks, self.was_called = cells, [], "", False
        self.compared, self.is_altered = [], False
        self._fetched.clear()
        while self._files:
            self._files.pop().unlink(missing_ok=True)

    def answer_cell(self, names: Sequence[str]) -> AnswerCell:
        source, failures = "", []
        for cell in self._cells:
            if displaces(cell[0], source, names):
                source, failures = cell
        cause, is_sure = self.request("lacking", list(names))
        self.lacks, self.is_altered = str(cause), is_sure is True
        # A line that failed only for lack of something is no news, unless the answer needed it.
        slips = [failure for failure in failures if not failure["cause"]]
        if failures and not slips and any(self.get(name, ...) is ... for name in names):
            self.lacks = self.lacks or str(failures[0]["cause"])
        failures = failures if self.lacks else slips
        return AnswerCell(source, self._error(failures[0]) if failures else None, first_run=True)

    def take_figures(self) -> list[Any]:
        return list(self.request("take_figures"))

    def bookmark(self) -> Any:
        """A handle on a `Bookmark` of its variables."""
        return self.request("bookmark")

    def go_back(self, bookmark: Any) -> None:
        bookmark.restore()
        self._fetched.clear()

    def run_again(self, preparation: str) -> None:
        """Run this code, and then the question's own cells once more."""
        sources = [source for source, _ in self._cells]
        failures = self.request("run_again", [preparation, *sources])
        self._cells = list(zip(sources, failures[1:], strict=True))
        self._fetched.clear()

    def __getitem__(self, name: str) -> Any:
        if name not in self._fetched:
            found = self.request("fetch", name)
            self._fetched[name] = (self._with_files(*found),) if found else ()
        if not self._fetched[name]:
            raise KeyError(name)
        return self._fetched[name][0]

    def __setitem__(self, name: str, value: Any) -> None:
        self.update({name: value})

    def update(self, values: Mapping[str, Any]) -> None:  # type: ignore[override]
        self._fetched.clear()
        self.request("store", dict(values))

    def __delitem__(self, name: str) -> None:
        raise TypeError("the judge removes none of a notebook's variables")

    def __iter__(self) -> Iterator[str]:
        """Only the names in the question's own cells, which is where a misspelt answer would be."""
        typed = {word for source, _ in self._cells for word in re.findall(r"\w+", source)}
        return (name for name in self.request("names") if type(name) is str and name in typed)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def call(self, function: Handle, arguments: Sequence[Any], keywords: dict[str, Any]) -> Any:
        # The call's random stream follows the judge's, so that a check may fix it or let it run.
        seed, self.was_called = int(np.random.randint(2**31)), True
        result, changed, files = self.request("call", function, arguments, keywords, seed)
        given = [*arguments, *keywords.values()]
        for place, value in changed.items():
            _overwrite(given[place], value)
        return self._with_files(result, files)

    def request(self, operation: str, *arguments: Any) -> Any:
        """Has a method of StudentSide called."""
        content = io.BytesIO()
        _Pickler(content).dump((operation, *arguments))
        self._channel.send(Kind.CALL, content.getvalue())
        has_returned, value = wire.decode(self._channel.receive()[1], self._handle)
        if has_returned:
            return value
        self.lacks = self.lacks or str(value["cause"])
        raise self._error(value, is_news=operation == "call")

    def _handle(self, description: Any, contents: Any) -> Handle:
        number, lineage, protocols = description
        if number not in self._handles or contents is not None:
            handle = new_handle(self, int(number), _lineage(lineage), protocols, contents)
            self._handles[number] = handle
        return self._handles[number]

    def _error(self, said: Mapping[str, Any], *, is_news: bool = True) -> BaseException:
        """An exception of the nearest class that is known here. None of its code is run."""
        lineage = _lineage(said["lineage"])
        line, number = str(said["line"]), min(abs(int(said["number"])), len(self._lines) + 999)
        failure = Failure(
            shown_name(lineage, self.words, _error_class) or "Exception",
            str(said["message"]),
            str(said["text"]),
            *((line, number) if line in self._lines else ("", 0)),
        )
        if is_news:
            self.errors.append(failure)
        error: BaseException = Exception()
        for kind in filter(None, map(_error_class, lineage)):
            with suppress(TypeError):
                error = kind.__new__(kind)
                break
        error.args = (failure.message,)
        vars(error)[CARRIED] = failure
        return error

    def _with_files(self, answer: Any, files: Any) -> Any:
        """A file that an answer names comes as bytes, and is laid in the judge's own folder."""
        places = {name: self._lay(PurePath(name), content) for name, content in files}

        def placed(part: Any) -> Any:
            is_file = type(part) is str or issubclass(type(part), Path)
            return type(part)(places[str(part)]) if is_file and str(part) in places else part

        if places and type(answer) in (tuple, list):
            return type(answer)(map(placed, answer))
        return placed(answer)

    def _lay(self, named: PurePath, content: bytes) -> str:
        """Under the name that the student used, if that is a plain one and stands for nothing else."""
        is_plain = not named.anchor and all(map(_SAFE_PART.fullmatch, named.parts))
        name = named.name if _SAFE_PART.fullmatch(named.name) else "answer"
        spare = (Path(f"answer{number}", name) for number in count(1))
        path = Path(named) if is_plain else next(spare)
        while path.exists() and not (path.is_file() and path.read_bytes() == content):
            path = next(spare)
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            self._files.append(path.resolve())
        return path.as_posix()


class _Pickler(cloudpickle.Pickler):
    def persistent_id(self, value: Any) -> int | None:
        return value._number if issubclass(type(value), Handle) else None


def _lineage(said: Any) -> Lineage:
    return tuple((str(module)[:200], str(name)[:200]) for module, name in said[:50])


def _error_class(place: tuple[str, str]) -> type[BaseException] | None:
    found = loaded_class(place)
    return found if found and issubclass(found, Exception | SystemExit) else None


def _overwrite(argument: Any, value: Any) -> None:
    """Change an argument here as the student's function changed its copy."""
    if type(value) is not type(argument):
        return
    if isinstance(argument, np.ndarray):
        argument[...] = value
    elif isinstance(argument, dict | set):
        argument.clear()
        argument.update(value)
    else:  # a list, a Series and a DataFrame can each be made again in place
        argument.__init__(value)
