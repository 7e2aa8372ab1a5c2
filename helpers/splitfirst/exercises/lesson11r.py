"""The exercises of unit 5's review.

Some have an empty starter, since the usual stub would name the method by its imports.
"""

from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.base import clone
from sklearn.compose import ColumnTransformer, make_column_selector
from sklearn.feature_selection import SelectKBest, f_regression
from sklearn.linear_model import Lasso, LassoCV, LinearRegression, Ridge, RidgeCV
from sklearn.metrics import root_mean_squared_error
from sklearn.model_selection import KFold, cross_val_score, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, PolynomialFeatures, StandardScaler

from splitfirst.checking.catalogue import default_message
from splitfirst.checking.exercise import Body, Option, Values, Verdict, choice, function, variables
from splitfirst.datasets import load

PAY = "MonthlyIncome"
CAREER = ["Age", "TotalWorkingYears", "YearsAtCompany"]
RMSE = "neg_root_mean_squared_error"
ONE_NUMBER_EACH = "직원 한 명에 숫자 하나씩, 결측치 없이 받은 순서대로 담겨 있어야 합니다. 예측한 표와 결과의 `shape`를 확인해 보세요."


def employees(seed: int, n_rows: int) -> DataFrame:
    return load("attrition").sample(n_rows, random_state=seed)


def as_numbers(predictions: Any, index: pd.Index) -> np.ndarray:
    """In the order of `index`, which a Series that carries those labels need not keep."""
    is_labelled = isinstance(predictions, Series | DataFrame)
    if is_labelled and set(predictions.index) == set(index):
        predictions = predictions.loc[index]
    return np.squeeze(np.asarray(predictions, dtype=float))


def is_one_number_each(predictions: Any, index: pd.Index) -> bool:
    numbers = as_numbers(predictions, index)
    return numbers.shape == index.shape and bool(np.isfinite(numbers).all())


def pay_of_two_groups(seed: int) -> Values:
    pay = employees(seed, 300)[PAY]
    return {"pay_train": pay.iloc[:200], "pay_valid": pay.iloc[200:]}


@variables(
    "아무것도 묻지 않는다면",
    points=2,
    givens=pay_of_two_groups,
    hints=[
        "오차의 제곱을 가장 작게 하는 값 하나는 평균입니다. 그런데 이 문제의 오차는 무엇의 차이인가요?",
        "훈련 데이터의 로그 월급을 평균해 그 값으로 채점하고, `flat_pay`에는 그것을 월급으로 되돌려 담으세요.",
    ],
    why="기준 모델도 채점하는 지표에 맞추어야 합니다. 로그의 평균을 되돌린 값은 월급의 평균보다 작고, 이 지표에서는 그쪽이 더 좋은 답입니다.",
)
def pay_flat_guess(pay_train: Series, pay_valid: Series) -> Any:
    """`pay_train`과 `pay_valid`는 훈련 데이터와 검증 데이터의 월급입니다. 인사팀은 예측과 실제 월급에 각각 `log1p`를 취한 뒤의 RMSE로 채점합니다.

    누구에게나 **같은 금액**을 답한다면 얼마가 가장 좋을까요? 훈련 데이터에서 이 오차가 가장 작아지는 금액을 월급의 단위로 `flat_pay`에, 그 금액을 답했을 때의 검증 오차를 `flat_rmse`에 담으세요. 반올림은 하지 않습니다.
    """
    mean_log = np.log1p(pay_train).mean()
    flat_pay = np.expm1(mean_log)
    flat_rmse = np.sqrt(((np.log1p(pay_valid) - mean_log) ** 2).mean())
    return flat_pay, flat_rmse


def with_its_error(guess: float, pay: Series) -> tuple[float, float]:
    return guess, root_mean_squared_error(np.log1p(pay), np.full(len(pay), np.log1p(guess)))


def geometric_mean(pay: Series) -> float:
    return float(np.exp(np.log(pay + 1).mean()) - 1)


@pay_flat_guess.also
def _(pay_train: Series, pay_valid: Series) -> Any:
    return with_its_error(geometric_mean(pay_train), pay_valid)


@pay_flat_guess.mistake("baseline_for_other_metric")
def _(pay_train: Series, pay_valid: Series) -> Any:
    return with_its_error(pay_train.mean(), pay_valid)


@pay_flat_guess.mistake(
    "baseline_for_other_metric",
    "월급의 중앙값을 답했습니다. 중앙값이 가장 작게 하는 것은 오차의 절댓값이고, 인사팀의 지표는 오차를 제곱합니다. 무엇의 제곱 오차를 줄여야 하는지 생각해 보세요.",
)
def _(pay_train: Series, pay_valid: Series) -> Any:
    return with_its_error(pay_train.median(), pay_valid)


@pay_flat_guess.mistake("learned_from_test")
def _(pay_valid: Series) -> Any:
    return with_its_error(geometric_mean(pay_valid), pay_valid)


@pay_flat_guess.mistake("log_not_inverted")
def _(pay_train: Series, pay_valid: Series) -> Any:
    return np.log1p(pay_train).mean(), with_its_error(geometric_mean(pay_train), pay_valid)[1]


@pay_flat_guess.mistake("scored_on_train")
def _(pay_train: Series) -> Any:
    return with_its_error(geometric_mean(pay_train), pay_train)


def proposed_features(seed: int) -> Values:
    staff = employees(seed, 200)
    age, years, tenure = (staff[name] for name in CAREER)
    ideas = {
        "AgeMonths": 12 * age,
        "YearsSquared": years**2,
        "OtherYears": years - tenure,
        "TenureShare": tenure / (years + 1),
        "MeanTenure": (tenure + staff["YearsInCurrentRole"]) / 2,
        "IsVeteran": (years >= 20).astype(int),
        "StartAge": age - years + 1,
    }
    return {"X": staff[CAREER], "y": np.log1p(staff[PAY]), "ideas": DataFrame(ideas)}


@variables(
    "보태나 마나 한 특성",
    points=2,
    givens=proposed_features,
    hints=[
        "선형 회귀가 가진 열에 계수를 곱해 더하는 것만으로 만들어 낼 수 있는 열은 어느 것인가요?",
        "식에 나오는 열이 모두 `X`에 있는지도 보세요. 후보를 하나씩 더해 학습하고 예측이 달라지는지 직접 확인해도 됩니다.",
    ],
    why="가진 열에 수를 곱하거나 서로 더하고 뺀 열은 선형 회귀가 이미 만들 수 있습니다. 제곱과 비율과 조건, 그리고 모델에 없던 열이 섞인 것만 새 정보입니다.",
)
def pay_idle_features(X: DataFrame, y: Series, ideas: DataFrame) -> Any:
    """지금 모델은 `X`의 세 열, 곧 나이 `Age`, 총 경력 `TotalWorkingYears`, 근속 연수 `YearsAtCompany`로 로그 월급 `y`를 예측하는 규제 없는 선형 회귀입니다. 회의에서 나온 새 특성 일곱 개를 `ideas`에 계산해 두었습니다.

    | 열 | 계산 |
    |:--|:--|
    | `AgeMonths` | 나이 × 12 |
    | `YearsSquared` | 총 경력의 제곱 |
    | `OtherYears` | 총 경력 − 근속 연수 |
    | `TenureShare` | 근속 연수 ÷ (총 경력 + 1) |
    | `MeanTenure` | (근속 연수 + 지금 직무를 맡은 햇수) ÷ 2 |
    | `IsVeteran` | 총 경력이 20년 이상이면 1, 아니면 0 |
    | `StartAge` | 나이 − 총 경력 + 1 |

    하나씩 `X`에 더해 다시 학습해도 **예측이 전혀 달라지지 않는** 열의 이름을 모두 `idle`에 담으세요. 순서는 상관없습니다.
    """
    before = LinearRegression().fit(X, y).predict(X)
    idle = set()
    for name in ideas:
        wider = X.join(ideas[name])
        if np.allclose(LinearRegression().fit(wider, y).predict(wider), before):
            idle.add(name)
    return idle


@pay_idle_features.starter
def _() -> Any:
    # ...을 지우고 코드를 쓰세요.
    idle = ...
    return idle


@pay_idle_features.also
def _(X: DataFrame, ideas: DataFrame) -> Any:
    fits = {name: LinearRegression().fit(X, ideas[name]).score(X, ideas[name]) for name in ideas}
    return [name for name, r2 in fits.items() if r2 > 0.999999]


@pay_idle_features.mistake(
    "curved_feature_seems_idle",
    when=lambda idle, ideas: (
        {"YearsSquared", "TenureShare", "IsVeteran"} & set(idle)
        and {"AgeMonths"} < set(idle) <= set(ideas)
    ),
)
def _(ideas: DataFrame) -> Any:
    return set(ideas) - {"MeanTenure"}


@pay_idle_features.mistake("outside_column_seems_idle")
def _() -> Any:
    return {"AgeMonths", "OtherYears", "StartAge", "MeanTenure"}


@pay_idle_features.mistake("difference_seems_new")
def _() -> Any:
    return {"AgeMonths"}


def sides_by_level(seed: int) -> Values:
    staff = load("attrition")
    X, y = staff[["JobLevel", "TotalWorkingYears"]], np.log1p(staff[PAY])
    sides = train_test_split(X, y, test_size=0.4, stratify=X["JobLevel"], random_state=seed)
    return dict(zip(("X_train", "X_valid", "y_train", "y_valid"), sides))


MOST_LEAN, MOST_LEVEL_RMSE = 0.1, 0.28  # the prompt states both


@variables(
    "직급마다 쏠리는 오차",
    points=2,
    open=True,
    givens=sides_by_level,
    hints=[
        "직선은 직급이 하나 오를 때마다 로그 월급이 똑같은 만큼 오른다고 봅니다. 훈련 데이터에서 직급별 평균을 구해 그런지 확인해 보세요.",
        "직급을 범주로 다루거나, 휘어진 관계를 나타낼 수 있는 열을 만들어 주세요.",
    ],
    why="한쪽으로 쏠린 오차는 모델이 나타내지 못하는 모양이 있다는 뜻입니다. 규제로는 고칠 수 없고, 그 모양을 나타낼 열을 주어야 합니다.",
)
def pay_level_bias(X_train: DataFrame, y_train: Series, X_valid: DataFrame) -> Any:
    """직급 `JobLevel`(1부터 5)과 총 경력을 그대로 넣은 선형 회귀는 어떤 직급은 늘 높게, 어떤 직급은 늘 낮게 부릅니다. 같은 두 열만 가지고 이 쏠림을 없애세요. `y_train`은 로그 월급입니다.

    `X_valid`의 로그 월급을 예측해 행의 순서대로 `predicted`에 담습니다. 채점기가 가진 실제 값과 견주어, **어느 직급에서나 오차의 평균이 ±0.1 안**이고 전체 RMSE가 0.28 이하이면 통과입니다.
    """
    encode = ColumnTransformer(
        [("level", OneHotEncoder(sparse_output=False), ["JobLevel"])], remainder="passthrough"
    )
    model = make_pipeline(encode, LinearRegression()).fit(X_train, y_train)
    predicted = model.predict(X_valid)
    return predicted


@pay_level_bias.starter
def _() -> Any:
    # ...을 지우고 코드를 쓰세요.
    predicted = ...
    return predicted


@pay_level_bias.requires(ONE_NUMBER_EACH)
def _(predicted: Any, y_valid: Series) -> bool:
    return is_one_number_each(predicted, y_valid.index)


PAY_FAULTS = {
    "target_not_logged": "예측이 로그 월급이 아니라 월급의 단위입니다. 받은 타깃은 이미 로그를 취한 값이고 채점도 그 값으로 합니다. 되돌리지 말고 그대로 내세요.",
    "score_too_low": "오차가 목표보다 큽니다. 훈련 데이터를 교차 검증해 비슷한 값이 나오는지 보세요. 교차 검증에서는 좋다면 예측의 순서와 두 표의 전처리를 확인합니다.",
    "no_better_than_baseline": "모든 직원에게 같은 월급을 예측했습니다. 규제가 너무 세면 계수가 모두 0이 되어 평균만 남습니다. 규제의 세기를 어떻게 정했는지 확인해 보세요.",
}


def fault(name: str, code: str = "") -> Verdict:
    return Verdict(PAY_FAULTS.get(name) or default_message(name), name, code=code)


def is_in_money(numbers: np.ndarray) -> bool:
    return bool(np.median(numbers) > 500)


@pay_level_bias.judge
def _(predicted: Any, X_valid: DataFrame, y_valid: Series) -> Verdict:
    numbers = as_numbers(predicted, y_valid.index)
    if is_in_money(numbers):
        return fault("target_not_logged")
    leans = (numbers - y_valid).groupby(X_valid["JobLevel"]).mean()
    rmse = root_mean_squared_error(y_valid, numbers)
    lines = [f"직급 {level}: 오차의 평균 {lean:+.3f}" for level, lean in leans.items()]
    shown = "\n".join([*lines, f"RMSE {rmse:.3f}"])
    if leans.abs().max() > MOST_LEAN:
        return fault("errors_lean_by_group", shown)
    if rmse > MOST_LEVEL_RMSE:
        return fault("score_too_low", shown)
    return Verdict(pay_level_bias.why, share=1, code=shown)


def predicted_by(*steps: Any) -> Body:
    def answer(X_train: DataFrame, y_train: Series, X_valid: DataFrame) -> Any:
        return clone(make_pipeline(*steps)).fit(X_train, y_train).predict(X_valid)

    return answer


pay_level_bias.also(predicted_by(PolynomialFeatures(2), LinearRegression()))
pay_level_bias.mistake("errors_lean_by_group")(predicted_by(LinearRegression()))
pay_level_bias.mistake("errors_lean_by_group")(predicted_by(StandardScaler(), Ridge(alpha=100)))


@pay_level_bias.also
def _(X_train: DataFrame, y_train: Series, X_valid: DataFrame) -> Any:
    return X_valid["JobLevel"].map(y_train.groupby(X_train["JobLevel"]).mean()).sort_index()


@pay_level_bias.mistake("target_not_logged", PAY_FAULTS["target_not_logged"])
def _(X_train: DataFrame, y_train: Series, X_valid: DataFrame) -> Any:
    return np.expm1(pay_level_bias.reference(X_train, y_train, X_valid))


def possible_questions(seed: int) -> Values:
    staff = employees(seed, 900)
    return {"X": staff[[*CAREER, "Department", "JobRole"]], "y": np.log1p(staff[PAY])}


@variables(
    "두 가지만 물을 수 있다면",
    points=2,
    givens=possible_questions,
    hints=[
        "다섯 열에서 둘을 고르는 방법은 열 가지뿐입니다. 글자로 된 열도 후보입니다.",
        "`itertools.combinations(X.columns, 2)`로 짝을 돌며, 글자 열은 인코딩해서 같은 폴드로 교차 검증하세요.",
    ],
    why="상관계수로는 글자 열의 순위를 매길 수 없고, 상관이 높은 수치형 열들은 서로 겹칩니다. 후보가 적을 때는 조합을 직접 검증하는 것이 가장 확실합니다.",
)
def pay_two_questions(X: DataFrame, y: Series) -> Any:
    """채용 안내 페이지에서는 `X`의 다섯 열 가운데 **두 가지만** 물어보고 선형 회귀로 로그 월급 `y`를 어림하려 합니다. 처음 보는 직원에서 RMSE가 가장 작을 두 열을 골라, `X`에 적힌 이름 그대로 `asked`에 담으세요. 순서는 상관없습니다."""
    one_hot = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    text_columns = make_column_selector(dtype_exclude="number")
    encode = ColumnTransformer([("text", one_hot, text_columns)], remainder="passthrough")
    model = make_pipeline(encode, LinearRegression())
    pair_errors = {}
    for pair in combinations(X.columns, 2):
        scores = cross_val_score(
            model, X[list(pair)], y, cv=3, scoring="neg_root_mean_squared_error"
        )
        pair_errors[pair] = -scores.mean()
    asked = set(pd.Series(pair_errors).idxmin())
    return asked


@pay_two_questions.starter
def _() -> Any:
    # ...을 지우고 코드를 쓰세요.
    asked = ...
    return asked


@pay_two_questions.also
def _(X: DataFrame, y: Series) -> Any:
    def validation_r2(pair: tuple[str, str]) -> float:
        table = pd.get_dummies(X[list(pair)], drop_first=True)
        return LinearRegression().fit(table[:600], y.iloc[:600]).score(table[600:], y.iloc[600:])

    return max(combinations(X, 2), key=validation_r2)


@pay_two_questions.mistake(
    "text_columns_not_tried", when=lambda asked: len(set(asked)) == 2 and set(asked) <= set(CAREER)
)
def _(X: DataFrame, y: Series) -> Any:
    return set(X[CAREER].corrwith(y).abs().nlargest(2).index)


@pay_two_questions.mistake(
    "dummy_named_for_column",
    when=lambda asked, X: set(asked) & (set(pd.get_dummies(X)) - set(X)),
)
def _(X: DataFrame, y: Series) -> Any:
    return set(SelectKBest(f_regression, k=5).fit(pd.get_dummies(X), y).get_feature_names_out())


# On these draws a tuned ridge, a lasso, a few selected columns and a forest all reach the goal.
WIDE_DRAWS = (0, 2, 3, 4)
MOST_WIDE_RMSE = 0.4  # the prompt states it


def few_rows_many_columns(seed: int) -> Values:
    staff = load("attrition")
    X, y = pd.get_dummies(staff.drop(columns=PAY), dtype=int), np.log1p(staff[PAY])
    draw = WIDE_DRAWS[seed % len(WIDE_DRAWS)]
    sides = train_test_split(X, y, train_size=60, test_size=300, random_state=draw)
    return dict(zip(("X_train", "X_new", "y_train", "y_new"), sides))


@function(
    "행보다 열이 많은 표",
    points=3,
    open=True,
    cases=2,
    givens=few_rows_many_columns,
    held_out="X_new",
    hints=[
        "열을 다 쓰는 선형 회귀는 60명을 그대로 외웁니다. 계수를 붙잡거나 열을 덜어 내세요. 열마다 단위도 크게 다릅니다.",
        "표준화와 규제 모델을 파이프라인으로 잇고, 규제의 세기는 훈련 데이터의 교차 검증으로 고르세요.",
    ],
    why="배우는 일은 모두 훈련 데이터 안에서 끝냈고, 모델이 60명의 우연까지 외우지 못하게 막았습니다.",
)
def pay_wide_model(X_train: DataFrame, y_train: Series, X_new: DataFrame) -> Any:
    """월급을 아는 직원은 60명뿐인데, 글자 열을 0과 1로 바꾸고 나니 열이 72개입니다. 수치형 열은 원래 단위 그대로이고 결측치는 없습니다. `y_train`은 로그 월급입니다.

    `X_new`의 로그 월급을 예측해 행의 순서대로 돌려주는 함수 `pay_wide_model(X_train, y_train, X_new)`를 만드세요. 방법은 자유입니다. **누수가 없고 RMSE가 0.4 이하**이면 통과이며, 다른 60명으로도 채점합니다. 무작위성이 있는 방법에는 시드를 주세요.
    """
    lasso = LassoCV(alphas=np.logspace(-2, 0, 9), cv=3, max_iter=10_000)
    model = make_pipeline(StandardScaler(), lasso).fit(X_train, y_train)
    return model.predict(X_new)


@pay_wide_model.starter
def _() -> Any:
    # ...을 지우고 코드를 쓰세요.
    return ...


@pay_wide_model.requires(ONE_NUMBER_EACH)
def _(result: Any, y_new: Series) -> bool:
    return is_one_number_each(result, y_new.index)


@pay_wide_model.judge
def _(result: Any, y_new: Series) -> Verdict:
    numbers = as_numbers(result, y_new.index)
    if is_in_money(numbers):
        return fault("target_not_logged")
    rmse = round(root_mean_squared_error(y_new, numbers), 3)
    if np.ptp(numbers) < 1e-9:
        return fault("no_better_than_baseline", f"RMSE {rmse:.3f}")
    if rmse > MOST_WIDE_RMSE:
        return fault("score_too_low", f"RMSE {rmse:.3f}")
    return Verdict(pay_wide_model.why, share=1, code=f"RMSE {rmse:.3f}")


def wide_answer(*steps: Any) -> Body:
    return lambda X_train, y_train, X_new: predicted_by(*steps)(X_train, y_train, X_new)


pay_wide_model.also(wide_answer(StandardScaler(), RidgeCV(np.logspace(-2, 3, 11))))
pay_wide_model.also(wide_answer(SelectKBest(f_regression, k=5), LinearRegression()))
pay_wide_model.mistake("score_too_low", PAY_FAULTS["score_too_low"])(
    wide_answer(LinearRegression())
)
pay_wide_model.mistake("no_better_than_baseline", PAY_FAULTS["no_better_than_baseline"])(
    wide_answer(StandardScaler(), Lasso())
)


def small_survey(seed: int) -> Values:
    """Some fold ranks other columns first than the whole table does, so that leak shows."""
    rng, cv = np.random.default_rng(seed), KFold(4, shuffle=True, random_state=seed)
    columns = [*CAREER, "YearsInCurrentRole", "NumCompaniesWorked", "DistanceFromHome", "DailyRate"]
    columns += ["HourlyRate", "MonthlyRate", "PercentSalaryHike", "TrainingTimesLastYear", PAY]
    while True:
        staff = load("attrition")[columns].sample(60, random_state=rng)
        X, y = features_of(staff), np.log1p(staff[PAY])
        picks = [strongest(X.iloc[rows], y.iloc[rows]) for rows, _ in cv.split(X)]
        if any(set(pick) != set(strongest(X, y)) for pick in picks):
            return {"staff": staff, "cv": cv}


def features_of(staff: DataFrame) -> DataFrame:
    return staff.drop(columns=PAY).assign(LogYears=np.log1p(staff["TotalWorkingYears"]))


def strongest(X: DataFrame, y: Series) -> list[str]:
    return list(X.corrwith(y).abs().nlargest(7).index)


@variables(
    "동료의 놀라운 점수",
    points=3,
    givens=small_survey,
    hints=[
        "줄마다 두 가지를 물어보세요. 월급을 모르는 새 직원에게도 계산할 수 있나요? 검증 폴드가 될 행을 보고 있나요?",
        "특성 하나는 빼야 하고, 열을 고르는 일은 폴드마다 새로 해야 합니다. `f_regression`의 순위는 상관계수의 절댓값 순위와 같습니다.",
    ],
    why="타깃으로 만든 특성은 파이프라인에 넣어도 누수이므로 빼야 하고, 열 고르기는 파이프라인에 넣으면 됩니다. 그 직원의 경력만으로 만든 `LogYears`는 어디서 계산해도 괜찮습니다.",
)
def pay_repair_notebook(staff: DataFrame, cv: KFold) -> Any:
    """동료가 직원 60명의 표 `staff`로 아래 코드를 돌려 아주 작은 오차를 얻었습니다. `honest_rmse`가 **월급을 모르는 새 직원**에게 기대할 수 있는 오차가 되도록 고치세요. 고칠 곳은 하나가 아닐 수 있습니다.

    문제가 없는 특성은 모두 후보로 남깁니다. 타깃과 상관이 강한 7개 열을 쓴다는 방침과 모델, 폴드 `cv`, 폴드별 RMSE를 평균하는 것도 그대로 둡니다.
    """
    y = np.log1p(staff["MonthlyIncome"])
    X = staff.drop(columns="MonthlyIncome")
    X["LogYears"] = np.log1p(staff["TotalWorkingYears"])

    model = make_pipeline(SelectKBest(f_regression, k=7), StandardScaler(), Ridge(alpha=1))
    scores = cross_val_score(model, X, y, cv=cv, scoring="neg_root_mean_squared_error")
    honest_rmse = -scores.mean()
    return honest_rmse


MADE_FROM_PAY = "특성 가운데 월급이 있어야 계산할 수 있는 것이 남아 있습니다. 새 직원의 월급은 바로 예측하려는 값이라 그때는 이 특성을 만들 수 없습니다. 특성을 만드는 줄을 하나씩 살펴보세요."


@pay_repair_notebook.starter
@pay_repair_notebook.mistake("target_in_x", MADE_FROM_PAY)
def _(staff: DataFrame, cv: KFold) -> Any:
    y = np.log1p(staff["MonthlyIncome"])
    X = staff.drop(columns="MonthlyIncome")
    X["LogYears"] = np.log1p(staff["TotalWorkingYears"])
    X["GrowthPace"] = np.log1p(staff["MonthlyIncome"] / staff["Age"])

    top = X.corrwith(y).abs().nlargest(7).index
    model = make_pipeline(StandardScaler(), Ridge(alpha=1))
    scores = cross_val_score(model, X[top], y, cv=cv, scoring="neg_root_mean_squared_error")
    honest_rmse = -scores.mean()
    return honest_rmse


def error_with_selection(X: DataFrame, staff: DataFrame, cv: KFold) -> float:
    model = make_pipeline(StandardScaler(), SelectKBest(f_regression, k=7), Ridge())
    return -cross_val_score(model, X, np.log1p(staff[PAY]), cv=cv, scoring=RMSE).mean()


@pay_repair_notebook.also
def _(staff: DataFrame, cv: KFold) -> Any:
    X, y, errors = features_of(staff), np.log1p(staff[PAY]), []
    for learn, held in cv.split(X):
        top = X[strongest(X.iloc[learn], y.iloc[learn])]
        model = make_pipeline(StandardScaler(), Ridge()).fit(top.iloc[learn], y.iloc[learn])
        errors.append(root_mean_squared_error(y.iloc[held], model.predict(top.iloc[held])))
    return np.mean(errors)


@pay_repair_notebook.mistake("target_in_x", MADE_FROM_PAY)
def _(staff: DataFrame, cv: KFold) -> Any:
    X = features_of(staff).assign(GrowthPace=np.log1p(staff[PAY] / staff["Age"]))
    return error_with_selection(X, staff, cv)


@pay_repair_notebook.mistake("select_before_cv")
def _(staff: DataFrame, cv: KFold) -> Any:
    X = features_of(staff)
    return error_with_selection(X[strongest(X, np.log1p(staff[PAY]))], staff, cv)


@pay_repair_notebook.mistake("harmless_feature_dropped")
def _(staff: DataFrame, cv: KFold) -> Any:
    return error_with_selection(staff.drop(columns=PAY), staff, cv)


@choice(
    "두 곡선이 말해 주는 것",
    options=[
        Option(
            "훈련 오차가 가장 작은 왼쪽 끝이 가장 좋다. 그대로 쓴다.",
            "scored_on_train",
            "훈련 오차로 모델을 골랐습니다. 열이 행보다 많으면 어떤 타깃이든 거의 그대로 외울 수 있습니다. 처음 보는 직원의 오차를 나타내는 곡선을 보세요.",
        ),
        Option(
            "왼쪽 끝은 과소적합이다. 2차 다항 특성을 더해 모델을 키운다.", "overfit_gap_as_underfit"
        ),
        Option("왼쪽 끝은 과적합이다. 훈련 오차가 커지더라도 `alpha`를 키운다."),
        Option(
            "두 오차의 간격이 가장 좁은 오른쪽 끝이 가장 좋다. `alpha`를 끝까지 키운다.",
            "smallest_gap_chosen",
        ),
    ],
    hints=[
        "과소적합인 모델은 훈련 데이터도 맞히지 못합니다.",
        "새 직원에게 중요한 것은 두 곡선의 간격인가요, 검증 곡선의 높이인가요?",
    ],
    why="훈련 오차만 0에 가까운 것은 분산이 크다는 뜻입니다. 편향을 조금 받아들여 검증 오차가 가장 낮은 데까지만 규제를 키웁니다.",
)
def pay_read_curves() -> None:
    """직원 60명과 열 72개로 릿지를 교차 검증했습니다. `alpha`가 가장 작은 왼쪽 끝에서는 훈련 오차가 거의 0이고 검증 오차는 그보다 훨씬 큽니다. 가장 큰 오른쪽 끝에서는 두 오차가 모두 기준 모델의 오차에 가깝습니다. 지금 왼쪽 끝의 모델을 쓰는 동료에게 뭐라고 해야 할까요?"""


@choice(
    "계수가 0이라는 것",
    options=[
        Option("근속 연수는 월급과 관계가 없다.", "zero_weight_as_unrelated"),
        Option(
            "근속 연수가 늘어도 월급은 오르지 않는다는 것이 증명되었다.", "zero_weight_as_cause"
        ),
        Option(
            "다른 60명으로 학습해도 라쏘는 똑같은 열들을 남길 것이다.", "lasso_choice_seems_fixed"
        ),
        Option("학습에 쓴 60명에서는 근속 연수가 다른 열에 보태는 것이 적었다."),
    ],
    hints=[
        "근속 연수가 긴 직원은 대개 총 경력도 길고 직급도 높습니다.",
        "라쏘는 열을 하나씩 따로 보지 않고, 다른 열이 이미 설명한 것을 빼고 봅니다.",
    ],
    why="라쏘의 0은 다른 열에 보탤 것이 페널티보다 작았다는 뜻입니다. 관계가 없다는 뜻도, 원인이 아니라는 뜻도 아니고, 표본이 바뀌면 달라지기도 합니다.",
)
def pay_zero_weight() -> None:
    """직원 60명으로 학습한 라쏘가 직급과 총 경력은 남기고, 근속 연수 `YearsAtCompany`의 계수는 0으로 만들었습니다. 이 결과만으로 인사팀에 말할 수 있는 것은 무엇일까요?"""


def challengers(seed: int) -> Values:
    """Invented errors: two steady gains, a larger one that comes and goes, and a steady loss."""
    rng = np.random.default_rng(seed)
    draws = DataFrame(rng.normal(size=(6, 5)))
    z = ((draws - draws.mean()) / draws.std()).to_numpy()
    current = 0.27 + 0.04 * z[:, 4]
    gains = np.array([0.008, 0.012, 0.02, -0.01]) + np.array([0.002, 0.008, 0.04, 0.003]) * z[:, :4]
    others = DataFrame(current[:, None] - gains, columns=rng.permutation(list("ABCD")).tolist())
    errors = others.sort_index(axis=1)
    errors.insert(0, "current", current)
    return {"fold_rmse": errors.round(4).rename_axis("fold")}


@variables(
    "바꿀 만한 모델",
    points=2,
    givens=challengers,
    hints=[
        "어려운 폴드에서는 다섯 모델의 오차가 다 함께 큽니다. 그 몫을 지우려면 무엇에서 무엇을 빼야 할까요?",
        "후보마다 `current`와의 차이를 폴드별로 구하고, 그 여섯 값의 평균과 표준오차를 견주세요.",
    ],
    why="평균이 가장 좋은 후보는 폴드에 따라 이기기도 지기도 해서 운과 가릴 수 없었습니다. 작아도 꾸준한 차이가 더 믿을 만합니다.",
)
def pay_clear_winners(fold_rmse: DataFrame) -> Any:
    """`fold_rmse`는 지금 쓰는 모델 `current`와 후보 `A`부터 `D`를 **같은 여섯 폴드**로 잰 RMSE입니다(지어낸 값). 폴드마다 난이도가 크게 다릅니다.

    인사팀은 난이도의 몫을 지우고도 `current`보다 줄어든 오차의 평균이 그 표준오차의 두 배를 넘는 후보만 검토합니다. 그런 후보의 이름을 모두 `winners`에 담으세요. 순서는 상관없습니다.
    """
    winners = set()
    for name in ["A", "B", "C", "D"]:
        gains = fold_rmse["current"] - fold_rmse[name]
        if gains.mean() > 2 * gains.std() / np.sqrt(len(gains)):
            winners.add(name)
    return winners


def winners_by(is_winner: Body) -> Body:
    """`is_winner` takes one candidate's gains by fold."""
    return lambda fold_rmse: {
        name for name in "ABCD" if is_winner(fold_rmse["current"] - fold_rmse[name])
    }


pay_clear_winners.also(winners_by(lambda gains: gains.mean() / gains.sem(ddof=0) > 2))
pay_clear_winners.mistake("gain_judged_by_mean_alone")(winners_by(lambda gains: gains.mean() > 0))
pay_clear_winners.mistake(
    "sd_for_standard_error",
    "줄어든 오차의 평균을 표준편차와 견주었습니다. 표준편차는 폴드 하나의 흔들림이고, 여섯 폴드의 평균은 그보다 덜 흔들립니다. 표준오차를 구하는 식을 확인해 보세요.",
)(winners_by(lambda gains: gains.mean() > 2 * gains.std()))
pay_clear_winners.mistake("worse_model_named")(
    winners_by(lambda gains: -gains.mean() > 2 * gains.sem())
)


@pay_clear_winners.mistake("fold_hardness_left_in")
def _(fold_rmse: DataFrame) -> Any:
    gains = fold_rmse["current"].mean() - fold_rmse.mean()
    return set(gains.index[gains > 2 * fold_rmse.sem()])


def applicants_with_typos(seed: int) -> Values:
    """Two rows hold an invented, impossible career. The others are well inside the training range."""
    staff = employees(seed, 700)
    train, rest = staff.iloc[:600], staff.iloc[600:]
    is_usual = rest["TotalWorkingYears"].between(3, 22) & rest["Age"].between(25, 50)
    X_new = rest.loc[is_usual, CAREER].head(12)
    typos = np.random.default_rng(seed).choice(X_new.index, 2, replace=False)
    X_new.loc[typos, "TotalWorkingYears"] = [120, -99]
    return {
        "model": LinearRegression().fit(train[CAREER], np.log1p(train[PAY])),
        "X_train": train[CAREER],
        "pay_train": train[PAY],
        "X_new": X_new,
        "is_typo": X_new.index.isin(typos),
    }


@variables(
    "터무니없는 답을 내지 않기",
    points=2,
    open=True,
    givens=applicants_with_typos,
    hints=[
        "먼저 그대로 예측해 월급으로 되돌려 보고, 이상한 행의 입력을 `X_train`의 범위와 견주어 보세요.",
        "입력이나 예측을 훈련 데이터에서 본 범위 안으로 옮기세요. 벗어나는 방향은 둘입니다.",
    ],
    why="행을 지우지 않고, 훈련 데이터에서 배운 범위로 외삽만 막았습니다. 그 두 사람의 답이 맞는다는 뜻은 아니므로 입력을 다시 확인해 달라고 알리는 것이 좋습니다.",
)
def pay_safe_offers(model: Any, X_train: DataFrame, pay_train: Series, X_new: DataFrame) -> Any:
    """`model`은 `X_train`으로 월급 `pay_train`의 `log1p`를 학습한 선형 회귀입니다. 지원자 12명의 표 `X_new`에는 잘못 입력한 값이 섞여 있고(연습을 위해 넣었습니다), 참값은 알 수 없습니다.

    **12명 모두**의 예상 월급을 월급의 단위로, 행의 순서대로 `offers`에 담으세요. 반올림은 하지 않습니다.

    - 입력이 모두 훈련 데이터의 범위 안인 사람에게는 모델의 예측을 그대로 답합니다.
    - 누구에게도 훈련 데이터 최저 월급의 절반보다 적거나, 최고 월급의 세 배보다 많은 금액을 답하지 않습니다.
    """
    within_range = X_new.clip(X_train.min(), X_train.max(), axis=1)
    offers = np.expm1(model.predict(within_range))
    return offers


pay_safe_offers.requires(ONE_NUMBER_EACH)(
    lambda offers, X_new: is_one_number_each(offers, X_new.index)
)


@pay_safe_offers.requires(
    "입력에 문제가 없는 사람의 금액이 모델의 예측과 다릅니다. 그런 행은 손대지 않고 예측해 월급으로 되돌리기만 합니다. 어느 행을 바꾸었고 어떻게 되돌렸는지 확인해 보세요."
)
def _(offers: Any, model: Any, X_new: DataFrame, is_typo: np.ndarray) -> bool:
    wanted = np.expm1(model.predict(X_new))
    return np.allclose(as_numbers(offers, X_new.index)[~is_typo], wanted[~is_typo], rtol=1e-5)


@pay_safe_offers.requires(
    "문제가 정한 범위를 벗어난 금액이 있습니다. 가장 큰 금액과 가장 작은 금액을 받은 사람의 입력을 살펴보세요."
)
def _(offers: Any, pay_train: Series, X_new: DataFrame) -> bool:
    numbers = as_numbers(offers, X_new.index)
    return pay_train.min() / 2 <= numbers.min() and numbers.max() <= 3 * pay_train.max()


@pay_safe_offers.also
def _(model: Any, pay_train: Series, X_new: DataFrame) -> Any:
    return np.expm1(model.predict(X_new)).clip(pay_train.min() / 2, 3 * pay_train.max())


@pay_safe_offers.also
def _(model: Any, X_train: DataFrame, X_new: DataFrame) -> Any:
    known = X_new.where(X_new.ge(X_train.min()) & X_new.le(X_train.max()))
    return Series(np.expm1(model.predict(known.fillna(X_train.median()))), X_new.index)


@pay_safe_offers.mistake(
    "range_not_applied",
    "잘못 입력된 값을 그대로 모델에 넣었습니다. 직선은 배운 범위 밖에서도 끝없이 뻗고, 로그를 되돌리면 그 차이가 몇백 배로 불어납니다. `X_new`의 최솟값과 최댓값을 살펴보세요.",
)
def _(model: Any, X_new: DataFrame) -> Any:
    return np.expm1(model.predict(X_new))


@pay_safe_offers.mistake(
    "one_side_clipped",
    "너무 큰 입력만 막았습니다. 너무 작은 입력도 예측을 터무니없게 만듭니다. 가장 적은 금액을 받은 사람의 입력을 살펴보세요.",
)
def _(model: Any, X_train: DataFrame, X_new: DataFrame) -> Any:
    return np.expm1(model.predict(X_new.clip(upper=X_train.max(), axis=1)))


@pay_safe_offers.mistake("exp_for_expm1")
def _(model: Any, X_train: DataFrame, X_new: DataFrame) -> Any:
    return np.exp(model.predict(X_new.clip(X_train.min(), X_train.max(), axis=1)))


@pay_safe_offers.mistake(
    "log_not_inverted",
    when=lambda offers, X_new: len(offers) == len(X_new) and 7 < np.median(offers) < 10,
)
def _(model: Any, X_new: DataFrame) -> Any:
    return model.predict(X_new)


@pay_safe_offers.mistake(
    "test_rows_dropped", when=lambda offers, is_typo: np.shape(offers) == (sum(~is_typo),)
)
def _(model: Any, X_new: DataFrame, is_typo: np.ndarray) -> Any:
    return np.expm1(model.predict(X_new[~is_typo]))
