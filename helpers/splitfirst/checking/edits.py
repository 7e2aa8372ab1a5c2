"""The small edits that turn one slip into right code, the likeliest first."""

import ast
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from itertools import permutations
from typing import Any

from splitfirst.checking.rehearsal import called_name, is_the_learners

_CONFUSED = [
    group.split()
    for group in (
        "mean median sum",
        "min max",
        "idxmin idxmax",
        "argmin argmax",
        "max idxmax argmax",
        "min idxmin argmin",
        "nlargest nsmallest",
        "head tail",
        "loc iloc",
        "std var",
        "count sum size nunique",
        "isna notna",
        "isnull notnull",
        "any all",
        "fit_transform transform",
        "predict predict_proba",
        "log log1p",
        "exp expm1",
        "cut qcut",
        "floor ceil round",
        "index columns values",
        "sort_values sort_index",
        "map apply",
        "ffill bfill",
        "bar barh",
        "set_xlabel set_ylabel",
        "StandardScaler MinMaxScaler RobustScaler",
    )
]
_SIDES = ("train", "valid", "test")
_USUAL_KEYWORDS = {"axis": (1, 0), "ascending": (False,), "ddof": (0, 1), "normalize": (True,)}
_OPERATORS: list[tuple[type, ...]] = [
    (ast.Lt, ast.LtE, ast.Gt, ast.GtE),
    (ast.Eq, ast.NotEq),
    (ast.In, ast.NotIn),
    (ast.Add, ast.Sub),
    (ast.Mult, ast.Div, ast.FloorDiv),
    (ast.FloorDiv, ast.Mod),
    (ast.BitAnd, ast.BitOr),
    (ast.And, ast.Or),
]

Replacements = Iterator[tuple[str, Any]]  # a kind of slip, and a node to put in another's place


@dataclass(frozen=True)
class Edit:
    kind: str  # a name in the catalogue of mistakes
    line: int
    parent: ast.AST
    field: str
    index: int | None
    old: Any
    new: Any

    @contextmanager
    def applied(self) -> Iterator[None]:
        self._put(self.new)
        try:
            yield
        finally:
            self._put(self.old)

    def _put(self, node: ast.AST) -> None:
        if self.index is None:
            setattr(self.parent, self.field, node)
        else:
            getattr(self.parent, self.field)[self.index] = node


def edits_of(tree: ast.Module, keys: Sequence[ast.AST], givens: Sequence[str]) -> list[Edit]:
    """`keys` are right answers. An edit is likelier the nearer it brings the code to one of them."""
    vocabulary, own = _Vocabulary(tree, keys, givens), _words(tree)
    wanted = [_words(key) for key in keys]
    ranked: list[tuple[int, int, Edit]] = []
    for parent, field, index, node in _places(tree):
        removed = _words(node)
        for kind, new in vocabulary.replacements(node):
            change = _words(new)
            change.subtract(removed)
            gain = max((_gain(own, key, change) for key in wanted), default=0)
            line = node.end_lineno if kind == "slip_call" else node.lineno
            ast.fix_missing_locations(ast.copy_location(new, node))
            ranked.append((-gain, len(ranked), Edit(kind, line, parent, field, index, node, new)))
    return [edit for _, _, edit in sorted(ranked)]


def _places(parent: ast.AST) -> Iterator[tuple[ast.AST, str, int | None, Any]]:
    for field, value in ast.iter_fields(parent):
        for index, node in enumerate(value) if isinstance(value, list) else [(None, value)]:
            is_code = isinstance(node, ast.AST) and not isinstance(
                node, ast.JoinedStr | ast.arguments
            )
            if is_code and is_the_learners(node) and field != "returns":
                if isinstance(node, ast.expr | ast.stmt):
                    yield parent, field, index, node
                yield from _places(node)


def _words(tree: ast.AST) -> Counter[str]:
    """What code is made of, with each name also counted in the place where it is used."""
    words = Counter[str]()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name | ast.Attribute | ast.Constant):
            words[_word(node)] += 1
        elif isinstance(node, ast.keyword):
            words[f"{node.arg}="] += 1
        elif isinstance(node, ast.operator | ast.cmpop | ast.unaryop | ast.boolop | ast.List):
            words[type(node).__name__] += 1
        elif isinstance(node, ast.Call):
            words.update(f"{called_name(node)}({n}:{_word(a)}" for n, a in enumerate(node.args))
    return words


def _word(node: ast.AST) -> str:
    if isinstance(node, ast.Constant):
        return repr(node.value)
    return getattr(node, "id", None) or f".{getattr(node, 'attr', '')}"


def _gain(own: Counter[str], key: Counter[str], change: Counter[str]) -> int:
    return sum(abs(own[w] - key[w]) - abs(own[w] + n - key[w]) for w, n in change.items() if n)


def _with(node: Any, **fields: Any) -> Any:
    changed = copy(node)
    vars(changed).update(fields)
    return changed


def _swapped(items: list[Any]) -> Iterator[list[Any]]:
    for n in range(min(len(items) - 1, 5)):
        yield [*items[:n], items[n + 1], items[n], *items[n + 2 :]]


class _Vocabulary:
    """What an edit may draw on: the names in scope, and the keys' calls, keywords and constants."""

    def __init__(self, tree: ast.AST, keys: Sequence[ast.AST], givens: Sequence[str]) -> None:
        own, nodes = list(ast.walk(tree)), [node for key in keys for node in ast.walk(key)]
        stored = (n.id for n in own if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
        self._names = list(
            dict.fromkeys([*givens, *(n.arg for n in own if isinstance(n, ast.arg)), *stored])
        )
        self._attributes = list(
            dict.fromkeys(n.attr for n in nodes if isinstance(n, ast.Attribute))
        )
        self._calls = list({ast.unparse(n): n for n in nodes if isinstance(n, ast.Call)}.values())
        constants = (n.value for n in nodes if isinstance(n, ast.Constant))
        self._constants = list({repr(c): c for c in constants if len(repr(c)) < 40}.values())
        self._own_calls = set(map(called_name, own))

    def replacements(self, node: Any) -> Replacements:
        if isinstance(getattr(node, "ctx", None), ast.Del):
            return
        yield from getattr(self, f"_of_{type(node).__name__.lower()}", lambda _: ())(node)

    def _of_name(self, node: ast.Name) -> Replacements:
        if node.id in self._names and isinstance(node.ctx, ast.Load):
            yield from (
                ("slip_name", _with(node, id=name)) for name in self._names if name != node.id
            )
        elif node.id in self._own_calls:
            others = {
                ast.unparse(c.func): c.func for c in self._calls if isinstance(c.func, ast.Name)
            }
            yield from (("slip_call", copy(f)) for name, f in others.items() if name != node.id)
            yield from (("slip_call", _with(node, id=name)) for name in _confused_with(node.id))

    def _of_attribute(self, node: ast.Attribute) -> Replacements:
        for name in dict.fromkeys([*_confused_with(node.attr), *self._attributes]):
            if name != node.attr:
                yield "slip_call", _with(node, attr=name)
        if isinstance(node.ctx, ast.Load) and node.attr not in self._own_calls:
            yield "slip_brackets", ast.Call(node, [], [])
            yield "slip_extra_step", copy(node.value)

    def _of_constant(self, node: ast.Constant) -> Replacements:
        value = node.value
        others: list[Any] = [
            c for c in self._constants if isinstance(c, str) == isinstance(value, str)
        ]
        if isinstance(value, bool):
            others = [not value]
        elif isinstance(value, int | float):
            others += [1 - value, value + 1, value - 1, value / 100]
            yield from (("slip_constant", ast.Name(name, ast.Load())) for name in self._names)
        for other in {repr(c): c for c in others if c != value and c is not ...}.values():
            yield "slip_constant", ast.Constant(other)

    def _of_call(self, node: ast.Call) -> Replacements:
        name, given = called_name(node), {keyword.arg for keyword in node.keywords}
        keywords = [k for call in self._calls if called_name(call) == name for k in call.keywords]
        keywords += [
            ast.keyword(k, ast.Constant(v)) for k, values in _USUAL_KEYWORDS.items() for v in values
        ]
        for keyword in {ast.unparse(k): k for k in keywords}.values():
            kept = [k for k in node.keywords if k.arg != keyword.arg]
            yield "slip_keyword", _with(node, keywords=[*kept, keyword])
            if keyword.arg not in given:  # its value may stand under another keyword
                for k in node.keywords:
                    renamed = [_with(o, arg=keyword.arg) if o is k else o for o in node.keywords]
                    yield "slip_keyword", _with(node, keywords=renamed)
        for keyword in node.keywords:
            yield (
                "slip_keyword",
                _with(node, keywords=[k for k in node.keywords if k is not keyword]),
            )
        yield from (("slip_order", _with(node, args=args)) for args in _swapped(node.args))
        # `score(X_valid, y_valid)` for `score(X_train, y_train)` is one slip, not two.
        for old, new in permutations(_SIDES, 2):
            names = [
                getattr(a, "id", "").replace(old, new) if old in getattr(a, "id", "") else ""
                for a in node.args
            ]
            if sum(name in self._names for name in names) > 1:
                args = [
                    _with(a, id=n) if n in self._names else a
                    for a, n in zip(node.args, names, strict=True)
                ]
                yield "slip_name", _with(node, args=args)
        if isinstance(node.func, ast.Attribute):
            yield "slip_extra_step", copy(node.func.value)
        if node.args:
            yield "slip_extra_step", copy(node.args[0])
        yield from self._with_a_step(node)

    def _of_subscript(self, node: ast.Subscript) -> Replacements:
        inner = node.slice
        if isinstance(inner, ast.List) and len(inner.elts) == 1:
            yield "slip_brackets", _with(node, slice=inner.elts[0])
        elif isinstance(inner, ast.Constant | ast.Name):
            yield "slip_brackets", _with(node, slice=ast.List([inner], ast.Load()))
        elif isinstance(inner, ast.Tuple):
            yield "slip_brackets", _with(node, slice=ast.List(inner.elts, ast.Load()))
        elif isinstance(inner, ast.Slice):
            yield (
                "slip_order",
                _with(node, slice=_with(inner, lower=inner.upper, upper=inner.lower)),
            )
        if isinstance(node.ctx, ast.Load):
            yield "slip_extra_step", copy(node.value)
            yield from self._with_a_step(node)

    def _of_binop(self, node: ast.BinOp) -> Replacements:
        yield from (("slip_operator", _with(node, op=op)) for op in _other_operators(node.op))
        # Only a small power: a large one could run for hours.
        is_small = isinstance(node.right, ast.Constant) and node.right.value in (0.5, 2, 3)
        if isinstance(node.op, ast.BitXor | ast.Mult) and is_small:
            yield "slip_operator", _with(node, op=ast.Pow())
        if not isinstance(node.op, ast.Pow):
            yield "slip_order", _with(node, left=node.right, right=node.left)
        if isinstance(right := node.right, ast.BinOp):
            yield "slip_brackets", _with(right, left=_with(node, right=right.left))
        if isinstance(left := node.left, ast.BinOp) and not isinstance(node.op, ast.Pow):
            yield "slip_brackets", _with(left, right=_with(node, left=left.right))
        yield from (("slip_extra_step", copy(side)) for side in (node.left, node.right))
        yield from self._with_a_step(node)

    def _of_compare(self, node: ast.Compare) -> Replacements:
        for n, op in enumerate(node.ops):
            for other in _other_operators(op):
                yield "slip_operator", _with(node, ops=[*node.ops[:n], other, *node.ops[n + 1 :]])

    def _of_boolop(self, node: ast.BoolOp) -> Replacements:
        yield from (("slip_operator", _with(node, op=op)) for op in _other_operators(node.op))

    def _of_unaryop(self, node: ast.UnaryOp) -> Replacements:
        yield "slip_operator", copy(node.operand)

    def _of_tuple(self, node: ast.Tuple | ast.List) -> Replacements:
        yield from (("slip_order", _with(node, elts=elts)) for elts in _swapped(node.elts))

    _of_list = _of_tuple

    def _of_expr(self, node: ast.Expr) -> Replacements:
        """`df.dropna()` on a line of its own, where `df = df.dropna()` was meant."""
        owner = getattr(getattr(node.value, "func", None), "value", None)
        if isinstance(owner, ast.Name | ast.Subscript):
            yield "slip_not_kept", ast.Assign([_with(owner, ctx=ast.Store())], node.value)
        yield "slip_extra_step", ast.Pass()

    def _of_assign(self, node: ast.Assign) -> Replacements:
        if any(
            isinstance(target, ast.Name) and target.id in _words(node.value)
            for target in node.targets
        ):
            yield "slip_extra_step", ast.Pass()

    def _of_for(self, node: ast.For) -> Replacements:
        *inside, last = node.body
        if inside[1:]:  # the first is the rehearsal's own
            yield "slip_indentation", _with(node, body=inside, orelse=[last])

    def _with_a_step(self, node: ast.expr) -> Replacements:
        """A step that a key has and this code lacks, put on after it."""
        yield "slip_operator", ast.UnaryOp(ast.USub(), node)
        for call in self._calls:
            if called_name(call) in self._own_calls:
                continue
            is_plain = all(
                isinstance(a, ast.Constant) for a in [*call.args, *(k.value for k in call.keywords)]
            )
            if isinstance(call.func, ast.Attribute) and is_plain:
                yield "slip_missing_step", _with(call, func=_with(call.func, value=node))
            elif call.args and all(isinstance(a, ast.Constant) for a in call.args[1:]):
                yield "slip_missing_step", _with(call, args=[node, *call.args[1:]])


def _confused_with(name: str) -> list[str]:
    return [other for group in _CONFUSED if name in group for other in group if other != name]


def _other_operators(op: ast.AST) -> list[Any]:
    return [
        other()
        for group in _OPERATORS
        if type(op) in group
        for other in group
        if other is not type(op)
    ]
