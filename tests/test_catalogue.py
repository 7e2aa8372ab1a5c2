"""One name, one meaning: the catalogue against everything that the course ships."""

import ast
import re
import subprocess
import sys
import tomllib
from collections import Counter
from difflib import SequenceMatcher
from functools import cache

import pytest
from answers import ROOT

from splitfirst.checking import catalogue, known_errors
from splitfirst.checking.exercise import Option, choice, variables
from splitfirst.errors import InputError
from splitfirst.exercises import contents, find, lesson_titles

PACKAGE = ROOT / "helpers/splitfirst"
SOURCES = [*PACKAGE.rglob("*.py"), *ROOT.glob("solutions/hw*/exercises.py")]
ENTRIES = [catalogue.entry(name) for name in catalogue.names()]
# Where each call takes a mistake's name, and where its message.
CALLS = {"mistake": (0, 1), "Mistake": (0, 1), "Option": (1, 2), "Verdict": (1, 0)}
TABLE = re.compile(r"\w*(FAULTS|PROBLEMS|MESSAGES)")  # {name: message}, beside a Verdict
TOO_SIMILAR = 0.8


@cache
def modules():
    return [ast.parse(path.read_bytes()) for path in SOURCES]


def text_of(node, constants):
    if isinstance(node, ast.Name | ast.Attribute):
        node = constants.get(ast.unparse(node).removeprefix("wordings."))
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def constants_of(module):
    return {ast.unparse(n.targets[0]): n.value for n in module.body if isinstance(n, ast.Assign)}


@cache
def spelled_out():
    """(name, own message or None). Read from the source: a judge's names exist only as it runs."""
    shared = constants_of(ast.parse((PACKAGE / "exercises/wordings.py").read_bytes()))
    pairs = []
    for module in modules():
        constants, found = shared | constants_of(module), []
        for node in ast.walk(module):
            if isinstance(node, ast.Call):
                called = getattr(node.func, "attr", getattr(node.func, "id", ""))
                if called in CALLS:
                    found.append([[*node.args, None, None, None][i] for i in CALLS[called]])
        judges = any(getattr(node, "id", "") == "Verdict" for node in ast.walk(module))
        for name, table in constants.items():
            if judges and TABLE.fullmatch(name) and isinstance(table, ast.Dict):
                found += zip(table.keys, table.values, strict=True)
        pairs += [(text_of(name, {}), text_of(message, constants)) for name, message in found]
    return [(name, message) for name, message in pairs if name]


@cache
def strings():
    nodes = (node for module in modules() for node in ast.walk(module))
    return {node.value for node in nodes if isinstance(node, ast.Constant)}


def test_every_shipped_name_is_a_current_one():
    shipped = {name for name, _ in spelled_out()}
    shipped |= {mistake.name for name in contents() for mistake in find(name).mistakes}
    shipped |= {row[1] for row in known_errors.KNOWN_ERRORS + known_errors._SILENT_CHANGES}
    assert shipped - {None} - set(catalogue.names()) == set()


def test_every_entry_is_used():
    assert set(catalogue.names()) - strings() == set()


def test_no_name_stands_for_two_entries():
    tables = tomllib.loads((PACKAGE / "checking/mistakes.toml").read_text(encoding="utf-8"))
    spellings = Counter(n for name, t in tables.items() for n in [name, *t.get("formerly", [])])
    assert [name for name, count in spellings.items() if count > 1] == []
    assert all(t.keys() <= {"title", "message", "lesson", "formerly"} for t in tables.values())


@pytest.mark.parametrize("field", ["title", "message"])
def test_entries_are_distinct(field):
    texts = Counter(getattr(entry, field) for entry in ENTRIES)
    assert [text for text, count in texts.items() if count > 1] == []


def test_titles_are_short_and_print_in_a_korean_console():
    for entry in ENTRIES:
        assert len(entry.title) <= 35, entry.name
        entry.title.encode("cp949")


def test_a_default_is_two_or_three_sentences():
    for entry in ENTRIES:
        assert len(re.findall(r"[다요)][.?](?: |$)", entry.message)) in (2, 3), entry.name


def test_lessons_exist():
    assert {entry.lesson for entry in ENTRIES} <= lesson_titles().keys()


def test_no_own_message_repeats_the_default():
    repeated = [
        (name, message)
        for name, message in spelled_out()
        if message
        and SequenceMatcher(None, message, catalogue.default_message(name), False).ratio()
        >= TOO_SIMILAR
    ]
    assert repeated == []


def test_every_released_name_still_resolves():
    """Learners' progress files hold these, so the list only ever grows."""
    released = (ROOT / "tests/released_mistakes.txt").read_text(encoding="ascii").split()
    assert [name for name in released if catalogue.entry(name) is None] == []
    assert catalogue.entry("sign_lost").name == "sign_dropped"


def test_the_catalogue_is_read_at_first_need_and_without_pandas():
    code = """
import sys
from splitfirst.checking import catalogue, progress
assert catalogue._entries.cache_info().currsize == 0
assert catalogue.entry("no_seed") and "pandas" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def question():
    """문제"""
    answer = 1
    return answer


def test_a_declaration_takes_the_default_unless_it_has_its_own():
    exercise = variables("제목")(question)
    for arguments in [("no_seed",), ("no_seed", "더 정확한 말"), ("our_own", "우리 말")]:
        exercise.mistake(*arguments)(question)
    default = catalogue.entry("no_seed").message
    assert [m.message for m in exercise.mistakes] == [default, "더 정확한 말", "우리 말"]

    options = [Option("가"), Option("나", "no_seed"), Option("다", "our_own", "우리 말")]
    exercise = choice("제목", options=options)(question)
    assert [m.message for m in exercise.mistakes] == [default, "우리 말"]


def test_an_unknown_name_needs_a_message():
    with pytest.raises(InputError, match=r"^실수 'our_own'.*주세요\.$"):
        variables("제목")(question).mistake("our_own")
    with pytest.raises(InputError, match="our_own"):
        choice("제목", options=[Option("가"), Option("나", "our_own")])(question)
