# %% [markdown]
# Kaggle의 테스트 파일에는 가격이 지워진 집이 1,459채 있습니다. 이 집들의 가격을 적어 내야 하는데, 정답이 없으니 내 답이 얼마나 맞는지 미리 볼 수 없습니다. 그렇다면 어느 모델의 답을 내야 할까요?
#
# 믿을 것은 훈련 파일 안에서 한 교차 검증뿐입니다. 평균만 답하는 모델에서 출발해, 같은 잣대로 재면서 한 칸씩 올라가 보겠습니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 교차 검증 RMSE로 모델을 견주고, `RandomizedSearchCV`로 `alpha`를 고릅니다.
# - 점수를 실제보다 좋아 보이게 하는 습관을 알아보고, 낯선 집에서도 예측이 튀지 않게 합니다.
# - 누수 없는 모델을 직접 조립해 제출 파일을 만듭니다.
#
# 08강의 전처리 파이프라인과 10강의 릿지, 라쏘를 알고 있어야 합니다. 종합 과제까지 90분쯤 걸리니 4절을 마치고 한 번 쉬어도 좋습니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from splitfirst import check_submission, load, setup
from splitfirst.datasets import house_steps
from splitfirst.figures.lesson11 import plot_growth, plot_ladder, plot_predictions, plot_searches
from splitfirst.figures.style import BLUE, ORANGE, TEST, TRAIN

setup()

# %% [markdown]
# ## 1. 무엇으로 채점하나
#
# 10만 달러짜리 집을 12만 달러라고 한 것과 50만 달러짜리 집을 52만 달러라고 한 것은 둘 다 2만 달러를 틀렸습니다. 그래도 앞의 것이 훨씬 큰 실수입니다. 이 대회는 그래서 가격에 로그를 취한 뒤에 차이를 잽니다.

# %%
true_prices = np.array([100_000, 200_000, 300_000, 400_000, 500_000])
log_gaps = np.log1p(true_prices + 20_000) - np.log1p(true_prices)

plt.bar_label(plt.bar(true_prices / 10_000, log_gaps, width=6), fmt="%.3f")
plt.title("똑같이 2만 달러를 틀려도 싼 집에서 더 크게 감점됩니다")
plt.xlabel("실제 가격 (만 달러)")
plt.ylabel("로그 가격의 차이")
plt.show()

# %% [markdown]
# 로그의 차이는 대략 "몇 퍼센트 틀렸는가"입니다. 이 차이를 제곱해 평균하고(MSE) 제곱근을 취하면 10강에서 쓴 RMSE가 됩니다. 로그 가격으로 잰 RMSE는 RMSLE라고도 부릅니다. 다만 RMSE가 0.1이라고 해서 보통의 집이 10%쯤 빗나간다는 뜻은 아닙니다. 제곱하면 크게 틀린 몇 채가 값을 끌어올리기 때문인데, 얼마나 다른지는 8절에서 재어 봅니다.
#
# RMSE는 함수 하나로 구합니다. 지어낸 숫자로 손 계산과 맞춰 봅시다.

# %%
from sklearn.metrics import root_mean_squared_error

print("손으로:", np.sqrt((1**2 + 7**2) / 2))
print("함수로:", root_mean_squared_error([10, 20], [11, 13]))

# %% [markdown]
# 예전 자료에 나오는 `mean_squared_error(..., squared=False)`는 지금 버전에서 오류가 납니다. 위 함수를 쓰거나 MSE에 `** 0.5`를 하세요.

# %% exercise="house_rmsle"

# %% [markdown]
# ## 2. 잣대를 정하고 바닥부터 재기
#
# 07강에서 타깃에 `log1p`를 취해 두었으므로, 그 타깃의 RMSE가 곧 대회의 점수입니다. 07강과 08강에서 만든 표는 `house_steps`에서 받아 옵니다. 아주 큰 집 네 채를 뺀 훈련 데이터이고, 빈칸과 문자열은 아직 그대로입니다. 모든 모델을 같은 잣대로 재도록 폴드도 여기서 하나로 정합니다.

# %%
from sklearn.model_selection import KFold, cross_val_score

houses, new_houses = house_steps.features()
log_price = house_steps.log_price()
ladder_folds = KFold(6, shuffle=True, random_state=1234)
print("훈련:", houses.shape, " 테스트:", new_houses.shape)

# %% [markdown]
# 첫 모델은 09강의 기준 모델입니다. `DummyRegressor`는 집을 보지도 않고 훈련 데이터의 평균만 답합니다.

# %%
from sklearn.dummy import DummyRegressor

NEG_MSE = "neg_mean_squared_error"
dummy_scores = cross_val_score(
    DummyRegressor(), houses, log_price, cv=ladder_folds, scoring=NEG_MSE
)
dummy_scores.round(3)

# %% [markdown]
# `neg_`로 시작하는 점수라서 음수입니다. 오차로 읽으려면 부호부터 뒤집어야 합니다. `scoring`을 아예 빼면 오차가 아니라 결정계수(R²)가 나온다는 점도 조심하세요.

# %% exercise="house_fold_mse"

# %% [markdown]
# 이제 면적과 품질 두 열만 쓰는 선형 회귀와, 08강에서 손으로 만든 248열짜리 표를 다 쓰는 기본 릿지를 같은 폴드로 잽니다.

# %%
from sklearn.linear_model import Lasso, LinearRegression, Ridge

two_columns = houses[["GrLivArea", "OverallQual"]]
hand_table = house_steps.scaled()[0]
two_mse = -cross_val_score(
    LinearRegression(), two_columns, log_price, cv=ladder_folds, scoring=NEG_MSE
)
ridge_mse = -cross_val_score(Ridge(), hand_table, log_price, cv=ladder_folds, scoring=NEG_MSE)

# %%
plt.plot(range(1, 7), np.sqrt(-dummy_scores), "^:", color="gray", label="평균만")
plt.plot(range(1, 7), np.sqrt(two_mse), "s--", color=ORANGE, label="특성 두 개")
plt.plot(range(1, 7), np.sqrt(ridge_mse), "o-", color=BLUE, label="기본 릿지")
plt.title("오차는 폴드마다 흔들리지만 모델의 순위는 그대로입니다")
plt.xlabel("폴드")
plt.ylabel("RMSE (로그 가격)")
plt.ylim(0, 0.5)
plt.legend(ncols=3, loc="lower center")
plt.show()

# %% [markdown]
# 여섯 값을 숫자 하나로 줄이는 방법은 둘입니다. 폴드마다 제곱근을 구해 평균할 수도 있고, MSE를 평균한 뒤에 제곱근을 구할 수도 있습니다. 값이 조금 다르므로 남의 점수와 견줄 때는 어느 쪽인지 확인해야 합니다.

# %% exercise="cv_rmse"

# %% [markdown]
# 이 강의의 본문은 다른 쪽, 곧 **평균 MSE의 제곱근**을 씁니다. 곧 쓸 탐색 도구가 평균 MSE를 알려 주기 때문입니다. 잰 값은 모델의 사다리라는 뜻으로 `ladder`에 모아 둡니다.


# %%
def ladder_error(estimator, table):
    return np.sqrt(
        -cross_val_score(estimator, table, log_price, cv=ladder_folds, scoring=NEG_MSE).mean()
    )


ladder = {
    "평균만": ladder_error(DummyRegressor(), houses),
    "특성 두 개": ladder_error(LinearRegression(), two_columns),
    "기본 릿지": ladder_error(Ridge(), hand_table),
}
pd.Series(ladder).round(3)

# %% [markdown]
# 열 두 개만으로 오차가 0.397에서 0.195로 반이 되고, 나머지 열을 다 넣으면 0.126이 됩니다.
#
# ## 3. 후보를 뽑아서 견주기
#
# 09강의 `GridSearchCV`는 후보의 모든 조합을 해 봅니다. `RandomizedSearchCV`는 그중 `n_iter`개만 무작위로 뽑아 보므로, 조합이 많아도 걸리는 시간을 정해 둘 수 있습니다. 먼저 라쏘의 후보를 기본값 `alpha=1`과 그 안팎의 몇 값으로 어림잡아 적어 보겠습니다. `max_iter`와 `tol`은 계수를 찾는 반복 계산을 언제 멈출지 정하는 인자입니다.

# %%
first_candidates = {"alpha": [1, 0.001, 0.1, 2], "max_iter": [1000, 3000], "tol": [1e-4, 1e-5, 0.1]}

# %% exercise="predict_house_alpha"

# %% [markdown]
# 확인해 봅시다. `tol`이 아주 작은 후보는 `max_iter`번 안에 계산을 끝내지 못했다는 `ConvergenceWarning`을 냅니다. 어림잡은 후보를 고치지 않고 견주어 보려는 것이므로 이 셀에서만 그 경고를 가립니다.

# %%
import warnings

from sklearn.exceptions import ConvergenceWarning
from sklearn.model_selection import RandomizedSearchCV

search_settings = {"n_iter": 10, "cv": ladder_folds, "scoring": NEG_MSE, "random_state": 1234}
# **settings는 딕셔너리의 내용을 인자로 풀어 넣습니다
first_search = RandomizedSearchCV(Lasso(), first_candidates, **search_settings)
with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
    first_search.fit(hand_table, log_price)

# %%
tried = pd.DataFrame(first_search.cv_results_["params"])
tried["RMSE"] = np.sqrt(-first_search.cv_results_["mean_test_score"]).round(4)
tried.sort_values(["RMSE", "alpha"], kind="stable")

# %% [markdown]
# 후보 10개 가운데 7개의 오차가 0.3966으로 똑같습니다. 기준 모델의 오차입니다. `alpha`가 1이나 2이면 계수가 모두 0이 되어 평균만 답하니, 시도의 대부분을 헛되이 쓴 셈입니다. 가장 좋은 후보는 `best_params_`에, 그 점수는 `best_score_`에 있습니다. `best_estimator_`는 그 후보를 **넣어 준 데이터 전체로 다시 학습한** 모델이라 바로 예측에 쓸 수 있습니다. 폴드별 점수는 `cv_results_`에 남아 있으니, 꺼내는 함수를 만들어 둡니다.


# %%
def best_by_fold(search):  # 가장 좋은 후보의 폴드별 RMSE
    best = pd.DataFrame(search.cv_results_).loc[search.best_index_]
    return np.sqrt([-best[f"split{fold}_test_score"] for fold in range(6)])


first_lasso = first_search.best_estimator_.set_params(
    max_iter=20_000
)  # 반복을 늘려 경고를 없앱니다
ladder["첫 라쏘"] = np.sqrt(-first_search.best_score_)

print("alpha:", first_search.best_params_["alpha"], f" 평균 MSE: {-first_search.best_score_:.5f}")
print(f"평균 MSE의 제곱근: {ladder['첫 라쏘']:.4f}")
print(f"폴드별 RMSE의 평균: {best_by_fold(first_search).mean():.4f}")

# %% [markdown]
# 오차가 0.1165로 줄어 사다리를 한 칸 올랐습니다. 그런데 걸리는 데가 있습니다. `hand_table`은 1,456채 전체로 표준화해 둔 표여서, 검증 폴드의 평균과 표준편차가 학습에 섞였습니다. 05강에서 하지 말라고 한 일입니다. 표준화하기 전의 표를 받아 표준화를 폴드 안으로 옮겨 봅니다.

# %%
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

inside = ladder_error(make_pipeline(StandardScaler(), first_lasso), house_steps.aligned()[0])
print(f"폴드 안에서 표준화: {inside:.4f}  차이: {inside - ladder['첫 라쏘']:.4f}")

# %% [markdown]
# 여기서는 차이가 0.0004입니다. 작다는 것은 재 보고서야 알았고, 앞으로 다툴 차이도 소수 셋째 자리입니다. 이제부터는 원본 표를 받는 08강의 전처리 파이프라인을 모델 앞에 잇겠습니다.
#
# 후보도 고칩니다. `alpha`는 몇 배인지가 중요한 값이므로 `np.logspace`로 **로그 눈금**에 고르게 놓습니다. 파이프라인 안의 인자는 `단계 이름__인자 이름`으로 가리킵니다.

# %%
lasso_pipeline = make_pipeline(house_steps.make_preprocessor(), Lasso())
log_candidates = {"lasso__alpha": np.logspace(-3, -1, 21)}  # 0.001부터 0.1까지
lasso_search = RandomizedSearchCV(lasso_pipeline, log_candidates, **search_settings).fit(
    houses, log_price
)

ladder["alpha를 고른 라쏘"] = np.sqrt(-lasso_search.best_score_)
print(f"alpha: {lasso_search.best_params_['lasso__alpha']:.4f}")
print(f"RMSE: {ladder['alpha를 고른 라쏘']:.4f}")

# %%
plot_searches({"어림잡은 후보": first_search, "로그 눈금의 후보": lasso_search}, ladder["평균만"])

# %% [markdown]
# 오른쪽에서는 오차가 내려갔다 올라오는 골짜기가 보이고, 그 바닥이 0.112입니다. 가장 좋은 후보가 왼쪽처럼 범위의 끝에 있다면 그 너머를 더 찾아봐야 합니다.

# %% exercise="house_ridge_search"

# %% [markdown]
# 릿지의 `alpha`도 훈련 데이터 전체에서 찾아봅니다. 알맞은 `alpha`의 크기는 라쏘와 전혀 다릅니다.
#
# 이제 점수의 차이가 작아서 평균만으로는 순위를 매길 수 없습니다. 어려운 집이 많은 폴드에서는 어느 모델이나 오차가 크므로, **같은 폴드끼리 빼서** 그 몫을 지우고 차이의 평균을 표준오차와 견줍니다. 표준오차는 05강에서처럼 표준편차를 개수의 제곱근으로 나눈 값입니다. 폴드끼리 훈련 행이 겹쳐 실제보다 작게 나오기 쉬우니, 평균이 표준오차의 두 배를 넉넉히 넘을 때만 차이가 있다고 보겠습니다.


# %%
def compare_folds(title, before, after):
    gains = before - after  # 양수이면 그 폴드에서 오차가 줄었습니다
    gain_error = gains.std(ddof=1) / np.sqrt(len(gains))
    print(f"{title}, 폴드마다 줄어든 RMSE: {gains.round(3)}")
    print(f"평균 {gains.mean():.4f}, 표준오차 {gain_error:.4f}")


ridge_pipeline = make_pipeline(house_steps.make_preprocessor(), Ridge())
ridge_search = RandomizedSearchCV(
    ridge_pipeline, {"ridge__alpha": np.logspace(0, 4, 21)}, **search_settings
)
ridge_search.fit(houses, log_price)
print(f"alpha: {ridge_search.best_params_['ridge__alpha']:.0f}")
print(f"RMSE: {np.sqrt(-ridge_search.best_score_):.4f}")
print("릿지의 폴드별 RMSE:", best_by_fold(ridge_search).round(3))
compare_folds("릿지 → 라쏘", best_by_fold(ridge_search), best_by_fold(lasso_search))

# %% [markdown]
# 릿지의 오차는 폴드에 따라 0.104에서 0.127까지 벌어지고, 라쏘와의 차이 0.0054는 그 폭보다 훨씬 작습니다. 그래도 여섯 폴드 모두에서 라쏘가 낫고 차이가 표준오차 0.0006의 몇 배나 되니, 이 전처리에서는 라쏘가 낫다고 할 수 있습니다. 몇 채에만 해당하는 원-핫 열까지 표준화한 표에서는 그런 열을 아예 지우는 라쏘가 유리한 편입니다.

# %% exercise="repair_house_cv"

# %% [markdown]
# ## 4. 이 점수를 믿어도 될까
#
# 파이프라인 밖에서 한 일이 아직 하나 남았습니다. 07강에서 아주 큰 집 네 채를 지웠고, 그 집들은 훈련 폴드뿐 아니라 **검증 폴드에서도** 빠졌습니다. 고작 몇 채가 점수를 얼마나 바꿀지 짐작해 보고, 직접 재 보세요.

# %% exercise="house_outlier_scores"

# %% [markdown]
# 같은 모델인데 두 채를 채점에 넣느냐에 따라 오차가 크게 달라집니다. `print(rmse_trimmed, rmse_all)`로 확인해 보세요. 이번에는 네 채를 지우지 않은 1,460채로 `alpha=0.001`인 첫 라쏘를 교차 검증합니다. 05강의 `cross_val_predict`로 집마다 그 집이 검증 폴드였을 때의 예측을 받습니다.

# %%
from sklearn.model_selection import cross_val_predict

all_houses = load("house_prices_train").drop(columns="Id")
all_log_price = np.log1p(all_houses.pop("SalePrice"))
is_large = all_houses["GrLivArea"] > 4000

first_pipeline = make_pipeline(house_steps.make_preprocessor(), first_lasso)
fold_predictions = cross_val_predict(first_pipeline, all_houses, all_log_price, cv=ladder_folds)
squares = (fold_predictions - all_log_price) ** 2
print(f"1,460채의 RMSE: {np.sqrt(squares.mean()):.3f}")
print(f"같은 예측에서 네 채만 빼고 채점한 RMSE: {np.sqrt(squares[~is_large].mean()):.3f}")
print(f"오차 제곱의 합에서 네 채의 몫: {squares[is_large].sum() / squares.sum():.0%}")

# %%
plot_predictions(all_log_price, fold_predictions, is_large)

# %% [markdown]
# 예측은 그대로인데, 네 채를 채점에서 빼면 0.123이고 넣으면 0.147입니다. 대각선 위로 멀리 떨어진 두 채는 아주 넓은데도 싸게 팔린 집으로, 모델은 몇 배나 비싼 값을 불렀습니다. 이상치를 훈련에서 빼는 것은 모델을 만드는 사람의 선택이지만, **채점에서까지 빼면 점수가 실제보다 좋아 보입니다.** 사다리의 숫자는 모델끼리 견주는 데만 쓰고, Kaggle의 점수는 그보다 나쁠 것으로 예상해야 합니다. 테스트 파일에서는 어려운 집이라고 뺄 수 없기 때문입니다.
#
# 네 채를 빼고 학습한 모델에게 이런 집은 얼마나 낯설까요? 남은 훈련 데이터의 최댓값과 견주어 봅니다.

# %%
area_columns = ["GrLivArea", "TotalBsmtSF", "1stFlrSF"]
pd.DataFrame(
    {
        "남은 집의 최댓값": houses[area_columns].max(),
        "뺀 네 채의 최댓값": all_houses.loc[is_large, area_columns].max(),
    }
)

# %% [markdown]
# 모델이 배우는 가장 넓은 집은 3,627제곱피트인데, 같은 도시에서 5,642제곱피트짜리 집도 팔렸습니다. 훈련 파일에 이런 집이 네 채 있었다면 앞으로도 몇 채는 만난다고 보고 대비해야 합니다. 이 근거를 **훈련 파일에서** 찾았다는 점이 중요합니다. 테스트 파일의 값을 보고 전처리를 정하면, `fit`에 넣지 않았더라도 테스트 데이터가 모델을 고르는 데 끼어듭니다.
#
# 남은 세 절에서는 종합 과제에 쓸 재료를 하나씩 마련합니다.
#
# ## 5. 재료 하나: 특성 만들고 치우침 펴기
#
# 타깃처럼 특성에도 오른쪽 꼬리가 긴 것이 많습니다. 선형 모델에서는 꼬리 끝의 몇 채가 계수를 좌우하는데, 로그를 취하면 그 집들이 나머지 가까이로 옵니다.

# %%
fig, (left, right) = plt.subplots(1, 2, figsize=(8.4, 3.2))
left.hist(houses["LotArea"] / 1000, bins=40)
left.set(title="그대로", xlabel="대지 면적 (천 제곱피트)", ylabel="집의 수 (채)")
right.hist(np.log1p(houses["LotArea"]), bins=40)
right.set(title="log1p를 취한 뒤", xlabel="log1p(대지 면적)", ylabel="집의 수 (채)")
fig.suptitle("로그는 긴 꼬리를 당겨 옵니다")
plt.show()

# %% [markdown]
# 09강에서처럼 새 특성도 만듭니다. 집을 사는 사람은 지하까지 합친 면적을 보고, 같은 면적이라도 품질이 좋으면 값을 더 쳐 줍니다. 선형 모델은 두 열의 곱을 스스로 만들지 못하므로 곱한 열을 넣어 줍니다. 합은 그 자체로는 새 정보가 아니지만, 로그를 취하고 나면 원래 열들의 합으로 나타낼 수 없게 됩니다. 등급 열은 08강의 순서표 `GRADE_ORDERS`에 따라 숫자로 바꿉니다.


# %%
def ranks(column):
    return {grade: rank for rank, grade in enumerate(house_steps.GRADE_ORDERS[column])}


def add_features(table):
    table = table.copy()
    table["TotalSF"] = table["GrLivArea"] + table["TotalBsmtSF"].fillna(0)  # 지하까지 합친 면적
    table["FinishedSF"] = table["GrLivArea"] + table["BsmtFinSF1"].fillna(0)  # 마감한 면적
    table["QualitySF"] = table["OverallQual"] * table["TotalSF"]
    table["MSSubClass"] = table["MSSubClass"].astype(str)  # 숫자로 적힌 범주
    for column in ["ExterQual", "KitchenQual", "HeatingQC", "Functional"]:
        table[column] = table[column].map(ranks(column))
    for column in ["BsmtQual", "GarageQual", "FireplaceQu"]:  # 빈칸은 "없음"
        table[column] = table[column].map(ranks(column)).fillna(0)
    skewed = ["LotFrontage", "LotArea", "GrLivArea", "1stFlrSF", "TotalSF", "MasVnrArea"]
    skewed += ["BsmtFinSF2", "WoodDeckSF", "OpenPorchSF", "EnclosedPorch", "ScreenPorch"]
    table[skewed] = np.log1p(table[skewed])
    return table


# %% [markdown]
# 모든 줄이 그 집의 값만 쓰고 다른 행에서는 아무것도 배우지 않습니다. 이런 함수는 `FunctionTransformer`로 감싸면 파이프라인의 한 단계가 되어, 예측할 때도 빠짐없이 적용됩니다.

# %%
from sklearn.preprocessing import FunctionTransformer

with_features = FunctionTransformer(add_features).fit_transform(houses)
size_columns = ["GrLivArea", "TotalSF", "FinishedSF", "QualitySF"]
with_features[size_columns].corrwith(log_price).round(2)

# %% [markdown]
# 로그 가격과의 상관계수를 보면 만든 세 열이 모두 로그만 취한 `GrLivArea`보다 높습니다. 다만 상관이 높아도 이미 있는 열과 겹치는 정보일 수 있으니, 도움이 되는지는 교차 검증으로 확인해야 합니다.

# %% exercise="house_age_baths"

# %% [markdown]
# ## 6. 재료 둘: 배운 범위 밖으로 나가지 않기
#
# 훈련 데이터의 범위 밖을 예측하는 일을 **외삽**(extrapolation)이라고 합니다. 직선은 끝없이 뻗고, 로그 가격의 직선은 달러로 되돌리면 지수 곡선이 됩니다. `MinMaxScaler(clip=True)`는 훈련 데이터의 최솟값과 최댓값을 배워 두었다가, 그 밖의 값이 오면 끝 값으로 바꿉니다. 면적 하나만 쓰는 모델로 차이를 보고, 학습에서 뺀 네 채로 채점도 해 봅시다.

# %%
from sklearn.preprocessing import MinMaxScaler

sizes = pd.DataFrame({"GrLivArea": range(500, 6001, 100)})
size_prices = {}
for label, clip in [("그대로", False), ("clip=True", True)]:
    line = make_pipeline(MinMaxScaler(clip=clip), LinearRegression())
    size_prices[label] = np.expm1(line.fit(houses[["GrLivArea"]], log_price).predict(sizes))
    large_gaps = line.predict(all_houses.loc[is_large, ["GrLivArea"]]) - all_log_price[is_large]
    print(f"{label}: 6,000제곱피트에 {size_prices[label][-1] / 10_000:.0f}만 달러")
    print(f"  네 채의 로그 오차: {large_gaps.round(2).tolist()}")
    print(f"  네 채의 RMSE: {np.sqrt((large_gaps**2).mean()):.2f}")

# %%
largest_area = houses["GrLivArea"].max()
plot_growth(sizes["GrLivArea"], size_prices, largest_area, "본 적 없는 면적에서 예측이 치솟습니다")

# %% [markdown]
# 범위 안에서는 두 모델이 똑같고, 밖에서는 자른 쪽이 "내가 본 가장 큰 집만큼"이라고만 답합니다. 네 채의 RMSE는 1.48에서 0.86으로 줄었습니다. 싸게 팔린 두 채(첫째와 넷째)에서 크게 덜 틀리고, 정말로 비싼 두 채에서는 조금 더 틀린 결과입니다.
#
# 사다리의 폴드에는 이런 집이 없어서 교차 검증 점수로는 자르기의 이득이 드러나지 않습니다. 근거가 네 채뿐이니 늘 이득이라고 할 수도 없습니다. 범위 자르기는 점수를 올리는 방법이라기보다, 드물게 나오는 큰 실수에 대비해 들어 두는 보험입니다.

# %% exercise="clip_to_training"

# %% [markdown]
# ## 7. 재료 셋: 성격이 다른 모델 섞기
#
# 08강의 전처리는 열 이름을 하나하나 적어 두었기 때문에 새로 만든 열을 모릅니다. `make_column_selector`를 쓰면 이름 대신 자료형으로 열을 고를 수 있습니다. `OneHotEncoder`는 빈칸도 범주 하나로 치므로 범주형 열은 따로 채우지 않습니다. 원-핫 열은 표준화하지 않고 0과 1로 둡니다. 드문 범주의 1이 아주 큰 값으로 부풀어 집 사이의 거리를 흐리기 때문입니다.

# %%
from sklearn.compose import ColumnTransformer, make_column_selector
from sklearn.impute import SimpleImputer
from sklearn.preprocessing import OneHotEncoder

number_steps = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
one_hot = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
by_dtype = ColumnTransformer(
    [
        ("numbers", number_steps, make_column_selector(dtype_include="number")),
        ("categories", one_hot, make_column_selector(dtype_exclude="number")),
    ]
)

# %% [markdown]
# 01강의 `SVC`에는 회귀용 짝인 `SVR`이 있습니다. RBF 커널로 비슷한 집들의 가격을 참고해 휘어진 관계를 배웁니다. `C`는 01강에서와 같고, `gamma`는 클수록 가까운 집만 참고하며, `epsilon`보다 작은 오차는 눈감아 줍니다. 아래 설정은 훈련 파일의 교차 검증으로 미리 골라 둔 것입니다.
#
# 라쏘와 SVR은 틀리는 방식이 다르므로, 둘의 예측을 평균하면 실수가 서로 조금씩 지워집니다. 이렇게 섞는 것을 **블렌딩**(blending)이라고 하고, `VotingRegressor`가 두 모델을 각각 학습시켜 평균을 내 줍니다.

# %%
from sklearn.ensemble import VotingRegressor
from sklearn.svm import SVR

members = [("lasso", Lasso(alpha=0.0005)), ("svr", SVR(C=1, gamma=0.004, epsilon=0.04))]
member_rmse = {}
for name, member in [*members, ("blend", VotingRegressor(members))]:
    member_pipeline = make_pipeline(by_dtype, member)
    member_mse = -cross_val_score(
        member_pipeline, houses, log_price, cv=ladder_folds, scoring=NEG_MSE
    )
    member_rmse[name] = np.sqrt(member_mse)
    print(f"{name}: {np.sqrt(member_mse.mean()):.4f}")
compare_folds("lasso → blend", member_rmse["lasso"], member_rmse["blend"])

# %% [markdown]
# 평균으로는 섞은 모델의 오차가 가장 작습니다. 그러나 두 폴드에서는 라쏘가 더 낫고, 차이 0.0031은 표준오차 0.0019의 두 배에 못 미칩니다. **이 여섯 폴드만으로는 섞은 모델이 라쏘보다 낫다고 가릴 수 없습니다.** 아직 새 특성도, 범위 자르기도 넣지 않은 결과입니다.

# %% exercise="house_blend_prices"

# %% [markdown]
# ## 8. 종합 과제
#
# 재료는 다 모였습니다. 아래 칸부터 하나씩 올라가도 좋고, 전혀 다른 모델을 가져와도 좋습니다.

# %% exercise="house_capstone"

# %% [markdown]
# 세 재료를 모두 이은 풀이는 `solution("house_capstone")`으로 볼 수 있습니다. 그 모델을 `course_model()`로 받아 지금까지와 같은 폴드로 재고, 사다리에서 오차가 가장 작은 모델을 고릅니다. 집마다 몇 퍼센트 빗나가는지도 보려고 이번에는 예측을 받아서 채점합니다.

# %%
from splitfirst.exercises.lesson11 import course_model

course_gaps = cross_val_predict(course_model(), houses, log_price, cv=ladder_folds) - log_price
course_mse = [(course_gaps.iloc[part] ** 2).mean() for _, part in ladder_folds.split(houses)]
ladder["만든 특성과 모델 섞기"] = np.sqrt(np.mean(course_mse))
winner = min(ladder, key=ladder.get)
print(f"가장 좋은 모델: {winner} ({ladder[winner]:.4f})")
print(f"빗나간 비율의 중앙값: {np.expm1(course_gaps).abs().median():.0%}")
compare_folds("alpha를 고른 라쏘 → 풀이", best_by_fold(lasso_search), np.sqrt(course_mse))
plot_ladder(ladder)

# %% [markdown]
# RMSE는 0.106이지만 빗나간 비율의 중앙값은 5%입니다. 집의 절반은 그보다 가깝게 맞혔고, 크게 틀린 집들이 RMSE를 끌어올린 것입니다.
#
# 처음 두 칸에서 오차의 대부분이 줄었고, 그 뒤로는 공을 들여도 조금씩만 줄어듭니다. 마지막 칸의 차이 0.0057은 표준오차 0.0025의 두 배를 겨우 넘고, 두 폴드에서는 라쏘가 낫습니다. 하나를 내야 하니 평균이 작은 쪽을 고르지만, 확실히 이겼다고 할 만한 차이는 아닙니다. 게다가 같은 폴드로 여러 설정을 견준 끝에 고른 값이므로 0.106은 조금 낙관적입니다. 그 폴드에는 종합 과제의 채점용 집도 들어 있었으니, 풀이가 종합 과제에서 받은 점수도 마찬가지입니다.
#
# 낯선 집에는 어떨까요? 두 모델을 훈련 데이터 전체로 학습시킨 뒤, 훈련 데이터에서 가장 넓은 집의 면적들을 최대 두 배까지 부풀려 봅니다.

# %%
finalists = {
    "alpha를 고른 라쏘": lasso_search.best_estimator_,
    winner: course_model().fit(houses, log_price),
}
grown = houses.loc[[houses["GrLivArea"].idxmax()] * 26].reset_index(drop=True)
for column in ["GrLivArea", "1stFlrSF", "2ndFlrSF", "TotalBsmtSF", "BsmtFinSF1"]:
    grown[column] = grown[column] * np.linspace(0.75, 2, 26)

grown_prices = {name: np.expm1(fitted.predict(grown)) for name, fitted in finalists.items()}
plot_growth(grown["GrLivArea"], grown_prices, largest_area, "섞은 모델은 큰 집에서도 튀지 않습니다")

# %% [markdown]
# 라쏘는 치솟지만 섞은 모델은 평평해집니다. 학습에서 뺀 네 채에는 얼마를 부르는지도 봅시다. 단위는 만 달러입니다.

# %%
large = all_houses.loc[is_large, ["GrLivArea", "SaleCondition"]]
large["실제"] = np.expm1(all_log_price[is_large]) / 10_000
for name, fitted in finalists.items():
    large[name] = np.expm1(fitted.predict(all_houses[is_large])) / 10_000
large.round()

# %% [markdown]
# 싸게 팔린 두 채는 다 짓기 전에 계약한 거래(`Partial`)입니다. 섞은 모델도 이 집들을 맞히지는 못하지만 라쏘보다는 훨씬 덜 틀립니다. 그 대가로 정말 비싼 두 채는 실제보다 낮게 부릅니다. 범위 자르기를 넣기로 한 근거가 바로 이 네 채이므로, 이 표를 새 집에서의 성적으로 읽어서는 안 됩니다.
#
# 단계가 이만큼 늘었으니 제출하기 전에 05강의 누수 검사에도 넣어 봅니다. 종합 과제에서 만든 자기 모델도 같은 방법으로 검사할 수 있습니다.

# %%
from splitfirst import check_leaks

final_run = """import numpy as np
from splitfirst import load
from splitfirst.exercises.lesson11 import course_model
train, test = load("house_prices_train"), load("house_prices_test")
train = train[train["GrLivArea"] <= 4000]
X, y = train.drop(columns=["Id", "SalePrice"]), np.log1p(train["SalePrice"])
prices = np.expm1(course_model().fit(X, y).predict(test.drop(columns="Id")))
"""
check_leaks(code=final_run)

# %% [markdown]
# 테스트 파일의 값을 바꿔도 모델이 배우는 것은 달라지지 않았습니다. 4,000제곱피트라는 경계는 숫자로 적어 두었으므로 검사가 그 출처를 알 수 없습니다. 07강에서 본 대로 이 데이터를 정리한 De Cock이 권한 값입니다. 범위 자르기를 넣을지처럼 사람이 내린 결정도 검사에는 보이지 않으니, 무엇을 보고 정했는지는 스스로 따져야 합니다.
#
# ## 9. 제출 파일
#
# 고른 모델로 테스트 파일을 예측합니다. 모델이 내놓는 것은 로그 가격이므로 `expm1`로 되돌려야 합니다. 정답은 없어도, 예측의 분포가 훈련 데이터의 가격과 닮았는지는 볼 수 있습니다.

# %%
new_prices = np.expm1(finalists[winner].predict(new_houses))
bins = range(0, 71, 2)
plt.hist(
    np.expm1(log_price) / 10_000, bins, color=TRAIN, alpha=0.6, label="훈련 데이터의 실제 가격"
)
plt.hist(new_prices / 10_000, bins, color=TEST, histtype="step", lw=2, label="테스트 데이터의 예측")
plt.title("예측이 훈련 데이터의 가격과 같은 자리에 놓였습니다")
plt.xlabel("가격 (만 달러)")
plt.ylabel("집의 수 (채)")
plt.legend()
plt.show()

# %% [markdown]
# 제출 파일은 첫 줄이 `Id,SalePrice`이고 그 아래에 집마다 한 줄씩 있는 CSV입니다. `to_csv`에 파일 이름을 주면 저장하고, 주지 않으면 저장될 내용을 문자열로 보여 줍니다. 지어낸 가격으로 미리 봅시다.

# %%
preview = pd.DataFrame({"Id": [1461, 1462], "SalePrice": [120000.0, 160000.0]})
print(preview.to_csv(lineterminator="\n"))
print(preview.to_csv(lineterminator="\n", index=False))

# %% [markdown]
# 그냥 저장하면 위처럼 인덱스가 이름 없는 열로 끼어듭니다. 제출할 모양은 아래쪽입니다.

# %% exercise="house_submission"

# %% [markdown]
# 모델을 바꿔 파일을 새로 만들 때마다 `check_submission`으로 같은 검사를 할 수 있습니다. 첫 줄, 빠지거나 겹친 `Id`, 빈칸, 로그 눈금에 남은 가격처럼 Kaggle이 거절하거나 크게 감점할 곳을 찾아 줍니다. 위 연습을 아직 풀지 않았다면 파일이 없다고 나옵니다.

# %%
check_submission("submission.csv")

# %% [markdown]
# 이 파일을 Kaggle의 "House Prices - Advanced Regression Techniques" 대회에 올리면 점수가 나옵니다. 4절에서 본 대로 교차 검증의 0.106보다는 나쁠 가능성이 큽니다. 그 점수를 보며 모델을 고치기를 되풀이하면 테스트 데이터로 모델을 고르는 셈이니, 고르는 일은 계속 교차 검증에 맡기세요.
#
# ## 정리
#
# 정답을 볼 수 없을 때는 폴드를 하나로 정해 두고, 기준 모델부터 같은 잣대로 재어 고릅니다. 차이가 작으면 같은 폴드끼리 빼서 표준오차와 견줍니다. 그 잣대를 믿으려면 배우는 단계가 모두 파이프라인 안에 있어야 하고, 맞히기 어려운 집을 채점에서 뺐다면 그만큼 점수를 덜 믿어야 합니다. 제출한 모델의 각 단계가 어느 행에서 배웠는지 짚어 보면 이렇습니다.
#
# | 단계 | 배운 것 | 배운 행 |
# |:--|:--|:--|
# | 특성 만들기, 로그 | 없음 | 없음 |
# | 대체, 범위 자르기, 표준화, 인코딩 | 중앙값, 범위, 평균과 표준편차, 범주 | 훈련 데이터 |
# | 라쏘와 SVR | 계수, 서포트 벡터 | 훈련 데이터 |
# | 모델과 하이퍼파라미터 고르기 | 후보의 순위 | 훈련 파일 안의 검증 폴드 |
# | 범위 자르기를 넣기로 한 결정 | 큰 집에서 예측이 튄다는 것 | 훈련 파일의 큰 집 네 채 |
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | `np.sqrt(scores)` | 음수의 제곱근이라 `NaN`이 됩니다 | `np.sqrt(-scores)` |
# | `scoring` 없이 `cross_val_score` | 오차가 아니라 R²가 나옵니다 | `scoring="neg_mean_squared_error"` |
# | 로그 가격에 `Lasso()` | 평균만 답합니다 | `alpha`를 로그 눈금에서 찾기 |
# | `predict`의 결과를 그대로 제출 | 12달러짜리 집이 됩니다 | `np.expm1(예측)` |
# | `test.dropna()` | `Id`가 모자라 거절됩니다 | 지우지 말고 채우기 |
# | `to_csv("submission.csv")` | 인덱스 열이 끼어듭니다 | `index=False` |
#
# ### 시험에서는
#
# 빅데이터분석기사 작업형 2가 이 강의와 같은 모양입니다. 타깃이 있는 훈련 파일과 없는 평가용 파일을 받아, 방법은 자유롭게 골라 예측을 `result.csv`로 저장합니다. 열은 `pred` 하나이고 `Id`가 없으므로 행의 수와 순서를 지키는 것이 더욱 중요하며, `index=False`도 똑같이 필요합니다. 회귀 문제의 지표로는 RMSE가 자주 나왔습니다. 응시자들의 공개 후기에 따른 것이므로 최신 공고를 꼭 확인하세요.
#
# 원본 파일에서 제출까지, 강좌의 본 과정은 여기까지입니다. 시험을 준비한다면 [[12]]로 이어 가세요.
