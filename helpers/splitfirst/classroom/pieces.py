"""An answer as a set of small pieces, which stay the same when a copy is disguised."""

import ast
import textwrap
import unicodedata
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

# Far beyond any honest answer. They bound what one student can cost.
MAX_CODE = 30_000
MAX_PROSE = 4_000
MAX_BROKEN_LINES = 200
MAX_WRAPPED_LINES = 8

# Korean endings and spacing change freely, so prose is cut by letters and not by words.
RUN_OF_LETTERS = 4
# Students leave these imports to an earlier cell.
MODULES = {"np", "pd", "sns", "plt", "sklearn", "model_selection", "metrics", "preprocessing"}
ONLY_SHOWS = {"print", "pprint", "display", "head", "tail", "info", "describe"}
OPERATORS = (ast.operator, ast.unaryop, ast.boolop, ast.cmpop)


def prose_pieces(text: str) -> frozenset[str]:
    """Every run of a few letters, without spaces and punctuation."""
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text)))
    letters = letters[:MAX_PROSE].casefold()
    starts = range(len(letters) - RUN_OF_LETTERS + 1)
    return frozenset(letters[start : start + RUN_OF_LETTERS] for start in starts)


def code_pieces(text: str) -> frozenset[str]:
    """Every statement and every operation in it, without the names that the student chose."""
    lines = [line for line in text.splitlines() if not line.lstrip().startswith("#")]
    code = textwrap.dedent("\n".join(lines)[:MAX_CODE])
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about the student's escapes, not for the instructor
        body = _parse(code) or list(_salvage(code.splitlines()[:MAX_BROKEN_LINES]))
    statements = list(_flatten(body))
    reader = _Reader()
    for statement in statements:
        reader.note_names(statement)
    for statement in statements:
        try:
            reader.read(statement)
        except (RecursionError, ValueError):  # nested too deeply, or a number too long to print
            continue
    return frozenset(reader.pieces)


def _parse(code: str) -> list[ast.stmt]:
    try:
        return ast.parse(code).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []


def _salvage(lines: Sequence[str]) -> Iterator[ast.stmt]:
    """The statements that parse on their own, from a cell with a magic or a syntax error."""
    start = 0
    while start < len(lines):
        for end in range(start + 1, start + 1 + MAX_WRAPPED_LINES):
            code = "\n".join(lines[start:end]).strip().removeprefix("%time ")
            if body := _parse(code) or _parse(code + "\n pass"):
                yield from body
                start = end
                break
        else:
            start += 1


def _flatten(body: Sequence[ast.AST]) -> Iterator[ast.AST]:
    waiting = list(body)  # a long chain of `elif` is nested too deeply for recursion
    while waiting:
        statement = waiting.pop()
        yield statement
        for block in ("body", "orelse", "handlers", "finalbody", "cases"):
            waiting += getattr(statement, block, ())


@dataclass
class _Reader:
    pieces: set[str] = field(default_factory=set)
    own: set[str] = field(default_factory=set)
    imported: dict[str, str] = field(default_factory=lambda: {name: name for name in MODULES})
    numbers: dict[str, int] = field(default_factory=dict)

    def note_names(self, statement: ast.AST) -> None:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            for alias in statement.names:
                self.imported[alias.asname or alias.name.partition(".")[0]] = alias.name
        elif isinstance(statement, ast.FunctionDef):
            self.own.update([statement.name], (each.arg for each in statement.args.args))
        elif isinstance(statement, ast.ClassDef):
            self.own.add(statement.name)
        elif isinstance(statement, ast.Assign | ast.For):
            for target in _targets(statement):
                if isinstance(target, ast.Name):
                    self.own.add(target.id)

    def read(self, statement: ast.AST) -> None:
        # Numbered anew in each statement, so that the order of the lines does not matter.
        self.numbers = {}
        parts = [part for part in self.work_of(statement) if not _is_only_names(part)]
        if parts:
            self.pieces.add(";" + " ".join(self.spell(part)[1] for part in parts))

    def work_of(self, statement: ast.AST) -> list[ast.expr]:
        """What a statement computes. Whether it returns or assigns that is the task's choice."""
        if isinstance(statement, ast.Assign):
            return [*statement.targets, statement.value]
        if isinstance(statement, ast.AugAssign):
            return [ast.BinOp(statement.target, statement.op, statement.value)]
        if isinstance(statement, ast.Return | ast.AnnAssign) and statement.value:
            return [statement.value]
        if isinstance(statement, ast.For):
            return [statement.iter]
        if isinstance(statement, ast.If | ast.While):
            return [statement.test]
        if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
            called = statement.value.func
            name = getattr(called, "id", None) or getattr(called, "attr", None)
            if name not in ONLY_SHOWS and getattr(called, "id", None) not in self.own:
                return [statement.value]
        return []

    def library_name(self, node: ast.AST) -> str:
        """`KFold` for `model_selection.KFold` and for an alias of it, however it was imported."""
        root = node
        while isinstance(root, ast.Attribute):
            root = root.value
        if not isinstance(root, ast.Name) or root.id in self.own or root.id not in self.imported:
            return ""
        return node.attr if isinstance(node, ast.Attribute) else self.imported[root.id]

    def spell(self, node: ast.AST) -> tuple[str, str]:
        """The node's label and its whole text. On the way, each operation becomes a piece."""
        if isinstance(node, ast.Name):
            return "_", f"_{self.numbers.setdefault(node.id, len(self.numbers))}"
        if isinstance(node, ast.Constant):
            return repr(node.value), repr(node.value)
        if isinstance(node, OPERATORS):
            return type(node).__name__, type(node).__name__
        label, children = self.open(node)
        shallow, whole = label, label
        for keyword, child in children:
            child_label, child_text = self.spell(child)
            shallow += f" {keyword}{child_label}"
            whole += f" {keyword}{child_text}"
        # One level deep, or one odd argument would count again in every call around it.
        if not isinstance(node, ast.Tuple | ast.List | ast.Attribute):
            self.pieces.add(shallow)
        return label, f"({whole})"

    def open(self, node: ast.AST) -> tuple[str, list[tuple[str, ast.AST]]]:
        """The node's label, and its children with their keywords."""
        if isinstance(node, ast.Attribute):
            if name := self.library_name(node):
                return name, []
            return node.attr, [("", node.value)]
        if isinstance(node, ast.Call):
            return self.open_call(node)
        children = [c for c in ast.iter_child_nodes(node) if not isinstance(c, ast.expr_context)]
        if isinstance(node, ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp):
            for loop in node.generators:
                self.own.update(n.id for n in ast.walk(loop.target) if isinstance(n, ast.Name))
        return type(node).__name__, [("", child) for child in children]

    def open_call(self, call: ast.Call) -> tuple[str, list[tuple[str, ast.AST]]]:
        children: list[tuple[str, ast.AST]] = [("", argument) for argument in call.args]
        if isinstance(call.func, ast.Name) and call.func.id in self.own:
            # The keywords of the student's own function are renamed with its parameters.
            return "call", children + [("", keyword.value) for keyword in call.keywords]
        for keyword in sorted(call.keywords, key=lambda keyword: keyword.arg or ""):
            children.append((f"{keyword.arg}=", keyword.value))
        if isinstance(call.func, ast.Name):
            return self.imported.get(call.func.id, call.func.id), children
        label, receiver = self.open(call.func)
        return label, receiver + children


def _targets(statement: ast.Assign | ast.For) -> Iterator[ast.expr]:
    for target in statement.targets if isinstance(statement, ast.Assign) else [statement.target]:
        yield from target.elts if isinstance(target, ast.Tuple | ast.List) else [target]


def _is_only_names(node: ast.expr) -> bool:
    if isinstance(node, ast.Tuple | ast.List):
        return all(isinstance(element, ast.Name) for element in node.elts)
    return isinstance(node, ast.Name)
