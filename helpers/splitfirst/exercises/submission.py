"""Read a House Prices submission, and name what Kaggle would refuse or punish."""

import csv
import io
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd
from pandas import DataFrame, Series

from splitfirst.checking.cards import Card
from splitfirst.checking.catalogue import default_message
from splitfirst.checking.exercise import Verdict
from splitfirst.checking.messages import shorten
from splitfirst.checking.result import Result
from splitfirst.datasets import load

HEADER = ["Id", "SalePrice"]
MAX_BYTES = 1_000_000  # a right file has about 35,000
# Far outside the training prices (34,900 to 755,000), so that a merely weak model is let through.
PLAUSIBLE_PRICE = (5_000, 5_000_000)
PLAUSIBLE_MEDIAN = (80_000, 400_000)
MANSION_PRICE = 1_000_000

# Only where there is something more exact to say than the catalogue does.
PROBLEMS = {
    "csv_index": "표의 인덱스가 열 하나로 함께 저장되었습니다. 제출 파일에는 `Id`와 `SalePrice` 두 열만 있어야 합니다. `to_csv`의 `index` 인자를 확인해 보세요.",
    "csv_header": "첫 줄이 `Id,SalePrice`가 아닙니다. Kaggle은 첫 줄의 이름으로 열을 찾습니다. 대소문자와 공백까지 맞추고, 이 두 열만 저장하세요.",
    "test_rows_dropped": "예측이 빠진 집이 있습니다. Kaggle은 1,459채가 모두 있어야 파일을 받습니다. 테스트 데이터에서 결측치나 이상치가 있는 행을 지우지 않았는지 확인해 보세요.",
    "log_not_inverted": "가격이 아직 로그 눈금에 있습니다. Kaggle은 이 값을 몇 달러짜리 집으로 읽고 큰 오차를 매깁니다. 타깃에 취한 `log1p`를 되돌렸는지 확인해 보세요.",
}
ACCEPTED = "1,459채의 `Id`가 한 번씩 있고, 가격도 달러 눈금에 있습니다. 형식만 살폈으므로 점수는 Kaggle에 올려야 알 수 있습니다."
MANSION_NOTE = "참고: 100만 달러가 넘는 예측이 있습니다. 훈련 데이터의 어느 집보다도 훨씬 비싸니, 모델이 훈련 범위 밖으로 너무 멀리 나가지 않았는지 살펴보세요."
TITLES = {True: "○ 제출할 수 있는 파일입니다", False: "× 제출하기 전에 고칠 곳이 있습니다"}

_NUMBER = r"(?i)[+-]?(?:(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:e[+-]?[0-9]+)?|inf)"
_BLANKS = ["", "nan", "na", "<na>", "n/a", "#n/a", "none", "null"]

Problem = tuple[str, str]  # a mistake's name, and what in the file shows it


class SubmissionResult(Result):
    """Not an exercise's result: it shows no points, and gives nbgrader no score."""

    @property
    def card(self) -> Card:
        card = super().card
        return Card(card.tone, TITLES[self.passed], card.text, card.code)

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, str], dict[str, Any]]:
        return {"text/html": self.card._repr_html_(), "text/plain": str(self)}, {}


def check_submission(path: str | os.PathLike[str] = "submission.csv") -> Result:
    """House Prices 제출 파일에서 Kaggle이 거절하거나 크게 감점할 곳을 찾아 줍니다."""
    verdict = judge_submission(path)
    return SubmissionResult(
        exercise_id="check_submission",
        status="wrong" if verdict.mistake else "passed",
        points=verdict.share,
        max_points=1,
        mistake=verdict.mistake,
        message="\n".join(filter(None, [verdict.message, verdict.code])),
        code=verdict.code,
    )


def judge_submission(path: object) -> Verdict:
    """Every problem that can be told apart, named after the first."""
    try:
        table = _as_table(_read_rows(path))
    except _Unreadable as refusal:
        return _refuse([refusal.problem])
    if problems := [*_column_problems(table), *_id_problems(table), *_price_problems(table)]:
        return _refuse(problems)
    prices = table["SalePrice"].map(float)
    if not _follows_the_houses(prices.set_axis(table["Id"].map(int))):
        return _refuse([("price_unpaired", _price_range(prices))])
    note = f"\n{MANSION_NOTE}" if prices.max() > MANSION_PRICE else ""
    return Verdict(ACCEPTED + note, share=1, code=_price_range(prices))


def message_for(name: str) -> str:
    return PROBLEMS.get(name) or default_message(name)


def _refuse(problems: list[Problem]) -> Verdict:
    message = "\n".join(message_for(name) for name, _ in problems)
    return Verdict(message, problems[0][0], code="\n".join(shown for _, shown in problems))


class _Unreadable(Exception):
    """A problem that leaves no table to look at."""

    def __init__(self, name: str, shown: str = "") -> None:
        self.problem = (name, shown)


def _read_rows(path: object) -> dict[int, list[str]]:
    """By line number, and as text: pandas would quietly mend what Kaggle does not."""
    if not isinstance(path, str | os.PathLike):
        raise _Unreadable("not_a_path")
    file = Path(path)
    name = f"파일: {shorten(file.name, 80)}"
    try:
        if not file.is_file():
            raise _Unreadable("file_missing", name)
        if (size := file.stat().st_size) > MAX_BYTES:
            raise _Unreadable("file_too_large", f"{name} ({size:,}바이트)")
        reader = csv.reader(io.StringIO(file.read_text(encoding="utf-8-sig")))
        numbered = [(reader.line_num, row) for row in reader]
    except OSError:
        raise _Unreadable("file_missing", name) from None
    except (UnicodeDecodeError, csv.Error):
        raise _Unreadable("file_not_csv", name) from None
    rows = {number: row for number, row in numbered if ",".join(row).strip()}
    if len(rows) < 2:
        raise _Unreadable("file_empty", name)
    return rows


def _as_table(rows: dict[int, list[str]]) -> DataFrame:
    (first, header), *body = rows.items()
    shown = _line(first, header)
    if len(header) == 1 and re.search(r"[;\t|]|^Id +SalePrice$", header[0]):
        raise _Unreadable("csv_separator", shown)
    named = [name for name in header if not re.fullmatch(r"|index|Unnamed: \d+", name)]
    # An index is saved in front. A nameless column at the end is a stray comma.
    if sorted(named) != HEADER or header[-2:] != named:
        raise _Unreadable("csv_index" if header == ["Id", *HEADER] else "csv_header", shown)
    for number, row in body:
        if len(row) != len(header):
            raise _Unreadable("csv_ragged", _line(number, row))
    cells = [[cell.strip() for cell in row] for _, row in body]
    return DataFrame(cells, index=[number for number, _ in body], columns=header, dtype=object)


def _column_problems(table: DataFrame) -> Iterator[Problem]:
    if len(table.columns) > len(HEADER):
        yield "csv_index", f"열 이름: {shorten(','.join(table.columns), 80)}"


def _id_problems(table: DataFrame) -> Iterator[Problem]:
    if (odd := ~table["Id"].str.fullmatch("[0-9]{1,9}")).any():
        yield "id_not_integer", _first_of(table, odd)
        return
    ids, wanted = table["Id"].map(int), load("house_prices_test")["Id"]
    if (repeated := ids.duplicated()).any():
        yield "id_repeated", _first_of(table, repeated)
    if (unknown := ~ids.isin(wanted)).any():
        yield "id_unknown", _first_of(table, unknown)
    elif len(missing := wanted[~wanted.isin(ids)]):
        yield "test_rows_dropped", f"빠진 Id: {missing.iloc[0]} (모두 {len(missing):,}개)"


def _price_problems(table: DataFrame) -> Iterator[Problem]:
    blank = table["SalePrice"].str.lower().isin(_BLANKS)
    is_number = table["SalePrice"].str.fullmatch(_NUMBER)
    if blank.any():
        yield "prediction_blank", _first_of(table, blank)
    if (odd := ~blank & ~is_number).any():
        yield "price_not_number", _first_of(table, odd)
    if not is_number.any():
        return
    prices = table.loc[is_number, "SalePrice"].map(float)
    if 2 < prices.median() < 20:  # natural and common logarithms, taken once or twice
        yield "log_not_inverted", _price_range(prices)
    elif (low := prices <= 0).any():
        yield "price_not_positive", _first_of(table, low)
    elif (wild := ~prices.between(*PLAUSIBLE_PRICE)).any():
        yield "price_absurd", _first_of(table, wild)
    elif not PLAUSIBLE_MEDIAN[0] < prices.median() < PLAUSIBLE_MEDIAN[1]:
        yield "price_absurd", _price_range(prices)
    elif len(prices) > 1 and prices.max() - prices.min() < 1:
        yield "price_constant", _price_range(prices)


def _follows_the_houses(prices: Series) -> bool:
    """Shuffled prices give a rank correlation of 0 ± 0.03, and even a poor model 0.3 or more."""
    houses = load("house_prices_test").set_index("Id")[["GrLivArea", "OverallQual"]]
    return bool(pd.concat([prices, houses], axis=1).rank().corr().iloc[0, 1:].max() > 0.15)


def _line(number: int, cells: list[str]) -> str:
    return f"{number}번째 줄: {shorten(','.join(cells), 80)}"


def _first_of(table: DataFrame, marked: Series) -> str:
    number = int(marked.idxmax())
    return f"{_line(number, list(table.loc[number]))} (이런 줄이 모두 {marked.sum():,}개)"


def _price_range(prices: Series) -> str:
    digits = 0 if prices.median() > 1000 else 2
    low, middle, high = (f"{price:,.{digits}f}" for price in prices.agg(["min", "median", "max"]))
    return f"가격의 최솟값 {low}, 중앙값 {middle}, 최댓값 {shorten(high, 20)}"
