"""Whether an answer that was lost on the hall's libraries could be right on the newer ones.

A yes costs a second run of the notebook, and a wrong no costs the candidate points. So it is no
only for a loss that has a plain cause, in a notebook that shows no sign of depending on versions.
"""

import ast
from collections.abc import Iterator, Sequence

from splitfirst.judging.bench import Step, StepRun
from splitfirst.judging.readings import Reading

# A library that lacks a function, an argument or a value raises none of these.
_UNBOUND = ("NameError", "UnboundLocalError")
_PLAIN_ERRORS = (
    *_UNBOUND,
    *("SyntaxError", "IndentationError", "TabError", "KeyError", "FileNotFoundError"),
)
# Where pandas 2 and 3 both run, to different results, or hand on another library's errors.
_SENSITIVE_NAMES = {
    *("dtype", "dtypes", "select_dtypes", "astype", "convert_dtypes", "types", "StringDtype"),
    *("cut", "qcut", "Categorical", "CategoricalDtype"),  # groups that are empty
    *("apply", "stack", "to_datetime", "query", "eval", "__version__"),
    "run_cell_magic",  # its code is a string, which is not looked into
}


def may_differ(steps: Sequence[Step], runs: Sequence[StepRun], reading: Reading) -> bool:
    """`steps` and `runs` end with the check that gave this reading."""
    if reading.status not in ("wrong", "error"):  # what hung or crashed would only do so again
        return False
    check, pairs = steps[-1], list(zip(steps, runs, strict=True))
    own = [name for step, run in pairs if step.question == check.question for name in _errors(run)]
    if runs[-1].report.get("may_be_older") or not _are_plain(own):
        return True
    follows_an_error = not _are_plain([name for run in runs for name in _errors(run)])
    if check.is_random:
        # Both sets have the same Keras. Another run would only be another throw of the dice.
        return follows_an_error and any(name in _UNBOUND for name in own)
    is_named = reading.mistake and not reading.mistake.startswith("slip_")
    if follows_an_error or not (own or is_named):
        return True
    return any(_is_sensitive(step.cell.source) for step in steps if step.role != "master")


def _errors(run: StepRun) -> Iterator[object]:
    return (each.get("name") if isinstance(each, dict) else None for each in run.failures)


def _are_plain(errors: Sequence[object]) -> bool:
    return all(name in _PLAIN_ERRORS for name in errors)


def _is_sensitive(source: str) -> bool:
    try:
        tree = _parsed(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False  # it runs on neither set
    return any(map(_depends_on_versions, ast.walk(tree)))


def _parsed(source: str) -> ast.Module:
    try:
        return ast.parse(source)
    except SyntaxError:  # it may hold a magic
        from IPython.core.inputtransformer2 import TransformerManager

        return ast.parse(TransformerManager().transform_cell(source))


def _depends_on_versions(node: ast.AST) -> bool:
    match node:
        case ast.Attribute(attr=name) | ast.Name(id=name):
            return name in _SENSITIVE_NAMES
        case ast.alias(name=path) | ast.ImportFrom(module=str(path)):
            return path == "*" or not _SENSITIVE_NAMES.isdisjoint(path.split("."))
        case ast.keyword(arg="dtype", value=value):  # but for get_dummies(dtype=int)
            return not (isinstance(value, ast.Name) and value.id in ("int", "float"))
        # Only in pandas 2 does writing into a table change a column that was taken from it earlier.
        case ast.Call(func=ast.Attribute(attr=method), keywords=keywords):
            is_in_place = any(keyword.arg == "inplace" for keyword in keywords)
            return is_in_place and method not in ("drop", "dropna", "reset_index", "rename")
        case ast.Subscript(ctx=ast.Store(), value=owner, slice=key):
            return not (isinstance(owner, ast.Name) and isinstance(key, ast.Constant))
        case ast.AugAssign():
            return True
    return False
