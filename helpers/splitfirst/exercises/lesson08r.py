"""The exercises of the review of unit 4: one company's pay, from IBM's fictional employees."""

from typing import Any

import numpy as np
import pandas as pd
from pandas import DataFrame, Series
from sklearn.base import BaseEstimator, TransformerMixin, clone
from sklearn.compose import ColumnTransformer
from sklearn.ensemble import RandomForestRegressor
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, OneHotEncoder, RobustScaler, StandardScaler

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, Values, choice, function, variables
from splitfirst.datasets import load
from splitfirst.exercises import wordings

PAY, YEARS = "MonthlyIncome", "TotalWorkingYears"
DEGREES = ["Below_College", "College", "Bachelor", "Master", "Doctor"]
DEPARTMENTS = {"Sales": 110, "Human_Resources": 240, "Research_Development": 370}


def staff_sides() -> list[DataFrame]:
    """The lesson's split, with three invented columns."""
    staff = load("attrition")
    staff["EmployeeNo"] = staff.index + 1001
    staff["DeptCode"] = staff["Department"].map(DEPARTMENTS)
    staff["IncomeTax"] = (staff[PAY] * 0.12).round()
    return train_test_split(staff, test_size=0.2, random_state=0)


def training_staff(columns: list[str], size: int, seed: int) -> DataFrame:
    return staff_sides()[0][columns].sample(size, random_state=seed)


def staff_records(seed: int) -> Values:
    columns = ["EmployeeNo", "Age", "Education", "DeptCode", "JobRole", "BusinessTravel"]
    return {"X_train": training_staff([*columns, YEARS, "IncomeTax"], 40, seed)}


@variables(
    "열마다 할 일 정하기",
    points=2,
    givens=staff_records,
    hints=[
        "자료형은 답이 아닙니다. 값을 줄 세울 수 있는지, 두 값의 차이에 뜻이 있는지 열마다 물어보세요.",
        "넣으면 안 되는 열은 두 가지입니다. 사람을 가리킬 뿐인 열과, 월급을 정하기 전에는 알 수 없는 열을 찾아보세요.",
    ],
    why="숫자로 적힌 네 가지가 저마다 달랐습니다. 나이와 경력은 양이고, 부서 코드는 범주이고, 사번은 이름표이고, 소득세는 타깃에서 나온 값입니다.",
)
def staff_column_roles(X_train: DataFrame) -> Any:
    """새로 뽑을 사람의 월급을 예측하려 합니다. `X_train`의 열은 다음과 같습니다. 사번, 부서 코드, 소득세는 지어낸 열입니다.

    | 열 | 뜻 |
    |:--|:--|
    | `EmployeeNo` | 사번 |
    | `Age`, `TotalWorkingYears` | 나이와 총 경력(년) |
    | `Education` | 최종 학력 |
    | `DeptCode` | 부서의 회계 코드 |
    | `JobRole` | 맡은 직무의 이름 |
    | `BusinessTravel` | 그 자리의 출장이 얼마나 잦은지 |
    | `IncomeTax` | 지난달 월급에서 뗀 소득세 |

    값을 살펴보고 열 이름을 세 묶음으로 나누세요. 순서가 있는 범주는 `ranked_columns`에, 순서가 없는 범주는 `unranked_columns`에, 모델에 넣으면 안 되는 열은 `unusable_columns`에 담습니다. 숫자 그대로 쓸 열은 어디에도 담지 않습니다. 리스트여도 집합이어도 됩니다.
    """
    ranked_columns = {"Education", "BusinessTravel"}
    unranked_columns = {"DeptCode", "JobRole"}
    unusable_columns = {"EmployeeNo", "IncomeTax"}
    return ranked_columns, unranked_columns, unusable_columns


RANKED, UNRANKED = ["BusinessTravel", "Education"], ["JobRole", "DeptCode"]
UNUSABLE = ["IncomeTax", "EmployeeNo"]


@staff_column_roles.also
def _() -> Any:
    return RANKED, pd.Index(UNRANKED), tuple(UNUSABLE)


@staff_column_roles.mistake(
    "target_in_x",
    "월급이 정해진 뒤에야 생기는 열을 모델에 남겼습니다. 검증 점수는 아주 좋겠지만 새로 뽑을 사람에게는 그 값이 없습니다. 열마다 값이 언제 생기는지 따져 보세요.",
    when=lambda unusable_columns: set(unusable_columns) == {"EmployeeNo"},
)
def _() -> Any:
    return RANKED, UNRANKED, ["EmployeeNo"]


@staff_column_roles.mistake(
    "id_in_x", when=lambda unusable_columns: set(unusable_columns) == {"IncomeTax"}
)
def _() -> Any:
    return RANKED, UNRANKED, ["IncomeTax"]


@staff_column_roles.mistake(
    "code_as_number",
    "숫자로 적힌 범주를 어느 묶음에도 담지 않았습니다. 그대로 넣으면 모델은 그 번호를 크기로 읽습니다. 남겨 둔 열마다 두 값의 차이에 뜻이 있는지 물어보세요.",
    when=lambda ranked_columns, unranked_columns, unusable_columns: (
        "JobRole" in set(unranked_columns)
        and "DeptCode" not in {*ranked_columns, *unranked_columns, *unusable_columns}
    ),
)
def _() -> Any:
    return RANKED, ["JobRole"], UNUSABLE


@staff_column_roles.mistake(
    "ordinal_as_nominal", when=lambda unranked_columns: set(unranked_columns) & set(RANKED)
)
def _() -> Any:
    return ["Education"], [*UNRANKED, "BusinessTravel"], UNUSABLE


@choice(
    "경계 위의 직원들",
    options=[
        Option(
            "통계적으로 이상치이니 훈련 데이터에서 지운다.",
            "rare_seems_wrong",
            "경계를 넘으니 지워도 된다고 보았습니다. 그러면 가장 높은 직급이 훈련 데이터에서 통째로 사라집니다. 이 사람들의 월급이 자기 직급 안에서도 튀는지 보세요.",
        ),
        Option(
            "행은 남기되 월급을 경곗값으로 낮춘다.",
            "rare_seems_wrong",
            "경계를 넘는 월급을 고쳐야 할 값으로 보았습니다. 타깃을 낮춰 적으면 모델은 높은 직급의 월급을 늘 모자라게 부릅니다. 이 값들이 틀린 기록이라는 근거가 있는지 생각해 보세요.",
        ),
        Option("직급으로 설명되는 값이니 그대로 둔다."),
        Option(
            "오차를 키우니 검증 데이터에서만 뺀다.",
            "hard_rows_dropped",
        ),
    ],
    hints=[
        "경계는 직급을 가리지 않고 모든 직원의 월급으로 구한 것입니다.",
        "앞으로 높은 직급을 뽑을 때도 이 모델에 물어볼 것입니다.",
    ],
    why="한 열만 보면 튀는 값이 직급과 함께 보면 평범합니다. 앞으로도 예측해야 할 사람들이므로 학습에도 채점에도 남깁니다.",
)
def staff_above_fence() -> None:
    """모든 직급에 쓸 월급 모델을 만듭니다. 훈련 데이터의 월급을 직급별로 그려 보니, IQR 규칙의 위쪽 경계를 넘는 사람은 5직급 전원과 4직급의 일부였습니다. 이 사람들을 어떻게 해야 할까요?"""


def records_with_errors(seed: int) -> Values:
    """Both sides have an impossible record. Valid ones have equal years, and a top salary."""
    staff = training_staff([YEARS, "YearsAtCompany", PAY], 52, seed)
    staff.iloc[[3, 17, 44], 1] = staff.iloc[[3, 17, 44], 0] + [1, 12, 5]
    staff.iloc[[8, 25], 2] = 0
    staff.iloc[5] = [6, 6, 4200]
    staff.iloc[6] = [33, 20, 19_999]
    return {"train": staff[:40], "test": staff[40:].drop(columns=PAY)}


@function(
    "배우면 안 되는 기록",
    points=2,
    cases=2,
    givens=records_with_errors,
    returns=("train_kept", "test_kept"),
    hints=[
        "한 열만 보아서는 멀쩡한 기록도 있습니다. 두 연수 사이에 반드시 성립해야 하는 관계는 무엇인가요?",
        "첫 직장이 이 회사인 사람은 두 연수가 같습니다. 그리고 답을 내야 하는 사람은 기록이 이상해도 뺄 수 없습니다.",
    ],
    why="있을 수 없는 기록과 예측 대상이 아닌 기록만, 훈련 데이터에서만 뺐습니다. 테스트 데이터의 이상한 기록은 지우지 않고 담당자에게 확인을 요청할 일입니다.",
)
def staff_drop_errors(train: DataFrame, test: DataFrame) -> Any:
    """인사팀이 이렇게 알려 왔습니다. (연습을 위해 몇 사람의 값을 바꿔 두었습니다.)

    > `TotalWorkingYears`는 우리 회사에서 일한 햇수 `YearsAtCompany`까지 합친 총 경력인데, 손으로 옮기다 앞뒤가 안 맞게 적은 사람이 있어요. 무급 휴직 중인 사람은 월급 `MonthlyIncome`을 0으로 적었고요. 알고 싶은 건 일하는 사람의 월급이고, `test`에 있는 사람은 모두 답이 필요해요.

    지울 근거가 있는 행만 지운 두 표를 훈련 데이터와 테스트 데이터의 순서로 돌려주는 함수 `staff_drop_errors(train, test)`를 만드세요. 값과 열은 바꾸지 않습니다.
    """
    is_possible = train["YearsAtCompany"] <= train["TotalWorkingYears"]
    return train[is_possible & (train["MonthlyIncome"] > 0)], test


def possible(table: DataFrame) -> DataFrame:
    return table[table["YearsAtCompany"] <= table[YEARS]]


def working(table: DataFrame) -> DataFrame:
    return table[table[PAY] != 0]


@staff_drop_errors.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return working(possible(train)).reset_index(drop=True), test


@staff_drop_errors.mistake(
    "test_rows_dropped",
    when=lambda test, test_kept: test_kept.ndim == 2 and len(test_kept) < len(test),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return working(possible(train)), possible(test)


@staff_drop_errors.mistake(
    "bounds_included",
    "두 연수가 같은 사람까지 지웠습니다. 줄곧 이 회사에서만 일했다면 있을 수 있는 기록입니다. 부등호에 등호가 필요한지 따져 보세요.",
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return working(train[train["YearsAtCompany"] < train[YEARS]]), test


@staff_drop_errors.mistake(
    "outliers_kept",
    "배우면 안 되는 기록이 훈련 데이터에 남았습니다. 인사팀이 말한 사정은 두 가지이고, 어느 하나에만 걸려도 빼야 합니다. 조건을 모두 옮겼는지, 무엇으로 이었는지 확인해 보세요.",
    when=lambda train_kept: len(working(possible(train_kept))) < len(train_kept),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return working(train), test


@staff_drop_errors.mistake(
    "rare_seems_wrong",
    "월급이 가장 많은 사람이 지워졌습니다. 값이 크다는 것은 틀린 기록이라는 근거가 아닙니다. 인사팀이 말한 사정에 해당하는 행만 골랐는지 확인해 보세요.",
    when=lambda train, train_kept: (
        len(train_kept) > len(train) / 2 and train_kept[PAY].max() < train[PAY].max()
    ),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return working(possible(train[train[PAY] < 16_000])), test


def forms_with_gaps(seed: int) -> Values:
    """Years are missing at both ends of the ladder on each side, and an age in the test rows only.

    Most people have options, so that no typical value of that column is 0.
    """
    staff = staff_sides()[0][["JobLevel", YEARS, "Age", "StockOptionLevel"]].astype(float)
    staff = staff.sample(frac=1, random_state=seed).groupby("JobLevel").head(20)
    place = staff.groupby("JobLevel").cumcount()
    staff["JobLevel"] = staff["JobLevel"].astype(int)
    staff["StockOptionLevel"] = staff["StockOptionLevel"].clip(lower=1).mask(place % 4 == 1)
    staff[YEARS] = staff[YEARS].mask(place.isin([0, 3, 14, 18]))
    staff["Age"] = staff["Age"].mask(place == 15)
    return {"train": staff[place < 14], "test": staff[place >= 14]}


@function(
    "비어 있는 인사 기록",
    points=3,
    cases=1,
    open=True,
    givens=forms_with_gaps,
    returns=("train_filled", "test_filled"),
    held_out="test",
    hints=[
        "결측치의 뜻이 열마다 다릅니다. 값이 없는 열, 다른 열에서 짐작할 수 있는 열, 훈련 데이터에서는 비어 있지 않은 열을 따로 생각하세요.",
        "경력은 훈련 데이터에서 직급별로 배운 값을 `map`으로 펼쳐 채울 수 있습니다. 그러고도 남은 결측치에는 훈련 데이터의 열별 중앙값을 쓰세요.",
    ],
    why="없는 것은 0으로, 모르는 것은 훈련 데이터에서 배운 값으로 채웠고, 훈련 데이터에서는 멀쩡했던 열에도 규칙을 마련했습니다.",
)
def staff_fill_gaps(train: DataFrame, test: DataFrame) -> Any:
    """두 표의 열은 직급 `JobLevel`(1부터 5까지), 총 경력 `TotalWorkingYears`, 나이 `Age`, 스톡옵션의 등급 `StockOptionLevel`입니다. (연습을 위해 값을 지우고 바꿔 두었습니다.)

    > 스톡옵션은 받은 사람만 1부터 3까지로 적어요. 직급은 빠지는 일이 없지만 경력과 나이는 가끔 빠뜨려요. 임원의 경력을 신입처럼 채우지는 말아 주세요.

    결측치를 뜻에 맞는 수로 누수 없이 모두 채운 두 DataFrame을 훈련 데이터와 테스트 데이터의 순서로 돌려주는 함수 `staff_fill_gaps(train, test)`를 만드세요. 방법은 자유입니다. 행의 순서와 적혀 있던 값은 그대로여야 하고, 채워 넣은 경력은 5직급의 평균이 1직급의 평균보다 5년 넘게 길어야 합니다.
    """
    years_by_level = train.groupby("JobLevel")["TotalWorkingYears"].median()
    medians = train.median()

    train, test = train.copy(), test.copy()
    for table in [train, test]:
        table["StockOptionLevel"] = table["StockOptionLevel"].fillna(0)
        nearby = table["JobLevel"].map(years_by_level)
        table["TotalWorkingYears"] = table["TotalWorkingYears"].fillna(nearby)
    return train.fillna(medians), test.fillna(medians)


def put_in(raw: DataFrame, filled: DataFrame, column: str) -> Series:
    """The values that stand where `raw` had gaps, by job level."""
    values = Series(filled[column].to_numpy(float), raw["JobLevel"])
    return values[raw[column].isna().to_numpy()]


def both_sides(train: DataFrame, test: DataFrame, seen: Values) -> list[tuple[DataFrame, Any]]:
    return [(train, seen["train_filled"]), (test, seen["test_filled"])]


@staff_fill_gaps.requires(
    "받은 표와 행, 열 이름, 적혀 있던 값이 같은 DataFrame 두 개를 돌려주어야 합니다. 결측치가 아닌 곳이 바뀌지 않았는지, 훈련 데이터를 먼저 돌려주었는지 확인해 보세요."
)
def _(train: DataFrame, test: DataFrame, seen: Values) -> bool:
    return all(
        len(filled) == len(raw)
        and (np.isclose(filled[raw.columns].to_numpy(float), raw) | raw.isna()).all(axis=None)
        for raw, filled in both_sides(train, test, seen)
    )


@staff_fill_gaps.requires("결측치가 남았습니다. 두 결과에서 `isna().sum()`을 확인해 보세요.")
def _(train_filled: Any, test_filled: Any) -> bool:
    return train_filled.notna().all(axis=None) and test_filled.notna().all(axis=None)


def options_invented(train: DataFrame, test: DataFrame, seen: Values) -> bool:
    sides = both_sides(train, test, seen)
    return any((put_in(*side, "StockOptionLevel") > 0).any() for side in sides)


@staff_fill_gaps.requires(
    "스톡옵션을 받지 않은 사람의 등급이 '없음'에 맞는 수가 아닙니다. 등급이 1부터 시작한다는 것을 떠올려 보세요."
)
def _(train: DataFrame, test: DataFrame, seen: Values) -> bool:
    sides = both_sides(train, test, seen)
    return all((put_in(*side, "StockOptionLevel") == 0).all() for side in sides)


@staff_fill_gaps.requires(
    "채워 넣은 나이가 훈련 데이터에서 볼 수 없는 값입니다. 나이의 결측치가 무슨 뜻인지 다시 읽어 보세요."
)
def _(train: DataFrame, test: DataFrame, test_filled: Any) -> bool:
    return put_in(test, test_filled, "Age").between(train["Age"].min(), train["Age"].max()).all()


def seniority_gaps(train: DataFrame, test: DataFrame, seen: Values) -> np.ndarray:
    means = [put_in(*side, YEARS).groupby(level=0).mean() for side in both_sides(train, test, seen)]
    return np.array([by_level[5] - by_level[1] for by_level in means])


@staff_fill_gaps.requires(
    "채워 넣은 경력이 직급에 따라 충분히 달라지지 않습니다. 경력을 짐작할 때 직급을 썼는지 확인해 보세요."
)
def _(train: DataFrame, test: DataFrame, seen: Values) -> bool:
    return bool((seniority_gaps(train, test, seen) > 5).all())


def years_put_in(run: Any, train: DataFrame, test: DataFrame) -> np.ndarray:
    np.random.seed(0)  # an unseeded model is not a leak
    sides = zip((train, test), run(train=train, test=test), strict=True)
    return np.concatenate([put_in(*side, YEARS) for side in sides])


# The leak probe also moves the job levels, and so takes its rows out of their groups.
@staff_fill_gaps.requires(
    "테스트 데이터에 적힌 경력을 바꾸었더니 채워 넣은 경력이 달라집니다. 채울 값을 어느 표에서 구했는지 확인해 보세요."
)
def _(train: DataFrame, test: DataFrame, run: Any) -> bool:
    longer = test.assign(**{YEARS: test[YEARS] + 50})
    return np.allclose(years_put_in(run, train, test), years_put_in(run, train, longer))


@staff_fill_gaps.requires(
    "훈련 데이터에 적힌 경력을 바꾸어도 채워 넣은 경력이 그대로입니다. 값을 직접 적지 말고 받은 표에서 구하세요."
)
def _(train: DataFrame, test: DataFrame, run: Any) -> bool:
    longer = train.assign(**{YEARS: train[YEARS] + 5})
    return not np.allclose(years_put_in(run, train, test), years_put_in(run, longer, test))


def filled_by(teacher: DataFrame, table: DataFrame, how: str = "median") -> DataFrame:
    by_level = teacher.groupby("JobLevel").agg(how)
    guesses = {name: table["JobLevel"].map(by_level[name]) for name in (YEARS, "Age")}
    return table.fillna(guesses | {"StockOptionLevel": 0})


@staff_fill_gaps.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return [filled_by(train, side, "mean").reset_index(drop=True) for side in (train, test)]


@staff_fill_gaps.also
def _(train: DataFrame, test: DataFrame) -> Any:
    known = train.dropna(subset=YEARS)
    line = np.polyfit(known["JobLevel"], known[YEARS], 1)
    plain = {"StockOptionLevel": 0, "Age": train["Age"].mean()}
    return [
        side.assign(unknown=side[YEARS].isna()).fillna(
            plain | {YEARS: side["JobLevel"] * line[0] + line[1]}
        )
        for side in (train, test)
    ]


@staff_fill_gaps.mistake("absent_as_unknown", when=options_invented)
def _(train: DataFrame, test: DataFrame) -> Any:
    return train.fillna(train.median()), test.fillna(train.median())


@staff_fill_gaps.mistake(
    "unknown_as_absent",
    when=lambda test, test_filled: (put_in(test, test_filled, "Age") == 0).all(),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return train.fillna(0), test.fillna(0)


@staff_fill_gaps.mistake(
    "test_not_filled",
    when=lambda train_filled, test_filled: (
        train_filled.notna().all(axis=None) and test_filled.isna().any(axis=None)
    ),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return filled_by(train, train), filled_by(train, test).assign(Age=test["Age"])


@staff_fill_gaps.mistake(
    "group_ignored",
    when=lambda train, test, seen: np.allclose(seniority_gaps(train, test, seen), 0),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return [side.fillna({"StockOptionLevel": 0}).fillna(train.mean()) for side in (train, test)]


@staff_fill_gaps.mistake("refit_on_test")
def _(train: DataFrame, test: DataFrame) -> Any:
    return filled_by(train, train), filled_by(test, test)


@staff_fill_gaps.mistake("fit_before_split")
def _(train: DataFrame, test: DataFrame) -> Any:
    return [filled_by(pd.concat([train, test]), side) for side in (train, test)]


def staff_and_newcomers(seed: int) -> Values:
    """The newcomers lack the first role by alphabet, and every other seed has just one of them."""
    staff = training_staff([YEARS, "JobRole", PAY], 300, seed)
    train, rest = staff[:240], staff[240:].drop(columns=PAY)
    others = rest[rest["JobRole"].isin(sorted(set(train["JobRole"]))[1:])]
    return {"train": train, "newcomers": others.head(1 if seed % 2 else 5)}


@function(
    "누구에게나 같은 월급",
    points=2,
    cases=2,
    givens=staff_and_newcomers,
    match=Match(rtol=1e-4),
    hints=[
        "`newcomers.head(1)`을 넣고, 모델에 들어가기 직전의 값을 단계마다 출력해 보세요.",
        "`newcomers`를 보고 무언가를 정하는 곳이 두 군데 있습니다. 어느 범주를 뺄지와, 무엇을 빼고 무엇으로 나눌지입니다.",
    ],
    why="뺄 범주도 스케일도 훈련 데이터에서 한 번만 정했습니다. 한 명씩 넣은 예측과 한꺼번에 넣은 예측이 같은지는 언제든 해 볼 수 있는 검사입니다.",
)
def staff_one_by_one(train: DataFrame, newcomers: DataFrame) -> Any:
    """동료가 만든 `staff_one_by_one(train, newcomers)`는 경력과 직무로 월급을 예측해 `newcomers`의 행 순서대로 돌려줍니다. 여러 명을 한꺼번에 넣으면 그럴듯한데, **한 명씩 넣으면 누구에게나 같은 월급**이 나옵니다.

    특성과 모델은 그대로 두고, 누구와 함께 들어오든 같은 사람은 제 경력과 직무에 맞는 같은 예측을 받도록 고치세요. `newcomers`의 직무는 모두 훈련 데이터에 있습니다.
    """
    X = pd.get_dummies(train.drop(columns="MonthlyIncome"), drop_first=True)
    scaler = StandardScaler()
    model = LinearRegression().fit(scaler.fit_transform(X), train["MonthlyIncome"])

    X_new = pd.get_dummies(newcomers).reindex(columns=X.columns, fill_value=0)
    return model.predict(scaler.transform(X_new))


@staff_one_by_one.starter
@staff_one_by_one.mistake("refit_on_test")
def _(train: DataFrame, newcomers: DataFrame) -> Any:
    X = pd.get_dummies(train.drop(columns="MonthlyIncome"), drop_first=True)
    scaler = StandardScaler()
    model = LinearRegression().fit(scaler.fit_transform(X), train["MonthlyIncome"])

    X_new = pd.get_dummies(newcomers, drop_first=True).reindex(columns=X.columns, fill_value=0)
    return model.predict(scaler.fit_transform(X_new))


@staff_one_by_one.also
def _(train: DataFrame, newcomers: DataFrame) -> Any:
    encode = ColumnTransformer(
        [("role", OneHotEncoder(sparse_output=False), ["JobRole"])], remainder="passthrough"
    )
    model = make_pipeline(encode, LinearRegression()).fit(train.drop(columns=PAY), train[PAY])
    return Series(model.predict(newcomers), newcomers.index)


def colleagues_answer(train: DataFrame, newcomers: DataFrame, drop_first: bool, step: str) -> Any:
    """The colleague's code, with the newcomers scaled by the scaler's method `step`, if any."""
    X, scaler = pd.get_dummies(train.drop(columns=PAY), drop_first=True), StandardScaler()
    model = LinearRegression().fit(scaler.fit_transform(X), train[PAY])
    X_new = pd.get_dummies(newcomers, drop_first=drop_first)
    X_new = X_new.reindex(columns=X.columns, fill_value=0)
    return model.predict(getattr(scaler, step)(X_new) if step else X_new.to_numpy(float))


@staff_one_by_one.mistake("drop_first_on_test")
def _(train: DataFrame, newcomers: DataFrame) -> Any:
    return colleagues_answer(train, newcomers, True, "transform")


@staff_one_by_one.mistake("refit_on_test")
def _(train: DataFrame, newcomers: DataFrame) -> Any:
    return colleagues_answer(train, newcomers, False, "fit_transform")


@staff_one_by_one.mistake("predict_unscaled")
def _(train: DataFrame, newcomers: DataFrame) -> Any:
    return colleagues_answer(train, newcomers, False, "")


def staff_by_degree(seed: int) -> Values:
    staff = training_staff([YEARS, "Education", PAY], 400, seed)
    newcomers = staff[250:].groupby("Education").head(2).drop(columns=PAY)
    return {"train": staff[:250], "newcomers": newcomers}


@variables(
    "같은 비율로 오르는 월급표",
    points=2,
    givens=staff_by_degree,
    match=Match(rtol=1e-3),  # log and log1p both state the rule
    hints=[
        "선형 회귀는 특성이 1 늘 때마다 타깃에 같은 값을 더합니다. 같은 비율을 같은 간격으로 바꾸어 주는 것은 무엇이었나요?",
        "학력은 한 단계가 1이 되는 번호로 바꾸고, 월급의 로그를 배운 다음 예측을 되돌리세요.",
    ],
    why="타깃의 로그는 '같은 비율'을, 순서대로 붙인 번호는 '한 단계마다 같은 만큼'을 모델에 옮긴 것입니다. 전처리를 고르는 일은 곧 가정을 고르는 일입니다.",
)
def staff_pay_scale(train: DataFrame, newcomers: DataFrame) -> Any:
    """인사팀은 설명하기 쉬운 월급표를 원합니다.

    > 경력 `TotalWorkingYears`가 1년 늘 때마다 월급이 **같은 비율**로 달라지고, 학력 `Education`도 한 단계마다 **같은 비율**로 달라지게 해 주세요. 학력은 Below_College, College, Bachelor, Master, Doctor 순이에요.

    이 규칙을 그대로 따르는 모델을 `LinearRegression` 하나로 `train`에서 학습시키세요. `newcomers`의 월급을 행 순서대로 예측해, `MonthlyIncome`과 같은 단위로 `offers`에 담습니다. 따로 보정하거나 반올림하지 않습니다.
    """
    degree_codes = {"Below_College": 0, "College": 1, "Bachelor": 2, "Master": 3, "Doctor": 4}
    X = train[["TotalWorkingYears"]].assign(Education=train["Education"].map(degree_codes))
    X_new = newcomers.assign(Education=newcomers["Education"].map(degree_codes))

    model = LinearRegression().fit(X, np.log1p(train["MonthlyIncome"]))
    offers = np.expm1(model.predict(X_new))
    return offers


def on_degrees(train: DataFrame, newcomers: DataFrame, order: list[str], target: Any) -> Any:
    X, X_new = (np.c_[t[YEARS], t["Education"].map(order.index)] for t in (train, newcomers))
    return LinearRegression().fit(X, target).predict(X_new)


@staff_pay_scale.also
def _(train: DataFrame, newcomers: DataFrame) -> Any:
    return 10 ** on_degrees(train, newcomers, DEGREES[::-1], np.log10(train[PAY]))


@staff_pay_scale.mistake(
    "target_not_logged",
    "경력이 1년 늘 때마다 같은 금액이 더해지는 모델입니다. 인사팀은 같은 비율을 원했습니다. 모델이 무엇을 타깃으로 배워야 할지 생각해 보세요.",
)
def _(train: DataFrame, newcomers: DataFrame) -> Any:
    return on_degrees(train, newcomers, DEGREES, train[PAY])


@staff_pay_scale.mistake(
    "log_not_inverted", when=lambda offers: np.min(offers) > 3 and np.max(offers) < 12
)
def _(train: DataFrame, newcomers: DataFrame) -> Any:
    return on_degrees(train, newcomers, DEGREES, np.log1p(train[PAY]))


@staff_pay_scale.mistake("ordinal_alphabetical")
def _(train: DataFrame, newcomers: DataFrame) -> Any:
    return np.expm1(on_degrees(train, newcomers, sorted(DEGREES), np.log1p(train[PAY])))


@staff_pay_scale.mistake("ordinal_as_nominal")
def _(train: DataFrame, newcomers: DataFrame) -> Any:
    X, X_new = (pd.get_dummies(t[[YEARS, "Education"]]) for t in (train, newcomers))
    return np.expm1(LinearRegression().fit(X, np.log1p(train[PAY])).predict(X_new))


@choice(
    "어느 차이를 믿을까",
    options=[
        Option(
            "평균이 조금이라도 다르면 실력의 차이다. 두 차이 모두 믿는다.", "means_alone_compared"
        ),
        Option("직무는 도움이 된다. 학력이 거기에 더 보탠다는 근거는 없다."),
        Option("폴드마다 오차가 다르니 어느 차이도 믿을 수 없다.", "steady_gain_doubted"),
        Option("가장 나은 것을 테스트 데이터로 채점해서 고른다.", "tuned_on_test"),
    ],
    hints=[
        "선 하나는 같은 폴드입니다. 선의 높이가 아니라 선이 내려가는지를 보세요.",
        "두 구간에서 각각, 내려간 폭과 방향이 폴드마다 한결같은가요?",
    ],
    why="같은 폴드끼리 견주면 직무의 효과는 크고 한결같지만, 학력의 효과는 작고 방향도 엇갈립니다. 학력이 월급과 무관하다는 뜻은 아닙니다.",
)
def staff_read_folds() -> None:
    """같은 다섯 폴드에서 경력에 **직무**를, 거기에 다시 **학력**을 더하며 월급의 MAE를 잰 그림과 표를 보세요. `splitfirst.figures.lesson08r`의 `show_errors_by_features()`로 다시 볼 수 있습니다. 어떻게 결론을 내려야 할까요?"""


def staff_in_units(seed: int) -> Values:
    staff = training_staff(["Age", YEARS, "DistanceFromHome"], 50, seed).astype(float)
    staff["DistanceFromHome"] *= 1000
    return {"train": staff[:40], "test": staff[40:]}


@function(
    "단위가 고르는 이웃",
    points=2,
    cases=1,
    open=True,
    givens=staff_in_units,
    returns=("train_ready", "test_ready"),
    held_out="test",
    hints=[
        "거리를 1000으로 나누는 것만으로는 안 됩니다. 어떤 단위로 들어오든 그 열의 퍼진 정도로 나누면 단위가 사라집니다.",
        "06강의 세 스케일러 어느 것이든 됩니다. 기준은 훈련 데이터에서만 배우세요.",
    ],
    why="열마다 훈련 데이터의 퍼진 정도로 나누었으므로 단위가 사라졌습니다. 이제 세 열이 거리에 비슷한 몫을 합니다.",
)
def staff_fair_distances(train: DataFrame, test: DataFrame) -> Any:
    """비슷한 직원 다섯 명을 KNN으로 찾아 보여 주려 합니다. 열은 나이, 경력, 통근 거리인데, 거리를 미터로 적었다고 치고 1000을 곱했더니 집이 비슷하게 먼 사람만 이웃으로 나옵니다.

    KNN에 넣을 두 표를 훈련 데이터와 테스트 데이터의 순서로 돌려주는 함수 `staff_fair_distances(train, test)`를 만드세요. **어느 열을 어떤 단위로 적어 넣어도 결과가 같아야** 하고, 누수가 없어야 합니다. 행과 열의 순서, 한 열 안에서 값의 크고 작은 순서는 그대로 둡니다. 배열이어도 됩니다.
    """
    scaler = StandardScaler().fit(train)
    return scaler.transform(train), scaler.transform(test)


# The default stub repeats the solution's imports, which here and below would name the method.
@staff_fair_distances.starter
def _(train: DataFrame, test: DataFrame) -> Any:
    # ...을 지우고 코드를 쓰세요.
    return ...


@staff_fair_distances.requires(
    "받은 두 표와 모양이 같고, 열마다 값의 크고 작은 순서가 그대로인 숫자 표 두 개를 돌려주어야 합니다. 결과의 `shape`와, 행이 아니라 열마다 바꾸었는지를 확인해 보세요."
)
def _(train: DataFrame, test: DataFrame, train_ready: Any, test_ready: Any) -> bool:
    rank_of = DataFrame(np.asarray(train_ready, dtype=float).round(9)).rank()
    is_whole = np.shape(test_ready) == test.shape and np.isfinite(test_ready).all(axis=None)
    return is_whole and np.array_equal(rank_of, train.rank())


@staff_fair_distances.requires(
    "같은 기록을 다른 단위로 적어 넣었더니 결과가 달라집니다. 정해 둔 수로 나누거나 값 하나씩만 보고 바꾸어서는 단위가 사라지지 않습니다. 나눌 값을 열마다 데이터에서 구해 보세요."
)
def _(train: DataFrame, test: DataFrame, seen: Values, run: Any) -> bool:
    units = [12, 365, 0.001]
    again = run(train=train * units, test=test * units)
    return all(np.allclose(a, b, atol=1e-5) for a, b in zip(again, seen.values(), strict=True))


@staff_fair_distances.requires(
    "같은 직원이 훈련 데이터에 있을 때와 테스트 데이터에 있을 때 다른 값을 받습니다. 두 표를 같은 기준으로 바꾸었는지 확인해 보세요."
)
def _(train: DataFrame, run: Any) -> bool:
    first, second = run(test=train.head(6))
    return np.allclose(np.asarray(first)[:6], second, atol=1e-5)


@staff_fair_distances.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return train / train.std(), test / train.std()


@staff_fair_distances.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return [RobustScaler().fit(train).transform(side) for side in (train, test)]


@staff_fair_distances.also
def _(train: DataFrame, test: DataFrame) -> Any:
    return [MinMaxScaler(clip=True).fit(train).transform(side) for side in (train, test)]


@staff_fair_distances.mistake("scaling_missing")
def _(train: DataFrame, test: DataFrame) -> Any:
    return train, test


@staff_fair_distances.mistake(
    "predict_unscaled",
    when=lambda train, test, train_ready, test_ready: (
        np.allclose(test_ready, test) and not np.allclose(train_ready, train)
    ),
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return StandardScaler().fit_transform(train), test


@staff_fair_distances.mistake("refit_on_test")
def _(train: DataFrame, test: DataFrame) -> Any:
    return [StandardScaler().fit_transform(side) for side in (train, test)]


@staff_fair_distances.mistake("fit_before_split")
def _(train: DataFrame, test: DataFrame) -> Any:
    scaler = StandardScaler().fit(pd.concat([train, test]))
    return scaler.transform(train), scaler.transform(test)


def roles_common_and_rare(seed: int) -> Values:
    """Training counts lie on both sides of five and on it. The test rows' counts mislead."""
    rng = np.random.default_rng(seed)
    roles = rng.permutation(sorted(set(load("attrition")["JobRole"])))[:5]

    def side(counts: list[int]) -> DataFrame:
        names = rng.permutation(roles.repeat(counts))
        return DataFrame({"JobRole": names, "Age": rng.integers(22, 60, len(names))})

    return {"train": side([8, 5, 4, 1, 0]), "test": side([1, 2, 6, 0, 1])}


@function(
    "드문 직무를 묶는 단계",
    points=3,
    cases=2,
    givens=roles_common_and_rare,
    hints=[
        "어느 직무가 드문지는 폴드마다 그 폴드의 훈련 행에서 배워야 합니다. 무엇을 기억해 두면 처음 보는 직무까지 한 번에 처리될까요?",
        '`fit`에서 `value_counts()`로 흔한 직무의 목록을 `self`에 적어 두세요. `transform`에서는 사본을 만들고, `isin`으로 그 목록에 없는 행을 찾아 `"Other"`를 넣습니다.',
    ],
    why="드문 직무가 아니라 흔한 직무를 기억했으므로 처음 보는 직무도 저절로 묶입니다. 새 직무는 모두 0인 더미 대신, 드문 직무들에서 배운 값을 받습니다.",
)
def make_role_merger() -> Any:
    """몇 명뿐인 직무의 월급은 믿고 배우기 어렵습니다. `JobRole`에서 **학습할 때 5명이 안 되었거나 본 적이 없는** 직무를 모두 `"Other"`로 바꾸는 단계를 파이프라인의 맨 앞에 넣어, 누수 없이 교차 검증하려 합니다.

    학습하지 않은 그 단계를 돌려주는 함수 `make_role_merger()`를 만드세요. 이 단계는 DataFrame을 받아 다른 열은 그대로인 DataFrame을 내놓고, 받은 표를 바꾸지 않습니다.
    """

    class RoleMerger(TransformerMixin, BaseEstimator):
        def fit(self, X, y=None):  # type: ignore[no-untyped-def]
            counts = X["JobRole"].value_counts()
            self.common_ = counts.index[counts >= 5]
            return self

        def transform(self, X):  # type: ignore[no-untyped-def]
            X = X.copy()
            X.loc[~X["JobRole"].isin(self.common_), "JobRole"] = "Other"
            return X

    return RoleMerger()


@make_role_merger.starter
def _() -> Any:
    # ...을 지우고 코드를 쓰세요.
    return ...


@make_role_merger.view
def _(result: Any, train: DataFrame, test: DataFrame) -> Values:
    step = clone(result, safe=False).fit(train.copy(), train["Age"])
    return {
        "훈련 데이터의 결과": step.transform(train),
        "테스트 데이터의 결과": step.transform(test),
        "transform에 넣었던 표": test,
    }


class Merger(TransformerMixin, BaseEstimator):
    """The exercise's step with one thing done in another way, right or wrong."""

    def __init__(self, way: str) -> None:
        self.way = way

    def fit(self, X: DataFrame, y: Any = None) -> Any:
        self.counts_ = X["JobRole"].value_counts()
        return None if self.way == "no self" else self

    def transform(self, X: DataFrame) -> DataFrame:
        X = X if self.way == "in place" else X.copy()
        known = X["JobRole"].value_counts() if self.way == "refit" else self.counts_
        counts = X["JobRole"].map(known).fillna(99 if self.way == "rare only" else 0)
        X["JobRole"] = X["JobRole"].mask(counts < (6 if self.way == "five too" else 5), "Other")
        return X


@make_role_merger.also
def _() -> Any:
    return Merger("counts")


@make_role_merger.mistake("refit_on_test", wordings.TRANSFORM_LEARNS)
def _() -> Any:
    return Merger("refit")


@make_role_merger.mistake(
    "unseen_not_marked",
    "학습할 때 본 적이 없는 직무가 그대로 남았습니다. 드문 직무의 목록에는 한 번도 나오지 않은 직무가 들어 있지 않습니다. 무엇을 기억해야 두 경우를 함께 가릴 수 있을지 생각해 보세요.",
)
def _() -> Any:
    return Merger("rare only")


@make_role_merger.mistake("bounds_included")
def _() -> Any:
    return Merger("five too")


@make_role_merger.mistake("input_changed")
def _() -> Any:
    return Merger("in place")


@make_role_merger.mistake(
    "fit_returns_nothing", raises="'NoneType' object has no attribute 'transform'"
)
def _() -> Any:
    return Merger("no self")


def whole_records(seed: int) -> Values:
    """The lesson's test rows, with a new role, a gap in a column that had none, and no tax."""
    columns = ["EmployeeNo", "Age", YEARS, "Education", "DeptCode", "JobRole", "IncomeTax", PAY]
    train, test = (side[columns].sample(frac=1, random_state=seed) for side in staff_sides())
    for side in (train, test):
        side[YEARS] = side[YEARS].mask(side["EmployeeNo"] % 20 == 0)
    test["Age"] = test["Age"].mask(test["EmployeeNo"] % 50 == 1)
    is_renamed = (test["JobRole"] == "Research_Scientist") & (test["EmployeeNo"] % 15 == 0)
    test["JobRole"] = test["JobRole"].mask(is_renamed, "Data_Analyst")
    actual_pay = test.pop(PAY)
    return {"train": train, "test": test.assign(IncomeTax=np.nan), "actual_pay": actual_pay}


@function(
    "기록에서 제안까지",
    points=3,
    cases=1,
    open=True,
    givens=whole_records,
    held_out="test",
    hints=[
        "쓸 열부터 고르세요. 그다음 수치형 열과 범주형 열에 각각 무엇이 필요한지 정하고, 훈련 데이터 안에서 교차 검증으로 오차를 어림해 봅니다.",
        "`ColumnTransformer`에 수치형 열을 채우는 갈래와 처음 보는 범주를 넘기는 원-핫 갈래를 두고 선형 모델을 이으면 충분합니다. 소득세를 넣지 않았는지도 확인하세요.",
    ],
    why="예측할 때 알 수 있는 열만 골랐고, 결측치와 새 범주에 쓸 규칙을 모두 훈련 데이터에서 배웠습니다. 그래서 테스트 데이터를 들여다보지 않고도 모든 행에 답할 수 있습니다.",
)
def staff_offers(train: DataFrame, test: DataFrame) -> Any:
    """`train`으로 배워서 `test`에 있는 모든 사람의 월급 `MonthlyIncome`을 행 순서대로 예측해 돌려주는 함수 `staff_offers(train, test)`를 만드세요. 열은 사번 `EmployeeNo`, 나이 `Age`, 총 경력 `TotalWorkingYears`, 학력 `Education`, 부서 코드 `DeptCode`, 직무 `JobRole`, 지난달 월급에서 뗀 소득세 `IncomeTax`입니다.

    `test`는 아직 월급을 받은 적이 없는 사람들이라고 합시다. 어느 수치형 열이든 비어 있을 수 있고 새로 생긴 직무도 있습니다(연습을 위해 바꿔 두었습니다). 열과 전처리와 모델은 자유입니다. 누수 없이 **MAE 1,600 이하**이면 통과합니다. 모두에게 중앙값을 답하면 3,000이 넘습니다.
    """
    numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
    branches = [
        ("number", numbers, ["Age", "TotalWorkingYears"]),
        ("one_hot", OneHotEncoder(handle_unknown="ignore"), ["Education", "DeptCode", "JobRole"]),
    ]
    model = make_pipeline(ColumnTransformer(branches), Ridge())
    model.fit(train.drop(columns="MonthlyIncome"), train["MonthlyIncome"])
    return model.predict(test)


@staff_offers.starter
def _(train: DataFrame, test: DataFrame) -> Any:
    # ...을 지우고 코드를 쓰세요.
    return ...


@staff_offers.requires(
    "`test`의 행마다 하나씩, 결측치가 없는 숫자를 돌려주어야 합니다. 결과의 길이와 값을 출력해 보세요."
)
def _(result: Any, test: DataFrame) -> bool:
    return np.size(result) == len(test) and np.isfinite(np.asarray(result, dtype=float)).all()


def leans_on_tax(train: DataFrame, run: Any) -> bool:
    predictions = []
    for tax in (train["IncomeTax"], train["IncomeTax"].to_numpy()[::-1]):
        np.random.seed(0)  # an unseeded model differs from itself
        predictions.append(run(train=train.assign(IncomeTax=tax)))
    return not np.allclose(*predictions)


def pay_error(result: Any, actual_pay: Series) -> float:
    return float(np.abs(np.ravel(result) - actual_pay).mean())


@staff_offers.requires(
    "오차가 기준을 넘습니다. 훈련 데이터 안에서 교차 검증을 해 보고, 월급과 관계가 깊은 열이 빠지지 않았는지, 행의 순서가 그대로인지 확인해 보세요."
)
def _(result: Any, actual_pay: Series) -> bool:
    return pay_error(result, actual_pay) <= 1600


def offers_from(train: DataFrame, test: DataFrame, columns: list[str], model: Any) -> Any:
    X = pd.get_dummies(train[columns], dtype=float)
    X_test = pd.get_dummies(test[columns], dtype=float).reindex(columns=X.columns, fill_value=0)
    return model.fit(X.fillna(X.mean()), train[PAY]).predict(X_test.fillna(X.mean()))


@staff_offers.also
def _(train: DataFrame, test: DataFrame) -> Any:
    forest = RandomForestRegressor(10, min_samples_leaf=5)
    return offers_from(train, test, [YEARS, "JobRole"], forest)


@staff_offers.also
def _(train: DataFrame, test: DataFrame) -> Any:
    logged = train.assign(**{PAY: np.log1p(train[PAY])})
    return np.expm1(offers_from(logged, test, [YEARS, "JobRole"], Ridge()))


@staff_offers.mistake(
    "test_rows_dropped", when=lambda result, test: len(test) / 2 < len(result) < len(test)
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return offers_from(train, test.dropna(subset=YEARS), [YEARS, "JobRole"], Ridge())


@staff_offers.mistake(
    "log_not_inverted", when=lambda result: np.min(result) > 3 and np.max(result) < 12
)
def _(train: DataFrame, test: DataFrame) -> Any:
    logged = train.assign(**{PAY: np.log1p(train[PAY])})
    return offers_from(logged, test, [YEARS, "JobRole"], Ridge())


@staff_offers.mistake(
    "target_in_x",
    "모델이 소득세에 기대고 있습니다. 월급에서 계산한 값이라 교차 검증 점수는 아주 좋지만, 월급을 받은 적이 없는 사람에게는 그 값이 없습니다. 예측할 때 알 수 있는 열만 골랐는지 확인해 보세요.",
    when=leans_on_tax,
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return offers_from(train, test, [YEARS, "JobRole", "IncomeTax"], Ridge())


@staff_offers.mistake("refit_on_test")
def _(train: DataFrame, test: DataFrame) -> Any:
    return offers_from(train, test.fillna({YEARS: test[YEARS].mean()}), [YEARS, "JobRole"], Ridge())


@staff_offers.mistake(
    "score_too_low", when=lambda result, actual_pay: pay_error(result, actual_pay) > 1600
)
def _(train: DataFrame, test: DataFrame) -> Any:
    return offers_from(train, test, [YEARS, "Age"], Ridge())
