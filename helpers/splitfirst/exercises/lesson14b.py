"""The exercises of lesson 14b."""

from typing import Any

import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf
from pandas import DataFrame, Series
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import mean_squared_error, precision_score, recall_score
from statsmodels.stats.outliers_influence import variance_inflation_factor

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, Values, choice, function, variables
from splitfirst.exercises.lesson14 import RELATIVE
from splitfirst.exercises.samples import redrawn

FEATURES = ["area", "ads", "rivals", "age", "parking"]
USEFUL = FEATURES[:3]
HABITS = ["visits", "distance", "lesson"]
# scikit-learn without a penalty stops a little short of the exact fit, and is a right answer.
ITERATED = Match(rtol=2e-3)

POOLED = "테스트 데이터까지 넣어 적합한 모델로 그 테스트 데이터를 예측했습니다. 답을 미리 본 모델의 점수는 새 데이터에서의 성능이 아닙니다. `data=`에 어느 표를 넣었는지 확인해 보세요."
ON_TRAIN = "훈련 데이터에 대한 예측으로 계산했습니다. `predict()`에 아무것도 넣지 않으면 적합에 쓴 행의 예측이 나옵니다. `test`를 넣었는지 확인해 보세요."


def _ols(table: DataFrame, features: list[str], *, constant: bool = True) -> Any:
    X = table[features]
    return sm.OLS(table["sales"], sm.add_constant(X) if constant else X).fit()


def _cafes(seed: int) -> DataFrame:
    def draw(rng: np.random.Generator) -> DataFrame:
        ranges = [(30, 120), (10, 100), (0, 9), (1, 15), (0, 12)]
        cafes = DataFrame({n: rng.integers(*r, 60) for n, r in zip(FEATURES, ranges)})
        return cafes.assign(sales=rng.normal(900 + cafes[USEFUL] @ [12, 4, -45], 220).round())

    def clear(cafes: DataFrame) -> bool:
        p = _ols(cafes, FEATURES).pvalues
        return p[["const", *USEFUL]].max() < 0.02 and 0.1 < p.iloc[-2:].min() < p.max() - 0.05

    return redrawn(seed, draw, clear)


def cafe_table(seed: int) -> Values:
    return {"cafes": _cafes(seed)}


@variables(
    "식으로 쓰는 다중 회귀",
    givens=cafe_table,
    hints=[
        '식은 `"타깃 ~ 특성 + 특성 + 특성"` 꼴이고, 끝에 `.fit()`을 붙입니다.',
        '계수는 `model.params["ads"]`, 결정계수는 `model.rsquared`입니다.',
    ],
    why="`ads`의 계수는 면적과 경쟁 점포 수가 같은 카페끼리 비교했을 때, 광고비가 1만 원 많은 쪽의 매출이 평균 얼마나 높은지를 뜻합니다.",
)
def ols_by_formula(cafes: DataFrame) -> Any:
    """`cafes`는 카페 60곳의 면적(`area`), 광고비(`ads`, 만 원), 경쟁 점포 수(`rivals`), 영업 햇수(`age`), 주차 칸 수(`parking`), 월 매출(`sales`, 만 원)을 적은 지어낸 표입니다.

    `sales`를 `area`, `ads`, `rivals` 세 특성으로 설명하는 선형 회귀를 절편을 넣어 적합하고, `ads`의 계수를 `ads_coef`에, 결정계수를 `r_squared`에 담으세요.
    """
    model = smf.ols("sales ~ area + ads + rivals", data=cafes).fit()
    ads_coef = model.params["ads"]
    r_squared = model.rsquared
    return ads_coef, r_squared


@ols_by_formula.also
def _(cafes: DataFrame) -> Any:
    model = LinearRegression().fit(cafes[USEFUL], cafes["sales"])
    return model.coef_[1], model.score(cafes[USEFUL], cafes["sales"])


@ols_by_formula.mistake("ols_no_constant")
def _(cafes: DataFrame) -> Any:
    model = _ols(cafes, USEFUL, constant=False)
    return model.params["ads"], model.rsquared


@ols_by_formula.mistake("adjusted_for_r2")
def _(cafes: DataFrame) -> Any:
    model = _ols(cafes, USEFUL)
    return model.params["ads"], model.rsquared_adj


@ols_by_formula.mistake("all_columns_used")
def _(cafes: DataFrame) -> Any:
    model = _ols(cafes, FEATURES)
    return model.params["ads"], model.rsquared


@variables(
    "요약표에서 유의확률 읽기",
    givens=cafe_table,
    match=RELATIVE,
    hints=[
        '`model.pvalues`는 Series입니다. 절편은 특성이 아니므로 `drop("Intercept")`로 뺍니다.',
        "가장 큰 값의 이름은 `idxmax()`로, 조건에 맞는 개수는 `(조건).sum()`으로 구합니다.",
    ],
    why="유의확률이 클수록 그 계수가 0이 아니라는 증거가 약합니다. 절편은 요약표에 한 줄을 차지하지만 특성으로 세지 않습니다.",
)
def ols_read_pvalues(cafes: DataFrame) -> Any:
    """카페 표 `cafes`의 **다섯 특성 모두**로 월 매출 `sales`를 설명하는 선형 회귀를 절편을 넣어 적합하세요.

    유의확률이 가장 큰 특성의 이름을 `weakest`에, 그 유의확률을 반올림하지 않고 `weakest_p`에, 유의수준 0.05에서 유의한 특성의 개수를 `n_significant`에 담습니다.
    """
    model = smf.ols("sales ~ area + ads + rivals + age + parking", data=cafes).fit()
    p_values = model.pvalues.drop("Intercept")
    weakest = p_values.idxmax()
    weakest_p = p_values.max()
    n_significant = (p_values < 0.05).sum()
    return weakest, weakest_p, n_significant


def _read(p_values: pd.Series) -> Any:
    return p_values.idxmax(), p_values.max(), int((p_values < 0.05).sum())


@ols_read_pvalues.also
def _(cafes: DataFrame) -> Any:
    return _read(_ols(cafes, FEATURES).pvalues[FEATURES])


@ols_read_pvalues.mistake("intercept_as_feature")
def _(cafes: DataFrame) -> Any:
    return _read(_ols(cafes, FEATURES).pvalues)


@ols_read_pvalues.mistake("ols_no_constant")
def _(cafes: DataFrame) -> Any:
    return _read(_ols(cafes, FEATURES, constant=False).pvalues)


@ols_read_pvalues.mistake("decision_reversed")
def _(cafes: DataFrame) -> Any:
    p_values = _ols(cafes, FEATURES).pvalues[FEATURES]
    return p_values.idxmax(), p_values.max(), (p_values >= 0.05).sum()


@variables(
    "유의한 특성만으로 다시 적합하기",
    points=2,
    givens=cafe_table,
    hints=[
        "모델을 두 번 적합합니다. 첫 모델은 특성을 고르는 데만 쓰고, 답은 둘째 모델에서 꺼냅니다.",
        '`" + ".join(selected)`로 둘째 식을 만들고, 합을 구할 때는 `params`에서 절편을 뺍니다.',
    ],
    why="특성을 빼면 남은 계수도 달라지므로, 고른 뒤에는 반드시 다시 적합한 모델에서 값을 꺼냅니다.",
)
def ols_select_refit(cafes: DataFrame) -> Any:
    """`cafes`의 다섯 특성으로 `sales`를 설명하는 선형 회귀에서 유의확률이 0.05 미만인 특성을 한 번에 골라, 그 이름의 목록을 `selected`에 담으세요(순서는 자유).

    고른 특성만으로 **다시 적합**한 모델에서, 절편을 뺀 계수의 합을 `coef_sum`에 담습니다. 두 모델 모두 절편을 넣습니다.
    """
    full = smf.ols("sales ~ area + ads + rivals + age + parking", data=cafes).fit()
    p_values = full.pvalues.drop("Intercept")
    selected = list(p_values[p_values < 0.05].index)
    refit = smf.ols("sales ~ " + " + ".join(selected), data=cafes).fit()
    coef_sum = refit.params.drop("Intercept").sum()
    return selected, coef_sum


@ols_select_refit.view
def _(selected: Any, coef_sum: Any) -> Values:
    return {"selected": set(selected), "coef_sum": coef_sum}


@ols_select_refit.also
def _(cafes: DataFrame) -> Any:
    return pd.Index(USEFUL[::-1]), LinearRegression().fit(cafes[USEFUL], cafes["sales"]).coef_.sum()


@ols_select_refit.mistake("not_refitted")
def _(cafes: DataFrame) -> Any:
    return USEFUL, _ols(cafes, FEATURES).params[USEFUL].sum()


@ols_select_refit.mistake("intercept_as_feature")
def _(cafes: DataFrame) -> Any:
    return USEFUL, _ols(cafes, USEFUL).params.sum()


@ols_select_refit.mistake(
    "intercept_as_feature", when=lambda selected: {"const", "Intercept"} & set(selected)
)
def _(cafes: DataFrame) -> Any:
    return ["const", *USEFUL], _ols(cafes, USEFUL).params[USEFUL].sum()


@ols_select_refit.mistake("ols_no_constant")
def _(cafes: DataFrame) -> Any:
    return USEFUL, _ols(cafes, USEFUL, constant=False).params.sum()


def rooms_by_district(seed: int) -> Values:
    rng = np.random.default_rng(seed)
    district, size = rng.permutation(np.repeat([1, 2, 3], 15)), rng.integers(15, 45, 45)
    rent = rng.normal(1.2 * size + np.array([20, 45, 28])[district - 1], 4).round()
    return {"rooms": DataFrame({"size": size, "district": district, "rent": rent})}


@variables(
    "숫자로 적힌 범주",
    givens=rooms_by_district,
    hints=[
        "지역 번호는 크기가 아니라 이름입니다. 식에서 `C(district)`로 감싸세요.",
        "`model.params`를 출력해 보세요. 기준인 1번 지역과의 차이가 `[T.번호]`가 붙은 이름으로 들어 있습니다.",
    ],
    why="`C()`는 첫 범주를 기준으로 삼고 나머지 범주마다 계수를 하나씩 줍니다. 그 계수가 기준 범주와의 차이입니다.",
)
def ols_coded_category(rooms: DataFrame) -> Any:
    """`rooms`는 원룸의 면적(`size`), 지역 번호(`district`: 1, 2, 3), 월세(`rent`, 만 원)를 적은 지어낸 표입니다. 지역을 **범주형**으로 다루어, `rent`를 `size`와 `district`로 설명하는 선형 회귀를 절편을 넣어 적합하세요.

    면적이 같을 때 3번 지역의 월세가 1번 지역보다 얼마나 높은지를 `gap`에 담습니다.
    """
    model = smf.ols("rent ~ size + C(district)", data=rooms).fit()
    gap = model.params["C(district)[T.3]"]
    return gap


@ols_coded_category.also
def _(rooms: DataFrame) -> Any:
    X = pd.get_dummies(rooms[["size", "district"]], columns=["district"], dtype=int)
    coefs = sm.OLS(rooms["rent"], X).fit().params
    return coefs["district_3"] - coefs["district_1"]


def _per_code(rooms: DataFrame) -> Any:
    return smf.ols("rent ~ size + district", rooms).fit().params["district"]


@ols_coded_category.mistake(
    "code_as_number",
    "지역 번호를 크기가 있는 숫자로 넣었습니다. 그러면 번호가 하나 오를 때마다 월세가 똑같이 달라진다고 가정하게 됩니다. 식에서 범주형임을 알려 주세요.",
    when=lambda gap, rooms: np.isclose(gap, _per_code(rooms) * np.array([1, 2])).any(),
)
def _(rooms: DataFrame) -> Any:
    return 2 * _per_code(rooms)


@ols_coded_category.mistake(
    "feature_left_out",
    "면적을 빼고 두 지역의 평균 월세만 비교했습니다. 그 차이에는 지역마다 방 크기가 다른 탓도 섞여 있습니다. 식에 `size`가 들어 있는지 확인해 보세요.",
)
def _(rooms: DataFrame) -> Any:
    means = rooms.groupby("district")["rent"].mean()
    return means[3] - means[1]


@ols_coded_category.mistake("other_level_read")
def _(rooms: DataFrame) -> Any:
    return smf.ols("rent ~ size + C(district)", rooms).fit().params["C(district)[T.2]"]


def _inflations(X: DataFrame) -> Series:
    return Series(np.diag(np.linalg.inv(X.corr())), X.columns)


def flats_with_a_total(seed: int) -> Values:
    """One column is nearly the sum of three others, though another pair correlates more."""
    rng = np.random.default_rng(seed)
    parts = DataFrame(rng.normal([25, 20, 12], 4, (80, 3)), columns=["living", "beds", "kitchen"])
    floor = rng.integers(1, 21, 80)
    flats = parts.assign(area=parts.sum(axis=1) + rng.normal(8, 1.5, 80), floor=floor)
    flats["daylight"] = 3 + 0.2 * floor + rng.normal(0, 0.6, 80)
    flats["price"] = 5 * flats["area"] + 3 * floor + rng.normal(0, 25, 80)
    return {"flats": flats.round(1)}


@variables(
    "가장 많이 얽힌 독립변수",
    points=2,
    givens=flats_with_a_total,
    hints=[
        "VIF는 독립변수끼리만 봅니다. 한 열을 **나머지 독립변수 모두**로 회귀하므로, 두 열씩 보는 상관계수와는 답이 다를 수 있습니다.",
        '`sm.add_constant(flats.drop(columns="price"))`의 열마다 `variance_inflation_factor`를 구하고 `const`는 빼세요.',
    ],
    why="어느 한 열과도 아주 닮지는 않았어도 여러 열의 합과 거의 같으면 VIF가 큽니다. 상관계수의 표만으로는 다중공선성을 다 찾지 못합니다.",
)
def most_inflated_feature(flats: DataFrame) -> Any:
    """`flats`는 아파트 80채의 거실, 침실, 주방, 전체 면적과 층, 일조 시간, 가격 `price`를 적은 지어낸 표입니다. `price`를 나머지 여섯 열로 설명하는, 절편이 있는 선형 회귀를 적합하려 합니다.

    다중공선성이 가장 심한 독립변수의 이름을 `tangled`에, 그 VIF를 반올림 없이 `top_vif`에 담으세요.
    """
    design = sm.add_constant(flats.drop(columns="price"))
    values = [variance_inflation_factor(design.to_numpy(), i) for i in range(design.shape[1])]
    vif = pd.Series(values, index=design.columns).drop("const")
    tangled, top_vif = vif.idxmax(), vif.max()
    return tangled, top_vif


def _largest(values: Series) -> Any:
    return values.idxmax(), values.max()


@most_inflated_feature.also
def _(flats: DataFrame) -> Any:
    return _largest(_inflations(flats.drop(columns="price")))


@most_inflated_feature.mistake("target_in_vif")
def _(flats: DataFrame) -> Any:
    return _largest(_inflations(flats))


@most_inflated_feature.mistake(
    "ols_no_constant",
    "절편 열 없이 VIF를 구했습니다. 그러면 평균이 0에서 멀기만 해도 값이 크게 부풀려집니다. 독립변수의 표에 `add_constant`를 했는지 확인해 보세요.",
)
def _(flats: DataFrame) -> Any:
    X = flats.drop(columns="price")
    return _largest(Series(np.diag(np.linalg.inv(X.T @ X)) * (X**2).sum(), X.columns))


@most_inflated_feature.mistake(
    "intercept_as_feature",
    "절편 열을 독립변수로 쳤습니다. 절편은 계산에는 있어야 하지만 그 VIF에는 뜻이 없습니다. 가장 큰 것을 고르기 전에 빼세요.",
    when=lambda tangled: tangled in ("const", "Intercept"),
)
def _() -> Any:
    return "const", 100.0


@most_inflated_feature.mistake(
    "pair_for_vif", when=lambda tangled: tangled in ("floor", "daylight")
)
def _(flats: DataFrame) -> Any:
    return "floor", 1 / (1 - flats["floor"].corr(flats["daylight"]) ** 2)


def planned_cafe(seed: int) -> Values:
    return {
        "cafes": _cafes(seed),
        "plan": {"rivals": 2 + seed % 5, "area": 70 + seed % 30, "ads": 45},
    }


@variables(
    "새 점포의 매출 예측",
    givens=planned_cafe,
    hints=[
        "`pd.DataFrame([plan])`은 한 행짜리 표를 만듭니다.",
        "식으로 적합한 모델의 `predict`는 열을 이름으로 찾고 절편도 알아서 더합니다.",
    ],
    why="예측값은 절편에, 특성마다 계수와 새 값을 곱한 것을 모두 더한 값입니다.",
)
def ols_predict_row(cafes: DataFrame, plan: dict[str, int]) -> Any:
    """딕셔너리 `plan`은 새로 열 카페의 조건입니다. `cafes`의 `sales`를 `area`, `ads`, `rivals`로 설명하는 선형 회귀를 절편을 넣어 적합하고, 이 카페의 예상 매출을 `forecast`에 담으세요."""
    model = smf.ols("sales ~ area + ads + rivals", data=cafes).fit()
    forecast = model.predict(pd.DataFrame([plan])).iloc[0]
    return forecast


@ols_predict_row.also
def _(cafes: DataFrame, plan: dict[str, int]) -> Any:
    row = sm.add_constant(DataFrame([plan])[USEFUL], has_constant="add")
    return _ols(cafes, USEFUL).predict(row)


@ols_predict_row.mistake(
    "columns_by_position",
    "새 행의 값이 다른 특성의 계수와 곱해졌습니다. `sm.OLS`로 적합한 모델은 열 이름을 보지 않고 놓인 순서대로 곱합니다. 새 행의 열 순서를 적합할 때와 맞추세요.",
)
def _(cafes: DataFrame, plan: dict[str, int]) -> Any:
    return _ols(cafes, USEFUL).params @ [1, *plan.values()]


@ols_predict_row.mistake("intercept_dropped")
def _(cafes: DataFrame, plan: dict[str, int]) -> Any:
    return _ols(cafes, USEFUL).params[USEFUL] @ pd.Series(plan)


@ols_predict_row.mistake("ols_no_constant")
def _(cafes: DataFrame, plan: dict[str, int]) -> Any:
    return _ols(cafes, USEFUL, constant=False).params @ pd.Series(plan)


@ols_predict_row.mistake("constant_not_added", raises=r"shapes \(1,3\) and \(4,\) not aligned")
def _(cafes: DataFrame, plan: dict[str, int]) -> Any:
    return _ols(cafes, USEFUL).predict(sm.add_constant(DataFrame([plan])[USEFUL]))


@ols_predict_row.mistake("row_not_in_list", raises="If using all scalar values")
def _(cafes: DataFrame, plan: dict[str, int]) -> Any:
    return smf.ols("sales ~ area + ads + rivals", cafes).fit().predict(DataFrame(plan))


def cafe_sides(seed: int) -> Values:
    cafes = _cafes(seed)
    return {"train": cafes.iloc[:40], "test": cafes.iloc[40:]}


@variables(
    "테스트 RMSE 고치기",
    points=2,
    givens=cafe_sides,
    hints=[
        "모델이 적합할 때 본 행은 어느 것인가요? 그리고 마지막 줄은 정말 RMSE인가요?",
        "`data=train`으로 적합하고, 평균 제곱 오차에 `** 0.5`를 합니다.",
    ],
    why="statsmodels에서도 규칙은 같습니다. 계수는 훈련 데이터에서만 배우고, 테스트 데이터는 예측해서 채점하는 데만 씁니다.",
)
def repair_ols_test_rmse(train: DataFrame, test: DataFrame) -> Any:
    """카페 표를 `train`과 `test`로 나누었습니다. `sales`를 `area`, `ads`, `rivals`로 설명하는 선형 회귀가 처음 보는 카페에서 얼마나 빗나가는지 재려 합니다.

    아래 코드에는 틀린 곳이 **두 군데** 있습니다. 고쳐서 테스트 데이터의 RMSE를 `rmse`에 담으세요.
    """
    model = smf.ols("sales ~ area + ads + rivals", data=train).fit()
    errors = test["sales"] - model.predict(test)
    rmse = (errors**2).mean() ** 0.5
    return rmse


def _errors(fitted_on: DataFrame, scored_on: DataFrame) -> Any:
    return scored_on["sales"] - _ols(fitted_on, USEFUL).predict(sm.add_constant(scored_on[USEFUL]))


def _rmse(errors: pd.Series) -> Any:
    return np.sqrt(np.mean(errors**2))


def _scores(rmse: Any, errors: pd.Series) -> bool:
    return bool(np.isclose(rmse, [_rmse(errors), _rmse(errors) ** 2, errors.abs().mean()]).any())


@repair_ols_test_rmse.also
def _(train: DataFrame, test: DataFrame) -> Any:
    model = LinearRegression().fit(train[USEFUL], train["sales"])
    return mean_squared_error(test["sales"], model.predict(test[USEFUL])) ** 0.5


@repair_ols_test_rmse.starter
@repair_ols_test_rmse.mistake(
    "fit_before_split",
    POOLED,
    when=lambda rmse, train, test: _scores(rmse, _errors(pd.concat([train, test]), test)),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    model = smf.ols("sales ~ area + ads + rivals", data=pd.concat([train, test])).fit()
    errors = test["sales"] - model.predict(test)
    rmse = ((errors**2) ** 0.5).mean()
    return rmse


@repair_ols_test_rmse.mistake(
    "learned_from_test", when=lambda rmse, test: _scores(rmse, _errors(test, test))
)
def _(test: DataFrame) -> Any:
    return _rmse(_errors(test, test))


@repair_ols_test_rmse.mistake("scored_on_train", ON_TRAIN)
def _(train: DataFrame) -> Any:
    return _rmse(_errors(train, train))


@repair_ols_test_rmse.mistake("root_before_mean")
def _(train: DataFrame, test: DataFrame) -> Any:
    return _errors(train, test).abs().mean()


@repair_ols_test_rmse.mistake("root_forgotten")
def _(train: DataFrame, test: DataFrame) -> Any:
    return _rmse(_errors(train, test)) ** 2


def _logit(table: DataFrame, *, constant: bool = True) -> Any:
    X = table[HABITS]
    return sm.Logit(table["renewed"], sm.add_constant(X) if constant else X).fit(disp=0)


def _sklearn(table: DataFrame, C: float = 1.0) -> LogisticRegression:
    return LogisticRegression(C=C, max_iter=1000).fit(table[HABITS], table["renewed"])


def _members(rng: np.random.Generator, size: int) -> DataFrame:
    visits, lesson = rng.integers(0, 13, size), rng.integers(0, 2, size)
    members = DataFrame({"visits": visits, "distance": rng.uniform(0.2, 6, size).round(1)})
    members["lesson"] = lesson
    chance = 1 / (1 + np.exp(1.5 - members @ [0.35, -0.4, 1.3]))
    return members.assign(renewed=(rng.random(size) < chance).astype(int))


def gym_members(seed: int) -> Values:
    def clear(members: DataFrame) -> bool:
        coefs = _logit(members).params
        return coefs["const"] < -1.2 and 1 < coefs["lesson"] < 2.2 and coefs["visits"] > 0.2

    return {"members": redrawn(seed, lambda rng: _members(rng, 90), clear)}


@variables(
    "답이 다른 오즈비 고치기",
    points=2,
    givens=gym_members,
    match=ITERATED,
    hints=[
        "13강에서 본 대로 `LogisticRegression`은 따로 정하지 않아도 계수에 규제를 겁니다.",
        '`smf.logit("renewed ~ visits + distance + lesson", data=members).fit()`의 `params`에 `np.exp`를 씌우세요.',
    ],
    why="규제는 계수를 0 쪽으로, 오즈비를 1 쪽으로 당깁니다. 예측에는 도움이 되기도 하지만, 통계 문제가 묻는 것은 규제 없는 계수입니다.",
)
def repair_odds_ratio(members: DataFrame) -> Any:
    """`members`는 헬스장 회원 90명의 월 방문 횟수(`visits`), 집까지의 거리(`distance`, km), 개인 수업 여부(`lesson`, 0 또는 1), 재등록 여부(`renewed`, 0 또는 1)를 적은 지어낸 표입니다.

    `renewed`를 나머지 세 열로 설명하는, 절편이 있고 **규제가 없는** 로지스틱 회귀에서 `lesson`의 오즈비를 `odds_ratio`에 담으려 합니다. 아래 코드를 먼저 그대로 실행해 값을 본 다음, 고쳐서 얼마나 달라지는지 비교하세요.
    """
    model = smf.logit("renewed ~ visits + distance + lesson", data=members).fit(disp=0)
    odds_ratio = np.exp(model.params["lesson"])
    print(f"오즈비: {odds_ratio:.2f}")
    return odds_ratio


@repair_odds_ratio.also
def _(members: DataFrame) -> Any:
    return np.exp(_sklearn(members, C=1e12).coef_[0, 2])


@repair_odds_ratio.starter
@repair_odds_ratio.mistake("logit_penalized")
def _(members: DataFrame) -> Any:
    model = LogisticRegression().fit(members[["visits", "distance", "lesson"]], members["renewed"])
    odds_ratio = np.exp(model.coef_[0, 2])
    print(f"오즈비: {odds_ratio:.2f}")
    return odds_ratio


@repair_odds_ratio.mistake("coefficient_for_odds_ratio")
def _(members: DataFrame) -> Any:
    return _logit(members).params["lesson"]


@repair_odds_ratio.mistake("ols_no_constant")
def _(members: DataFrame) -> Any:
    return np.exp(_logit(members, constant=False).params["lesson"])


@repair_odds_ratio.mistake("linear_for_logistic")
def _(members: DataFrame) -> Any:
    return np.exp(smf.ols("renewed ~ visits + distance + lesson", members).fit().params["lesson"])


def members_and_step(seed: int) -> Values:
    return gym_members(seed) | {"k": 3 + seed % 4}


@function(
    "k만큼 늘 때의 오즈비",
    givens=members_and_step,
    cases=2,
    match=ITERATED,
    hints=[
        "방문이 한 번 늘 때마다 오즈에 같은 수가 곱해집니다. k번 늘면 그 수가 k번 곱해집니다.",
        "`k`는 `np.exp`의 괄호 안에서 계수에 곱합니다.",
    ],
    why="로그 오즈가 k × 계수만큼 늘어나므로 오즈는 exp(k × 계수)배, 곧 1단위 오즈비의 k제곱 배가 됩니다.",
)
def odds_ratio_for_steps(members: DataFrame, k: int) -> Any:
    """헬스장 회원의 표 `members`로 로지스틱 회귀(`renewed`를 `visits`, `distance`, `lesson`으로 설명, 절편 있음, 규제 없음)를 적합하고, `visits`가 `k`만큼 늘 때 재등록의 오즈가 몇 배가 되는지 돌려주는 함수 `odds_ratio_for_steps(members, k)`를 만드세요."""
    model = smf.logit("renewed ~ visits + distance + lesson", data=members).fit(disp=0)
    return np.exp(k * model.params["visits"])


@odds_ratio_for_steps.also
def _(members: DataFrame, k: int) -> Any:
    return np.exp(_logit(members).params)["visits"] ** k


@odds_ratio_for_steps.mistake("odds_ratio_times_k")
def _(members: DataFrame, k: int) -> Any:
    return k * np.exp(_logit(members).params["visits"])


@odds_ratio_for_steps.mistake("odds_ratio_for_one_unit")
def _(members: DataFrame) -> Any:
    return np.exp(_logit(members).params["visits"])


@odds_ratio_for_steps.mistake("coefficient_for_odds_ratio")
def _(members: DataFrame, k: int) -> Any:
    return k * _logit(members).params["visits"]


@odds_ratio_for_steps.mistake("logit_penalized")
def _(members: DataFrame, k: int) -> Any:
    return np.exp(k * _sklearn(members).coef_[0, 0])


@odds_ratio_for_steps.mistake("ols_no_constant")
def _(members: DataFrame, k: int) -> Any:
    return np.exp(k * _logit(members, constant=False).params["visits"])


@choice(
    "오즈가 세 배가 되면",
    options=[
        Option("150%", "odds_as_probability"),
        Option("75%"),
        Option("53%", "odds_ratio_added"),
        Option("25%", "odds_inverted"),
    ],
    hints=[
        "확률 50%의 오즈는 0.5 ÷ 0.5 = 1입니다.",
        "오즈가 3이면 일어나는 쪽과 아닌 쪽이 3 대 1입니다.",
    ],
    why="오즈가 1에서 3이 되었으니 확률은 3 ÷ (3 + 1)입니다. 오즈는 세 배지만 확률은 1.5배입니다.",
)
def odds_ratio_meaning() -> None:
    """개인 수업의 오즈비가 3이라고 합시다. 수업을 받지 않는 어떤 회원의 재등록 확률이 50%라면, 다른 조건은 같고 수업을 받는 회원의 확률은 얼마일까요?"""


def members_for_rounding(seed: int) -> Values:
    def rounding_shows(members: DataFrame) -> bool:
        hundredths = 100 * _two_features(members).deviance
        # An even last digit is also reached by rounding early, and a zero by rounding to one place.
        return bool(round(hundredths) % 2 and 0.1 < abs(hundredths - round(hundredths)) < 0.45)

    return {"members": redrawn(seed, lambda rng: _members(rng, 90), rounding_shows)}


@variables(
    "잔차 이탈도",
    givens=members_for_rounding,
    hints=[
        "로그 우도는 적합한 모델의 `llf`에 있습니다.",
        "잔차 이탈도는 로그 우도에 −2를 곱한 양수입니다.",
    ],
    why="잔차 이탈도는 −2 × 로그 우도이고, 실제 결과에 높은 확률을 준 모델일수록 작습니다.",
)
def logit_deviance(members: DataFrame) -> Any:
    """`members`는 헬스장 회원 90명의 표입니다. `renewed`를 `visits`와 `lesson` **두 특성만으로** 설명하는 로지스틱 회귀(절편 있음, 규제 없음)를 적합하세요. 잔차 이탈도를 시험에서처럼 **소수 둘째 자리까지 반올림**해 `deviance`에 담습니다."""
    model = smf.logit("renewed ~ visits + lesson", data=members).fit(disp=0)
    deviance = round(-2 * model.llf, 2)
    return deviance


def _two_features(members: DataFrame) -> Any:
    return smf.glm("renewed ~ visits + lesson", members, family=sm.families.Binomial()).fit()


@logit_deviance.also
def _(members: DataFrame) -> Any:
    return float(f"{_two_features(members).deviance:.2f}")


@logit_deviance.mistake(
    "likelihood_for_deviance",
    when=lambda deviance, members: np.isclose(
        deviance, _two_features(members).llf * np.array([1, -1, 2]), atol=0.006
    ).any(),
)
def _(members: DataFrame) -> Any:
    return round(_two_features(members).llf, 2)


@logit_deviance.mistake("null_deviance")
def _(members: DataFrame) -> Any:
    return round(_two_features(members).null_deviance, 2)


@logit_deviance.mistake("all_columns_used")
def _(members: DataFrame) -> Any:
    return round(-2 * _logit(members).llf, 2)


@logit_deviance.mistake(
    "decimal_places",
    when=lambda deviance, members: any(
        np.isclose(deviance, round(_two_features(members).deviance, n), rtol=0, atol=1e-6)
        for n in (0, 1, 3, 4, 9)
    ),
)
def _(members: DataFrame) -> Any:
    return _two_features(members).deviance


@logit_deviance.mistake("rounded_early")
def _(members: DataFrame) -> Any:
    return -2 * round(_two_features(members).llf, 2)


def _chances(fitted_on: DataFrame, scored_on: DataFrame) -> Any:
    return _logit(fitted_on).predict(sm.add_constant(scored_on[HABITS]))


def _tally(chances: Any, table: DataFrame) -> Any:
    return ((chances >= 0.5) != table["renewed"]).mean(), int((chances >= 0.7).sum())


def member_sides(seed: int) -> Values:
    def clear(sides: tuple[DataFrame, DataFrame]) -> bool:
        train, test = sides
        chances = _chances(train, test)
        right = _tally(chances, test)
        others = [
            _tally(_chances(test, test), test),
            _tally(_chances(pd.concat(sides), test), test),
            _tally(_chances(train, train), train),
            _tally(_sklearn(train).predict_proba(test[HABITS])[:, 1], test),
        ]
        off_the_cuts = min((chances - cut).abs().min() for cut in (0.5, 0.7)) > 0.002
        return off_the_cuts and right[0] < 0.4 and len({right, *others}) == 5

    def draw(rng: np.random.Generator) -> tuple[DataFrame, DataFrame]:
        members = _members(rng, 150)
        return members.iloc[:70], members.iloc[70:]

    train, test = redrawn(seed, draw, clear)
    return {"train": train, "test": test}


@variables(
    "오분류율과 확률이 높은 회원",
    points=2,
    givens=member_sides,
    hints=[
        "statsmodels의 `predict`는 0과 1이 아니라 확률을 돌려줍니다. 0.5와 비교해 예측을 만드세요.",
        '`(예측 != test["renewed"]).mean()`이 오분류율입니다. 개수는 `(조건).sum()`으로 셉니다.',
    ],
    why="훈련 데이터로 적합한 모델의 확률 하나에서 두 답이 모두 나옵니다. 임곗값만 다를 뿐입니다.",
)
def logit_error_rate(train: DataFrame, test: DataFrame) -> Any:
    """회원 표를 `train`과 `test`로 나누었습니다. `renewed`를 `visits`, `distance`, `lesson`으로 설명하는 로지스틱 회귀(절편 있음, 규제 없음)를 누수 없이 적합하세요.

    확률이 0.5 이상이면 재등록으로 예측할 때 `test`의 오분류율(0과 1 사이의 값)을 `error_rate`에, `test`에서 재등록 확률이 0.7 이상인 회원의 수를 `n_likely`에 담습니다.
    """
    model = smf.logit("renewed ~ visits + distance + lesson", data=train).fit(disp=0)
    chances = model.predict(test)
    predicted = (chances >= 0.5).astype(int)
    error_rate = (predicted != test["renewed"]).mean()
    n_likely = (chances >= 0.7).sum()
    return error_rate, n_likely


@logit_error_rate.also
def _(train: DataFrame, test: DataFrame) -> Any:
    model = _sklearn(train, C=1e12)
    likely = test[model.predict_proba(test[HABITS])[:, 1] > 0.7]
    return 1 - model.score(test[HABITS], test["renewed"]), len(likely)


@logit_error_rate.mistake("accuracy_for_error_rate")
def _(train: DataFrame, test: DataFrame) -> Any:
    error_rate, n_likely = _tally(_chances(train, test), test)
    return 1 - error_rate, n_likely


@logit_error_rate.mistake("probability_for_label")
def _(train: DataFrame, test: DataFrame) -> Any:
    chances = _chances(train, test)
    return (chances != test["renewed"]).mean(), (chances >= 0.7).sum()


# Two small counts can agree by chance, so these are named only when both answers fit.
def _both(tally: Any) -> Any:
    return lambda error_rate, n_likely, train, test: np.allclose(
        (error_rate, n_likely), tally(train, test)
    )


def _pooled(train: DataFrame, test: DataFrame) -> Any:
    return _tally(_chances(pd.concat([train, test]), test), test)


def _refitted(train: DataFrame, test: DataFrame) -> Any:
    return _tally(_chances(test, test), test)


def _on_train(train: DataFrame, test: DataFrame) -> Any:
    return _tally(_chances(train, train), train)


def _penalized(train: DataFrame, test: DataFrame) -> Any:
    return _tally(_sklearn(train).predict_proba(test[HABITS])[:, 1], test)


logit_error_rate.mistake("fit_before_split", POOLED, when=_both(_pooled))(_pooled)
logit_error_rate.mistake("learned_from_test", when=_both(_refitted))(_refitted)
logit_error_rate.mistake("scored_on_train", ON_TRAIN, when=_both(_on_train))(_on_train)
logit_error_rate.mistake("logit_penalized", when=_both(_penalized))(_penalized)


def screened_patients(seed: int) -> Values:
    """One patient of each kind is exactly at the cut."""
    cut = [0.3, 0.4][seed % 2]

    def draw(rng: np.random.Generator) -> DataFrame:
        risk = np.r_[cut, cut, rng.beta(1.5, 3, 118).round(2)]
        is_ill = np.r_[True, False, rng.random(118) < risk[2:]]
        table = DataFrame({"확률": risk, "진단": np.where(is_ill, "질환", "정상")})
        return table.sample(frac=1, random_state=seed, ignore_index=True)

    def rates_differ(patients: DataFrame) -> bool:
        is_ill, flagged = patients["진단"] == "질환", patients["확률"] >= cut
        return len({*_hit_rates(is_ill, flagged), *_hit_rates(flagged, is_ill)}) == 4

    return {"patients": redrawn(seed, draw, rates_differ), "cut": cut}


def _hit_rates(actual: Series, predicted: Series) -> tuple[float, float]:
    return predicted[actual].mean(), (~predicted[~actual]).mean()


@variables(
    "민감도와 특이도",
    givens=screened_patients,
    hints=[
        "민감도는 실제로 질환이 있는 사람만, 특이도는 실제로 정상인 사람만 놓고 맞힌 비율을 셉니다.",
        "실제와 예측을 모두 참과 거짓으로 만들면 민감도는 `recall_score`이고, 특이도는 둘 다 뒤집은 재현율입니다.",
    ],
    why="민감도는 양성의 재현율, 특이도는 음성의 재현율입니다. 두 비율 모두 분모가 예측이 아니라 실제입니다.",
)
def sensitivity_at_cut(patients: DataFrame, cut: float) -> Any:
    """`patients`는 로지스틱 회귀가 예측한 질환의 `확률`과 실제 `진단`(`"질환"`, `"정상"`)을 적은 지어낸 표입니다. 확률이 `cut`({{cut}}) 이상이면 질환으로 판정할 때, 질환을 양성으로 본 **민감도**와 **특이도**를 반올림 없이 `sensitivity`와 `specificity`에 담으세요."""
    is_ill = patients["진단"] == "질환"
    flagged = patients["확률"] >= cut
    sensitivity = recall_score(is_ill, flagged)
    specificity = recall_score(~is_ill, ~flagged)
    return sensitivity, specificity


@sensitivity_at_cut.also
def _(patients: DataFrame, cut: float) -> Any:
    return _hit_rates(patients["진단"] == "질환", patients["확률"] >= cut)


@sensitivity_at_cut.mistake("precision_for_sensitivity")
def _(patients: DataFrame, cut: float) -> Any:
    is_ill, flagged = patients["진단"] == "질환", patients["확률"] >= cut
    return precision_score(is_ill, flagged), precision_score(~is_ill, ~flagged)


@sensitivity_at_cut.mistake("false_alarms_for_specificity")
def _(patients: DataFrame, cut: float) -> Any:
    found, cleared = _hit_rates(patients["진단"] == "질환", patients["확률"] >= cut)
    return found, 1 - cleared


@sensitivity_at_cut.mistake("threshold_ignored")
def _(patients: DataFrame) -> Any:
    return _hit_rates(patients["진단"] == "질환", patients["확률"] >= 0.5)


@sensitivity_at_cut.mistake("bounds_excluded")
def _(patients: DataFrame, cut: float) -> Any:
    return _hit_rates(patients["진단"] == "질환", patients["확률"] > cut)
