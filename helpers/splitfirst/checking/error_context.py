"""Read an error together with the learner's code and live objects, where its text alone misleads."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

import pandas as pd

from splitfirst.checking import messages
from splitfirst.checking.failure import Failure

# A pattern of the error, a pattern of the code, and what to say. The code is the failing line,
# a line break, and the whole cell: `\A.*` looks at that line alone.
_READINGS: list[tuple[str, str, str]] = [
    (r"bitwise_xor|for \^|'r?xor'|r?xor_|__r?xor__", r"\^", "파이썬에서 `^`는 거듭제곱이 아니라 비트 연산입니다. 거듭제곱은 `**`로 씁니다."),
    (r"Can only use \.dt accessor", "", "`.dt`는 날짜형 열에만 있는데, 이 열은 아직 날짜형이 아닙니다. 날짜처럼 보여도 문자열일 수 있으니 `pd.to_datetime`으로 바꾼 결과를 담아 두었는지 확인해 보세요."),
    (r"Can only use \.str accessor", "", "`.str`은 문자열 열에만 있습니다. 이 열의 `dtype`을 확인해 보세요."),
    ("", r"""\A.*\.(groupby|sort_values)\(\s*["'][^"']*["']\s*,\s*["']""", "기준 열 둘을 인자 둘로 따로 넘겼습니다. 둘째 인자는 다른 뜻으로 읽히니, 기준이 여럿이면 리스트 하나로 묶어 주세요."),
    (r"steps should be transformers|estimators should implement fit and transform|Last step of Pipeline should", "", "단계 자리에 변환기가 아닌 것이 들어 있습니다. 함수는 `FunctionTransformer`로 감싸야 단계가 되고, 예측 모델은 맨 끝에만 올 수 있습니다. 오류 메시지의 끝에 어느 단계인지 적혀 있습니다."),
    (r"values to unpack \(expected 3|tuple index out of range", r"(?s)ColumnTransformer\(", "`ColumnTransformer`의 항목에 빠진 것이 있습니다. 항목마다 `(이름, 변환기, 열 목록)` 세 가지가 들어갑니다."),
    (r"object is not (iterable|subscriptable)|Pipeline.__init__\(\) takes|values to unpack \(expected 2", r"(?<!\w)Pipeline\(\s*\[?\s*[A-Za-z]", "`Pipeline`은 `(이름, 단계)` 짝의 리스트를 받습니다. 이름 없이 단계만 늘어놓을 때는 `make_pipeline`을 씁니다."),
    (r"values to unpack", r"\A(?!.*,.*(=|\bin\b))", "라이브러리가 인자를 풀어 읽다가 개수가 맞지 않아 멈췄습니다. 이 줄이나 그 객체를 만든 줄에서 튜플이나 리스트로 넘긴 항목의 꼴을 확인해 보세요."),
    (r"not found in axis", r"\A.*(columns *=|axis *= *(1|.columns))", "지우려는 열이 이 표에 없습니다. 철자가 맞는지, 이미 지웠거나 처음부터 이 표에는 없는 열이 아닌지 `columns`로 확인해 보세요. 예측할 표를 따로 받았다면 거기에는 타깃 열이 없습니다."),
    (r"truth value of (a|an) \w+", r"\A(?!.*(&|\||\band\b|\bor\b))", "여러 행이 든 조건을 `if`나 `a < x < b`처럼 참·거짓 하나가 필요한 자리에 썼습니다. 행마다 따지려면 조건을 그대로 대괄호에 넣거나 `&`로 잇고, 표 전체에 대해 물으려면 `any()`나 `all()`을 붙이세요."),
    (r"Found unknown categor", r"\A(?!.*Encoder\()(?s:.*)handle_unknown *= *.(ignore|use_encoded|infrequent)", "훈련 데이터에 없던 범주를 인코더가 만났습니다. `handle_unknown`을 준 인코더가 이 줄에서 쓰는 바로 그 인코더인지 확인해 보세요."),
    (r"^KeyError: -?\d+\b", r"\A.*\.loc\[", "`.loc`은 위치가 아니라 이름표로 찾는데, 그런 이름표가 붙은 행이 없습니다. `index`를 출력해 보세요."),
    (r"'\w+' object is not callable", "", "함수가 아닌 값 뒤에 괄호 `()`를 붙였습니다. `shape`, `columns`, `coef_` 같은 속성에는 괄호가 없고, 열이나 행을 고를 때는 대괄호를 씁니다."),
    (r"(?<!argument )'(method|function|builtin_function_or_method)'", "", "메서드나 함수를 부르지 않고 값처럼 썼습니다. 이름 뒤에 괄호 `()`가 빠진 곳이 있는지 확인해 보세요."),
    (r"could not be broadcast|Can only compare identically-labeled|Length of values \(\d+\) does not match|Lengths must match|Item wrong length|Unalignable boolean|Shape of passed values", "", "길이나 모양이 다른 두 값을 짝지으려 했습니다. 이 줄에 쓴 값들의 `shape`를 출력해, 훈련 쪽과 테스트 쪽이 섞이지 않았는지 확인해 보세요."),
    (r"^IndexError", "", "있는 것보다 뒤의 위치를 고르거나, 차원보다 많은 위치를 적었습니다. 위치는 0부터 세니 `len`이나 `shape`와 견주어 보세요."),
]  # fmt: skip
_NEEDS_UNDERSCORE = "이 객체에 `{name}` 속성은 없습니다. 학습해서 얻은 값의 이름은 밑줄로 끝납니다."
_INSIDE = "`{name}` 속성은 이 객체가 아니라 그 안에 든 모델에 있습니다. 파이프라인이라면 그 단계를, 탐색이라면 가장 좋은 모델을 먼저 꺼내세요."
_NOT_OF_THIS_MODEL = (
    "이 모델은 학습을 마쳤지만 `{name}` 속성은 없습니다. 이름의 철자와 모델의 종류를 확인해 보세요."
)
_NO_SUCH_ATTRIBUTE = "`{kind}`에는 `{name}` 속성이 없습니다. 철자가 맞는지, 점 앞의 값이 생각한 종류인지 확인해 보세요."
_NEAR_NAME = "`{name}` 이름은 아직 만들지 않았습니다. 이름이 비슷한 `{near}`을(를) 쓰려던 것인지 확인해 보세요."
_NEAR_COLUMN = "`{table}`에는 `{name}` 열이 없습니다. 이름이 비슷한 열이 있으니 철자와 대소문자를 확인해 보세요."
_COLUMN_ELSEWHERE = "`{table}`에는 `{name}` 열이 없습니다. 이 열은 `{other}`에 있습니다. 어느 표에서 고르는지 확인해 보세요."


def read_in_code(failure: Failure, source: str) -> str:
    code = f"{failure.line}\n{source}"
    for pattern, code_pattern, message in _READINGS if failure.line else ():
        if re.search(pattern, failure.text) and re.search(code_pattern, code):
            return message
    return ""


def read_in_objects(error: BaseException, failure: Failure, variables: Mapping[str, Any]) -> str:
    """`variables` are those that the failing line could see."""
    with suppress(Exception):  # asking a learner's object anything may raise
        if isinstance(error, AttributeError) and error.name and error.obj is not None:
            return _of_attribute(error.obj, error.name)
        if isinstance(error, NameError) and error.name:
            known = [name for name, value in variables.items() if value is not ...]
            near = get_close_matches(error.name, known, n=1, cutoff=0.8)
            return _NEAR_NAME.format(name=error.name, near=near[0]) if near else ""
        if isinstance(error, KeyError) and isinstance(error.args[0], str):
            return next(_of_column(error.args[0], failure.line, variables), "")
    return ""


def _of_attribute(owner: Any, name: str) -> str:
    if not hasattr(owner, "get_params") or isinstance(owner, type):
        is_table = isinstance(owner, pd.DataFrame | pd.Series) and name not in (
            "append",
            "applymap",
            "dt",
            "str",
        )
        return _NO_SUCH_ATTRIBUTE.format(kind=type(owner).__name__, name=name) if is_table else ""
    if hasattr(owner, f"{name}_"):
        return _NEEDS_UNDERSCORE.format(name=name)
    inner = getattr(owner, "best_estimator_", owner)
    parts = [inner, *(step for _, step in getattr(inner, "steps", ()))]
    if any(hasattr(part, name) or hasattr(part, f"{name}_") for part in parts):
        return _INSIDE.format(name=name)
    is_fitted = any(key.endswith("_") for key in vars(owner))
    return (
        _NOT_OF_THIS_MODEL.format(name=name) if is_fitted and not hasattr(type(owner), name) else ""
    )


def _of_column(name: str, line: str, variables: Mapping[str, Any]) -> Iterator[str]:
    tables = {k: v for k, v in variables.items() if isinstance(v, pd.DataFrame) and k[0] != "_"}
    for table in re.findall(rf"""(\w+)\[["']{re.escape(name)}["']\]""", line):
        if table in tables and name not in tables[table].columns:
            shown = messages.shorten(name, 60)
            columns = [str(column).lower() for column in tables[table].columns]
            if other := next((k for k, v in tables.items() if name in v.columns), None):
                yield _COLUMN_ELSEWHERE.format(table=table, name=shown, other=other)
            elif get_close_matches(name.lower(), columns, n=1, cutoff=0.75):
                yield _NEAR_COLUMN.format(table=table, name=shown)
