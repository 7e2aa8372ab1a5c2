# %% [markdown]
# Kaggle의 테스트 파일에는 가격이 지워진 집들이 들어 있습니다. 이 집들의 가격을 적어 내야 하는데, 정답이 없으니 내 답이 얼마나 맞는지 미리 볼 수 없습니다. 그렇다면 어느 모델의 답을 내야 할까요?
#
# 믿을 것은 훈련 파일 안에서 한 교차 검증뿐입니다. 평균만 답하는 모델에서 출발해, 같은 잣대로 재면서 한 칸씩 올라가 보겠습니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 대회의 지표를 계산하고, 기준 모델부터 같은 폴드로 견줍니다.
# - `RandomizedSearchCV`로 `alpha`를 찾고, 그 결과에서 다음에 할 일을 읽습니다.
# - 고른 모델의 점수가 어떤 집에서 믿을 만하고 어떤 집에서 그렇지 않은지 말합니다.
#
# [[05c]]의 표준오차, 08강의 전처리 파이프라인, 10강의 릿지와 라쏘를 알고 있어야 하며, 55분쯤 걸립니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from splitfirst import load, setup
from splitfirst.datasets import house_steps
from splitfirst.figures.lesson11 import (
    plot_fold_gains,
    plot_ladder,
    plot_one_standard_error,
    plot_predictions,
    plot_searches,
)
from splitfirst.figures.style import BLUE, INK, ORANGE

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
# 로그의 차이는 대략 "몇 퍼센트 틀렸는가"입니다. 이 차이를 제곱해 평균하고(MSE) 제곱근을 취하면 10강에서 쓴 RMSE가 됩니다. 로그 가격으로 잰 RMSE는 RMSLE라고도 부릅니다. 다만 RMSE가 0.1이라고 해서 보통의 집이 10%쯤 빗나간다는 뜻은 아닙니다. 제곱하면 크게 틀린 몇 채가 값을 끌어올리기 때문인데, 얼마나 다른지는 4절에서 재어 봅니다.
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
# 07강에서 타깃에 `log1p`를 취해 두었으므로, 그 타깃의 RMSE가 곧 대회의 점수입니다. 07강과 08강에서 만든 표는 `house_steps`에서 받아 옵니다. 아주 큰 집 네 채를 뺀 훈련 데이터이고, 결측치와 문자열은 아직 그대로입니다. 모든 모델을 같은 잣대로 재도록 폴드도 여기서 하나로 정합니다.

# %%
from sklearn.model_selection import KFold, cross_val_score

houses = house_steps.features()[0]
log_price = house_steps.log_price()
ladder_folds = KFold(6, shuffle=True, random_state=1234)
print("훈련 데이터:", houses.shape)

# %% [markdown]
# 첫 모델은 09강의 기준 모델입니다. `DummyRegressor`는 집을 보지도 않고 훈련 데이터의 평균만 답합니다. 폴드마다의 MSE를 손으로 구해 보고, `cross_val_score`에 아무 지표도 주지 않았을 때의 결과와 견주어 봅시다.

# %%
from sklearn.dummy import DummyRegressor

dummy_mse = []
for learn_rows, check_rows in ladder_folds.split(houses):
    flat_gaps = log_price.iloc[check_rows] - log_price.iloc[learn_rows].mean()
    dummy_mse.append((flat_gaps**2).mean())

print("손으로 구한 MSE:", np.round(dummy_mse, 3))
print(
    "scoring 없이:", cross_val_score(DummyRegressor(), houses, log_price, cv=ladder_folds).round(3)
)

# %% [markdown]
# 아래 줄은 0에 가까워 오차가 거의 없는 것처럼 보이지만, 오차가 아니라 결정계수(R²)입니다. 평균만 답하니 0 언저리인 것입니다. 오차를 받으려면 `scoring`에 지표의 이름을 주어야 합니다. MSE의 이름은 `"neg_mean_squared_error"`이고, scikit-learn의 점수는 언제나 클수록 좋도록 맞춰져 있습니다.

# %% exercise="house_fold_mse"

# %% [markdown]
# 폴드마다의 MSE를 RMSE 하나로 줄이는 방법은 둘입니다. 두 폴드의 MSE가 0.01과 0.09라고 해 봅시다.

# %%
print(f"폴드별 RMSE의 평균: {(0.01**0.5 + 0.09**0.5) / 2:.3f}")
print(f"평균 MSE의 제곱근: {((0.01 + 0.09) / 2) ** 0.5:.3f}")

# %% [markdown]
# 아래쪽은 위쪽보다 작을 수 없고, 폴드끼리 차이가 클수록 더 벌어집니다. 둘 다 쓰이므로 남의 점수와 견줄 때는 어느 쪽인지 확인해야 합니다.

# %% exercise="cv_rmse"

# %% [markdown]
# 이 강의의 본문은 다른 쪽, 곧 **평균 MSE의 제곱근**을 씁니다. 곧 쓸 탐색 도구가 평균 MSE를 알려 주기 때문입니다. 면적과 품질 두 열만 쓰는 선형 회귀와, 08강에서 손으로 만든 248열짜리 표를 다 쓰는 기본 릿지를 같은 폴드로 잽니다. 잰 값은 모델의 사다리라는 뜻으로 `ladder`에 모아 둡니다.

# %%
from sklearn.linear_model import Lasso, LinearRegression, Ridge

NEG_MSE = "neg_mean_squared_error"


def mse_by_fold(estimator, table):
    return -cross_val_score(estimator, table, log_price, cv=ladder_folds, scoring=NEG_MSE)


hand_table = house_steps.scaled()[0]
first_rungs = pd.DataFrame(
    {
        "평균만": dummy_mse,
        "특성 두 개": mse_by_fold(LinearRegression(), houses[["GrLivArea", "OverallQual"]]),
        "기본 릿지": mse_by_fold(Ridge(), hand_table),
    },
    index=range(1, 7),
)
ladder = np.sqrt(first_rungs.mean()).to_dict()
pd.Series(ladder).round(3)

# %%
np.sqrt(first_rungs).plot(style=["^:", "s--", "o-"], color=["gray", ORANGE, BLUE])
plt.title("오차는 폴드마다 흔들리지만 모델의 순위는 그대로입니다")
plt.xlabel("폴드")
plt.ylabel("RMSE (로그 가격)")
plt.ylim(0, 0.5)
plt.legend(ncols=3, loc="lower center")
plt.show()

# %% [markdown]
# 열 두 개만으로 오차가 0.397에서 0.195로 반이 되고, 나머지 열을 다 넣으면 0.126이 됩니다.
#
# ## 3. 후보를 뽑아서 견주기
#
# `GridSearchCV`는 후보의 모든 조합을 해 봅니다. `RandomizedSearchCV`는 그중 `n_iter`개만 무작위로 뽑아 보므로, 조합이 많아도 걸리는 시간을 정해 둘 수 있습니다. 먼저 라쏘의 후보를 기본값 `alpha=1`과 그 안팎의 몇 값으로 어림잡아 적어 보겠습니다. `max_iter`와 `tol`은 계수를 찾는 반복 계산을 언제 멈출지 정하는 인자입니다.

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
# **search_settings는 딕셔너리의 내용을 인자로 풀어 넣습니다
first_search = RandomizedSearchCV(Lasso(), first_candidates, **search_settings)
with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
    first_search.fit(hand_table, log_price)

# %%
tried = pd.DataFrame(first_search.cv_results_["params"])
tried["RMSE"] = np.sqrt(-first_search.cv_results_["mean_test_score"]).round(4)
tried.sort_values(["RMSE", "alpha"], kind="stable")

# %% [markdown]
# 후보 10개 가운데 7개의 오차가 0.3966으로 똑같습니다. 기준 모델의 오차입니다. `alpha`가 1이나 2이면 계수가 모두 0이 되어 평균만 답하니, 시도의 대부분을 헛되이 쓴 셈입니다. 1등인 0.001은 해 본 범위의 맨 끝이어서, 더 좋은 값이 그 아래에 있는지 0.1과의 사이에 있는지도 알 수 없습니다.

# %% exercise="where_to_search"

# %% [markdown]
# `alpha`는 몇 배인지가 중요한 값이므로 후보는 `np.logspace`로 **로그 스케일**에 고르게 놓고, 결과에 영향이 적은 인자는 후보에서 뺍니다. 나머지 쓰는 법은 `GridSearchCV`와 같습니다. 파이프라인 안의 인자는 `단계 이름__인자 이름`으로 가리키고, 1등 후보는 `best_params_`에, 그 후보의 폴드 점수를 평균한 값은 `best_score_`에 남습니다.

# %% exercise="house_ridge_search"

# %% [markdown]
# 첫 탐색의 1등을 사다리에 올립니다. `best_estimator_`는 1등 후보를 **넣어 준 데이터 전체로 다시 학습한** 모델이라 바로 예측에 쓸 수 있습니다. 폴드별 점수는 `cv_results_`에 남아 있으니, 꺼내는 함수를 만들어 둡니다.


# %%
def best_by_fold(search):  # 가장 좋은 후보의 폴드별 RMSE
    best = pd.DataFrame(search.cv_results_).loc[search.best_index_]
    return np.sqrt([-best[f"split{fold}_test_score"] for fold in range(6)])


# 반복을 늘려 경고를 없앱니다
first_lasso = first_search.best_estimator_.set_params(max_iter=20_000)
ladder["첫 라쏘"] = np.sqrt(-first_search.best_score_)

print("alpha:", first_search.best_params_["alpha"], f" 평균 MSE: {-first_search.best_score_:.5f}")
print(f"평균 MSE의 제곱근: {ladder['첫 라쏘']:.4f}")
print(f"폴드별 RMSE의 평균: {best_by_fold(first_search).mean():.4f}")

# %% [markdown]
# 오차가 0.1165로 줄어 사다리를 한 칸 올랐습니다. 그런데 걸리는 데가 있습니다. `hand_table`은 1,456채 전체로 표준화해 둔 표여서, 검증 폴드의 평균과 표준편차가 학습에 섞였습니다. 05강에서 하지 말라고 한 일입니다. 표준화하기 전의 표를 받아 표준화를 폴드 안으로 옮겨 봅니다.

# %%
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

scaled_inside = make_pipeline(StandardScaler(), first_lasso)
inside = np.sqrt(mse_by_fold(scaled_inside, house_steps.aligned()[0]).mean())
print(f"폴드 안에서 표준화: {inside:.4f}  차이: {inside - ladder['첫 라쏘']:.4f}")

# %% [markdown]
# 여기서는 차이가 0.0004입니다. 작다는 것은 재 보고서야 알았고, 앞으로 다툴 차이도 소수 셋째 자리입니다. 이제부터는 원본 표를 받는 08강의 전처리 파이프라인을 모델 앞에 잇겠습니다.
#
# 후보는 비어 있던 0.001과 0.1 사이에 놓습니다. 1등이 또 끝에서 나오면 그때 범위를 넓히겠습니다.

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
plot_searches({"어림잡은 후보": first_search, "로그 스케일의 후보": lasso_search}, ladder["평균만"])

# %% [markdown]
# 오른쪽에서는 오차가 내려갔다 올라오는 골짜기가 보이고, 그 바닥이 0.112입니다. 다만 바닥 근처의 후보들은 차이가 아주 작습니다. 평균에 표준오차를 막대로 달아 보면 이렇습니다.

# %%
plot_one_standard_error(lasso_search)

# %% [markdown]
# 점선은 1등의 평균에 그 표준오차를 더한 높이입니다. 그 아래의 후보들을 1등과 비슷하다고 치고 그중 가장 단순한 모델을 고르는 관례를 **1 표준오차 규칙**(one-standard-error rule)이라고 합니다. 검정이 아니라 어림 규칙이고, 쓰는 열이 적어 설명하기 쉬운 모델이 필요할 때 씁니다. 대회에서는 오차만 따지므로 본문은 1등을 그대로 쓰겠습니다.

# %% exercise="simplest_good_alpha"

# %% [markdown]
# 릿지의 `alpha`도 고릅니다. 알맞은 크기가 라쏘와 전혀 다르고, 시간을 아끼려고 후보는 골짜기 둘레의 셋으로 좁혀 두었습니다. 두 모델의 차이는 작을 테니 [[05c]]에서처럼 **같은 폴드끼리 빼서** 봅니다. 폴드끼리 훈련 행이 겹쳐 표준오차가 실제보다 작게 나오기 쉬우므로, 차이의 평균이 표준오차의 두 배를 넉넉히 넘을 때만 믿겠습니다. pandas의 `sem()`이 평균의 표준오차입니다.

# %%
from sklearn.model_selection import GridSearchCV

ridge_pipeline = make_pipeline(house_steps.make_preprocessor(), Ridge())
ridge_grid = {"ridge__alpha": [100, 300, 1000]}
ridge_search = GridSearchCV(ridge_pipeline, ridge_grid, cv=ladder_folds, scoring=NEG_MSE)
ridge_search.fit(houses, log_price)
ladder["alpha를 고른 릿지"] = np.sqrt(-ridge_search.best_score_)
print(f"alpha: {ridge_search.best_params_['ridge__alpha']}")
print("릿지의 폴드별 RMSE:", best_by_fold(ridge_search).round(3))

lasso_gains = pd.Series(best_by_fold(ridge_search) - best_by_fold(lasso_search))
print(f"라쏘로 줄어든 RMSE: 평균 {lasso_gains.mean():.4f}, 표준오차 {lasso_gains.sem():.4f}")
plot_fold_gains({"릿지 → 라쏘": lasso_gains}, "여섯 폴드 모두에서 라쏘의 오차가 작습니다")

# %% [markdown]
# 릿지의 오차는 폴드에 따라 0.104에서 0.127까지 벌어지고, 라쏘와의 차이 0.0050은 그 폭보다 훨씬 작습니다. 그래도 여섯 폴드 모두에서 라쏘가 낫고 차이가 표준오차 0.0006의 몇 배나 되니, 이 전처리에서는 라쏘가 낫다고 할 수 있습니다. 몇 채에만 해당하는 원-핫 열까지 표준화한 표에서는 그런 열을 아예 지우는 라쏘가 유리한 편입니다.

# %%
plot_ladder(dict(sorted(ladder.items(), key=lambda rung: -rung[1])))

# %% [markdown]
# 처음 두 칸에서 오차의 대부분이 줄었고, 그 뒤로는 공을 들여도 조금씩만 줄어듭니다. 이만한 차이를 다툴 때는 작은 누수도 순위를 바꿀 수 있습니다.

# %% exercise="repair_house_cv"

# %% [markdown]
# ## 4. 이 점수를 믿어도 될까
#
# 파이프라인 밖에서 한 일이 아직 하나 남았습니다. 07강에서 아주 큰 집 네 채를 지웠고, 그 집들은 훈련 폴드뿐 아니라 **검증 폴드에서도** 빠졌습니다. 고작 몇 채가 점수를 얼마나 바꿀지 짐작해 보고, 직접 재 보세요.

# %% exercise="house_outlier_scores"

# %% [markdown]
# 같은 모델인데 두 채를 채점에 넣느냐에 따라 오차가 크게 달라집니다. `print(rmse_trimmed, rmse_all)`로 확인해 보세요. 이번에는 네 채를 지우지 않은 1,460채로 `alpha=0.001`인 첫 라쏘를 교차 검증합니다. `cross_val_predict`로 집마다 그 집이 검증 폴드였을 때의 예측을 받습니다.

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
# 예측은 그대로인데, 네 채를 채점에서 빼면 0.123이고 넣으면 0.147입니다. 대각선 위로 멀리 떨어진 두 채는 아주 넓은데도 싸게 팔린 집으로, 모델은 몇 배나 비싼 값을 불렀습니다. 이상치를 훈련에서 빼는 것은 모델을 만드는 사람의 선택이지만, **채점에서까지 빼면 점수가 실제보다 좋아 보입니다.** 사다리의 숫자는 모델끼리 견주는 데만 쓰고, Kaggle의 점수는 그보다 나쁠 것으로 예상해야 합니다. 같은 폴드에서 1등을 골랐으니 그만큼 더 낙관적이기도 합니다. 테스트 파일에서는 어려운 집이라고 뺄 수 없습니다.
#
# 거꾸로, 몇 채가 이만큼 끌어올리는 숫자라면 보통의 집에 관해서는 말해 주는 것이 적습니다. 그것은 따로 재야 합니다.

# %% exercise="house_typical_miss"

# %% [markdown]
# 1,460채의 예측으로도 봅시다. 로그의 차이를 `expm1`에 넣으면 예측이 실제보다 몇 퍼센트 높거나 낮은지가 됩니다.

# %%
percent_off = 100 * np.expm1(fold_predictions - all_log_price).abs()
print(f"빗나간 비율의 중앙값: {percent_off.median():.0f}%")
print(f"열 채 가운데 아홉 채는 {percent_off.quantile(0.9):.0f}% 안쪽")

plt.hist(percent_off.clip(upper=60), bins=range(0, 63, 2))
plt.axvline(percent_off.median(), color=INK, linestyle="--", label="중앙값")
plt.title("대부분은 가깝게 맞히고 몇 채를 크게 틀립니다")
plt.xlabel("빗나간 비율 (%, 60%가 넘으면 맨 끝 막대에)")
plt.ylabel("집의 수 (채)")
plt.legend()
plt.show()

# %% [markdown]
# RMSE는 0.147이지만 집의 절반은 6% 안쪽으로 맞혔습니다. RMSE를 "보통 이만큼 빗나간다"로 읽으면 보통의 집에는 너무 박하고, 크게 틀리는 집에는 너무 후합니다.

# %% exercise="house_score_report"

# %% [markdown]
# ## 정리
#
# 머리말의 답은 `alpha`를 고른 라쏘입니다. 정답을 볼 수 없을 때는 폴드를 하나로 정해 두고, 기준 모델부터 같은 잣대로 재어 고릅니다. 후보는 로그 스케일에 놓아 골짜기가 범위 안에 들어오게 하고, 차이가 작으면 같은 폴드끼리 빼서 표준오차와 견줍니다.
#
# 그 잣대를 믿으려면 배우는 단계가 모두 파이프라인 안에 있어야 합니다. 맞히기 어려운 집을 채점에서 뺐다면, 그 점수는 모델끼리 견주는 데만 쓰고 무엇을 뺐는지 함께 알리세요.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | `np.sqrt(scores)` | 음수의 제곱근이라 `NaN`이 됩니다 | `np.sqrt(-scores)` |
# | `scoring` 없이 `cross_val_score` | 오차가 아니라 R²가 나옵니다 | `scoring="neg_mean_squared_error"` |
# | 로그 가격에 `Lasso()` | 평균만 답합니다 | `alpha`를 로그 스케일에서 찾기 |
# | 범위의 끝에서 나온 1등을 그대로 쓰기 | 더 좋은 값을 놓칠 수 있습니다 | 그 둘레를 다시 탐색하기 |
# | 모델마다 다른 폴드로 재기 | 폴드의 운을 모델의 차이로 읽습니다 | `KFold` 하나를 정해 함께 쓰기 |
# | 이상치를 지운 표의 점수를 그대로 보고 | 새 집에서의 오차가 그보다 큽니다 | 지우지 않은 행으로도 채점하기 |
#
# ### 시험에서는
#
# 빅데이터분석기사 작업형 2에서도 평가 데이터(테스트 데이터)의 정답은 볼 수 없습니다. 훈련 파일 안에서 문제가 정한 지표로 후보를 견주어 고르면 됩니다. 회귀 문제의 지표로는 RMSE가 자주 나왔습니다. 실행 시간에 제한이 있으니 큰 탐색보다는 후보 몇 개를 견주는 편이 안전합니다. 응시자들의 공개 후기에 따른 것이므로 최신 공고를 꼭 확인하세요.
#
# 다음 강의 [[11b]]에서는 이 라쏘에서 출발해 오차를 더 줄이고, 큰 집에서 예측이 튀는 것을 막아 제출 파일을 만듭니다.
