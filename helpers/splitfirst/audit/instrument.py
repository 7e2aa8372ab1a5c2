"""Rewrite a cell so that the value of each expression passes through the tracer.

`f(x)` becomes `see(2, see(0, f)(see(1, x)))`. The call is still made from the learner's own frame,
so `super()`, `locals()` and `df.query("@name")` work as before.
"""

import ast
import re
from dataclasses import dataclass
from typing import Any

SEE, CHANGED, BEGIN, KEY = "_audit_see", "_audit_changed", "_audit_begin", "_audit_key"
RUN = "_audit_run"  # the cells that steer a run start with this name, and are left as they are
THRESHOLD = "threshold"  # names `share > 0.5`, but not `count > 0`

_WATCHED = (ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.BinOp, ast.UnaryOp, ast.Compare)
_CONTAINERS = (ast.List, ast.Tuple, ast.Dict, ast.ListComp, ast.DictComp)
_TEST_WORD = re.compile(r"test|(?<![a-z])val(id|(?![a-z]))|테스트|검증", re.IGNORECASE)
_MUTATORS = {"append", "extend", "update", "insert", "remove"}
_ANY_OR_ALL = re.compile(r"(?:> 0|>= 1|< 1|<= 0|< len\(\w+\))(?:\.0)?$|^0 <|[=!]=| i[ns] ")


@dataclass(frozen=True)
class Site:
    """A place in the program."""

    number: int
    cell: int | str  # or the path of a module of the learner's
    line: int
    kind: str  # "Call", "Subscript", ..., "callee", "key", "change" or "unpack"
    name: str  # of the function, attribute or variable, or THRESHOLD
    operands: tuple[int, ...]
    says_test: bool  # the statement speaks of a test or a validation
    condition: int | None  # the test of the `if` around it


class Instrumenter(ast.NodeTransformer):
    """One of IPython's `ast_transformers`."""

    def __init__(self, sites: list[Site]) -> None:
        self._sites = sites
        self._operands: list[int] = []
        self._says_test = False
        self._condition: int | None = None
        self._statements = 0
        self._ranked: set[ast.AST] = set()
        self.cell: int | str = 0

    def visit_Module(self, module: ast.Module) -> ast.Module:
        if module.body and ast.unparse(module.body[0]).startswith(RUN):
            return module
        body: list[ast.stmt] = []
        for statement in module.body:
            if isinstance(self.cell, int) and getattr(statement, "module", "") != "__future__":
                self._statements += 1
                body.append(ast.Expr(_call(BEGIN, self._statements)))
            body += self._visit_block([statement])
        # Formatting the last expression would only cost time.
        return ast.fix_missing_locations(ast.Module([*body, ast.Pass()], []))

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
        if isinstance(node, ast.If):
            return self._visit_if(node)
        changed = _changed_variable(node)
        names = [changed] if changed else _unpacked_variables(node)
        self.generic_visit(node)
        if not names:
            return node
        number = self._add(node, "change" if changed else "unpack", "", self._operands)
        report = ast.Expr(_call(CHANGED, number, *(ast.Name(name, ast.Load()) for name in names)))
        return [node, ast.copy_location(report, node)]

    def _visit_if(self, node: ast.If) -> ast.If:
        outer, node.test = self._condition, self.visit(node.test)
        self._condition = next(
            (n for n in self._operands if self._sites[n].name == THRESHOLD), outer
        )
        node.body, node.orelse = self._visit_block(node.body), self._visit_block(node.orelse)
        self._condition = outer
        return node

    def _visit_block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        block = ast.Module(statements, [])
        self.generic_visit(block)
        return block.body

    def _watch(self, node: Any, kind: str) -> ast.expr:
        outer, self._operands = self._operands, []
        named = node.func if isinstance(node, ast.Call) else node
        name = getattr(named, "attr", None) or getattr(named, "id", "")
        if name in ("idxmax", "index") and isinstance(
            inner := getattr(named, "value", 0), ast.Call
        ):
            self._ranked.add(inner.func)
        if name == "value_counts" and node in self._ranked:
            name = "mode"  # as in `value_counts().idxmax()`
        if isinstance(node, ast.Compare) and not _ANY_OR_ALL.search(ast.unparse(node)):
            name = THRESHOLD
        if isinstance(node, ast.Call):
            if name != "super":  # the compiler looks for this very name
                node.func = self._watch(node.func, "callee")
            node.args = [self.visit(argument) for argument in node.args]
            node.keywords = [self.visit(keyword) for keyword in node.keywords]
        elif isinstance(node, ast.Subscript) and kind != "key":
            name = getattr(node.value, "attr", "")
            node.value = self.visit(node.value)
            key = ast.Subscript(ast.Name(KEY, ast.Load()), node.slice, ast.Load())
            node.slice = self._watch(ast.copy_location(key, node), "key")
        elif kind == "key":
            node.slice = self.visit(node.slice)
        elif kind != "Lambda":  # its body may run once for each row; the call around it is seen
            self.generic_visit(node)
        number = self._add(named, kind, name, self._operands)
        self._operands = [*outer, number]
        return ast.copy_location(_call(SEE, number, node), node)

    def _add(self, node: Any, kind: str, name: str, operands: list[int]) -> int:
        # In a chain of methods over several lines, a method is where its name is.
        line = node.end_lineno if isinstance(node, ast.Attribute) else node.lineno
        number = len(self._sites)
        context = self._says_test, self._condition
        self._sites.append(
            Site(number, self.cell, line or 1, kind, name, tuple(operands), *context)
        )
        return number


def _call(name: str, number: int, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), [ast.Constant(number), *arguments], [])


def _changed_variable(node: ast.stmt) -> str:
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


def _unpacked_variables(node: ast.stmt) -> list[str]:
    """`q1, q3 = ...` makes values that no expression has had."""
    parts = getattr(node.targets[0], "elts", []) if isinstance(node, ast.Assign) else []
    return [part.id for part in parts if isinstance(part, ast.Name)]
