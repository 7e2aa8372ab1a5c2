"""`check_submission`: House Prices' layout, and the prices that Kaggle would punish."""

import os
from collections.abc import Iterator
from typing import Any

import pandas as pd
from pandas import Series

from splitfirst.checking.cards import Card
from splitfirst.checking.exercise import Verdict
from splitfirst.checking.messages import shorten
from splitfirst.checking.prediction_file import Layout, Predictions, Problem, check_file
from splitfirst.checking.result import Result
from splitfirst.datasets import load

# Far outside the training prices (34,900 to 755,000), so that a merely weak model is let through.
PLAUSIBLE_PRICE = (5_000, 5_000_000)
PLAUSIBLE_MEDIAN = (80_000, 400_000)
MANSION_PRICE = 1_000_000

# Only where there is something more exact to say than the catalogue does.
PROBLEMS = {
    "csv_index": "표의 인덱스가 열 하나로 함께 저장되었습니다. 제출 파일에는 `Id`와 `SalePrice` 두 열만 있어야 합니다. `to_csv`의 `index` 인자를 확인해 보세요.",
    "csv_header": "첫 줄이 `Id,SalePrice`가 아닙니다. Kaggle은 첫 줄의 이름으로 열을 찾습니다. 대소문자와 공백까지 맞추고, 이 두 열만 저장하세요.",
    "test_rows_dropped": "예측이 빠진 집이 있습니다. Kaggle은 1,459채가 모두 있어야 파일을 받습니다. 테스트 데이터에서 결측치나 이상치가 있는 행을 지우지 않았는지 확인해 보세요.",
    "log_not_inverted": "가격이 아직 로그 스케일에 있습니다. Kaggle은 이 값을 몇 달러짜리 집으로 읽고 큰 오차를 매깁니다. 타깃에 취한 `log1p`를 되돌렸는지 확인해 보세요.",
    "csv_separator": "열이 쉼표가 아닌 글자로 나뉘어 있습니다. Kaggle은 쉼표로 나눈 파일만 읽습니다. `sep` 인자 없이 `to_csv`로 다시 저장하세요.",
    "csv_ragged": "값이 두 개가 아닌 줄이 있습니다. 가격에 쉼표가 들어갔거나 표가 아닌 글이 섞이면 이렇게 됩니다. 한 줄에는 `Id`와 가격만 적습니다.",
    "id_repeated": "같은 `Id`가 두 번 이상 나옵니다. 집 한 채에 예측은 하나여야 합니다. 표를 이어 붙였거나 파일에 덧붙여 저장하지 않았는지 확인해 보세요.",
    "id_unknown": "테스트 파일에 없는 `Id`가 있습니다. 테스트 파일의 `Id`는 1461부터 2919까지입니다. 행 번호나 훈련 파일의 `Id`를 쓰지 않았는지 확인해 보세요.",
    "file_too_large": "제출 파일이라기에는 너무 큽니다. 열 두 개에 1,459행이면 수십 KB입니다. 다른 표를 저장하지 않았는지 확인해 보세요.",
}
ACCEPTED = "1,459채의 `Id`가 한 번씩 있고, 가격도 달러 스케일에 있습니다. 형식만 살폈으므로 점수는 Kaggle에 올려야 알 수 있습니다."
MANSION_NOTE = "참고: 100만 달러가 넘는 예측이 있습니다. 훈련 데이터의 어느 집보다도 훨씬 비싸니, 모델이 훈련 범위 밖으로 너무 멀리 나가지 않았는지 살펴보세요."
TITLES = {True: "○ 제출할 수 있는 파일입니다", False: "× 제출하기 전에 고칠 곳이 있습니다"}

_NUMBER = r"(?i)[+-]?(?:(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:e[+-]?[0-9]+)?|inf)"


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
    layout = house_layout()
    found = check_file(path, layout)
    if problems := [*found.problems, *_price_problems(found)]:
        return layout.refusal(*problems)
    prices = found.values.map(float)
    if not _follows_the_houses(prices.set_axis(found.cells["Id"].map(int))):
        return layout.refusal(Problem("price_unpaired", _price_range(prices)))
    note = f"\n{MANSION_NOTE}" if prices.max() > MANSION_PRICE else ""
    return Verdict(ACCEPTED + note, share=1, code=_price_range(prices))


def house_layout() -> Layout:
    ids = load("house_prices_test")["Id"]
    return Layout("SalePrice", len(ids), ids, PROBLEMS)


def message_for(name: str) -> str:
    return house_layout().message_for(name)


def _price_problems(found: Predictions) -> Iterator[Problem]:
    is_number = found.values.str.fullmatch(_NUMBER).astype(bool)
    if not is_number.all():
        yield Problem("price_not_number", found.first_of(~is_number))
    if not is_number.any():
        return
    prices = found.values[is_number].map(float)
    if 2 < prices.median() < 20:  # natural and common logarithms, taken once or twice
        yield Problem("log_not_inverted", _price_range(prices))
    elif (low := prices <= 0).any():
        yield Problem("price_not_positive", found.first_of(low))
    elif (wild := ~prices.between(*PLAUSIBLE_PRICE)).any():
        yield Problem("price_absurd", found.first_of(wild))
    elif not PLAUSIBLE_MEDIAN[0] < prices.median() < PLAUSIBLE_MEDIAN[1]:
        yield Problem("price_absurd", _price_range(prices))
    elif len(prices) > 1 and prices.max() - prices.min() < 1:
        yield Problem("price_constant", _price_range(prices))


def _follows_the_houses(prices: Series) -> bool:
    """Shuffled prices give a rank correlation of 0 ± 0.03, and even a poor model 0.3 or more."""
    houses = load("house_prices_test").set_index("Id")[["GrLivArea", "OverallQual"]]
    return bool(pd.concat([prices, houses], axis=1).rank().corr().iloc[0, 1:].max() > 0.15)


def _price_range(prices: Series) -> str:
    digits = 0 if prices.median() > 1000 else 2
    low, middle, high = (f"{price:,.{digits}f}" for price in prices.agg(["min", "median", "max"]))
    return f"가격의 최솟값 {low}, 중앙값 {middle}, 최댓값 {shorten(high, 20)}"
