"""Rewrite a cell so that the value of each expression passes through the tracer.

`f(x)` becomes `see(2, see(0, f)(see(1, x)))`. The call is still made from the learner's own frame,
so `super()`, `locals()` and `df.query("@name")` work as before.
"""

import ast
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from splitfirst.audit.results import Place

SEE, CHANGED, KEY = "_audit_see", "_audit_changed", "_audit_key"
STATEMENTS = "_audit_statements"
RUN = "_audit_run"  # the cells that steer a run start with this name, and are left as they are
# Names of sites that the code gives none: `share > 0.5`, `count > 0` and `ranked[:5]`.
THRESHOLD, ANY_OR_ALL, SLICE = "a threshold", "any or all", "a slice"

STATISTICS = {"mean", "median", "mode", "std", "var", "min", "max", "sum", "count", "describe"}
STATISTICS |= {"quantile", "percentile", "skew", "kurt", "kurtosis", "ptp", "average", "idxmax"}
STATISTICS |= {"corr", "corrwith", "corrcoef", "cov", "value_counts", "agg", "pivot_table"}
STATISTICS |= {"pearsonr", "spearmanr", "ttest_ind", "f_oneway", "chi2_contingency", "crosstab"}
STATISTICS |= {"chi2", "f_classif", "f_regression", "mutual_info_classif", "mutual_info_regression"}
STATISTICS |= {"variance_inflation_factor", "histogram"}
STATISTICS |= {f"nan{name}" for name in STATISTICS}
# Each of these gives a row a value that depends on all the other rows.
_RESCALINGS = {"qcut", "rank", "zscore", "scale", "minmax_scale", "robust_scale", "winsorize"}

_WATCHED = (ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.BinOp, ast.UnaryOp, ast.Compare)
_CONTAINERS = (ast.List, ast.Tuple, ast.Dict, ast.ListComp, ast.DictComp)
_TEST_WORD = re.compile(r"test|(?<![a-z])val(id|(?![a-z]))|테스트|검증", re.IGNORECASE)
_MUTATORS = {"append", "extend", "update", "insert", "remove"}
_ANY_OR_ALL = re.compile(r"(?:> 0|>= 1|< 1|<= 0|< len\(\w+\))(?:\.0)?$|^0 <|[=!]=| is ")


@dataclass(frozen=True)
class Site:
    """A place in the program."""

    number: int
    cell: int | str  # or the path of a module of the learner's
    line: int
    kind: str  # "Call", "Subscript", ..., "callee", "key", or a kind of `_aftermath`
    name: str  # of the function, attribute or variable
    operands: tuple[int, ...]
    says_test: bool  # the statement speaks of a test or a validation
    conditions: tuple[int, ...]  # the tests of the `if`s around it, and what its loops go over
    pools_rows: bool = False  # a call that returns rows, each computed from the others too

    @property
    def place(self) -> Place:
        return Place(cell=self.cell or None, line=self.line)


class Instrumenter(ast.NodeTransformer):
    """One of IPython's `ast_transformers`."""

    def __init__(self, sites: list[Site], number: Callable[[ast.stmt, int], int]) -> None:
        self._sites, self._number = sites, number
        self._operands: list[int] = []
        self._says_test = False
        self._conditions: tuple[int, ...] = ()
        self.cell: int | str = 0

    def visit_Module(self, module: ast.Module) -> ast.Module:
        if module.body and ast.unparse(module.body[0]).startswith(RUN):
            return module
        body: list[ast.stmt] = []
        for statement in module.body:
            if isinstance(self.cell, int) and getattr(statement, "module", "") != "__future__":
                body.append(self._guarded(statement, self.cell))
            else:
                body += self._visit_block([statement])
        # Formatting the last expression would only cost time.
        return ast.fix_missing_locations(ast.Module([*body, ast.Pass()], []))

    def _guarded(self, statement: ast.stmt, cell: int) -> ast.stmt:
        begin = f"{STATEMENTS}.begin({self._number(statement, cell)})"
        guard: Any = ast.parse(f"if {begin}:\n with {STATEMENTS}: pass").body[0]
        guard.body[0].body = self._visit_block([statement])
        return guard

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.Lambda) and node.args.args:
            return self._watch(node, "Lambda")
        if isinstance(node, ast.pattern | ast.arguments):
            return node
        if isinstance(node, ast.stmt):
            return self._visit_statement(node)
        is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        if isinstance(node, _WATCHED + _CONTAINERS) and is_read:
            return self._watch(node, type(node).__name__)
        return super().visit(node)

    def _visit_statement(self, node: ast.stmt) -> Any:
        self._operands = []
        self._says_test = not hasattr(node, "body") and bool(_TEST_WORD.search(ast.unparse(node)))
        if isinstance(node, ast.If | ast.For):
            return self._visit_branching(node)
        kind, name, names = _aftermath(node)
        self.generic_visit(node)
        if not names:
            return node
        number = self._add(node, kind, name, self._operands)
        report = ast.Expr(_call(CHANGED, number, *(ast.Name(name, ast.Load()) for name in names)))
        return [node, ast.copy_location(report, node)]

    def _visit_branching(self, node: ast.If | ast.For) -> ast.stmt:
        outer = self._conditions
        if isinstance(node, ast.If):
            node.test = self.visit(node.test)
            self._conditions += tuple(n for n in self._operands if self._sites[n].name == THRESHOLD)
        else:
            node.iter = self.visit(node.iter)
            self._conditions += tuple(self._operands)
        node.body, node.orelse = self._visit_block(node.body), self._visit_block(node.orelse)
        self._conditions = outer
        return node

    def _visit_block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        block = ast.Module(statements, [])
        self.generic_visit(block)
        return block.body

    def _watch(self, node: Any, kind: str) -> ast.expr:
        outer, self._operands = self._operands, []
        named = node.func if isinstance(node, ast.Call) else node
        name = name_of(named)
        pools_rows = kind == "Call" and _pools_rows(node, name)
        if kind == "Call" and name == "rolling" and any(k.arg == "closed" for k in node.keywords):
            name = "shift"  # such a window leaves out its own row
        if isinstance(node, ast.Compare):
            name = ANY_OR_ALL if _ANY_OR_ALL.search(ast.unparse(node)) else THRESHOLD
        if isinstance(node, ast.Call):
            if name != "super":  # the compiler looks for this very name
                node.func = self._watch(node.func, "callee")
            node.args = [self.visit(argument) for argument in node.args]
            node.keywords = [self.visit(keyword) for keyword in node.keywords]
        elif isinstance(node, ast.Subscript) and kind != "key":
            name = getattr(node.value, "attr", "")
            is_position = isinstance(getattr(node.slice, "value", None), int)
            if name not in ("loc", "iloc") and (is_position or isinstance(node.slice, ast.Slice)):
                name = SLICE
            node.value = self.visit(node.value)
            key = ast.Subscript(ast.Name(KEY, ast.Load()), node.slice, ast.Load())
            node.slice = self._watch(ast.copy_location(key, node), "key")
        elif kind == "key":
            node.slice = self.visit(node.slice)
        elif kind != "Lambda":  # its body may run once for each row; the call around it is seen
            self.generic_visit(node)
        number = self._add(named, kind, name, self._operands, pools_rows)
        self._operands = [*outer, number]
        return ast.copy_location(_call(SEE, number, node), node)

    def _add(
        self, node: Any, kind: str, name: str, operands: list[int], pools_rows: bool = False
    ) -> int:
        # In a chain of methods over several lines, a method is where its name is.
        line = node.end_lineno if isinstance(node, ast.Attribute) else node.lineno
        number = len(self._sites)
        context = self._says_test, self._conditions, pools_rows
        self._sites.append(
            Site(number, self.cell, line or 1, kind, name, tuple(operands), *context)
        )
        return number


def _call(name: str, number: int, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), [ast.Constant(number), *arguments], [])


def _pools_rows(call: ast.Call, name: str) -> bool:
    """As `qcut(x, 4)`, `transform("mean")` and `apply(lambda column: column / column.max())` do."""
    options = {keyword.arg: getattr(keyword.value, "value", None) for keyword in call.keywords}
    if options.get("axis") in (1, "columns"):
        return False
    if name == "cut":  # a number of bins is spread over the range
        bins = getattr(call.args[1], "value", None) if call.args[1:] else options.get("bins")
        return isinstance(bins, int)
    if name not in ("apply", "transform") or not call.args:
        return name in _RESCALINGS
    function = call.args[0]
    if not isinstance(function, ast.Lambda):
        return (
            function.value if isinstance(function, ast.Constant) else name_of(function)
        ) in STATISTICS
    parameters = [argument.arg for argument in function.args.args[:1]]
    return any(
        name_of(node.func) in STATISTICS - {"count"}
        and any(
            name_of(part) in parameters
            for part in [getattr(node.func, "value", node), *node.args[:1]]
        )
        for node in ast.walk(function.body)
        if isinstance(node, ast.Call)
    )


def name_of(node: ast.AST) -> str:
    return getattr(node, "attr", None) or getattr(node, "id", "")


def _aftermath(node: ast.stmt) -> tuple[str, str, list[str]]:
    """The kind and name of the site that follows the statement, and the variables that it reports."""
    target = node.targets[0] if isinstance(node, ast.Assign) else None
    if changed := changed_variable(node):
        method = getattr(getattr(node, "value", None), "func", None)
        return "change", getattr(target or method, "attr", ""), [changed]
    if isinstance(target, ast.Name):
        is_typed = isinstance(getattr(node, "value", None), ast.List | ast.BinOp)
        return "type" if is_typed else "bind", target.id, [target.id]
    # `q1, q3 = ...` makes values that no expression has had.
    return (
        "unpack",
        "",
        [part.id for part in getattr(target, "elts", []) if isinstance(part, ast.Name)],
    )


def changed_variable(node: ast.stmt) -> str:
    """The variable whose object the statement changes in place, if there is one."""
    target: ast.expr | None = None
    if isinstance(node, ast.AugAssign):
        target = node.target
    elif isinstance(node, ast.Assign | ast.Delete):
        target = next(
            (t for t in node.targets if isinstance(t, ast.Subscript | ast.Attribute)), None
        )
    elif isinstance(node, ast.Expr) and isinstance(call := node.value, ast.Call):
        in_place = any(keyword.arg == "inplace" for keyword in call.keywords)
        if in_place or getattr(call.func, "attr", "") in _MUTATORS:
            target = call.func
    while isinstance(target, ast.Subscript | ast.Attribute):
        target = target.value
    return target.id if isinstance(target, ast.Name) else ""
