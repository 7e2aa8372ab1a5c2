"""A paper, and how a declared exercise becomes one of its questions.

A reference's parameters in CAPITALS are the question's terms. The prompt quotes them, and the
worked solution has them written out. Its other parameters are data.
"""

import hashlib
import json
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import pandas as pd

from splitfirst.checking import slicing
from splitfirst.checking.cell_code import filled_in
from splitfirst.checking.exercise import Body, Exercise, Values

FIGURE = "그래프"  # the result that stands for what a cell drew
SHORT_ANSWER = "답안NN"  # takes the question's number when the paper is put together
_TERM = re.compile(r"\b[A-Z][A-Z0-9_]+\b")


@dataclass(frozen=True)
class Question:
    exercise: Exercise
    givens: Values  # its terms, and any data that does not come from earlier answers
    text: str
    solution: str
    label: str = ""
    section: str = ""
    starter: str = ""  # code with blanks or bugs
    provided: str = ""  # a cell that the candidate only runs
    stand_in: Body | None = None  # what later questions get, where the reference is too slow
    stand_in_code: str = ""  # makes the files that it reads, before a run on the worked values
    stepping_stones: Sequence[str] = ()  # asked for by name; only what is made of them is compared
    own_terms: Body | None = None  # other terms, as the candidate's earlier slip has changed them
    blank_texts: Mapping[str, str] = field(default_factory=dict)  # variable: a blank's text
    other_source: Body | None = None  # given the variables and the code: a complaint, or ""
    needs_keras: bool = False
    script: str = ""  # the file in which a 빅데이터분석기사 candidate works on it
    lead: str = ""  # what is said once, above the first question on the same data
    item: str = ""  # its lasting name in the pool, the same in every paper that draws it
    kind: str = ""  # its type of question, in Korean, as a candidate's history groups them
    study: str = ""  # the id of the lesson exercise that teaches it

    @property
    def id(self) -> str:
        return self.exercise.id

    @property
    def names(self) -> list[str]:
        return [self.numbered(name) for name in self.exercise.names]

    def numbered(self, text: str) -> str:
        return text.replace(SHORT_ANSWER, f"답안{self.label:0>2}")


@dataclass(frozen=True)
class Paper:
    intro: str
    files: Mapping[str, str]
    questions: Sequence[Question]
    added_terms: Collection[str] = ()  # constants that its declarations gained after its release

    @property
    def fingerprint(self) -> str:
        """Changes with the data and the terms, and not with the wording."""
        terms = [
            {
                name: literal(value)
                for name, value in q.givens.items()
                if _TERM.fullmatch(name) and name not in self.added_terms
            }
            for q in self.questions
        ]
        content = json.dumps([self.files, terms], sort_keys=True)
        return hashlib.sha256(content.encode()).hexdigest()[:16]


def ask(exercise: Exercise, **givens: Any) -> Question:
    """Pose a declaration with these terms."""
    terms = {name: value for name, value in givens.items() if _TERM.fullmatch(name)}
    classes = [
        f"from {value.__module__.partition('._')[0]} import {value.__name__}"
        for name, value in terms.items()
        if isinstance(value, type) and name in exercise.parameters
    ]
    code = slicing.statements(exercise.reference, keep_return=False)
    lines = [*slicing.imports(exercise.reference).splitlines(), *classes]
    imports = "\n".join(line for line in lines if line not in code.splitlines())
    code = _TERM.sub(lambda m: literal(terms[m[0]]) if m[0] in terms else m[0], code)
    if FIGURE in exercise.results:
        code += "\nplt.show()"
    solution = f"{imports}\n\n{_tidied(code)}".strip()
    return Question(exercise, givens, spoken(exercise.prompt, terms), solution)


def spoken(prompt: str, terms: Values) -> str:
    return filled_in(prompt, {name: _spoken(value) for name, value in terms.items()})


def placed(question: Question, label: str, section: str, points: int) -> Question:
    identifier = "q" + label.replace("-", "_")
    exercise = replace(question.exercise, id=identifier, points=points)
    question = replace(question, exercise=exercise, label=label, section=section)
    texts: Values = {
        name: question.numbered(getattr(question, name)) for name in ("text", "solution", "starter")
    }
    return replace(question, **texts)


def literal(value: Any) -> str:
    return value.__name__ if isinstance(value, type) else repr(value).replace("'", '"')


def csv_text(table: pd.DataFrame) -> str:
    return table.to_csv(index=False, lineterminator="\n")


def column_list(meanings: Mapping[str, str]) -> str:
    rows = [f"| `{name}` | {meaning} |" for name, meaning in meanings.items()]
    return "\n".join(["| 열 | 뜻 |", "|:--|:--|", *rows])


def _tidied(code: str) -> str:
    """Once its terms are written out, `"val_" + "mse"` is what nobody would type."""
    return code.replace('" + "', "")


def _spoken(value: Any) -> Any:
    if isinstance(value, list):
        return ", ".join(f"`{item}`" for item in value)
    return value.__name__ if isinstance(value, type) else value
