"""The judge's stand-ins for what stays in a student's kernel: a function, a model, a figure.

A handle forwards attributes, calls, iteration and copying. It never forwards `==`, `in` or
arithmetic, which would carry an expected value out, and the object is never rebuilt here.
"""

import copy
import sys
from collections.abc import Callable, Collection, Sequence
from functools import cache
from numbers import Number
from types import ModuleType
from typing import TYPE_CHECKING, Any

from splitfirst.checking.remote import Remote
from splitfirst.judging import readers
from splitfirst.judging.student_side import PROTOCOLS

if TYPE_CHECKING:
    from splitfirst.judging.student import Student

Lineage = tuple[tuple[str, str], ...]  # the module and name of a class, and of each of its bases

# A handle may pass for an instance of these libraries' classes, but never for data.
_LIBRARIES = {"sklearn", "category_encoders", "imblearn", "statsmodels", "xgboost", "lightgbm"}
_LIBRARIES |= {"keras", "matplotlib", "seaborn"}
_BUILT_IN = {("builtins", "type"): type, ("builtins", "module"): ModuleType}
_SPECIAL_NAMES = ("__name__", "__version__", "__sklearn_tags__", "__sklearn_is_fitted__")


class Handle(Remote):
    __slots__ = ()
    _student: "Student"
    _number: int
    _lineage: Lineage

    def _run_beside(self, function: Callable[..., Any], *arguments: Any, **keywords: Any) -> Any:
        return self._student.request("read", function, arguments, keywords)

    def __getattr__(self, name: str) -> Any:
        # pandas takes whatever has a `_typ` for one of its own.
        if name == "_typ" or (name.startswith("__") and name not in _SPECIAL_NAMES):
            raise AttributeError(name)
        found = self._run_beside(getattr, self, name)
        return self._score if name == "score" and callable(found) else found

    def __deepcopy__(self, memo: object) -> Any:
        return self._run_beside(copy.deepcopy, self)

    def __sklearn_clone__(self) -> Any:
        return self._run_beside(readers.clone, self)

    def __repr__(self) -> str:
        return str(self._run_beside(repr, self))

    def _score(self, X: Any, y: Any = None, **keywords: Any) -> Any:
        """The labels stay here: a model that was shown them could hand them back, or any score."""
        from sklearn import metrics

        scoring = self._run_beside(readers.scoring_of, self)
        if y is None or scoring is None:
            return self._run_beside(getattr, self, "score")(X)
        if scoring in ("accuracy", "r2"):
            return getattr(metrics, f"{scoring}_score")(y, self.predict(X), **keywords)
        return metrics.get_scorer(str(scoring))(self, X, y, **keywords)


class _Object(Handle):
    __slots__ = ("_lineage", "_number", "_student")

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """What `isinstance` falls back on."""
        return next(filter(None, map(_library_class, self._lineage)), type(self))

    @property
    def __dict__(self) -> Any:  # type: ignore[override]
        return self._run_beside(vars, self)

    def __setattr__(self, name: str, value: Any) -> None:
        self._run_beside(setattr, self, name, value)

    def __eq__(self, other: object) -> bool:
        """A module, a class or a function is known by its name. `other` is never sent."""
        address = None if issubclass(type(other), Handle) else readers.address(other)
        return other is self or bool(address and address == self._run_beside(readers.address, self))

    def __hash__(self) -> int:
        return id(self)

    def __bool__(self) -> bool:
        return bool(self._run_beside(bool, self))


_FORWARDED: dict[str, Callable[..., Any]] = {
    "__call__": lambda self, *arguments, **keywords: self._student.call(self, arguments, keywords),
    "__len__": lambda self: self._run_beside(len, self),
    "__iter__": lambda self: self._run_beside(iter, self),
    "__next__": lambda self: self._run_beside(next, self),
    "__getitem__": lambda self, key: self._run_beside(readers.item, self, key),
    "__array__": lambda self, *_, **__: self._run_beside(readers.as_array, self),
    "__float__": lambda self: self._run_beside(float, self),
}


def new_handle(
    student: "Student", number: int, lineage: Lineage, protocols: Sequence[str], contents: Any
) -> Handle:
    """With `contents`, it is a real tuple, list or dict that also has the object's attributes."""
    module, name = lineage[0][0], shown_name(lineage, student.words, _library_class) or "object"
    if contents is None:
        forwarded = tuple(protocol for protocol in PROTOCOLS if protocol in protocols)
        handle = _handle_class(name, module, forwarded, None)()
    else:
        container: Any = type(contents)
        handle = _handle_class(name, module, (), container)(contents)
    for attribute, value in {"_student": student, "_number": number, "_lineage": lineage}.items():
        object.__setattr__(handle, attribute, value)
    return handle


def shown_name(
    lineage: Lineage, words: Collection[str], known: Callable[[tuple[str, str]], object]
) -> str:
    """A class can be given any name, such as a hidden input. Only one that we have seen is shown."""
    return next((name for module, name in lineage if name in words or known((module, name))), "")


def loaded_class(place: tuple[str, str]) -> type | None:
    """Nothing is imported for a student's sake: no declaration asks for a class that it lacks."""
    module = sys.modules.get(place[0])
    found = vars(module).get(place[1]) if module else None
    return found if issubclass(type(found), type) else None


def real_type(value: Any) -> type:
    """`type(value)`, as it would be in the student's kernel."""
    is_handle = issubclass(type(value), _Object)
    return (is_handle and _library_class(value._lineage[0])) or type(value)


def _library_class(place: tuple[str, str]) -> type | None:
    if place[0].partition(".")[0] not in _LIBRARIES:
        return _BUILT_IN.get(place)
    found = loaded_class(place)
    is_data = found and (issubclass(found, Collection | Number) or hasattr(found, "__array__"))
    return None if is_data else found


@cache
def _handle_class(name: str, module: str, protocols: tuple[str, ...], container: Any) -> type:
    """Python looks for `len`, `callable` and the like on the class, and declarations for its name."""
    members = {"__module__": module, **{protocol: _FORWARDED[protocol] for protocol in protocols}}
    if container is None:
        return type(name, (_Object,), {"__slots__": (), **members})
    if container not in (tuple, list, dict):
        raise TypeError
    return type(name, (container, Handle), members)
