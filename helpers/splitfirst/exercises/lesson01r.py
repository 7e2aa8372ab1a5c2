"""The exercises of review 01r. They need only 00b and the main path of 01."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from pandas import DataFrame, Series, concat
from sklearn.linear_model import LinearRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC

from splitfirst.checking.compare import Match
from splitfirst.checking.exercise import Option, Values, choice, function, variables
from splitfirst.datasets.office_listings import PLACE, office_sides, standard_places

WITH_PRICE = [*PLACE, "price"]


def draws(seed: int) -> Iterator[tuple[DataFrame, DataFrame, DataFrame]]:
    """This seed's splits of the houses, for givens that take the first one that suits them."""
    stream = np.random.RandomState(seed)
    for _ in range(200):
        yield office_sides(stream.randint(2**31 - 1))


def standardised(table: DataFrame, teacher: DataFrame) -> DataFrame:
    return (table - teacher.mean()) / teacher.std()


def ready_tables(sides: Sequence[DataFrame], columns: list[str] = PLACE) -> Values:
    values = {}
    for name, side in zip(("train", "valid", "test"), sides):
        values[f"X_{name}"] = standardised(side[columns], sides[0][columns])
        values[f"y_{name}"] = side["office"]
    return values


def houses_and_limit(seed: int) -> Values:
    """The limit is some house's area, so that > and >= differ."""
    train, _, _ = office_sides(seed)
    return {"train": train, "limit": int(train.loc[train["sqft"] >= 2000, "sqft"].min())}


@variables(
    "큰 집은 어느 쪽이 맡을까",
    givens=houses_and_limit,
    hints=[
        "비율의 분모는 모든 집이 아니라 큰 집입니다.",
        "먼저 큰 집만 거르고, 그 표에서 `office`가 지점인지 비교한 결과의 평균을 구하세요.",
    ],
    why="큰 집만 거른 뒤에 비율을 구했습니다. '지점의 집 가운데 큰 집'과는 분모가 다른 질문입니다.",
)
def office_large_share(train: DataFrame, limit: int) -> Any:
    """지점장은 "큰 집은 대부분 우리가 맡는다"고 말합니다. 주택 표 `train`에서 면적(`sqft`)이 {{limit}}(`limit`) 이상인 집 가운데 `office`가 `"지점"`인 집의 비율(0부터 1까지)을 `branch_share`에 담으세요."""
    large = train[train["sqft"] >= limit]
    branch_share = (large["office"] == "지점").mean()
    return branch_share


@office_large_share.also
def _(train: DataFrame, limit: int) -> Any:
    return train.loc[train["sqft"] >= limit, "office"].value_counts(normalize=True)["지점"]


@office_large_share.mistake("wrong_denominator")
def _(train: DataFrame, limit: int) -> Any:
    return ((train["sqft"] >= limit) & (train["office"] == "지점")).mean()


@office_large_share.mistake("wrong_denominator")
def _(train: DataFrame, limit: int) -> Any:
    return (train.loc[train["office"] == "지점", "sqft"] >= limit).mean()


@office_large_share.mistake("bounds_excluded")
def _(train: DataFrame, limit: int) -> Any:
    return (train.loc[train["sqft"] > limit, "office"] == "지점").mean()


@office_large_share.mistake("filter_unused")
def _(train: DataFrame) -> Any:
    return (train["office"] == "지점").mean()


@variables(
    "이름표가 떨어진 그림",
    match=Match(row_order=True),
    hints=[
        "세 그림에서 회색 도로의 폭과 동그라미의 수를 견주어 보세요.",
        "침범의 페널티가 쌀수록 모델은 도로 안에 점을 많이 둡니다.",
    ],
    why="`C`가 작을수록 침범에 너그러워 마진이 넓고 서포트 벡터가 많습니다.",
)
def office_order_of_c() -> Any:
    """가, 나, 다는 같은 집들로 `C`만 바꿔 학습한 선형 SVM입니다. **`C`가 작은 것부터** 세 이름을 문자열의 리스트로 `c_order`에 담으세요.

    세 모델은 `splitfirst.figures.lesson01r`의 `plot_unnamed_margins()`가 그려 줍니다.
    """
    c_order = ["다", "가", "나"]
    return c_order


@office_order_of_c.also
def _() -> Any:
    return ("다", "가", "나")


@office_order_of_c.mistake("c_reversed")
def _() -> Any:
    return ["나", "가", "다"]


@office_order_of_c.mistake(
    "candidates_sorted",
    "그림이 놓인 순서를 그대로 적었습니다. 세 그림은 `C`의 크기와 상관없이 놓여 있습니다. 도로의 폭을 견주어 보세요.",
)
def _() -> Any:
    return ["가", "나", "다"]


def fitted_line(seed: int) -> Values:
    for sides in draws(seed):
        values = ready_tables(sides)
        X, y = values["X_train"], values["y_train"]
        model = SVC(kernel="linear").fit(X, y)
        if 2 * len(model.support_) != len(X):
            return {"model": model, "X_train": X, "y_train": y}
    raise ValueError(f"no split suits seed {seed}")


@variables(
    "지워도 되는 기록",
    givens=fitted_line,
    hints=[
        "SVM의 경계는 어떤 점들만으로 정해지나요?",
        "그 점들은 학습을 마친 `model`에 한 행씩 적혀 있습니다. 묻는 것은 나머지의 수입니다.",
    ],
    why="경계는 서포트 벡터만으로 정해집니다. 바르게 분류된 집이라도 도로 위에 있으면 서포트 벡터입니다.",
)
def office_spare_houses(model: SVC, X_train: DataFrame, y_train: Series) -> Any:
    """`model`은 집의 좌표 `X_train`과 사무소 `y_train`으로 학습을 마친 선형 SVM입니다. 회사는 보관할 기록을 줄이려 합니다.

    이 모델의 **경계를 정하는 데 쓰이지 않은** 집은 몇 채일까요? 그 수를 `n_spare`에 담으세요.
    """
    n_spare = len(X_train) - len(model.support_vectors_)
    return n_spare


@office_spare_houses.also
def _(model: SVC, y_train: Series) -> Any:
    return y_train.size - model.n_support_.sum()


@office_spare_houses.mistake("support_counted_for_rest")
def _(model: SVC) -> Any:
    return len(model.support_)


@office_spare_houses.mistake("inside_margin_not_support")
def _(model: SVC, X_train: DataFrame, y_train: Series) -> Any:
    return (model.predict(X_train) == y_train).sum()


@office_spare_houses.mistake("cells_counted")
def _(model: SVC, X_train: DataFrame) -> Any:
    return len(X_train) - model.support_vectors_.size


def surrounded_office(seed: int) -> Values:
    """No C brings a straight boundary near the mark, and the default curved one is past it."""
    for sides in draws(seed):
        values = ready_tables(sides)
        models = [SVC(), *(SVC(kernel="linear", C=C) for C in (0.01, 0.1, 10))]
        curved, *straight = (
            model.fit(values["X_train"], values["y_train"]).score(
                values["X_valid"], values["y_valid"]
            )
            for model in models
        )
        if curved >= 0.91 and max(straight) < 0.85:
            return values
    raise ValueError(f"no split suits seed {seed}")


def final_step(model: Any) -> Any:
    """A learner who already knows Pipelines may hand one in."""
    return model[-1] if hasattr(model, "steps") else model


@variables(
    "C를 바꿔도 그대로인 모델",
    points=2,
    open=True,
    givens=surrounded_office,
    hints=[
        "`X_train`의 두 열을 사무소별로 그려 보세요. 직선 하나로 가를 수 있는 모양인가요?",
        "고칠 곳은 `C`가 아닙니다. 경계를 구부릴 수 있게 하는 인자가 있습니다.",
    ],
    why="본점의 구역을 지점의 구역이 여러 방향에서 감싸고 있어서 구부러지는 경계가 필요합니다.",
)
def office_better_boundary(
    X_train: DataFrame, y_train: Series, X_valid: DataFrame, y_valid: Series
) -> Any:
    """표준화한 경도와 위도로 집을 맡을 사무소를 맞힙니다. 동료가 아래 코드에서 `C`를 이리저리 바꿔 보았지만 검증 정확도가 0.8 안팎에서 오르지 않습니다.

    훈련 데이터만으로 학습해서 **검증 정확도가 0.9 이상**인 `SVC`를 `model`에 담으세요. 표는 바꾸지 않습니다.
    """
    model = SVC(kernel="rbf").fit(X_train, y_train)
    print(f"검증 정확도 {model.score(X_valid, y_valid):.3f}")
    return model


@office_better_boundary.requires("`model`에는 학습을 마친 `SVC`를 담아 주세요.")
def _(model: Any) -> bool:
    return isinstance(final_step(model), SVC) and len(final_step(model).support_) > 0


@office_better_boundary.requires(
    "`model`이 배운 표의 크기가 `X_train`과 다릅니다. 훈련 데이터의 모든 행과 두 열로 학습시키세요."
)
def _(model: Any, X_train: DataFrame) -> bool:
    return tuple(final_step(model).shape_fit_) == X_train.shape


@office_better_boundary.requires(
    "검증 정확도가 아직 0.9에 못 미칩니다. 경계의 모양이 지도와 맞는지, `C`가 너무 작지는 않은지 살펴보세요."
)
def _(model: Any, X_valid: DataFrame, y_valid: Series) -> bool:
    return np.mean(np.asarray(model.predict(X_valid)) == y_valid.to_numpy()) >= 0.9


@office_better_boundary.also
def _(X_train: DataFrame, y_train: Series) -> Any:
    return SVC(C=100, gamma=2).fit(X_train.to_numpy(), list(y_train))


@office_better_boundary.starter
@office_better_boundary.mistake(
    "straight_boundary_kept", when=lambda model: final_step(model).kernel == "linear"
)
def _(X_train: DataFrame, y_train: Series, X_valid: DataFrame, y_valid: Series) -> Any:
    model = SVC(kernel="linear", C=10).fit(X_train, y_train)
    print(f"검증 정확도 {model.score(X_valid, y_valid):.3f}")
    return model


@office_better_boundary.mistake(
    "fit_on_valid",
    when=lambda model, X_train, X_valid: (
        final_step(model).shape_fit_[0] in (len(X_valid), len(X_train) + len(X_valid))
    ),
)
def _(X_train: DataFrame, y_train: Series, X_valid: DataFrame, y_valid: Series) -> Any:
    return SVC().fit(concat([X_train, X_valid]), concat([y_train, y_valid]))


@choice(
    "다음에 할 일",
    options=[
        Option("가장 높은 C = 0.1이 최선의 값이라고 보고한다.", "edge_candidate_as_best"),
        Option("1, 10, 100처럼 더 큰 후보를 더해 검증 정확도를 본다."),
        Option(
            "과적합이므로 더 작은 후보를 더해 검증 정확도를 본다.",
            "underfit_as_overfit",
            "과적합이라면 훈련 정확도만 높고 검증 정확도는 처져야 합니다. 그림의 두 선이 벌어져 있는지, 작은 C 쪽에서는 어떤지 다시 보세요.",
        ),
        Option("네 후보를 테스트 데이터로 다시 채점해서 고른다.", "tuned_on_test"),
    ],
    hints=[
        "두 선은 벌어지고 있나요, 함께 움직이고 있나요?",
        "검증 정확도가 올라가다가 꺾이는 곳이 그림에 보이나요?",
    ],
    why="두 정확도가 나란히 오르는 중에 후보가 끝났습니다. 과적합의 조짐이 없으니 더 큰 값도 견주어 보아야 합니다.",
)
def office_next_candidates() -> None:
    """동료가 RBF 커널 SVM의 `C`를 네 가지로 바꿔 가며 훈련 정확도와 검증 정확도를 그렸습니다. 그림을 보고 다음에 할 일을 고르세요.

    그림이 위에 없으면 `splitfirst.figures.lesson01r`의 `plot_four_candidates()`로 그립니다.
    """


def prices_beside_places(seed: int) -> Values:
    """The mark lies well between the raw and the standardised accuracy."""
    for train, valid, _ in draws(seed):
        X, y, X_new = train[WITH_PRICE], train["office"], valid[WITH_PRICE]
        raw = SVC().fit(X, y).score(X_new, valid["office"])
        scaled = SVC().fit(standardised(X, X), y).score(standardised(X_new, X), valid["office"])
        if raw < 0.7 and scaled >= 0.9:
            return {"X_train": X, "y_train": y, "X_new": X_new, "offices": valid["office"]}
    raise ValueError(f"no split suits seed {seed}")


def moves_with(column: str, result: Any, X_new: DataFrame, run: Any) -> bool:
    """Whether some prediction changes when one column is pushed well past its range."""
    pushed = X_new.assign(**{column: X_new[column] + 2 * np.ptp(X_new[column]) * (X_new.index % 2)})
    return not np.array_equal(np.ravel(result), np.ravel(run(X_new=pushed)))


@function(
    "열 하나를 더했더니",
    points=2,
    open=True,
    cases=1,
    givens=prices_beside_places,
    held_out="X_new",
    hints=[
        "`X_train.std()`로 세 열의 값이 얼마나 퍼져 있는지 견주어 보세요. SVM은 숫자로만 거리를 잽니다.",
        "`(표 - X_train.mean()) / X_train.std()`는 열마다 표준화합니다. 학습할 표와 예측할 표에 같은 평균과 표준편차를 쓰세요.",
    ],
    why="가격의 스케일이 좌표의 수십만 배여서 모델이 가격만 보고 있었습니다. 훈련 데이터의 기준으로 두 표의 스케일을 맞추니 좌표가 다시 보입니다.",
)
def office_with_price(X_train: DataFrame, y_train: Series, X_new: DataFrame) -> Any:
    """회사가 경도, 위도와 함께 가격도 특성으로 쓰라고 했습니다. 그래서 만든 아래 함수 `office_with_price(X_train, y_train, X_new)`는 새 집 `X_new`의 사무소를 열에 일곱도 맞히지 못합니다.

    **세 열을 모두 쓰면서** 새 집의 정확도가 0.8 이상이 되게 고치세요. 예측은 `X_new`의 행 순서대로 돌려주고, 한 집의 예측은 함께 들어온 다른 집에 따라 달라지면 안 됩니다. 새 집의 정답은 채점 셀만 압니다.
    """
    center, spread = X_train.mean(), X_train.std()
    model = SVC().fit((X_train - center) / spread, y_train)
    return model.predict((X_new - center) / spread)


@office_with_price.requires("`X_new`의 집마다 `본점`이나 `지점`을 하나씩 돌려주세요.")
def _(result: Any, offices: Series) -> bool:
    return np.size(result) == len(offices) and set(np.ravel(result)) <= set(offices)


@office_with_price.requires(
    "새 집의 정확도가 아직 0.8에 못 미칩니다. `fit`과 `predict`에 들어가는 두 표의 숫자를 열마다 견주어 보세요."
)
def _(result: Any, offices: Series) -> bool:
    return np.mean(np.ravel(result) == offices.to_numpy()) >= 0.8


@office_with_price.requires(
    "값을 크게 바꿔도 예측이 그대로인 열이 있습니다. 열을 빼지 말고 세 열이 모두 쓰이게 하세요."
)
def _(result: Any, X_new: DataFrame, run: Any) -> bool:
    return all(moves_with(column, result, X_new, run) for column in WITH_PRICE)


@office_with_price.also
def _(X_train: DataFrame, y_train: Series, X_new: DataFrame) -> Any:
    low, width = X_train.min(), X_train.max() - X_train.min()
    model = KNeighborsClassifier().fit((X_train - low) / width, y_train)
    return list(model.predict((X_new - low) / width))


@office_with_price.starter
@office_with_price.mistake(
    "svm_unscaled",
    "위도가 크게 달라져도 예측이 그대로입니다. 거리를 재는 모델은 숫자가 큰 열만 보고 나머지는 거의 보지 못합니다. `fit`에 넣은 표에서 세 열의 값이 얼마나 퍼져 있는지 견주어 보세요.",
    when=lambda result, X_new, run: (
        len(set(result)) == 2 and not moves_with("latitude", result, X_new, run)
    ),
)
def _(X_train: DataFrame, y_train: Series, X_new: DataFrame) -> Any:
    model = SVC().fit(X_train, y_train)
    return model.predict(X_new)


@office_with_price.mistake(
    "predict_unscaled",
    "모든 집에 같은 사무소를 답했습니다. 학습한 표와 예측할 표의 스케일이 서로 다르면 흔히 이렇게 됩니다. `fit`과 `predict`에 넣은 표가 같은 계산을 거쳤는지 확인해 보세요.",
    when=lambda result, offices: (
        len(result) == len(offices) and set(result) in ({"본점"}, {"지점"})
    ),
)
def _(X_train: DataFrame, y_train: Series, X_new: DataFrame) -> Any:
    return SVC().fit(standardised(X_train, X_train), y_train).predict(X_new)


def accuracies_on(models: dict[str, Any], X: DataFrame, y: Series) -> Series:
    return Series({name: model.score(X, y) for name, model in models.items()})


def three_winners(seed: int) -> Values:
    """One model wins alone on the validation rows, and others on the training and the test rows."""
    for sides in draws(seed):
        values = ready_tables(sides, [*WITH_PRICE, "sqft"])
        models = {
            "knn_1": KNeighborsClassifier(1),
            "knn_5": KNeighborsClassifier(5),
            "svm_3": SVC(C=3),
            "svm_100": SVC(C=100),
        }
        for model in models.values():
            model.fit(values["X_train"], values["y_train"])
        on_train, on_valid, on_test = (
            accuracies_on(models, values[f"X_{side}"], values[f"y_{side}"])
            for side in ("train", "valid", "test")
        )
        winners = {scores.idxmax() for scores in (on_train, on_valid, on_test)}
        if len(winners) == 3 and (on_valid == on_valid.max()).sum() == 1:
            return values | {"models": models}
    raise ValueError(f"no split suits seed {seed}")


@variables(
    "하나를 골라 보고하기",
    points=2,
    givens=three_winners,
    hints=[
        "세 데이터는 쓰임새가 저마다 다릅니다. 배우는 데, 고르는 데, 마지막으로 재는 데에 각각 무엇을 쓰나요?",
        "`for name in models:`로 이름을 하나씩 꺼내 `models[name].score(...)`를 견주세요. 보고할 점수는 고른 모델 하나로만 잽니다.",
    ],
    why="검증 데이터로 고르고, 고르는 데 쓰지 않은 테스트 데이터로 쟀습니다. 테스트 점수가 더 높은 모델이 있더라도 그것을 보고 바꾸면 그 점수는 더 이상 정직한 어림이 아닙니다.",
)
def office_final_report(
    models: dict[str, Any],
    X_train: DataFrame,
    y_train: Series,
    X_valid: DataFrame,
    y_valid: Series,
    X_test: DataFrame,
    y_test: Series,
) -> Any:
    """딕셔너리 `models`에는 훈련 데이터로 학습을 마친 모델 넷이 들어 있고, `models["knn_1"]`처럼 이름으로 꺼냅니다. 이름의 목록은 `list(models)`입니다. 검증 데이터와 테스트 데이터도 주어집니다. 다시 학습시키지는 않습니다.

    회사에서 쓸 모델 하나를 정확도로 골라 그 이름을 `chosen_name`에 담으세요. 그리고 "새 매물에서는 이만큼 맞힙니다"라고 **부풀림 없이** 보고할 정확도를 `reported`에 담으세요. 반올림은 하지 않습니다.
    """
    names = list(models)
    valid_scores = [models[name].score(X_valid, y_valid) for name in names]
    chosen_name = names[np.argmax(valid_scores)]
    reported = models[chosen_name].score(X_test, y_test)
    return chosen_name, reported


@office_final_report.also
def _(models: Any, X_valid: Any, y_valid: Any, X_test: Any, y_test: Any) -> Any:
    name = min(models, key=lambda name: (models[name].predict(X_valid) != y_valid).sum())
    return name, (models[name].predict(X_test) == y_test).mean()


@office_final_report.mistake("tuned_on_test")
def _(models: Any, X_test: Any, y_test: Any) -> Any:
    scores = accuracies_on(models, X_test, y_test)
    return scores.idxmax(), scores.max()


@office_final_report.mistake("validation_as_final")
def _(models: Any, X_valid: Any, y_valid: Any) -> Any:
    scores = accuracies_on(models, X_valid, y_valid)
    return scores.idxmax(), scores.max()


@office_final_report.mistake(
    "scored_on_train",
    "훈련 정확도가 가장 높은 모델을 골랐습니다. 그 점수는 외우기만 해도 만점이 나옵니다. 후보를 견주려고 떼어 둔 데이터가 무엇이었는지 떠올려 보세요.",
    when=lambda chosen_name, models, X_train, y_train: (
        chosen_name == accuracies_on(models, X_train, y_train).idxmax()
    ),
)
def _(models: Any, X_train: Any, y_train: Any) -> Any:
    scores = accuracies_on(models, X_train, y_train)
    return scores.idxmax(), scores.max()


def routed_houses(seed: int) -> Values:
    """The model errs in both directions, by different counts."""
    for train, valid, _ in draws(seed):
        X_valid = standard_places(valid, train)
        model = SVC().fit(standard_places(train, train), train["office"])
        missed = valid.loc[model.predict(X_valid) != valid["office"], "office"].value_counts()
        if missed.nunique() == 2 and missed.min() > 1:
            return {"model": model, "X_valid": X_valid, "valid": valid}
    raise ValueError(f"no split suits seed {seed}")


@variables(
    "본점이 놓친 집",
    givens=routed_houses,
    hints=[
        "조건은 둘입니다. 하나는 실제 사무소에, 하나는 모델의 예측에 걸립니다.",
        "`model.predict(X_valid)`도 열처럼 `==`로 비교할 수 있습니다. 두 조건을 이어 `valid`를 거르세요.",
    ],
    why="틀리는 방향은 둘이고, 정확도 하나로는 어느 쪽이 많은지 알 수 없습니다. 틀린 행을 직접 꺼내 보면 알 수 있습니다.",
)
def office_misrouted(model: SVC, X_valid: DataFrame, valid: DataFrame) -> Any:
    """본점에서 "우리가 맡을 집이 지점으로 간다"는 불만이 나왔습니다. `valid`는 실제 사무소(`office`)가 적힌 주택 표이고, `X_valid`는 같은 집들을 같은 순서로 `model`에 넣을 수 있게 다듬은 표입니다.

    실제로는 `"본점"`의 집인데 모델이 `"지점"`으로 보내는 집의 행을 `valid`에서 골라 `misrouted`에 담으세요. 열은 그대로 둡니다.
    """
    predicted = model.predict(X_valid)
    misrouted = valid[(valid["office"] == "본점") & (predicted == "지점")]
    return misrouted


@office_misrouted.also
def _(model: SVC, X_valid: DataFrame, valid: DataFrame) -> Any:
    return valid[model.predict(X_valid) != valid["office"]].query("office == '본점'")


@office_misrouted.mistake(
    "condition_missing",
    "모델이 틀린 집을 모두 골랐습니다. 거기에는 지점의 집을 본점으로 보낸 경우도 들어 있습니다. 실제 사무소에 대한 조건도 함께 거세요.",
)
def _(model: SVC, X_valid: DataFrame, valid: DataFrame) -> Any:
    return valid[model.predict(X_valid) != valid["office"]]


@office_misrouted.mistake(
    "other_side_counted",
    "지점의 집을 본점으로 보낸 경우를 골랐습니다. 문제가 묻는 것과 방향이 반대입니다. 실제 값과 예측에 각각 어느 조건을 걸었는지 확인해 보세요.",
)
def _(model: SVC, X_valid: DataFrame, valid: DataFrame) -> Any:
    return valid[(valid["office"] == "지점") & (model.predict(X_valid) == "본점")]


@office_misrouted.mistake("or_for_and")
def _(model: SVC, X_valid: DataFrame, valid: DataFrame) -> Any:
    return valid[(valid["office"] == "본점") | (model.predict(X_valid) == "지점")]


@choice(
    "0.004의 차이",
    options=[
        Option("검증 정확도가 높으니 SVM이 더 나은 모델임이 확인되었다.", "gap_within_luck"),
        Option(
            "훈련 정확도가 만점이니 KNN이 더 나은 모델이다.",
            "scored_on_train",
            "훈련 정확도로 두 모델을 견주었습니다. 이웃이 하나인 KNN은 자기 자신을 찾으므로 실력과 상관없이 만점을 받습니다. 처음 보는 집에서의 점수를 보세요.",
        ),
        Option("이 결과만으로는 어느 쪽이 낫다고 말하기 어렵다."),
        Option(
            "다르게 나누어 보다가 차이가 크게 벌어진 결과를 보고하면 된다.",
            "seed_shopping",
            "원하는 결과가 나올 때까지 다시 나누려 했습니다. 그렇게 고른 차이는 실력이 아니라 운입니다. 여러 번 나누었다면 모든 결과의 평균을 보아야 합니다.",
        ),
    ],
    hints=[
        "정확도의 차이 0.004는 250채 가운데 몇 채인가요?",
        "집을 다르게 나누었을 때도 그 차이가 같은 방향으로 남을까요?",
    ],
    why="250채 가운데 한 채의 차이는 어느 집이 검증 데이터에 들어갔느냐에 따라 쉽게 뒤집힙니다.",
)
def office_one_house_ahead() -> None:
    """같은 검증 데이터 250채에서 SVM의 정확도가 0.944, 이웃이 하나인 KNN의 정확도가 0.940이라고 합시다. 훈련 정확도는 차례로 0.950과 1.000입니다. 옳은 결론은 어느 것일까요?"""


def areas_to_price(seed: int) -> Values:
    train, valid, _ = office_sides(seed)
    return {"train": train, "new_houses": valid.drop(columns="price").head(5)}


def price_line(rows: DataFrame, new_houses: DataFrame) -> Any:
    return LinearRegression().fit(rows[["sqft"]], rows["price"]).predict(new_houses[["sqft"]])


@variables(
    "본점의 가격 어림",
    points=2,
    givens=areas_to_price,
    hints=[
        "맞힐 것이 종류인가요, 수량인가요? 그리고 어느 행에서 배워야 하나요?",
        "본점의 행만 거른 표로 `sklearn.linear_model`의 `LinearRegression`을 학습시킵니다. 특성은 열이 하나여도 2차원입니다.",
    ],
    why="타깃이 수량이므로 회귀이고, 세로 거리의 제곱합이 가장 작은 직선을 찾는 모델이 선형 회귀입니다.",
)
def office_price_guess(train: DataFrame, new_houses: DataFrame) -> Any:
    """본점은 **자기가 맡았던 집**(`office`가 `"본점"`)의 기록만으로, 면적(`sqft`)에서 가격(`price`)을 읽어 내는 직선 하나를 원합니다. `train`의 그 집들에서 오차의 제곱을 더한 값이 가장 작은 직선이어야 합니다.

    그 직선으로 어림한 `new_houses` 다섯 채 모두의 가격을 행의 순서대로 `estimates`에 담으세요.
    """
    own = train[train["office"] == "본점"]
    model = LinearRegression().fit(own[["sqft"]], own["price"])
    estimates = model.predict(new_houses[["sqft"]])
    return estimates


# The usual stub would import the model, and which model to use is the question.
@office_price_guess.starter
def _() -> Any:
    # 필요한 것을 불러오고, ...을 지우고 코드를 쓰세요.
    estimates = ...
    return estimates


@office_price_guess.also
def _(train: DataFrame, new_houses: DataFrame) -> Any:
    own = train.query("office != '지점'")
    slope, intercept = np.polyfit(own["sqft"], own["price"], 1)
    return slope * new_houses["sqft"] + intercept


@office_price_guess.mistake("filter_unused")
def _(train: DataFrame, new_houses: DataFrame) -> Any:
    return price_line(train, new_houses)


@office_price_guess.mistake(
    "classifier_for_regression",
    "어림한 값이 모두 훈련 데이터에 있던 가격 그대로입니다. 분류 모델은 가격 하나하나를 클래스로 여겨 그 가운데 하나를 고릅니다. 수량을 맞히는 모델을 쓰세요.",
    when=lambda estimates, train: len(estimates) == 5 and set(estimates) <= set(train["price"]),
)
def _(train: DataFrame, new_houses: DataFrame) -> Any:
    model = KNeighborsClassifier().fit(train[["sqft"]], train["price"])
    return model.predict(new_houses[["sqft"]])


@office_price_guess.mistake("x_1d", raises="Expected (a 2-dimensional container|2D array)")
def _(train: DataFrame) -> Any:
    return LinearRegression().fit(train["sqft"], train["price"])
