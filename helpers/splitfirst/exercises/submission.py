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

PROBLEMS = {
    "not_a_path": '파일 이름이 아닌 값을 받았습니다. 표를 `to_csv`로 저장한 다음, `"submission.csv"`처럼 그 파일의 이름을 따옴표 안에 적어 주세요.',
    "file_missing": "그런 이름의 파일을 열 수 없습니다. `to_csv`로 저장하는 셀을 실행했는지, 파일이 이 노트북과 같은 폴더에 있는지 확인해 보세요.",
    "file_too_large": "제출 파일이라기에는 너무 큽니다. 열 두 개에 1,459행이면 수십 KB입니다. 다른 표를 저장하지 않았는지 확인해 보세요.",
    "file_not_csv": "UTF-8로 쓴 CSV 파일로 읽히지 않습니다. 엑셀 파일이나 압축 파일이거나, 인코딩이나 따옴표가 어긋난 파일입니다. `to_csv`로 다시 저장하세요.",
    "file_empty": "파일에 예측이 한 줄도 없습니다. 저장한 표가 비어 있지 않은지 `shape`로 확인해 보세요.",
    "csv_separator": "열이 쉼표가 아닌 글자로 나뉘어 있습니다. Kaggle은 쉼표로 나눈 파일만 읽습니다. `sep` 인자 없이 `to_csv`로 다시 저장하세요.",
    "csv_index": "표의 인덱스가 열 하나로 함께 저장되었습니다. 제출 파일에는 `Id`와 `SalePrice` 두 열만 있어야 합니다. `to_csv`의 `index` 인자를 확인해 보세요.",
    "csv_header": "첫 줄이 `Id,SalePrice`가 아닙니다. Kaggle은 첫 줄의 이름으로 열을 찾습니다. 대소문자와 공백까지 맞추고, 이 두 열만 저장하세요.",
    "csv_ragged": "값이 두 개가 아닌 줄이 있습니다. 가격에 쉼표가 들어갔거나 표가 아닌 글이 섞이면 이렇게 됩니다. 한 줄에는 `Id`와 가격만 적습니다.",
    "id_not_integer": "`Id`가 비어 있거나 정수가 아닌 줄이 있습니다. `1461.0`처럼 소수점이 붙어도 다른 `Id`로 읽힐 수 있습니다. 테스트 파일의 `Id` 열을 손대지 말고 그대로 쓰세요.",
    "id_repeated": "같은 `Id`가 두 번 이상 나옵니다. 집 한 채에 예측은 하나여야 합니다. 표를 이어 붙였거나 파일에 덧붙여 저장하지 않았는지 확인해 보세요.",
    "id_unknown": "테스트 파일에 없는 `Id`가 있습니다. 테스트 파일의 `Id`는 1461부터 2919까지입니다. 행 번호나 훈련 파일의 `Id`를 쓰지 않았는지 확인해 보세요.",
    "test_rows_dropped": "예측이 빠진 집이 있습니다. Kaggle은 1,459채가 모두 있어야 파일을 받습니다. 테스트 데이터에서 결측치나 이상치가 있는 행을 지우지 않았는지 확인해 보세요.",
    "price_blank": "가격이 비어 있는 줄이 있습니다. 빈칸이 하나만 있어도 채점할 수 없습니다. 예측에 `NaN`이 있는지, 인덱스가 다른 Series를 한 표에 넣지 않았는지 확인해 보세요.",
    "price_not_number": "가격이 숫자로 읽히지 않는 줄이 있습니다. 통화 기호, 자릿수 쉼표, 대괄호 없이 `169277.05`처럼 숫자만 적어야 합니다.",
    "log_not_inverted": "가격이 아직 로그 눈금에 있습니다. Kaggle은 이 값을 몇 달러짜리 집으로 읽고 큰 오차를 매깁니다. 타깃에 취한 `log1p`를 되돌렸는지 확인해 보세요.",
    "price_not_positive": "가격이 0이거나 음수인 집이 있습니다. 이 대회는 가격에 로그를 취해 채점하므로 가격은 양수여야 합니다. 로그 가격으로 학습한 뒤 되돌리면 이런 값이 나오지 않습니다.",
    "price_absurd": "집값이라고 보기 어려운 가격이 있습니다. 훈련 데이터의 집은 34,900달러에서 755,000달러 사이입니다. 단위가 달러인지, 로그를 한 번만 되돌렸는지, 테스트 데이터도 같은 전처리를 거쳤는지 확인해 보세요.",
    "price_constant": "모든 집의 가격이 같습니다. Kaggle이 받아 주기는 하지만 평균만 답한 점수가 나옵니다. 라쏘의 `alpha`가 너무 커서 계수가 모두 0이 되지 않았는지 확인해 보세요.",
    "price_unpaired": "가격이 집의 면적과도 품질과도 함께 오르지 않습니다. `Id`와 예측의 짝이 어긋나면 이렇게 됩니다. 한쪽만 정렬하거나 섞지 않았는지 확인해 보세요.",
}
ACCEPTED = "1,459채의 `Id`가 한 번씩 있고, 가격도 달러 눈금에 있습니다. 형식만 살폈으므로 점수는 Kaggle에 올려야 알 수 있습니다."
MANSION_NOTE = "참고: 100만 달러가 넘는 예측이 있습니다. 훈련 데이터의 어느 집보다도 훨씬 비싸니, 모델이 훈련 범위 밖으로 너무 멀리 나가지 않았는지 살펴보세요."
TITLES = {True: "○ 제출할 수 있는 파일입니다", False: "× 제출하기 전에 고칠 곳이 있습니다"}

_NUMBER = r"(?i)[+-]?(?:(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:e[+-]?[0-9]+)?|inf)"
_BLANKS = ["", "nan", "na", "<na>", "n/a", "#n/a", "none", "null"]

Problem = tuple[str, str]  # a key of PROBLEMS, and what in the file shows it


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


def _refuse(problems: list[Problem]) -> Verdict:
    message = "\n".join(PROBLEMS[name] for name, _ in problems)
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
        yield "price_blank", _first_of(table, blank)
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
