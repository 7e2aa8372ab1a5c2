# %% [markdown]
# 점 15개를 거의 빠짐없이 지나는 곡선을 찾았습니다. 그런데 새 점을 예측해 보니 자를 대고 그은 직선보다도 크게 빗나갑니다. 무엇이 잘못되었고, 열을 하나도 버리지 않고 고칠 수 있을까요?
#
# 09강에서는 열을 덜어 내서 과적합을 막았습니다. 이번에는 계수가 커지지 못하게 붙잡습니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - `alpha`가 커질 때 계수와 예측, 편향과 분산이 어떻게 달라지는지 설명합니다.
# - 릿지와 라쏘의 차이를 알고, 표준화와 함께 파이프라인으로 씁니다.
# - `alpha`를 교차 검증으로 고르고, 예전 책의 `normalize=True`를 지금 코드로 옮깁니다.
#
# 06강의 스케일링, 07강의 로그 가격, 09강의 검증 곡선과 `GridSearchCV`를 알고 있어야 하며, 60분쯤 걸립니다.

# %%
import numpy as np
import pandas as pd

from splitfirst import load, setup
from splitfirst.figures.lesson10 import (
    alpha_slider,
    degree_slider,
    plot_errors_over_alpha,
    plot_outlier_pull,
    plot_paths,
    plot_penalty_shapes,
    plot_refitted_curves,
)

setup()

# %% [markdown]
# ## 1. 너무 잘 맞는 곡선
#
# 정답을 아는 데이터로 시작합니다. 물결 모양의 참 곡선에 잡음을 얹어 훈련용 점 15개와 검증용 점 200개를 지어냅니다.


# %%
def wave(x):
    return 0.5 + np.sin(x)


rng = np.random.default_rng(2)
wave_x = np.linspace(-3, 3, 15).reshape(-1, 1)  # 열이 하나인 2차원 배열
wave_y = wave(wave_x[:, 0]) + rng.normal(0, 0.3, 15)
new_x = rng.uniform(-3, 3, (200, 1))
new_y = wave(new_x[:, 0]) + rng.normal(0, 0.3, 200)

# %% [markdown]
# 선형 회귀로도 곡선을 그릴 수 있습니다. $x$ 옆에 $x^2$, $x^3$을 새 열로 붙여 주면 됩니다. 이런 **다항 특성**(polynomial features)은 `PolynomialFeatures`가 만들어 줍니다. `include_bias=False`는 값이 모두 1인 열을 만들지 말라는 뜻입니다. 그 몫은 회귀의 절편이 합니다.

# %%
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

PolynomialFeatures(3, include_bias=False).fit_transform([[2], [3]])

# %% [markdown]
# 이렇게 늘린 표로 선형 회귀를 학습하면 3차 곡선이 됩니다. 그런데 열을 모델 밖에서 만들어 넣으면, 예측할 때마다 같은 일을 잊지 않고 해 주어야 합니다.

# %%
from sklearn.linear_model import LinearRegression

by_hand = LinearRegression().fit(np.hstack([wave_x, wave_x**2, wave_x**3]), wave_y)
print("x = 2의 예측:", by_hand.predict([[2, 4, 8]]).round(2))
try:
    by_hand.predict([[2]])
except ValueError as problem:
    print("ValueError:", problem)

# %% exercise="polynomial_pipeline"

# %% [markdown]
# 차수를 바꿔 가며 견주어 봅시다. 거듭제곱을 하면 열마다 스케일이 크게 벌어지므로 표준화를 거쳐 회귀에 넣겠습니다. 오차는 **평균 제곱근 오차**(RMSE)로 잽니다. 오차의 제곱을 평균한 값(MSE)에 제곱근을 취한 것으로, MAE처럼 타깃과 단위가 같지만 크게 빗나간 예측을 더 무겁게 칩니다.

# %%
from sklearn.metrics import root_mean_squared_error
from sklearn.pipeline import make_pipeline


def report_fit(power, last_step):
    powers = PolynomialFeatures(power, include_bias=False)
    curve = make_pipeline(powers, StandardScaler(), last_step).fit(wave_x, wave_y)
    seen = root_mean_squared_error(wave_y, curve.predict(wave_x))
    unseen = root_mean_squared_error(new_y, curve.predict(new_x))
    size = np.abs(curve[-1].coef_).max()  # curve[-1]은 파이프라인의 마지막 단계입니다
    print(f"{power:2}차: 훈련 RMSE {seen:.2f}, 검증 RMSE {unseen:.2f}, 최대 계수 {size:,.1f}")


for power in [1, 3, 12]:
    report_fit(power, LinearRegression())

# %% [markdown]
# 1차식은 훈련 데이터조차 맞히지 못하는 과소적합입니다. 12차식은 훈련 오차가 0.03으로 거의 없지만 검증 오차는 1.56으로, 직선의 세 배인 과적합입니다. 몇 배가 될지는 잡음이 어떻게 뽑혔느냐에 따라 크게 달라지는데, 그 흔들림은 2절에서 재 봅니다. 슬라이더로 차수를 1부터 올려 보세요. 훈련 오차는 줄기만 하는데 검증 오차는 몇 차부터 다시 커지나요?

# %%
degree_slider((wave_x, wave_y), (new_x, new_y))

# %% [markdown]
# ## 2. 큰 계수에 페널티 매기기
#
# 위의 출력에 단서가 있습니다. 3차식의 계수는 커야 1.6인데 12차식에는 크기가 1,475인 계수가 있습니다. 점 하나하나를 지나려고 큰 양수와 큰 음수가 아슬아슬하게 상쇄되도록 맞춘 결과이고, 그 균형이 깨지는 점과 점 사이에서 곡선이 튑니다. $x^{10}$과 $x^{12}$처럼 열끼리 거의 같은 모양이면 한쪽 계수를 키우고 다른 쪽을 그만큼 줄여도 훈련 오차가 별로 달라지지 않아서, 작은 잡음에도 계수가 크게 흔들립니다. 09강에서 본 **다중공선성**(multicollinearity)입니다. 그렇다면 계수가 클수록 손해를 보게 하면 됩니다.
#
# 학습이란 정해 둔 식, 곧 **목적 함수**(objective function)의 값을 가장 작게 하는 계수를 찾는 일입니다. 보통의 선형 회귀는 오차의 제곱합만 줄입니다(최소제곱법). **릿지**(Ridge)는 여기에 계수 $w$의 제곱합을 벌점으로 더합니다. 이 항을 **페널티**(penalty)라고 합니다. 절편에는 페널티를 매기지 않습니다.
#
# $$\sum_i (y_i - \hat{y}_i)^2 + \alpha \sum_j w_j^2$$
#
# $\hat{y}$은 예측이고 $\alpha$는 페널티의 무게입니다. 통계학 책에서 $\lambda$(람다)라고 쓰는 값을 scikit-learn은 `alpha`라고 부릅니다. 오차가 1과 −2이고 계수가 3과 −1이라면, $\alpha = 2$일 때 이 값은 $(1 + 4) + 2 \times (9 + 1) = 25$입니다.
#
# 이렇게 모델이 데이터에 지나치게 맞추지 못하게 막는 일을 **규제**(regularization)라고 합니다. 책에 따라 "정규화"라고도 옮기는데, 정규화는 최소-최대 정규화처럼 스케일링을 가리키기도 합니다. 전혀 다른 일이므로 이 강좌에서는 규제라고만 하겠습니다.

# %% exercise="ridge_objective"

# %% [markdown]
# 12차식은 그대로 두고 마지막 단계만 `Ridge`로 바꿔 봅니다.

# %%
from sklearn.linear_model import Ridge

report_fit(12, Ridge(alpha=0))
report_fit(12, Ridge(alpha=0.1))

# %% [markdown]
# `alpha=0`은 페널티가 없으니 최소제곱법과 똑같습니다. 0.1만 주어도 계수가 1.4 이하로 내려오고, 검증 오차는 1.56에서 0.36으로 줄어 3차식과 비슷해집니다. 그 대신 훈련 오차는 커졌습니다. 그렇다면 `alpha`는 클수록 좋을까요?

# %% exercise="predict_huge_alpha"

# %%
alpha_slider((wave_x, wave_y), (new_x, new_y))

# %%
flat = make_pipeline(PolynomialFeatures(12, include_bias=False), StandardScaler(), Ridge(alpha=1e9))
flat.fit(wave_x, wave_y)
print("x가 −2, 0, 2일 때의 예측:", flat.predict([[-2], [0], [2]]).round(3))
print("훈련 데이터의 y 평균:", wave_y.mean().round(3))

# %% [markdown]
# `alpha`의 한쪽 끝은 최소제곱법이고 다른 쪽 끝은 평균만 답하는 기준 모델입니다. 01강의 `C`는 **작을수록** 규제가 셌지만 `alpha`는 **클수록** 셉니다.

# %% exercise="ridge_shrinkage"

# %% [markdown]
# ### 편향과 분산
#
# 양 끝이 모두 나쁜데, 나쁜 까닭은 서로 다릅니다. 참 곡선을 알고 있으니 실험으로 가려낼 수 있습니다. 잡음만 새로 뽑아 훈련 데이터를 300벌 만들고, 한 벌마다 12차식을 학습해 같은 200곳에서 예측합니다.

# %%
grid_x = np.linspace(-3, 3, 200).reshape(-1, 1)
true_curve = wave(grid_x[:, 0])
noises = np.random.default_rng(0).normal(0, 0.3, (300, 15))  # 한 행이 잡음 한 벌입니다

refits = {}
for strength in [0, 1, 100]:
    powers = PolynomialFeatures(12, include_bias=False)
    wiggly = make_pipeline(powers, StandardScaler(), Ridge(alpha=strength))
    curves = []
    for noise in noises:
        curves.append(wiggly.fit(wave_x, wave(wave_x[:, 0]) + noise).predict(grid_x))
    refits[strength] = np.array(curves)  # 300행 200열이고, 한 행이 곡선 하나입니다

plot_refitted_curves(grid_x, true_curve, refits)

# %% [markdown]
# 왼쪽에서는 300번의 평균이 대체로 참 곡선을 따라가지만 곡선 하나하나는 양 끝에서 제멋대로입니다. 훈련 데이터가 바뀔 때 예측이 흔들리는 정도를 **분산**(variance)이라고 합니다. 오른쪽은 곡선끼리 거의 같지만 다 함께 틀렸습니다. 평균을 내도 남는 이 어긋남이 **편향**(bias)입니다. 09강에서 타깃으로 자른 모델이 한쪽으로 쏠렸던 것과 같은 뜻입니다. 편향과 분산을 200곳에서 각각 구해 평균해 봅시다.

# %%
for strength, curves in refits.items():
    bias_squared = ((curves.mean(axis=0) - true_curve) ** 2).mean()  # 평균 곡선과 참 곡선의 차이
    variance = curves.var(axis=0).mean()  # 곡선끼리의 차이
    total = ((curves - true_curve) ** 2).mean()  # 곡선 하나하나와 참 곡선의 차이
    print(f"alpha {strength:>3}: 편향² {bias_squared:.3f}, 분산 {variance:.3f}, MSE {total:.3f}")

# %% [markdown]
# 참 곡선과 견준 MSE는 **편향의 제곱과 분산의 합**입니다. 과적합인 첫 줄은 오차가 거의 다 분산이고, 과소적합인 마지막 줄은 거의 다 편향입니다. 가운데 줄에서는 편향을 조금 받아들인 대신 분산이 크게 줄었습니다. 한쪽을 줄이면 다른 쪽이 커지는 이 관계를 **편향-분산 트레이드오프**(bias-variance trade-off)라고 합니다. 새 점을 예측할 때는 여기에 그 점의 잡음까지 더해지며, 그 몫은 어떤 모델로도 줄일 수 없습니다.
#
# ## 3. 규제하기 전에 표준화
#
# 09강의 킹 카운티로 돌아갑니다. 규제는 행이 적을 때 효과가 크므로 200채만 훈련 데이터로 쓰고 나머지는 테스트 데이터로 둡니다. 타깃은 07강처럼 로그 가격입니다.

# %%
from sklearn.model_selection import train_test_split

homes = load("king_county")
home_columns = ["sqft_living", "grade", "lat", "long", "view", "yr_built", "bathrooms", "floors"]
homes_train, homes_test, log_prices, test_log_prices = train_test_split(
    homes[home_columns], np.log1p(homes["price"]), train_size=200, random_state=42
)
homes_train.std().round(2)

# %% [markdown]
# 표준편차를 보면 면적은 집마다 1천 제곱피트쯤 차이가 나는데 위도는 0.14도밖에 차이가 나지 않습니다.

# %% exercise="predict_unit_change"

# %%
in_km = homes_train.assign(lat=homes_train["lat"] * 111)
contenders = {
    "선형 회귀": LinearRegression(),
    "릿지": Ridge(alpha=10),
    "표준화 + 릿지": make_pipeline(StandardScaler(), Ridge(alpha=10)),
}
for label, learner in contenders.items():
    before = learner.fit(homes_train, log_prices).predict(homes_train)
    after = learner.fit(in_km, log_prices).predict(in_km)
    print(f"{label}: 예측이 가장 많이 달라진 집에서 {np.abs(after - before).max():.3f}")

# %% [markdown]
# 같은 집의 같은 위치인데 릿지의 예측은 로그 가격으로 0.361까지 달라졌습니다. 도 단위의 위도는 폭이 좁아 큰 계수가 필요하고, 그래서 페널티를 유난히 크게 받습니다. km로 바꾸면 계수가 작아져 페널티를 거의 받지 않습니다. 어느 열을 얼마나 누를지가 단위에 따라 정해지는 셈입니다. **규제하는 모델 앞에는 표준화를 둡니다.** 그러면 셋째 줄처럼 단위와 상관없어집니다.

# %% exercise="repair_ridge_scaling"

# %% [markdown]
# ## 4. 계수를 0으로 만드는 라쏘
#
# 페널티를 제곱 대신 절댓값으로 매기면 **라쏘**(Lasso)가 됩니다. 릿지의 페널티를 L2, 라쏘의 페널티를 L1이라고 부릅니다.
#
# $$\frac{1}{2n}\sum_i (y_i - \hat{y}_i)^2 + \alpha \sum_j \lvert w_j \rvert$$
#
# scikit-learn의 라쏘는 오차 항을 행의 수 $n$의 두 배로 나눕니다. 그래서 같은 `alpha`라도 릿지와 세기가 전혀 다릅니다. 우선 아무것도 정하지 않고 기본값으로 학습해 봅시다.

# %%
from sklearn.linear_model import Lasso

default_lasso = make_pipeline(StandardScaler(), Lasso()).fit(homes_train, log_prices)
print("계수의 크기:", np.abs(default_lasso[-1].coef_))
print("처음 세 집의 예측:", default_lasso.predict(homes_train.head(3)).round(3))
print(f"로그 가격의 평균 {log_prices.mean():.3f}, 표준편차 {log_prices.std():.2f}")

# %% [markdown]
# 오류도 경고도 없이 계수가 **모두 0**이 되었고, 어느 집에나 평균을 답합니다. 표준편차가 0.57밖에 안 되는 타깃에서는 계수를 써서 줄일 수 있는 오차보다 페널티가 더 큽니다. 기본값 `alpha=1`이 너무 센 것입니다. 알맞은 `alpha`는 타깃의 단위에 따라서도 달라집니다.
#
# `alpha`를 조금씩 키우며 계수를 기록한 그림을 **계수 경로**(coefficient path)라고 합니다. `alpha`는 자릿수가 중요하므로 `np.logspace(-3, 0, 40)`처럼 $10^{-3}$부터 $10^0$까지를 같은 배율로 나눈 후보를 씁니다.

# %%
homes_standardized = StandardScaler().fit_transform(homes_train)


def path_of(kind, strengths):
    rows = []
    for strength in strengths:
        rows.append(kind(alpha=strength).fit(homes_standardized, log_prices).coef_)
    return pd.DataFrame(rows, index=strengths, columns=home_columns)


ridge_path = path_of(Ridge, np.logspace(0, 5, 40))
lasso_path = path_of(Lasso, np.logspace(-3, 0, 40))
plot_paths({"릿지": ridge_path, "라쏘": lasso_path})

for learner in [Ridge(alpha=10), Ridge(alpha=100_000), Lasso(alpha=0.05), Lasso(alpha=0.2)]:
    zeros = (learner.fit(homes_standardized, log_prices).coef_ == 0).sum()
    print(f"{learner}: 계수 8개 가운데 0인 것 {zeros}개")

# %% [markdown]
# 릿지의 계수는 결국 모두 0에 다가가지만 `alpha`가 10만이어도 0이 된 것은 없습니다. 도중에는 `bathrooms`처럼 오히려 커지는 계수도 있습니다. 면적과 욕실 수처럼 서로 닮은 열에는 릿지가 계수를 고르게 나누어 주기 때문입니다. 라쏘의 계수는 하나씩 정확히 0이 됩니다. **특성을 골라 주는 것은 라쏘이고, 릿지는 고르지 않습니다.** 열을 하나씩 따로 채점하던 `SelectKBest`와 달리 라쏘는 열을 함께 놓고 고릅니다. 다만 훈련 데이터가 바뀌면 남는 열도 달라지므로, 계수가 0이라고 해서 가격과 무관한 열이라고 읽으면 안 됩니다.
#
# 왜 이런 차이가 날까요? 페널티를 매기는 것은 계수가 머물 범위를 정해 주는 것과 같습니다. 계수가 둘뿐인 지어낸 예로 그리면, 제곱합을 제한한 범위는 원이고 절댓값의 합을 제한한 범위는 마름모입니다.

# %%
plot_penalty_shapes()

# %% [markdown]
# 회색 타원은 오차가 같은 점을 이은 선이고, ×에서 멀수록 오차가 큽니다. 타원을 키우다가 범위에 처음 닿는 곳이 답입니다. 마름모는 튀어나온 꼭짓점에서 닿기 쉬운데, 꼭짓점은 축 위에 있어서 계수 하나가 정확히 0입니다.

# %% exercise="lasso_kept_columns"

# %% [markdown]
# ## 5. alpha 고르기
#
# 이제 열을 넉넉히 만들고 규제로 다스려 봅시다. 열이 여럿이면 `PolynomialFeatures(2)`는 제곱뿐 아니라 "면적 × 위도" 같은 두 열의 곱도 모두 만듭니다. 위도처럼 0에서 먼 값은 제곱해도 원래 열과 거의 같은 모양이므로 먼저 표준화하고, 곱해서 달라진 스케일을 한 번 더 맞춥니다.


# %%
def quadratic(last_step):
    powers = PolynomialFeatures(2, include_bias=False)
    return make_pipeline(StandardScaler(), powers, StandardScaler(), last_step)


print("열의 수:", quadratic(Ridge()).fit(homes_train, log_prices)[-1].n_features_in_)

# %% [markdown]
# 8개이던 열이 44개가 되었습니다. 훈련 오차는 `alpha`가 작을수록 작으니 기준이 되지 못합니다. 09강의 `k`처럼 교차 검증으로 고릅니다. `scoring="neg_mean_squared_error"`는 MSE의 음수를 돌려주므로, RMSE를 얻으려면 **부호부터 되돌리고** 제곱근을 취합니다. `"neg_root_mean_squared_error"`를 쓰면 부호만 되돌리면 됩니다.

# %%
from sklearn.model_selection import validation_curve

NEG_RMSE = "neg_root_mean_squared_error"
ridge_alphas = np.logspace(-2, 4, 13)
seen_scores, unseen_scores = validation_curve(
    quadratic(Ridge()),
    homes_train,
    log_prices,
    param_name="ridge__alpha",
    param_range=ridge_alphas,
    scoring=NEG_RMSE,
)
error_table = pd.DataFrame(
    {"훈련": -seen_scores.mean(axis=1), "검증": -unseen_scores.mean(axis=1)}, index=ridge_alphas
)
plot_errors_over_alpha(error_table)
print(f"검증 RMSE가 가장 작은 alpha: {error_table['검증'].idxmin():.1f}")

# %% [markdown]
# 검증 오차는 `alpha`가 31.6일 때 가장 작지만 바로 왼쪽의 10과는 거의 차이가 없습니다. 믿을 것은 값 하나가 아니라 골짜기의 위치입니다. 골짜기의 왼쪽에서는 훈련 오차와의 간격이 벌어지고, 오른쪽에서는 두 오차가 함께 커집니다. 가장 좋은 값이 후보의 맨 끝에서 나왔다면 그쪽으로 범위를 넓혀 다시 찾아야 합니다.

# %% exercise="ridge_rmse_by_alpha"

# %% [markdown]
# ### RidgeCV와 LassoCV
#
# 두 모델에는 이 탐색까지 해 주는 `RidgeCV`와 `LassoCV`가 따로 있습니다. 후보를 `alphas`로 주고 `fit`하면, 고른 값을 `alpha_`에 적고 그 값으로 다시 학습합니다. 아무 설정 없이 쓰고 점수를 읽어 봅시다.

# %%
from sklearn.linear_model import LassoCV, RidgeCV

quick = RidgeCV(alphas=ridge_alphas).fit(homes_standardized, log_prices)
print(f"best_score_: {quick.best_score_:.3f}")
print(f"score(): {quick.score(homes_standardized, log_prices):.3f}")

# %% [markdown]
# 둘 다 교차 검증한 R²가 아닙니다. 위는 한 행씩 빼 보며 검증한 MSE의 음수이고, 아래는 학습에 쓴 행을 다시 채점한 R²입니다. `best_score_`는 `scoring`을 적지 않으면 `cv`를 주었는지에 따라 지표까지 바뀝니다. `RidgeCV`에는 `cross_val_score`에서처럼 폴드와 지표를 늘 적어 주세요.

# %% exercise="choose_ridge_alpha"

# %% [markdown]
# 44개 열에 두 모델을 씁니다. 라쏘는 답을 조금씩 고쳐 가며 찾는데, `ConvergenceWarning`이 나오면 반복 횟수 `max_iter`를 늘려 주세요.

# %%
ridge_cv = quadratic(RidgeCV(alphas=ridge_alphas, cv=5, scoring=NEG_RMSE)).fit(
    homes_train, log_prices
)
lasso_cv = quadratic(LassoCV(alphas=np.logspace(-2.5, 0, 11), cv=5)).fit(homes_train, log_prices)
print(f"릿지의 alpha: {ridge_cv[-1].alpha_:.1f}, 라쏘의 alpha: {lasso_cv[-1].alpha_:.3f}")

# %% [markdown]
# 편하지만 폴드를 나누는 것이 마지막 단계여서, 그 앞의 스케일러는 검증 폴드까지 보고 배웁니다. 테스트 데이터가 새는 것은 아니지만, 앞 단계까지 폴드마다 새로 배우게 하려면 파이프라인 전체를 `GridSearchCV`에 넣어야 합니다.
#
# 고를 것은 다 골랐으니 테스트 데이터로 채점합니다.

# %%
finalists = {
    "열 8개, 규제 없음": LinearRegression().fit(homes_train, log_prices),
    "열 44개, 규제 없음": quadratic(LinearRegression()).fit(homes_train, log_prices),
    "열 44개, 릿지": ridge_cv,
    "열 44개, 라쏘": lasso_cv,
}
for label, fitted in finalists.items():
    print(f"{label}: {root_mean_squared_error(test_log_prices, fitted.predict(homes_test)):.3f}")

# %% [markdown]
# 열을 44개로 늘리기만 하면 RMSE가 0.272에서 0.328로 나빠지고, 같은 열에 규제를 더하면 릿지는 0.268, 라쏘는 0.258입니다. 둘 다 처음보다 좋아 보이지만, 어쩌다 뽑힌 200채 덕분일 수도 있습니다. 200채를 열 번 새로 뽑아 `alpha` 고르기부터 되풀이해 봅시다.

# %%
from sklearn.base import clone

redraws = pd.DataFrame(index=range(10), columns=list(finalists), dtype=float)
for draw in redraws.index:
    drawn, others, drawn_prices, other_prices = train_test_split(
        homes[home_columns], np.log1p(homes["price"]), train_size=200, random_state=draw
    )
    for label, fitted in finalists.items():
        again = clone(fitted).fit(drawn, drawn_prices)  # clone은 설정만 같은 새 모델을 만듭니다
        redraws.loc[draw, label] = root_mean_squared_error(other_prices, again.predict(others))

wins = redraws.lt(redraws["열 8개, 규제 없음"], axis=0).sum()  # lt는 <와 같습니다
pd.DataFrame({"평균 RMSE": redraws.mean().round(3), "열 8개보다 나은 횟수": wins})

# %% [markdown]
# 열이 44개일 때 규제가 오차를 크게 줄인다는 결론은 그대로입니다. 하지만 릿지가 열 8개짜리 모델을 이긴 것은 열 번 가운데 두 번뿐이고, 평균으로는 오히려 조금 뒤집니다. 라쏘는 일곱 번 이겼지만 차이가 작습니다. **작은 차이는 데이터를 다시 뽑으면 뒤집히기도 합니다.** 릿지와 라쏘 가운데 어느 쪽이 나은지도 데이터마다 다릅니다.

# %% exercise="search_lasso_alpha"

# %% [markdown]
# ## 6. 릿지를 쓸 때 조심할 것
#
# ### 사라진 normalize=True
#
# 몇 해 전에 나온 책에는 스케일러를 따로 두지 않고 릿지에 `normalize=True`를 주는 코드가 많습니다. 작은 표에서 실행해 보겠습니다. 통계학자 앤스컴이 1973년에 지어낸 점 11개로, 하나만 빼고 모두 한 직선 위에 있습니다.

# %%
anscombe = load("anscombe")
third = anscombe[anscombe["dataset"] == "III"]
third_x, third_y = third[["x"]], third["y"]
few_alphas = [0.01, 0.05, 0.1, 0.2, 1, 10, 100]
try:
    RidgeCV(alphas=few_alphas, normalize=True, cv=3)
except TypeError as problem:
    print("TypeError:", problem)

# %% [markdown]
# `normalize`는 scikit-learn 1.2에서 없어졌습니다. 인자만 지우면 오류는 사라지지만 스케일링도 함께 사라져 다른 모델이 됩니다.
#
# 이 인자는 열에서 평균을 뺀 뒤 제곱합이 1이 되게 나누었습니다. 폴드마다 그 일을 손으로 해서, 인자만 지운 결과와 견주어 봅시다.

# %%
from sklearn.model_selection import KFold

deleted = RidgeCV(alphas=few_alphas, cv=3, scoring="r2").fit(third_x, third_y)
print(f"인자만 지우면: alpha {deleted.alpha_:g}, 점수 {deleted.best_score_:.6f}")

mean_r2 = pd.Series(0.0, index=few_alphas)
for learn_rows, check_rows in KFold(3).split(third_x):
    centred = third_x - third_x.iloc[learn_rows].mean()
    unit_x = centred / np.sqrt((centred.iloc[learn_rows] ** 2).sum())  # 훈련 행의 제곱합이 1
    for a in few_alphas:
        old_style = Ridge(alpha=a).fit(unit_x.iloc[learn_rows], third_y.iloc[learn_rows])
        mean_r2[a] += old_style.score(unit_x.iloc[check_rows], third_y.iloc[check_rows]) / 3

print(f"예전 방식대로: alpha {mean_r2.idxmax():g}, 점수 {mean_r2.max():.6f}")

# %% [markdown]
# 같은 후보에서 한쪽은 10을, 다른 쪽은 0.2를 골랐습니다. 스케일링이 다르면 같은 `alpha`라도 세기가 다르므로, 책에 적힌 값을 그대로 옮겨 쓰면 안 됩니다.
#
# `StandardScaler`로도 예전 모델을 되살릴 수 있습니다. 표준화한 열은 제곱합이 1이 아니라 행의 수 $n$이어서 값이 $\sqrt{n}$배 큽니다. 3절의 위도처럼 계수는 그만큼 작아지고, 계수의 제곱합은 $n$분의 1이 됩니다. 페널티가 예전과 같아지도록 `alpha`로 그 몫을 메우면 됩니다. 이것은 예전 결과를 되살릴 때만 필요한 환산이고, 새로 만드는 모델이라면 표준화한 뒤 `alpha`를 새로 고르면 됩니다.

# %% exercise="replace_normalize"

# %% [markdown]
# ### 릿지는 이상치에 강할까
#
# 릿지는 예측이 덜 흔들리게 하니 이상치에도 덜 끌려갈 것 같습니다. 앤스컴의 점 가운데 직선을 벗어난 하나로 확인해 봅시다. 이상치에 강하다면 이상치를 넣든 빼든 릿지의 기울기는 비슷해야 합니다.

# %%
is_outlier = third_y == third_y.max()
for learner in [LinearRegression(), Ridge(alpha=10)]:
    with_it = learner.fit(third_x, third_y).coef_[0]
    without = learner.fit(third_x[~is_outlier], third_y[~is_outlier]).coef_[0]
    print(f"{learner}: 기울기 {without:.3f} → {with_it:.3f} ({with_it / without - 1:.0%} 증가)")

plot_outlier_pull(third_x, third_y, is_outlier, alpha=10)

# %% [markdown]
# 점 하나에 선형 회귀의 기울기는 45%, 릿지의 기울기는 47% 커졌습니다. 릿지는 이상치가 있든 없든 기울기를 줄입니다. 여기서는 이상치가 마침 기울기를 키우는 자리에 있어서 조금 바로잡은 것처럼 보일 뿐입니다. 오차를 제곱해서 더하는 한 멀리 떨어진 점의 힘은 그대로입니다. **릿지는 이상치에 강하지 않습니다.** 이상치는 07강에서처럼 따로 살펴야 합니다.

# %% exercise="ridge_claims"

# %% [markdown]
# ## 정리
#
# 머리말의 곡선은 잡음까지 따라가느라 계수가 터무니없이 커져 있었고, 계수에 페널티를 매기자 열을 버리지 않고도 고쳐졌습니다. `alpha`가 0이면 최소제곱법, 한없이 크면 평균입니다. 그 사이 어디가 좋은지는 표준화를 넣은 파이프라인을 훈련 데이터에서 교차 검증해 정합니다.
#
# | | 릿지 | 라쏘 |
# |:--|:--|:--|
# | 페널티 | 계수의 제곱합(L2) | 계수의 절댓값의 합(L1) |
# | 계수 | 작아지지만 0에 머물지는 않습니다 | 일부가 정확히 0이 됩니다 |
# | 특성(피처) 선택 | 하지 않습니다 | 합니다 |
# | 표준화 | 필요합니다 | 필요합니다 |
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | 스케일링 없이 `Ridge` | 단위가 규제의 세기를 정합니다 | `make_pipeline(StandardScaler(), Ridge())` |
# | 로그 가격에 `Lasso()` | 계수가 모두 0이 됩니다 | 작은 `alpha`부터 교차 검증 |
# | `np.sqrt(scores)` | 음수의 제곱근이라 `nan`이 됩니다 | `np.sqrt(-scores)` |
# | `scoring` 없이 점수 읽기 | R²를 오차로, 오차를 R²로 읽습니다 | `scoring`을 늘 적기 |
# | `Ridge(normalize=True)` | `TypeError`가 납니다 | `StandardScaler`를 앞에 두기 |
#
# ### 시험에서는
#
# 빅데이터분석기사 작업형 2의 회귀 문제는 RMSE로 채점하는 경우가 많고 모델은 자유롭게 고릅니다. 릿지와 라쏘는 빨리 학습되어 첫 모델로 삼기 좋습니다. 시험장의 scikit-learn이 오래되어 `root_mean_squared_error`가 없다면 `mean_squared_error(실제, 예측) ** 0.5`를 쓰세요. 작업형 3처럼 회귀 계수 자체를 묻는 문제에서는 규제하면 값이 달라지므로 규제 없는 회귀를 씁니다. 시험에 관한 내용은 응시자들의 공개 후기에 따른 것이므로 최신 공고를 꼭 확인하세요.
#
# 다음 강의 [[11]]에서는 08강에서 만든 넓은 표에 릿지와 라쏘를 학습시켜 제출 파일까지 만듭니다.
