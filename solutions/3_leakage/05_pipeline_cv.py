# %% [markdown]
# 집값을 예측하는 모델의 오차를 재었더니 26,883달러였습니다. 옆자리 동료가 같은 표와 같은 모델로 재었더니 34,745달러입니다. 다른 것은 검증 데이터로 뗀 행뿐입니다. 누구의 숫자를 보고해야 할까요?
#
# 답은 여러 번 나누어 재는 것인데, 그러면 04강의 규칙도 나눌 때마다 다시 지켜야 합니다. 그 일을 대신해 주는 도구까지 함께 배웁니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 교차 검증으로 모델의 오차를 어림하고, 그 숫자를 바르게 읽습니다.
# - 전처리와 모델을 파이프라인으로 묶어, 교차 검증에서도 누수가 없게 합니다.
# - 열의 종류와 뜻에 맞게 결측치를 채우고, 비어 있었다는 사실도 특성으로 남깁니다.
#
# 04강의 `fit`과 `transform`을 알고 있어야 하며, 55분쯤 걸립니다.

# %%
import warnings

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from splitfirst import load, setup
from splitfirst.figures.lesson05 import (
    plot_fold_classes,
    plot_fold_fills,
    plot_folds,
    plot_pipeline_paths,
)
from splitfirst.figures.style import INK, LEAK, TRAIN, VALID

setup()

# %% [markdown]
# ## 1. 한 번 잰 점수는 믿을 만한가
#
# 04강의 주택 표를 다시 씁니다. 테스트 데이터는 마지막에 한 번만 쓸 것이므로 먼저 떼어 둡니다. 결측치 문제는 잠시 미루고, 결측치가 없는 두 열만으로 시작하겠습니다.

# %%
from sklearn.model_selection import train_test_split

houses = load("house_prices_train")
houses_train, houses_test = train_test_split(houses, test_size=0.2, random_state=42)
area_and_year = houses_train[["GrLivArea", "YearBuilt"]]  # 지상 생활 면적과 지은 해
house_prices = houses_train["SalePrice"]

# %% [markdown]
# 모델을 다듬는 동안에는 02강에서처럼 훈련 데이터의 일부를 검증 데이터로 떼어 채점합니다. 모델은 그대로 두고, 어느 행을 떼는지만 30번 바꿔 보겠습니다.

# %%
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error

single_errors = []
for seed in range(30):
    X_fit, X_valid, y_fit, y_valid = train_test_split(
        area_and_year, house_prices, test_size=0.2, random_state=seed
    )
    line = LinearRegression().fit(X_fit, y_fit)
    single_errors.append(mean_absolute_error(y_valid, line.predict(X_valid)))
print(f"가장 작은 MAE: {min(single_errors):,.0f}달러, 가장 큰 MAE: {max(single_errors):,.0f}달러")

# %% [markdown]
# 같은 모델의 오차가 26,883달러에서 34,745달러까지 나옵니다. 맞히기 쉬운 집이 검증 데이터에 많이 뽑혔는지가 점수를 좌우한 것입니다. 이래서는 모델을 고친 뒤 오차가 조금 줄어도 실력인지 운인지 알 수 없습니다.
#
# 그래서 모든 행에 한 번씩 검증 차례를 줍니다. 훈련 데이터를 k개의 묶음으로 자르고, 한 묶음씩 돌아가며 검증 데이터로 빼면서 k번 학습하고 채점해 평균을 냅니다. 이 방법이 **교차 검증**(cross-validation)이고, 묶음 하나를 **폴드**(fold)라고 합니다. 첫 묶음을 검증에 쓰는 차례도 줄여서 "폴드 1"이라고 부르겠습니다. 폴드를 나누어 주는 객체인 **분할기**(splitter) 가운데 기본은 `KFold`입니다. 행이 열 개라면 이렇게 나눕니다.

# %%
from sklearn.model_selection import KFold

ten_rows = area_and_year.head(10)
for train_rows, valid_rows in KFold(n_splits=5).split(ten_rows):
    print("훈련:", train_rows, " 검증:", valid_rows)

# %%
plot_folds(KFold(n_splits=5).split(ten_rows), "모든 행이 꼭 한 번씩 검증 데이터가 됩니다")

# %% [markdown]
# `split`이 돌려주는 것은 행 자체가 아니라 행의 **위치**입니다. 위치로 행을 꺼낼 때는 `.iloc`을 씁니다. 마지막 폴드의 검증 행을 꺼내 보면 왼쪽의 인덱스가 8, 9가 아닙니다.

# %%
ten_rows.iloc[valid_rows]

# %% exercise="cv_by_hand"

# %% [markdown]
# ### 한 줄로 하는 교차 검증
#
# 방금 쓴 반복문을 대신해 주는 함수가 `cross_val_score`입니다. 모델, 특성, 타깃과 분할기를 주면 폴드별 점수를 돌려줍니다. 이제부터는 `shuffle=True`로 행을 섞어서 나누고, 다시 실행해도 같은 폴드가 나오도록 시드를 정하겠습니다.

# %%
from sklearn.model_selection import cross_val_score

five_folds = KFold(n_splits=5, shuffle=True, random_state=0)
cross_val_score(LinearRegression(), area_and_year, house_prices, cv=five_folds).round(2)

# %% [markdown]
# 오차가 1달러도 안 된다는 뜻일까요? 아닙니다. 지표를 정해 주지 않으면 분류 모델은 정확도로, 회귀 모델은 **결정계수**(R²)로 채점합니다. R²은 완벽하게 맞히면 1, 채점하는 행들의 타깃 평균만 답하면 0이고, 그보다 못하면 음수입니다. 다른 지표를 원하면 `scoring="지표 이름"`을 줍니다. 쓸 수 있는 이름 가운데 오차를 재는 것을 찾아봅시다.

# %%
from sklearn.metrics import get_scorer_names

[name for name in get_scorer_names() if "mean_" in name and name.endswith("error")]

# %% [markdown]
# 모두 `neg_`(negative)로 시작합니다. scikit-learn은 점수를 "클수록 좋다"로 통일해 두어서, 작을수록 좋은 오차에는 마이너스를 붙여 돌려줍니다. 오차로 읽을 때는 부호를 되돌려야 합니다.

# %% exercise="cv_mae_scores"

# %% [markdown]
# ### 평균은 얼마나 흔들리나
#
# 교차 검증은 나누는 운을 얼마나 덜 탈까요? 주택 표로 돌아와, 이번에도 시드를 30번 바꿔 봅니다.

# %%
NEG_MAE = "neg_mean_absolute_error"  # 이름이 길어 변수에 담아 둡니다
averaged_errors = []
for seed in range(30):
    reshuffled = KFold(n_splits=5, shuffle=True, random_state=seed)
    negative = cross_val_score(
        LinearRegression(), area_and_year, house_prices, cv=reshuffled, scoring=NEG_MAE
    )
    averaged_errors.append(-negative.mean())
print(f"시드에 따른 표준편차: {np.std(averaged_errors, ddof=1):,.0f}달러")

plt.plot(single_errors, "^", color=VALID, label="한 번 나누어 잰 값")
plt.plot(averaged_errors, "o-", color=TRAIN, label="폴드 5개의 평균")
plt.title("같은 집들로 재면 교차 검증의 평균은 시드를 거의 타지 않습니다")
plt.xlabel("시드 (random_state)")
plt.ylabel("검증 데이터의 MAE (달러)")
plt.legend(loc="upper left", bbox_to_anchor=(1, 1))
plt.show()

# %% [markdown]
# 시드를 바꿔도 평균은 91달러쯤밖에 움직이지 않습니다. 그렇다고 점수가 그만큼 정확한 것은 아닙니다. 30번 모두 **같은 집들**을 채점했으니, 나누는 운만 줄었을 뿐 하필 이 집들이 표에 실린 운은 그대로입니다. 집을 새로 모아 다시 잴 때 평균이 흔들릴 폭을 **표준오차**(standard error)라고 하고, 집마다 낸 오차의 표준편차를 집 수의 제곱근으로 나누어 어림합니다. `cross_val_predict`는 점수 대신, 집마다 그 집이 검증 폴드였을 때의 예측을 돌려줍니다.

# %%
from sklearn.model_selection import cross_val_predict

out_of_fold = cross_val_predict(LinearRegression(), area_and_year, house_prices, cv=five_folds)
house_misses = (house_prices - out_of_fold).abs()
standard_error = house_misses.std() / np.sqrt(len(house_misses))
print(f"{len(house_misses):,}채의 MAE: {house_misses.mean():,.0f}달러")
print(f"표준오차: {standard_error:,.0f}달러")

# %% [markdown]
# 표준오차는 1,025달러로, 시드에 따른 흔들림의 열 배가 넘습니다. 30,419달러라는 점수는 위아래로 표준오차의 두 배쯤은 어긋날 수 있는 어림값으로 읽어야 합니다. 이 폭은 시드를 더 많이 바꿔도 줄지 않고, 집을 더 모아야 줄어듭니다. 이 폭을 읽고 두 모델을 견주는 법은 05c강에서 더 배웁니다.
#
# ### 섞지 않은 폴드의 함정
#
# `KFold`는 `train_test_split`과 달리 기본값이 **섞지 않는 것**입니다. 섞지 않은 폴드는 눈으로 따라가기에는 좋지만, 표가 정렬되어 있으면 탈이 납니다. 종별로 모여 있는 펭귄 표에서 부리를 보고 종을 맞혀 봅시다. `StratifiedKFold`는 03강의 층화 추출을 폴드에 적용해, 폴드마다 클래스의 비율을 맞추는 분할기입니다.

# %%
from sklearn.model_selection import StratifiedKFold
from sklearn.neighbors import KNeighborsClassifier

penguins = load("penguins").dropna(subset="bill_length_mm")
bills, species = penguins[["bill_length_mm", "bill_depth_mm"]], penguins["species"]
splitter_kinds = {
    "섞지 않은 KFold": KFold(3),
    "섞은 KFold": KFold(3, shuffle=True, random_state=0),
    "StratifiedKFold": StratifiedKFold(3),
}

# %%
for name, splitter in splitter_kinds.items():
    accuracy = cross_val_score(KNeighborsClassifier(), bills, species, cv=splitter)
    print(f"{name}: {accuracy.round(2)}")
plot_fold_classes(species, splitter_kinds)

# %% [markdown]
# 왼쪽의 폴드 3을 보세요. Chinstrap이 모두 검증 데이터로 빠져서, 모델은 한 마리도 본 적 없는 종으로 시험을 치렀습니다. 낮은 정확도는 모델이 아니라 폴드 탓입니다.
#
# `cv=3`처럼 숫자만 줄 수도 있습니다. 그러면 분류 모델에는 `StratifiedKFold(3)`이, 회귀 모델에는 `KFold(3)`이 쓰이고 **어느 쪽도 행을 섞지 않습니다.** `cv`를 아예 빼면 `cv=5`와 같습니다. 아래 결과를 위의 `StratifiedKFold`와 견주어 보세요.

# %%
cross_val_score(KNeighborsClassifier(), bills, species, cv=3).round(2)

# %% exercise="repair_sorted_folds"

# %% [markdown]
# ## 2. 교차 검증 전에 채워도 샙니다
#
# 이제 결측치가 있는 표로 돌아갑니다. 테스트 데이터는 떼어 두었으니, 훈련 데이터의 결측치를 평균으로 채워 놓고 교차 검증하면 될 것 같습니다. 지어낸 집 여섯 채를 훈련 데이터로 삼아 따져 봅시다. 눈으로 따라가려고 폴드는 섞지 않습니다.

# %%
tiny_X = pd.DataFrame({"area": [10, np.nan, 20, 30, 40, np.nan]})
tiny_y = pd.Series([1, 2, 2, 3, 4, 5])

print("여섯 행 전체의 평균:", tiny_X["area"].mean())
print("폴드 1의 훈련 행만의 평균:", tiny_X["area"].iloc[2:].mean())

# %% [markdown]
# 폴드 1에서는 맨 위의 두 행이 검증 데이터입니다. 그런데 미리 채워 둔 25에는 검증 행의 10이 들어 있습니다. 훈련 행만 보았다면 30을 넣었어야 합니다. 검증 데이터는 그 폴드의 테스트 데이터인 셈이니, 04강의 누수가 폴드 안에서 그대로 되풀이된 것입니다.
#
# 그러니 imputer도 **폴드마다 새로** 학습해야 합니다. 이를 위해 전처리와 모델을 한 덩어리로 묶은 것이 **파이프라인**(`Pipeline`)입니다. 03강의 데이터 파이프라인과 이름은 같지만, 여기서는 scikit-learn의 객체 하나를 가리킵니다. `(이름, 객체)`를 데이터가 지나갈 순서대로 적고, 모델을 맨 뒤에 둡니다. `Ridge`는 브레이크가 달린 선형 회귀라고만 알아 두세요. 10강에서 자세히 다룹니다.

# %%
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Ridge
from sklearn.pipeline import Pipeline

tiny_pipe = Pipeline([("imputer", SimpleImputer()), ("model", Ridge())])
tiny_pipe.fit(tiny_X.iloc[2:], tiny_y.iloc[2:])
print("파이프라인의 예측:", tiny_pipe.predict(tiny_X.iloc[:2]).round(2))

# %% [markdown]
# 결측치가 있는 표를 그대로 넣었는데 예측이 나왔습니다. 안에서 일어난 일을 04강의 방식으로 풀어 쓰면 다음과 같습니다.

# %%
tiny_imputer, tiny_ridge = SimpleImputer(), Ridge()
tiny_ridge.fit(tiny_imputer.fit_transform(tiny_X.iloc[2:]), tiny_y.iloc[2:])
print("손으로 이은 예측:", tiny_ridge.predict(tiny_imputer.transform(tiny_X.iloc[:2])).round(2))

# %%
plot_pipeline_paths()

# %% [markdown]
# `fit_transform`과 `transform`을 가려 쓰는 일을 파이프라인이 맡았습니다. 이름 짓기가 번거로우면 `make_pipeline`에 객체만 나열해도 됩니다. 클래스 이름을 소문자로 바꾼 것이 단계의 이름이 됩니다.

# %%
from sklearn.pipeline import make_pipeline

make_pipeline(SimpleImputer(), Ridge())

# %% exercise="three_step_pipeline"

# %% [markdown]
# ## 3. 폴드 안을 들여다보기
#
# 파이프라인은 모델이 들어가는 자리 어디에나 넣을 수 있습니다. 교차 검증에 넣으면 폴드마다 학습하지 않은 **복제본**(clone)이 하나씩 만들어져, imputer부터 모델까지 그 폴드의 훈련 행만 배웁니다. 정말 그런지 `cross_validate`로 확인해 봅시다. `cross_val_score`와 같은 일을 하되 결과를 딕셔너리로 돌려주고, `return_estimator=True`를 주면 학습을 마친 복제본도 담아 줍니다.

# %%
from sklearn.model_selection import cross_validate

house_columns = ["LotFrontage", "GrLivArea", "YearBuilt"]  # LotFrontage에 결측치가 있습니다
house_features = houses_train[house_columns]
house_pipe = Pipeline([("fill", SimpleImputer()), ("model", Ridge())])
house_report = cross_validate(
    house_pipe, house_features, house_prices, cv=five_folds, scoring=NEG_MAE, return_estimator=True
)
list(house_report)

# %% [markdown]
# `"test_score"`는 이름과 달리 **검증** 폴드의 점수이고, `"estimator"`는 복제본의 리스트입니다. 파이프라인 안의 단계는 `named_steps["이름"]`으로 꺼냅니다. 첫 두 복제본의 모델이 배운 계수를 견주어 보면, 서로 다른 행으로 학습했다는 것이 드러납니다.

# %%
print("폴드별 MAE:", -house_report["test_score"].round())
print("폴드 1의 계수:", house_report["estimator"][0].named_steps["model"].coef_.round())
print("폴드 2의 계수:", house_report["estimator"][1].named_steps["model"].coef_.round())

# %% exercise="fold_means"

# %% [markdown]
# 여섯 채의 표에서 일어난 일을 손으로 따라가 봅니다. 폴드마다 검증 행 둘을 가리고, 남은 행에 적힌 면적만 평균합니다.

# %%
training_areas = [[20, 30, 40], [10, 40], [10, 20, 30]]
learned = [sum(known) / len(known) for known in training_areas]
print("폴드마다 배운 평균:", learned)
plot_fold_fills(tiny_X["area"], KFold(3).split(tiny_X), learned)

# %% [markdown]
# 세 폴드는 30, 25, 20을 배웠습니다. 폴드 2의 25는 전체 평균과 우연히 같을 뿐, 훈련 행의 10과 40에서 나온 값입니다.
#
# 교차 검증은 일부 폴드에서 오류가 나도 경고만 띄우고 점수에 `nan`을 적은 채 넘어갑니다. 그 자리에서 멈춰 원인을 보려면 `error_score="raise"`를 줍니다. imputer를 빠뜨려서 차이를 보겠습니다.

# %%
with warnings.catch_warnings(action="ignore"):  # 긴 경고문은 숨깁니다
    print("기본값:", cross_val_score(Ridge(), tiny_X.head(4), tiny_y.head(4), cv=2))

try:
    cross_val_score(Ridge(), tiny_X.head(4), tiny_y.head(4), cv=2, error_score="raise")
except ValueError as error:
    print("raise:", str(error).splitlines()[0])

# %% [markdown]
# ### 교차 검증은 모델을 만들어 주지 않습니다
#
# 교차 검증을 마쳤으니 `house_pipe`로 테스트 데이터를 예측해 봅시다.

# %%
from sklearn.exceptions import NotFittedError

try:
    house_pipe.predict(houses_test[house_columns])
except NotFittedError:
    print("NotFittedError: house_pipe는 아직 학습하지 않았습니다.")

# %% [markdown]
# 학습한 것은 복제본들이고 원본은 그대로입니다. 점수가 가장 좋았던 복제본을 가져다 쓰고 싶겠지만, 그 점수는 쉬운 검증 폴드를 만난 덕일 수 있고 배운 행도 5분의 4뿐입니다. 교차 검증은 "이 방법으로 만들면 오차가 얼마쯤인가"를 재는 절차입니다. 방법을 정했으면 **훈련 데이터 전체로 다시 학습한 것이 최종 모델**이고, 테스트 데이터는 이때 한 번 씁니다.

# %% exercise="cv_then_refit"

# %% [markdown]
# 주택 표의 최종 모델도 만들어 테스트 데이터로 채점합니다. 교차 검증의 점수에도 테스트 점수에도 표준오차가 있으므로 두 값이 꼭 맞지는 않습니다.

# %%
house_pipe.fit(house_features, house_prices)
final_error = mean_absolute_error(
    houses_test["SalePrice"], house_pipe.predict(houses_test[house_columns])
)
print(f"교차 검증으로 어림한 MAE: {-house_report['test_score'].mean():,.0f}달러")
print(f"최종 모델의 테스트 MAE: {final_error:,.0f}달러")

# %% [markdown]
# ## 4. 평균으로 채울 수 없을 때
#
# 누수가 없다고 해서 채운 값이 알맞다는 뜻은 아닙니다. 평균이 통하지 않는 경우를 셋 보겠습니다. 첫째는 **이상치**입니다. 면적이 20에서 40 사이인 집들에 400짜리 한 채가 끼어 있다고 해 봅시다.

# %%
areas = pd.Series([20, 24, 27, 30, 33, 40, 400])
plt.bar(range(1, 8), areas, color=TRAIN)
plt.axhline(areas.mean(), color=LEAK, linestyle="--", label=f"평균 {areas.mean():.0f}")
plt.axhline(areas.median(), color=INK, label=f"중앙값 {areas.median():.0f}")
plt.title("이상치 하나가 평균을 어느 집과도 닮지 않은 값으로 만듭니다")
plt.xlabel("집 번호")
plt.ylabel("면적 (제곱미터)")
plt.legend()
plt.show()

# %% [markdown]
# 평균 82는 일곱 채 가운데 어느 집과도 닮지 않았습니다. 이런 열은 `strategy="median"`으로 중앙값을 채우는 편이 낫습니다.
#
# 둘째는 **어느 폴드의 훈련 행에서 통째로 비어 있는 열**입니다. 값이 드문 열은 그 몇 개가 모두 검증 데이터로 빠질 수 있습니다. 아래 표의 수영장 면적 `pool`이 그렇습니다.

# %%
rare = tiny_X.assign(pool=[15, np.nan, np.nan, np.nan, np.nan, np.nan])
with warnings.catch_warnings(action="ignore"):
    for train_rows, _ in KFold(3).split(rare):
        print("채운 표의 모양:", SimpleImputer().fit_transform(rare.iloc[train_rows]).shape)
SimpleImputer(keep_empty_features=True).fit_transform(rare.iloc[2:])

# %% [markdown]
# 폴드 1에서는 평균을 낼 값이 없어 imputer가 그 열을 버렸습니다. 폴드마다 열의 수가 달라진 것입니다. `keep_empty_features=True`를 주면 열을 남기고 0으로 채웁니다. 그 0이 "수영장 없음"처럼 뜻이 통하는 값인지는 직접 판단해야 합니다.
#
# 셋째는 **범주형 열**입니다. 글자에는 평균이 없으니 최빈값으로 채워야 하는데, `SimpleImputer` 하나는 모든 열에 같은 방법을 씁니다. 열마다 다른 전처리를 하려면 `ColumnTransformer`에 `(이름, 객체, 열 목록)`을 필요한 만큼 나열합니다. 우선 하나만 적어 보겠습니다.

# %%
from sklearn.compose import ColumnTransformer

mixed = pd.DataFrame(
    {"year": [1998, 2005, 2020], "lot": [60, np.nan, 80], "road": ["포장", "포장", np.nan]}
)
road_step = ("category", SimpleImputer(strategy="most_frequent"), ["road"])
ColumnTransformer([road_step]).fit_transform(mixed)

# %% [markdown]
# `road`는 채워졌지만 세 열이 한 열이 되었습니다. 어디에도 적지 않은 열을 경고 없이 버린 것입니다. 나머지 열을 그대로 내보내려면 목록 뒤에 `remainder="passthrough"`를 줍니다. 그러면 적은 열이 적은 순서대로 놓이고 나머지 열이 맨 뒤에 붙습니다.
#
# `ColumnTransformer`도 `fit`과 `transform`이 있는 전처리 단계라서 파이프라인에 그대로 넣을 수 있습니다. 08강에서 주택 표 전체를 이렇게 처리합니다.

# %% exercise="impute_by_kind"

# %% [markdown]
# 열이 여럿이면 imputer가 배우는 값도 열마다 하나씩입니다. 3절에서 여섯 채로 해 본 일을, 이번에는 암산할 수 없는 실제 표에서 해 봅니다.

# %% exercise="fold_frontage_means"

# %% [markdown]
# 결측치가 "모른다"가 아니라 "없다"는 뜻인 열도 있습니다. 그런 열은 통계량이 아니라 뜻에 맞는 값으로 채웁니다. imputer로는 `SimpleImputer(strategy="constant", fill_value=값)`입니다.

# %% exercise="cv_filled_by_meaning"

# %% [markdown]
# ## 5. 비어 있다는 것도 정보입니다
#
# 차고를 지은 해 `GarageYrBlt`는 차고가 없는 집에서 비어 있습니다. 여기에는 0처럼 뜻이 통하는 수가 없습니다. 평균으로 채우면 그 집들이 어디에 놓이는지 봅시다.

# %%
garage_year = houses_train["GarageYrBlt"]
no_garage = garage_year.isna()
filled_year = garage_year.fillna(garage_year.mean())

plt.scatter(garage_year, house_prices / 1000, s=8, color=TRAIN, alpha=0.4, label="값이 있던 집")
plt.scatter(
    filled_year[no_garage], house_prices[no_garage] / 1000, s=14, color=LEAK, label="채운 집"
)
plt.title("평균으로 채우면 차고 없는 집이 평범한 차고를 가진 집이 됩니다")
plt.xlabel("차고를 지은 해 GarageYrBlt")
plt.ylabel("가격 (천 달러)")
plt.legend()
plt.show()

# %% [markdown]
# 채운 집들은 같은 해에 차고를 지은 집보다 대체로 싼데, 채우고 나면 모델은 둘을 구별할 수 없습니다. 그래서 채우면서 **원래 비어 있었으면 1, 아니면 0**인 열을 하나 더합니다. 이것을 **결측 표시 열**(missing indicator, 결측 지시 변수)이라고 하고, `SimpleImputer`에서는 `add_indicator=True`로 얻습니다.

# %%
SimpleImputer(add_indicator=True).fit_transform(tiny_X)

# %% [markdown]
# 오른쪽 열이 표시입니다. 정말 도움이 되는지, 특성을 바꿔 가며 같은 폴드로 재어 봅니다. 결측치는 목록의 첫 열에만 있습니다.

# %%
for names in (
    ["GarageYrBlt", "GrLivArea"],
    ["GarageYrBlt", "GrLivArea", "GarageCars"],  # 차고에 댈 수 있는 차의 수
    ["LotFrontage", "GrLivArea"],
):
    by_setting = {}
    for flag in [False, True]:
        flagged = make_pipeline(SimpleImputer(add_indicator=flag), Ridge())
        by_setting[flag] = -cross_val_score(
            flagged, houses_train[names], house_prices, cv=five_folds, scoring=NEG_MAE
        )
    print(names, "표시로 줄어든 MAE:", (by_setting[False] - by_setting[True]).round())

# %% [markdown]
# 첫 줄에서는 차고의 표시가 다섯 폴드 모두에서 오차를 줄였습니다. 차고가 없다는 것을 `GarageCars`가 이미 알려 주는 둘째 줄에서는 이득이 사라지고, `LotFrontage`의 표시는 보탠 것이 없습니다. 표시 열은 **비어 있다는 사실이 타깃과 관련 있고, 다른 열이 그것을 알려 주지 않을 때** 쓸모가 있습니다. 또 `add_indicator`는 `fit`할 때 결측치가 있던 열에만 표시를 만듭니다. 어느 표에서나 같은 표시 열을 얻으려면 `isna()`로 직접 만듭니다.

# %% exercise="mark_then_fill"

# %% [markdown]
# ## 정리
#
# 머리말의 두 숫자는 어느 쪽도 그대로 보고할 값이 아닙니다. 교차 검증으로 모든 행을 한 번씩 채점한 30,419달러를, 표준오차 1,025달러와 함께 적습니다.
#
# 교차 검증은 넘겨받은 모델만 폴드마다 새로 학습시키므로, 배우는 단계는 모두 파이프라인에 넣고 손대지 않은 표를 건넵니다. 열마다 채우는 방법이 다르면 `ColumnTransformer`를 그 안에 둡니다. 방법을 정한 뒤에는 훈련 데이터 전체로 다시 학습한 것이 최종 모델입니다.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | `fit_transform`한 표로 교차 검증 | 검증 행이 전처리에 섞입니다 | 파이프라인과 원래 표를 넣기 |
# | `scoring` 없이 구한 값을 오차로 읽기 | 회귀에서는 R²입니다 | `scoring="neg_mean_absolute_error"` |
# | `neg_` 점수를 그대로 쓰기 | 오차가 음수가 됩니다 | `-scores.mean()` |
# | 시드를 바꿔도 같으니 정확한 점수라고 믿기 | 같은 행을 다시 채점했을 뿐입니다 | 표준오차를 함께 보기 |
# | 정렬된 표에 `KFold(3)` | 배우지 못한 클래스로 채점합니다 | `shuffle=True`나 `StratifiedKFold` |
# | 교차 검증 뒤 바로 `predict` | `NotFittedError`가 납니다 | 훈련 데이터 전체로 `fit` |
# | `ColumnTransformer`에 일부 열만 적기 | 나머지 열이 사라집니다 | `remainder="passthrough"` |
# | 채운 뒤에 `isna()`로 표시 만들기 | 표시가 모두 0입니다 | 표시를 먼저 만들기 |
#
# ### 시험에서는
#
# AICE Associate의 예제 문제에는 폴드 5개의 교차 검증으로 모델의 설정을 고르는 문제(`GridSearchCV`)가 나온 적이 있습니다. 거기서 쓰는 `cv`와 `scoring`이 이 강의의 것과 같습니다. 빅데이터분석기사 작업형 2는 평가용 파일의 정답을 주지 않으므로, 제출하기 전에 점수를 어림하려면 훈련 파일 안에서 검증해야 합니다. 실행 시간이 1분으로 제한된다고 하니, 폴드 수만큼 학습이 되풀이된다는 점을 셈에 넣으세요. 모두 응시자들의 공개 후기에 따른 것이므로 최신 공고를 꼭 확인하세요.
#
# 파이프라인에 다 넣었으니 이제 점수를 믿어도 될까요? 다음 강의 [[05b]]에서 파이프라인 밖으로 새는 길을 살펴봅니다. 시험을 준비하고 있다면 글자를 숫자로 바꾸는 [[06]] 강의로 건너뛰어도 됩니다.
