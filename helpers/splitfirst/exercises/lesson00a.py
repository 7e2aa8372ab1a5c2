"""The exercises of lesson 00a."""

from typing import Any

from splitfirst.checking.exercise import Option, Values, choice, variables


def table_size(seed: int) -> Values:
    return {"n_rows": 12 + seed % 50, "n_columns": 5 + seed % 3}


@variables(
    "첫 번째 답",
    givens=table_size,
    hints=[
        "칸의 수는 행의 수와 열의 수를 곱한 값입니다. 파이썬의 곱셈 기호는 `*`입니다.",
        "답 셀의 `...`을 지우고 그 자리에 `n_rows * n_columns`를 쓴 다음, 답 셀과 채점 셀을 차례로 실행하세요.",
    ],
    why="준비 셀이 만든 두 변수를 곱해, 문제에서 정한 이름 `n_cells`에 담았습니다. 채점 셀은 이 이름에 든 값을 봅니다.",
)
def start_count_cells(n_rows: int, n_columns: int) -> Any:
    """행(가로줄)이 {{n_rows}}개, 열(세로줄)이 {{n_columns}}개인 표가 있습니다. 준비 셀을 실행하면 두 수가 `n_rows`와 `n_columns`에 담깁니다.

    이 표의 칸은 모두 몇 개일까요? 답 셀의 `...`을 계산식으로 바꿔 `n_cells`에 담으세요.
    """
    n_cells = n_rows * n_columns
    return n_cells


@start_count_cells.also
def _(n_rows: int, n_columns: int) -> Any:
    return float(sum([n_columns] * n_rows))


@start_count_cells.mistake("added_for_multiplied")
def _(n_rows: int, n_columns: int) -> Any:
    return n_rows + n_columns


@start_count_cells.mistake("answer_in_quotes", when=lambda n_cells: isinstance(n_cells, str))
def _() -> Any:
    return "n_rows * n_columns"


@start_count_cells.mistake(
    "times_sign", raises=r"(\d|n_rows|n_columns) *[xX×] *(\d|n_).*SyntaxError"
)
def _(n_rows: int, n_columns: int) -> Any:
    # Typed out, this line would keep the module itself from being read.
    return eval(f"{n_rows} × {n_columns}")


def two_scores(seed: int) -> Values:
    """The sum is odd, so that rounding down shows."""
    return {"midterm": 70 - 2 * (seed % 15), "final": 85 + 2 * (seed % 7)}


@variables(
    "일부러 틀려 보기",
    givens=two_scores,
    hints=[
        "수학에서처럼 파이썬도 나눗셈을 덧셈보다 먼저 합니다.",
        "먼저 계산할 부분을 소괄호 `( )`로 묶으세요.",
    ],
    why="괄호 안의 덧셈을 먼저 하고, 그 합을 2로 나누었습니다.",
)
def start_wrong_on_purpose(midterm: int, final: int) -> Any:
    """중간고사 점수 `midterm`과 기말고사 점수 `final`의 평균을 `average`에 담는 문제입니다. 준비 셀을 실행한 다음 이 순서로 해 보세요.

    1. 답 셀에 **틀린 답** `average = midterm + final / 2`를 그대로 쓰고 실행합니다.
    2. 채점 셀을 실행하고 진단을 읽습니다.
    3. 답을 고친 뒤 **답 셀과 채점 셀을 차례로 다시** 실행합니다.
    """
    average = (midterm + final) / 2
    return average


@start_wrong_on_purpose.also
def _(midterm: int, final: int) -> Any:
    return 0.5 * midterm + final / 2


@start_wrong_on_purpose.mistake(
    "division_before_sum",
    "두 점수의 합이 아니라 한 점수만 2로 나누었습니다. 파이썬은 나눗셈을 덧셈보다 먼저 하므로, 평균이 두 점수 어느 것보다도 커졌습니다. 어느 계산을 먼저 해야 하는지 소괄호로 알려 주세요.",
    when=lambda average, midterm, final: average in (midterm + final / 2, final + midterm / 2),
)
def _(midterm: int, final: int) -> Any:
    return midterm + final / 2


@start_wrong_on_purpose.mistake("sum_for_mean")
def _(midterm: int, final: int) -> Any:
    return midterm + final


@start_wrong_on_purpose.mistake("floor_division")
def _(midterm: int, final: int) -> Any:
    return (midterm + final) // 2


@choice(
    "고치기만 하고 실행하지 않으면",
    options=[
        Option("5가 나온다.", "edit_without_running"),
        Option("3이 나온다."),
        Option("`count`가 지워져서 오류가 난다.", "edit_erases_variable"),
    ],
    hints=[
        "코드는 Shift+Enter를 누르는 순간에만 파이썬에 전달됩니다.",
        "`count = 5`는 한 번도 전달된 적이 없습니다. 파이썬이 받은 코드는 무엇뿐일까요?",
    ],
    why="파이썬은 실행한 코드만 압니다. 답을 고쳤는데도 채점 결과가 그대로라면, 답 셀을 다시 실행했는지부터 확인하세요.",
)
def start_edit_without_run() -> None:
    """어떤 셀에 `count = 3`을 쓰고 실행했습니다. 그 셀을 `count = 5`로 고쳤지만 **실행하지는 않았습니다.** 이제 다른 셀에서 `print(count)`를 실행하면 어떻게 될까요?"""
