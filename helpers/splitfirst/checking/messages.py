"""What the checker says of its own. A name is never followed by a particle that depends on it."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from splitfirst.checking.compare import Difference
    from splitfirst.checking.exercise import Exercise

HEADINGS = {
    "passed": "○ 정답입니다",
    "partial": "△ 부분 점수입니다",
    "wrong": "× 아직 정답이 아닙니다",
    "error": "! 코드에서 오류가 났습니다",
    "unattempted": "… 아직 풀지 않았습니다",
}

PREPARE_COMMENT = "# 준비: 그대로 실행하세요. 답은 다음 셀에 씁니다."
STUB_COMMENT = "# ...을 지우고 코드를 쓰세요."
CHOICE_COMMENT = "# ...을 지우고 번호를 쓰세요."
CHOICE_INSTRUCTION = "고른 번호를 `answer`에 넣으세요."
# No space follows the #: left behind, it would be an IndentationError.
HELP_CELL = '#hint("{id}")  # 막히면 맨 앞의 #을 지우고 실행하세요.\n#solution("{id}")'

GIVEN_TITLE = "주어진 값"
EXAMPLE_TITLE = "함수를 시험해 볼 예시 입력 (채점에는 다른 입력도 씁니다)"
HINT_TITLE = "힌트 {count}/{total}"
MORE_HINTS = "이 셀을 다시 실행하면 다음 힌트가 나옵니다."
LAST_HINT = '마지막 힌트입니다. 그래도 막히면 `solution("{id}")`로 풀이를 볼 수 있습니다.'
SOLUTION_TITLE = "풀이"
NOT_A_NAMESPACE = "check의 두 번째 인자는 {'변수 이름': 값} 꼴의 딕셔너리여야 합니다."

FORM_TITLE = {True: "○ 답의 형식이 맞습니다", False: "× 답의 형식을 확인하세요"}
FORM_PASSED = "값이 맞는지는 제출한 뒤에 채점합니다."
NOT_PREPARED = "이 문제의 준비 셀을 먼저 실행하세요."
HIDDEN_TEST_COMMENT = "# 채점 셀: 제출한 뒤에 채점합니다. 그대로 두세요."
WRITTEN_STUB = "*이 셀을 두 번 클릭해 이 문장을 지우고 답을 쓰세요.*"
RUBRIC = "채점 기준"
NO_DECLARATIONS = "과제의 채점 기준({path})을 찾을 수 없습니다. 과제는 수업 폴더에서 채점합니다."

# Said to an instructor, after the name of the homework and of the question.
NOT_UTF8 = "{file} 파일을 읽을 수 없습니다. UTF-8로 저장하세요."
BAD_SYNTAX = "파이썬 문법이 틀렸습니다. {detail}"
CODE_RAISED = "코드에서 오류가 났습니다. {detail}"
NO_DATA_FILE = (
    "파일을 찾을 수 없습니다. 데이터는 과제의 data 폴더에 두고 `data/이름`으로 읽으세요. {detail}"
)
OWN_PATH = "학생의 컴퓨터에는 없는 경로입니다. 파일을 과제의 data 폴더에 두고 `data/이름`으로 읽으세요: {path}"
ANSWER_COUNT = "exercises.py {line}번째 줄의 답은 정답처럼 값 {count}개를 돌려주어야 합니다."
NOT_PLACED = '노트북에 놓이지 않은 문제입니다. {file}에 `# %% exercise="{id}"` 한 줄을 넣거나, 내지 않을 문제라면 exercises.py에서 빼세요.'
NAME_TAKEN = "exercises.py에서 이 이름을 두 번 써서 앞의 문제가 사라집니다. 한쪽의 이름을 바꾸세요."
NO_PROMPT = "문제의 글이 없습니다. 함수의 첫 줄에 설명 글(docstring)로 적으세요."
NO_POINTS = "배점이 없습니다. `points=10`처럼 적으세요."
BAD_POINTS = "배점은 0보다 큰 수여야 합니다. 지금 값: {value}"
BAD_CASES = "`cases`는 1 이상의 정수여야 합니다."
NO_RUBRIC = '채점 기준이 없습니다. `rubric={"기준": 10}` 꼴로 하나 이상 적으세요.'
NO_MODEL_ANSWER = "예시 답안이 없습니다. 본문에서 문자열로 `return`하세요."
RIGHT_OPTIONS = "정답인 보기(실수 이름이 없는 `Option`)는 하나여야 하는데 지금은 {count}개입니다."
NOT_A_DEF = "문제와 `givens`는 파일의 맨 바깥에 `def`로 적은 함수여야 합니다."
NO_ENTRIES = '`{name}` 함수의 마지막 줄은 `return {{"이름": 값, ...}}` 꼴이어야 합니다.'
NO_NAMES = "`{name}` 함수의 마지막 줄은 `return a, b`처럼 변수 이름만 돌려주어야 합니다. 값을 먼저 변수에 담으세요."
GIVENS_SIGNATURE = "`givens`에는 `seed` 하나를 받는 함수를 괄호 없이 이름만 적으세요."
NOT_GIVEN = "문제가 쓰는 이름이 `givens`가 돌려주는 딕셔너리에 없습니다: {names}"
ANSWER_IS_GIVEN = "답의 이름이 주어지는 값의 이름과 같습니다. 답에는 다른 이름을 쓰세요: {names}"
ANSWER_NOT_ASKED = "채점할 답의 이름이 문제의 글에 나오지 않습니다: {names}"
UNKNOWN_IN_SETTING = "`{setting}`에 적은 이름이 이 문제에 없습니다: `{name}`"
LEFT_BEHIND = "함수 밖의 상수나 함수는 노트북에 실리지 않습니다. 그것을 쓰는 본문이나 `givens` 안으로 옮기세요: {names}"
KEY_FAILS = "정답이 채점을 통과하지 못합니다. {message}"
KEY_IS_NONE = "정답 `{name}`의 값이 `None`입니다. `return`을 빠뜨렸거나 `inplace=True`의 결과를 담지 않았는지 확인하세요."
KEY_IS_BLANK = "정답 `{name}`의 값이 결측치(NaN)나 무한대뿐입니다. 결측치가 든 열로 계산했거나 고른 행이 없지 않은지 확인하세요."
KEY_NOT_COMPARABLE = "정답 `{name}`에 든 것은 값끼리 견줄 수 없습니다. 모델이나 그림이라면 `view`로 비교할 값을 정하세요."
KEY_UNSEEDED = "정답 `{name}`의 값이 실행할 때마다 달라집니다. `random_state` 같은 시드를 고정하고 문제의 글에도 적으세요."
GIVENS_UNSEEDED = "`givens`가 만드는 `{name}`의 값이 실행할 때마다 달라집니다. 난수에는 `random_state=seed`처럼 시드를 주세요."

UNATTEMPTED = "{names}의 `...` 자리에 답을 쓰고, 답 셀을 실행한 다음 이 셀을 다시 실행하세요."
STARTER_UNTOUCHED = (
    "답 셀이 아직 처음 모습 그대로입니다. 코드를 고쳐 실행한 다음 이 셀을 다시 실행하세요."
)
PARTLY_ANSWERED = "{names}에 아직 값이 없습니다. 문제에 적힌 변수를 모두 만들어 주세요."
NEAR_MISS = "`{name}` 대신 이름이 비슷한 `{typed}`만 보입니다. 대소문자와 밑줄까지 문제에 적힌 대로 맞춰 주세요."
SUPERSEDED = "이 문제의 준비 셀보다 다른 문제의 준비 셀을 나중에 실행했습니다. 변수가 바뀌었을 수 있으니 이 문제의 준비 셀부터 차례로 다시 실행하세요."
GIVENS_CHANGED = (
    "주어진 {names}의 내용이 처음과 달라져 있습니다. 답을 고친 뒤에는 준비 셀부터 다시 실행하세요."
)
NOT_AN_OPTION = "`answer`에는 1부터 {count}까지의 번호 가운데 하나만 넣어 주세요."
TOO_LARGE = "{name}에 든 값이 지나치게 많습니다.{shape} 표를 잘못 이어 붙였거나, 값이 제각각인 열을 원-핫 인코딩하지 않았는지 확인해 보세요."
NOT_FITTED = "{name}에 든 모델이 아직 학습하지 않은 상태입니다. 만들기만 하고 `fit`을 부르지 않았는지 확인해 보세요."
SWAPPED = "{first}, {second}의 값이 서로 바뀌었습니다. 값을 받거나 돌려주는 순서를 확인해 보세요."
UNPAIRED = "{first}, {second}의 행 순서가 서로 다릅니다. 한쪽만 정렬하거나 섞으면 같은 행끼리 짝이 맞지 않습니다."

NOT_A_FUNCTION = "`{name}`에 함수가 아닌 값이 들어 있습니다. `def {signature}:` 꼴로 정의하고, 함수를 부른 결과는 다른 이름에 담으세요."
WRONG_SIGNATURE = (
    "함수가 받는 인자의 개수가 문제와 다릅니다. 첫 줄을 `def {signature}:` 꼴로 써 주세요."
)
NOTHING_RETURNED = "함수가 아무것도 돌려주지 않았습니다(`None`). `print`는 화면에 보여 줄 뿐이니, 결과는 `return`으로 돌려주세요."
CHANGED_NOT_RETURNED = "함수가 받은 인자를 직접 고치기만 하고 아무것도 돌려주지 않았습니다(`None`). 결과를 `return`으로 돌려주세요."
RETURN_COUNT = "함수가 값 {count}개를 돌려주어야 합니다. `return {names}`처럼 쉼표로 이어 쓰세요."
CHANGED_ARGUMENTS = "참고: 이 함수는 인자로 받은 {names}의 내용을 직접 바꿉니다. 먼저 `.copy()`를 해 두면 함수를 부른 쪽의 원본이 그대로 남습니다."
SAME_FOR_EVERY_INPUT = "입력을 바꿔도 함수가 늘 같은 결과를 돌려줍니다. 예시의 답을 숫자로 적어 두었거나, 인자 대신 함수 밖의 변수를 쓰고 있지 않은지 확인해 보세요."
OTHER_INPUT = "준비 셀의 예시가 아닌 다른 입력에서 생긴 일입니다. 그 입력은 새 셀에서 이렇게 받아 볼 수 있습니다: `{call}`"

LEAK_INTO_TRAINING = "`{name}`의 일부 행을 바꿔 보았더니 훈련 데이터의 결과까지 달라졌습니다. 테스트 데이터의 값이 학습에 섞이는 데이터 누수입니다. 평균이나 범위 같은 기준을 어느 표에서 구했는지 확인해 보세요."
LEAK_BETWEEN_ROWS = "`{name}`의 일부 행을 바꿔 보았더니, 건드리지 않은 다른 테스트 행의 결과가 달라졌습니다. 테스트 데이터에서 무언가를 배우고 있다는 뜻입니다. 기준은 훈련 데이터에서만 구하고 테스트 데이터에는 적용만 하세요."
UNREPEATABLE = "같은 입력을 넣어도 함수의 결과가 매번 달라서 누수가 있는지 확인할 수 없습니다. 난수를 쓴다면 시드를 고정해 주세요."

SLIP = "{number}번째 줄을 살펴보세요. {kind}"
ALREADY_RIGHT = "이미 맞은 것: {names}"
ALSO_WRONG = "그 밖에 정답과 다른 것: {names}"
UNTOUCHED = "주어진 `{name}`의 값이 하나도 바뀌지 않은 채 들어 있습니다."
ROWS_MISSING = "들어 있는 행은 모두 맞고, 있어야 할 행이 빠졌습니다."
ROWS_EXTRA = "있어야 할 행은 모두 맞게 들어 있고, 없어야 할 행이 더 있습니다."
ONLY_COLUMNS = "다른 열은 모두 맞습니다. 값이 다른 열: {names}"
ONLY_WHERE_BLANK = "원래 값이 있던 칸은 모두 맞고, 비어 있던 칸만 다릅니다."
SOME_ROWS = "{total:,}행 가운데 {count:,}행만 다릅니다."
SIGN_REVERSED = "크기는 맞고 부호가 모두 반대입니다."
CONSTANT_RATIO = "값이 모두 정답과 같은 비율로 다릅니다. 곱하거나 나눈 수를 확인해 보세요."
CONSTANT_GAP = "값이 모두 정답과 같은 크기만큼 다릅니다. 더하거나 뺀 수를 확인해 보세요."
OWN_ROWS = "내 답에서 다른 곳 (색칠한 칸)"
FOLDED_HINT = "힌트 {number} 보기"

UNKNOWN_ERROR = (
    "코드를 실행하다 오류가 났습니다. 아래에서 오류가 난 줄과 오류 메시지를 읽어 보세요."
)
OWN_LINE = "{number}번째 줄: {line}"

KINDS = {
    "none": "`None`",
    "boolean": "참·거짓 값",
    "number": "숫자 하나",
    "text": "문자열",
    "class": "클래스 자체",
    "set": "값의 모음",
    "mapping": "딕셔너리",
    "values": "값의 목록",
    "table": "표",
    "model": "모델 객체",
    "function": "함수 자체",
    "other": "다른 종류의 객체",
}
KIND_ADVICE = {
    "none": " `inplace=True`나 `print`의 결과처럼 아무것도 돌려주지 않는 코드를 담지 않았는지 확인해 보세요.",
    "class": " 이름 뒤에 괄호 `()`를 붙여야 객체가 만들어집니다.",
    "function": " 이름 뒤에 괄호 `()`를 붙여야 실행한 결과가 담깁니다.",
}

DIFFERENCES = {
    "kind": "{where}에 든 값의 종류가 다릅니다. 필요한 것: {want}. 지금 든 것: {got}.{advice}",
    "value": "{where}에 든 값이 정답과 다릅니다. 지금 값: {value}",
    "rounded": "{where}에 든 값이 정답에 가깝지만 반올림되어 있습니다. 문제에서 요구하지 않았다면 반올림하지 않은 값을 그대로 담으세요.",
    "text": "{where}에 숫자가 아닌 문자열이 들어 있습니다. 지금 값: {value}",
    "blank": "{where}에 결측치(NaN)가 들어 있습니다. 값이 있어야 하는 자리입니다.",
    "filled": "{where}에 값이 들어 있지만, 결측치로 남아 있어야 하는 자리입니다. 지금 값: {value}",
    "many": "{where}에 든 값이 너무 많습니다. 지금은 {count:,}개입니다.",
    "few": "{where}에 든 값이 너무 적습니다. 지금은 {count:,}개입니다.",
    "many_rows": "{where}의 행이 너무 많습니다. 지금은 {count:,}행입니다.",
    "few_rows": "{where}의 행이 너무 적습니다. 지금은 {count:,}행입니다.",
    "many_columns": "{where}의 열이 너무 많습니다. 지금은 {count:,}열입니다.",
    "few_columns": "{where}의 열이 너무 적습니다. 지금은 {count:,}열입니다.",
    "dimensions": "{where}의 차원이 다릅니다. {ndim}차원이어야 합니다. 지금 모양은 `{shape}`입니다.",
    "not_pandas": "{where}의 자료형이 `{type}`입니다. 이 문제는 이름표가 붙은 pandas의 DataFrame이나 Series를 요구합니다.",
    "missing_columns": "{where}에 있어야 할 열이 빠졌습니다: {names}",
    "extra_columns": "{where}에 없어야 할 열이 들어 있습니다: {names}",
    "repeated_columns": "{where}에 같은 이름의 열이 두 번 이상 들어 있습니다: {names}",
    "column_order": "{where}에 필요한 열은 모두 있지만 열의 순서가 다릅니다.",
    "rows": "{where}의 행 수는 맞지만, 인덱스를 보면 정답과 다른 행이 들어 있습니다.",
    "index": "{where}의 인덱스가 0, 1, 2, …로 새로 매겨졌습니다. 원래 인덱스를 그대로 지켜 주세요.",
    "row_order": "{where}에 필요한 행은 모두 있지만 행의 순서가 다릅니다.",
    "dtype": "{where}의 값은 맞지만 자료형(dtype)이 수치형이 아닙니다. `dtypes`로 확인해 보세요.",
    "unnamed_columns": "{where}의 열 이름이 0, 1, 2, …입니다. 이 문제는 열 이름이 붙은 표를 요구합니다.",
    "not_numeric": "{where}에 자료형(dtype)이 수치형이 아닌 값이 있습니다. `dtypes`로 확인해 보세요.",
    "extra_item": "{where}에 없어야 할 값이 들어 있습니다: {value}",
    "repeated": "{where}에 같은 값이 두 번 이상 들어 있습니다.",
    "keys": "{where}의 키가 문제에 적힌 것과 다릅니다.",
}
_QUOTATION = re.compile(
    r"(\. 지금 값)?: \{(value|names)\}$|\. 지금(은| 모양은) `?\{(count|shape).*$"
)
PLACES = {
    "key": "{} 항목",
    "column": "{} 열",
    "column_position": "위치 {}의 열",
    "row": "인덱스 {} 행",
    "position": "위치 {}",
}


def spoken(exercise: "Exercise", label: str) -> str:
    """What a function returns has names only in the declaration, unless the prompt gives them."""
    results = list(exercise.results)
    if exercise.kind != "function" or label not in results or f"`{label}`" in exercise.prompt:
        return f"`{label}`"
    return (
        f"함수가 돌려준 {results.index(label) + 1}번째 결과"
        if results[1:]
        else "함수가 돌려준 결과"
    )


def describe(name: str, found: "Difference", *, secret: bool = False) -> str:
    """A secret exercise's inputs are hidden, so no value, row or column of them is quoted.

    `name` is as `spoken` gives it.
    """
    facts = dict(found.facts)
    if secret:
        facts = {key: fact for key, fact in facts.items() if key not in (*PLACES, "value", "names")}
    places = [text.format(show(facts[key])) for key, text in PLACES.items() if key in facts]
    facts["where"] = f"{name}({', '.join(places)})" if places else name
    if "got" in facts:
        facts["advice"] = KIND_ADVICE.get(facts["got"], "")
        facts["want"], facts["got"] = KINDS[facts["want"]], KINDS[facts["got"]]
    for key, present in (("value", show), ("names", names), ("type", lambda t: t.__name__)):
        if key in facts:
            facts[key] = present(facts[key])
    text = DIFFERENCES[found.kind]
    return (_QUOTATION.sub(".", text) if secret else text).format(**facts)


def too_large(exercise: "Exercise", label: str, shape: tuple[int, ...]) -> str:
    size = "" if exercise.secret else f" 지금 모양은 `{shape}`입니다."
    return TOO_LARGE.format(name=spoken(exercise, label), shape=size)


def names(items: Sequence[Any]) -> str:
    listed = ", ".join(show(item) for item in items[:5])
    return listed if len(items) <= 5 else f"{listed} 외 {len(items) - 5:,}개"


def show(value: Any) -> str:
    text = f"{value:.10g}" if isinstance(value, float) else str(value)
    return "`" + (shorten(text, 60).replace("`", "'") or "''") + "`"


def abridge(text: str, limit: int) -> str:
    """A library prints the offending array in the middle of its message, and the cure at the end."""
    line = shorten(text, 20_000)
    return line if len(line) <= limit else f"{line[: limit // 2]} … {line[-limit // 2 :]}"


def shorten(text: str, limit: int) -> str:
    """One line that any notebook file can hold, whatever the learner's text was."""
    line = " ".join(text[: limit + 1].encode(errors="replace").decode().split())
    return line if len(text) <= limit else line[:limit] + "…"
