# %% [markdown]
# 집값을 예측하는 데 쓸 수 있는 열이 18개 있습니다. 모두 넣는 것이 좋을까요, 좋은 것만 추리는 것이 좋을까요? 추린다면 무엇을 보고, 몇 개나 남겨야 할까요?
#
# 지금까지는 받은 표를 모델에 들어갈 모양으로 다듬었습니다. 이번에는 어떤 행과 어떤 열을 넣을지를 우리가 정합니다. 타깃을 보면서 정하는 일이라 누수가 생기기도 가장 쉽습니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - MAE와 R²를 평균만 답하는 기준 모델과 견주어 읽습니다.
# - 백분위수로 행을 잘라 내고, 타깃으로 자르면 점수와 예측이 어떻게 치우치는지 설명합니다.
# - 특성(피처, 독립변수)을 만들고 `SelectKBest`로 고르며, 몇 개를 남길지는 `GridSearchCV`로 정합니다.
#
# 3단원의 파이프라인과 교차 검증, 06강의 원-핫 인코딩, 07강의 로그 가격을 알고 있어야 하며, 60분쯤 걸립니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from splitfirst import load, lookup, setup
from splitfirst.figures.lesson09 import plot_errors_over_k, plot_price_map, plot_scores
from splitfirst.figures.style import GRAY, INK, TRAIN, VALID

setup()

# %% [markdown]
# ## 1. 평균보다는 나아야 한다
#
# 미국 시애틀이 있는 킹 카운티에서 2014년과 2015년에 팔린 집의 기록입니다. 타깃(종속변수)은 가격 `price`(달러)입니다. 무엇을 하든 그 전에 테스트 데이터부터 떼어 두고, 맨 끝에서 한 번만 열겠습니다. 그때까지 모델을 채점할 검증 데이터는 남은 행에서 따로 뗍니다.

# %%
from sklearn.model_selection import train_test_split

homes = load("king_county")
known_homes, test_homes = train_test_split(homes, test_size=0.2, random_state=42)
train_homes, valid_homes = train_test_split(known_homes, test_size=0.25, random_state=42)
print("훈련:", train_homes.shape, " 검증:", valid_homes.shape, " 테스트:", test_homes.shape)
train_homes.iloc[:3, :8]  # 처음 세 행, 여덟 열

# %% [markdown]
# 열의 뜻은 `lookup`으로 찾아봅니다. 표 이름을 넣으면 모든 열이 나오고, `lookup("grade")`처럼 열 이름을 넣으면 그 열만 나옵니다.

# %%
lookup("king_county")

# %% [markdown]
# 모델의 오차가 얼마면 잘한 것일까요? 견줄 상대가 있어야 합니다. 집을 보지도 않고 언제나 훈련 데이터의 평균 가격을 답하는 모델을 **기준 모델**(baseline)로 삼겠습니다. 05강에서 본 결정계수 R²는 이런 비교를 숫자 하나에 담은 것으로, 평균만 답할 때의 제곱 오차를 모델이 얼마나 없앴는지를 나타냅니다.
#
# $$R^2 = 1 - \frac{\sum (\text{실제} - \text{예측})^2}{\sum (\text{실제} - \text{실제의 평균})^2}$$
#
# 다 맞히면 1, 채점하는 행의 평균을 답하면 0이고, 그보다 못하면 음수입니다. 지어낸 세 채로 손 계산을 함수와 맞춰 봅시다.

# %%
from sklearn.metrics import mean_absolute_error, r2_score

sold, called = [10, 20, 30], [15, 20, 25]  # 실제 가격과 예측
print(f"MAE: 손으로 {(5 + 0 + 5) / 3:.2f}, 함수로 {mean_absolute_error(sold, called):.2f}")
print(f"R²: 손으로 {1 - (25 + 0 + 25) / (100 + 0 + 100)}, 함수로 {r2_score(sold, called)}")
print("두 인자를 바꿔 넣은 R²:", r2_score(called, sold))

# %% [markdown]
# 분모에는 실제 값만 들어가므로 `r2_score`에는 반드시 **실제 값을 먼저** 넣습니다. 기준 모델의 예측은 같은 값을 채점할 행의 수만큼 늘어놓은 것이고, `np.full(개수, 값)`으로 만들 수 있습니다.

# %% exercise="grade_against_mean"

# %% [markdown]
# 본문에서는 면적 `sqft_living`, 건축 등급 `grade`, 위도 `lat` 세 열로 시작합니다.

# %%
from sklearn.linear_model import LinearRegression

basic_columns = ["sqft_living", "grade", "lat"]
first_model = LinearRegression().fit(train_homes[basic_columns], train_homes["price"])
first_guesses = {
    "기준 모델": np.full(len(valid_homes), train_homes["price"].mean()),
    "선형 회귀": first_model.predict(valid_homes[basic_columns]),
}

actual_prices = valid_homes["price"]
for name, guess in first_guesses.items():
    mae, r2 = mean_absolute_error(actual_prices, guess), r2_score(actual_prices, guess)
    print(f"{name}: MAE {mae:,.0f}달러, R² {r2:.3f}")

# %% [markdown]
# 평균만 답하면 한 채에 232,690달러씩 빗나가고, 세 열을 쓰면 145,777달러로 줄어듭니다. R²가 0.595이니 제곱 오차의 60%쯤을 없앤 것입니다. 기준 모델의 R²가 0을 살짝 밑도는 것은 훈련 데이터의 평균이 검증 데이터의 평균과 조금 다르기 때문입니다.
#
# ## 2. 양 끝의 집을 잘라 내면
#
# 집값에는 아주 비싼 집이 드문드문 섞여 있고, 선형 회귀는 그런 몇 채에 크게 끌려갑니다. 그래서 가격의 양 끝을 잘라 내고 학습하기도 합니다. 값을 작은 것부터 줄 세웠을 때 5% 자리의 값을 제5백분위수(percentile)라고 하며, 사분위수처럼 `quantile`로 구합니다. NumPy의 `np.percentile`은 같은 자리를 0.05가 아니라 5로 적습니다.

# %%
eleven = pd.Series([10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 900])  # 지어낸 가격
print("quantile(0.9):", eleven.quantile(0.9))
print("np.percentile에 90을 주면:", np.percentile(eleven, 90))
print("np.percentile에 0.9를 주면:", np.percentile(eleven, 0.9).round(1))

# %% [markdown]
# 셋째 줄은 하위 0.9% 자리여서 최솟값에 붙어 있습니다. 오류가 나지 않으니 조심하세요. 두 경계 사이의 행은 `열.between(아래, 위)`로 고르고, 양 끝의 값도 포함됩니다. 부등호로 쓴다면 `(열 >= 아래) & (열 <= 위)`처럼 조건마다 괄호가 필요합니다.

# %% exercise="trim_by_percentile"

# %% [markdown]
# 킹 카운티의 훈련 데이터에서 양 끝을 5%씩 잘라 봅니다.

# %%
price_floor, price_ceiling = train_homes["price"].quantile([0.05, 0.95])
trimmed_train = train_homes[train_homes["price"].between(price_floor, price_ceiling)]
print(f"경계: {price_floor:,.0f}달러와 {price_ceiling:,.0f}달러")
print(f"훈련 데이터: {len(train_homes):,}채 → {len(trimmed_train):,}채")
print(f"가장 비싼 집: {train_homes['price'].max():,.0f}달러")

plt.hist(train_homes["price"] / 10_000, bins=range(0, 301, 5), color=TRAIN)
plt.axvline(price_floor / 10_000, color=INK, linestyle=":", label="제5백분위수")
plt.axvline(price_ceiling / 10_000, color=INK, linestyle="--", label="제95백분위수")
plt.title("잘라 내는 수는 같아도 오른쪽 꼬리가 훨씬 깁니다")
plt.xlabel("가격 (만 달러, 300만 달러까지만 표시)")
plt.ylabel("훈련 데이터의 집 (채)")
plt.legend()
plt.show()

# %% [markdown]
# 나누기도 전에 표 전체를 자르는 실수가 흔합니다. 그러면 테스트 데이터에서도 양 끝의 집이 사라집니다. 그때 어떤 점수가 나오는지, 검증 데이터를 테스트 데이터라고 치고 일부러 같이 잘라 보겠습니다.

# %%
whole_floor, whole_ceiling = homes["price"].quantile([0.05, 0.95])
n_left = homes["price"].between(whole_floor, whole_ceiling).sum()
print(f"표 전체를 잘랐다면: {len(homes):,}채 → {n_left:,}채")

trimmed_model = LinearRegression().fit(trimmed_train[basic_columns], trimmed_train["price"])
trimmed_guess = trimmed_model.predict(valid_homes[basic_columns])
misses = (actual_prices - trimmed_guess).abs()  # 이 값의 평균이 MAE입니다
# 일부러 틀리게, 채점할 집도 가격으로 고릅니다
inside = actual_prices.between(price_floor, price_ceiling)
print(f"경계 안의 집만 채점한 MAE: {misses[inside].mean():,.0f}달러")

# %% [markdown]
# 145,777달러이던 오차가 100,500달러가 되었습니다. 행을 10% 덜어 냈을 뿐인데 오차의 3분의 1 가까이가 사라졌습니다. 모델이 정말 그만큼 좋아졌을까요?

# %% exercise="predict_untrimmed_error"

# %%
outside = ~inside  # 참과 거짓을 뒤집습니다
print(f"경계 밖의 집만: {misses[outside].mean():,.0f}달러")
print(f"검증 데이터 전체: {misses.mean():,.0f}달러")

across, up = actual_prices / 10_000, trimmed_guess / 10_000
plt.plot(across[inside], up[inside], ".", color=VALID, markersize=4, label="경계 안")
plt.plot(across[outside], up[outside], "x", color=INK, markersize=4, label="경계 밖")
plt.axline((0, 0), slope=1, color=GRAY, label="예측 = 실제")
plt.title("채점에서 뺀 비싼 집이 가장 크게 빗나갔습니다")
plt.xlabel("검증 데이터의 실제 가격 (만 달러)")
plt.ylabel("예측한 가격 (만 달러)")
plt.legend()
plt.show()

# %% [markdown]
# 같은 모델인데 모든 집을 채점하니 134,749달러입니다. 경계 밖의 집은 한 채에 429,514달러씩 빗나갔습니다. 잘라서 학습한 덕에 실제로 줄어든 오차는 1만 달러쯤이고, 나머지 3만여 달러는 어려운 문제를 시험지에서 빼서 얻은 것입니다.
#
# "보통 가격의 집에만 쓸 모델"이라고 둘러댈 수도 없습니다. 어떤 집이 보통 가격인지는 가격을 알아야 가릴 수 있는데, 그 가격이 바로 예측하려는 값입니다. **채점할 데이터는 타깃을 보고 자르면 안 됩니다.**

# %% exercise="repair_trimmed_test"

# %% [markdown]
# ### 훈련 데이터만 자르면 괜찮을까
#
# 누수는 없습니다. 하지만 MAE는 빗나간 크기만 재고 방향은 알려 주지 않습니다. 예측에서 실제 값을 뺀 오차를 부호째 평균해 보면 예측이 한쪽으로 쏠렸는지 알 수 있습니다. 한 채도 버리지 않고 07강처럼 로그 가격을 학습한 모델도 함께 견주겠습니다.

# %%
log_model = LinearRegression().fit(train_homes[basic_columns], np.log1p(train_homes["price"]))
three_guesses = {
    "그대로": first_guesses["선형 회귀"],
    "잘라서": trimmed_guess,
    "로그로": np.expm1(log_model.predict(valid_homes[basic_columns])),
}
for name, guess in three_guesses.items():
    gaps, r2 = guess - actual_prices, r2_score(actual_prices, guess)
    print(f"{name}: MAE {gaps.abs().mean():,.0f}, 오차의 평균 {gaps.mean():+,.0f}, R² {r2:.3f}")

# %% [markdown]
# 자르지 않은 모델은 오차의 평균이 0에 가까운데, 잘라서 학습한 모델은 집값을 평균 37,707달러 **낮게** 부릅니다. R²도 0.595에서 0.519로 떨어졌습니다. 넓고 좋은 집 가운데 비싸게 팔린 것만 골라 버렸으니, 모델은 넓고 좋아도 값이 그리 오르지 않는다고 배운 것입니다. 이렇게 한쪽으로 쏠린 오차를 **편향**(bias)이라고 합니다. 행을 더 모아도 같은 방법으로 자르는 한 사라지지 않습니다. **타깃으로 자르면 훈련 데이터만 잘라도 모델이 편향됩니다.** 비싼 집은 잘못 적힌 값이 아니라 모델이 맞혀야 할 집입니다.
#
# 로그 가격으로 학습한 모델은 MAE와 R²가 모두 셋 가운데 가장 좋습니다. 이 모델도 평균으로는 25,333달러 낮게 부르는데, 로그를 되돌린 예측은 평균보다 중앙값에 가깝기 때문입니다. 여러 채의 총액을 맞혀야 한다면 문제가 되지만, 우리는 한 채씩의 오차를 줄이려는 것이므로 로그를 택하겠습니다.
#
# ## 3. 특성 만들기
#
# 이제부터는 교차 검증으로 비교하므로, 훈련 데이터와 검증 데이터로 나누기 전의 `known_homes`를 자르지 않고 모두 씁니다. 타깃이 로그 가격이니 MAE도 달러가 아니라 로그 가격의 차이입니다.
#
# 있는 열을 조합해 새 열을 만드는 일을 **특성 공학**(feature engineering)이라고 하고, 시험에서는 그렇게 만든 열을 **파생변수**라고 부릅니다. 침실과 욕실의 수를 더한 `rooms`부터 만들어 봅니다. 문자열인 `date`와 우편번호 `zipcode`는 일단 빼겠습니다. 우편번호를 빼는 까닭은 4절에서 봅니다. 함수로 만들어 두면 나중에 테스트 데이터에도 똑같이 쓸 수 있습니다.


# %%
def make_features(table):
    made = table.drop(columns=["price", "date", "zipcode"])
    made["rooms"] = made["bedrooms"] + made["bathrooms"]
    return made


home_features, home_prices = make_features(known_homes), np.log1p(known_homes["price"])
print(f"{len(home_features):,}채, 열 {home_features.shape[1]}개")

# %% [markdown]
# 하나 더 만들어 봅시다. 실마리는 지도에 있습니다.

# %%
downtown = (-122.33, 47.61)  # 경도, 위도
plot_price_map(known_homes["long"], known_homes["lat"], known_homes["price"], centre=downtown)

# %% [markdown]
# 비싼 집은 도심 둘레에 모여 있고 멀어질수록 대체로 싸집니다. 선형 회귀는 위도를 받아도 "북쪽일수록 비싸다"는 식으로만 쓸 수 있어서 "가운데가 비싸다"를 나타내지 못합니다. 도심까지의 거리를 우리가 계산해서 주면 어떨까요? 이 지역에서 위도 1도는 약 111km, 경도 1도는 약 75km입니다.

# %%
from sklearn.model_selection import cross_val_score

north_km = (home_features["lat"] - 47.61) * 111
east_km = (home_features["long"] + 122.33) * 75
extended = home_features.assign(distance=np.sqrt(north_km**2 + east_km**2))  # 열을 더한 새 표

NEG_MAE = "neg_mean_absolute_error"
start = ["sqft_living", "grade", "lat", "long", "bedrooms", "bathrooms"]
for extra in [[], ["rooms"], ["distance"]]:
    fold_scores = cross_val_score(
        LinearRegression(), extended[start + extra], home_prices, scoring=NEG_MAE
    )
    print(f"여섯 열 + {extra}: MAE {-fold_scores.mean():.3f}")

# %% [markdown]
# `distance` 하나로 오차가 0.220에서 0.199로 줄었는데 `rooms`는 아무 도움이 되지 않았습니다. 선형 회귀는 원래 열마다 계수를 곱해서 더하는 모델이라, 이미 있는 열의 합이나 차는 새 정보가 되지 못합니다. **비율, 곱, 거리, 조건처럼 모델이 스스로 만들지 못하는 것**을 만들어 주어야 합니다.
#
# 날짜 같은 문자열 열에서도 숫자를 꺼낼 수 있습니다. `.str[...]`은 모든 행의 글자를 같은 자리에서 자르고, `astype(int)`는 그것을 정수로 바꿉니다. 조건에 `astype(int)`를 쓰면 참은 1, 거짓은 0이 됩니다.

# %%
few = train_homes[["date", "sqft_basement"]].head(3)
few.assign(
    month=few["date"].str[5:7].astype(int),
    has_basement=(few["sqft_basement"] > 0).astype(int),
)

# %% exercise="add_home_features"

# %% [markdown]
# ## 4. 특성 고르기
#
# 열은 얼마든지 만들 수 있으니 이번에는 덜어 내는 법이 필요합니다. 쓸 열만 남기는 일을 **특성 선택**(feature selection)이라고 합니다. 거리는 잠시 접어 두고, 받은 열에 `rooms`만 더해 18개가 된 `home_features`로 해 보겠습니다.
#
# 가장 확실한 방법은 모든 조합을 학습해 보는 것입니다. 열이 A, B, C 셋이라면 하나짜리 3가지, 둘짜리 3가지, 셋짜리 1가지로 모두 7가지입니다. $n$개에서 $k$개를 고르는 조합의 수 ${}_nC_k$는 `comb(n, k)`로 구합니다.

# %%
from itertools import combinations
from math import comb

print("둘짜리 조합:", list(combinations(["A", "B", "C"], 2)))
print("comb(3, 2):", comb(3, 2))

# %% exercise="count_subsets"

# %% [markdown]
# 우리 표의 18개 열이라면 크기마다 이만큼입니다.

# %%
subsets = pd.Series(0, index=range(1, 19))
for size in subsets.index:
    subsets[size] = comb(18, size)
print(f"열 18개의 조합: {subsets.sum():,}가지")
print(f"하나에 1초씩 걸린다면: {subsets.sum() / 3600:.0f}시간")

plt.bar(subsets.index, subsets)
plt.xticks(subsets.index)
plt.title("열 18개로 만들 수 있는 조합")
plt.xlabel("고르는 열의 수 k (개)")
plt.ylabel("조합의 수 (가지)")
plt.show()

# %% [markdown]
# 모두 더하면 $2^{18} - 1$, 곧 262,143가지이고 열이 하나 늘 때마다 두 배가 됩니다. 08강처럼 열이 200개를 넘는 표에서는 엄두도 낼 수 없습니다.

# %% [markdown]
# ### 열마다 점수를 매겨 위에서부터
#
# 그래서 지름길을 씁니다. 열을 **하나씩 따로** 타깃과 견주어 점수를 매기고 높은 것부터 `k`개를 남기는 것입니다. 3단원에서 잠깐 쓴 `SelectKBest`가 이 일을 합니다. 지어낸 다섯 행으로 먼저 봅시다. 가격은 `area`가 클수록 오르고, `age`가 클수록 내리고, 번지수 `number`와는 상관이 없습니다.

# %%
from sklearn.feature_selection import SelectKBest, f_regression

tiny = pd.DataFrame({"area": [1, 2, 3, 5, 4], "age": [9, 7, 5, 4, 1], "number": [3, 9, 1, 8, 4]})
tiny_price = pd.Series([10, 20, 30, 40, 50])
f_values, _ = f_regression(tiny, tiny_price)  # 둘째 결과는 p값입니다
pd.DataFrame({"상관계수": tiny.corrwith(tiny_price), "점수": f_values}).round(2)

# %% [markdown]
# `f_regression`의 점수(F값)는 상관계수의 **절댓값**이 클수록 높습니다. 그래서 상관계수가 음수인 `age`가 1등입니다.
#
# `SelectKBest(점수 함수, k=개수)`는 `fit`에서 이 점수를 구해 위에서부터 `k`개를 기억합니다. `get_support()`는 열마다 뽑혔는지를 참과 거짓으로, `get_feature_names_out()`은 뽑힌 열의 이름을 알려 주고, `transform`은 그 열만 남긴 배열을 돌려줍니다. 점수 함수는 꼭 적어 주세요. 빼먹으면 분류용인 `f_classif`가 쓰이는데, 오류 없이 다른 열이 뽑히곤 합니다.

# %% exercise="kbest_columns"

# %% [markdown]
# 이제 18개 열에서 10개를 고릅니다.

# %%
picker = SelectKBest(f_regression, k=10).fit(home_features, home_prices)
print(list(home_features.columns[picker.get_support()]))
plot_scores(home_features.columns, picker.scores_, picker.get_support())

# %% [markdown]
# 등급과 면적이 맨 위에 있고, 관리 상태 `condition`, 경도 `long`, 지은 해 `yr_built`는 바닥에 있습니다. 이 순위는 가격을 보고 **배운** 것입니다. 그러니 `fit`은 훈련 데이터에만 하고, 테스트 데이터에서는 같은 열을 꺼내기만 합니다.

# %% exercise="kbest_both_sides"

# %% [markdown]
# ### 점수가 놓치는 것
#
# `f_regression`은 "값이 클수록 비싼가, 싼가"라는 직선 관계만 잽니다. 빼 두었던 `zipcode`는 숫자로 적혀 있어도 동네의 이름일 뿐이어서 크고 작음에 뜻이 없습니다. 이 열 하나만으로, 수량으로 넣을 때와 원-핫 인코딩할 때의 R²를 1등인 `grade`와 견주어 봅시다.

# %%
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

by_category = make_pipeline(OneHotEncoder(handle_unknown="ignore"), LinearRegression())
for column in ["zipcode", "grade"]:
    alone = known_homes[[column]]
    as_number = cross_val_score(LinearRegression(), alone, home_prices, scoring="r2").mean()
    as_category = cross_val_score(by_category, alone, home_prices, scoring="r2").mean()
    print(f"{column}: 수량으로 R² {as_number:.2f}, 원-핫으로 R² {as_category:.2f}")

# %% [markdown]
# 수량으로 넣으면 아무것도 설명하지 못하던 우편번호가 원-핫 인코딩하면 0.53으로 `grade`의 0.49를 앞섭니다. 그대로 `SelectKBest`에 넣었다면 이 열을 쓸모없다고 버렸을 것입니다. **점수가 낮다는 것은 직선 관계가 약하다는 뜻일 뿐입니다.** 숫자로 적힌 범주형 열은 이 점수로 순위를 매기지 말고 인코딩해서 쓰세요.
#
# 열을 하나씩 따로 보기 때문에 놓치는 것도 있습니다.

# %% exercise="predict_duplicate_column"

# %%
doubled = home_features.assign(grade_copy=home_features["grade"])
print(SelectKBest(f_regression, k=2).fit(doubled, home_prices).get_feature_names_out())

# %% [markdown]
# 두 자리를 똑같은 정보에 썼습니다. 앞에서 뽑힌 10개에 `bedrooms`, `bathrooms`와 그 합인 `rooms`가 모두 들어 있는 것도 같은 까닭입니다. 이렇게 한 열을 다른 열들로 거의 그대로 만들어 낼 수 있는 상태를 **다중공선성**(multicollinearity)이라고 합니다. `SelectKBest`가 고르는 것은 혼자서 잘하는 열이지, 함께 썼을 때 가장 좋은 조합이 아닙니다.
#
# ## 5. 몇 개를 남길까
#
# `k`를 1부터 18까지 바꿔 가며 오차를 재 봅니다. 열 고르기는 배우는 단계이므로 회귀와 함께 파이프라인에 넣습니다. 파이프라인 안의 인자는 `단계 이름__인자 이름`으로 가리킵니다. 가운데는 밑줄 **두 개**이고, `make_pipeline`은 클래스 이름을 소문자로 바꿔 단계 이름으로 씁니다. [[05c]]의 `validation_curve`는 그 인자의 값마다 모델을 새로 학습해, 훈련 폴드와 검증 폴드의 점수를 돌려줍니다.

# %%
from sklearn.model_selection import validation_curve

pick_then_fit = make_pipeline(SelectKBest(f_regression), LinearRegression())
print("단계 이름:", list(pick_then_fit.named_steps))


def error_table(table, target):
    ks = range(1, 19)
    seen, unseen = validation_curve(
        pick_then_fit, table, target, param_name="selectkbest__k", param_range=ks, scoring=NEG_MAE
    )
    return pd.DataFrame({"훈련": -seen.mean(axis=1), "검증": -unseen.mean(axis=1)}, index=ks)


full_errors = error_table(home_features, home_prices)
full_title = f"{len(home_features):,}채로는 열을 다 쓰는 것이 가장 좋습니다"
plot_errors_over_k(full_errors, full_title, log_price=True)

# %% [markdown]
# 두 곡선이 포개진 채 끝까지 내려갑니다. 행이 17,290개나 되는데 계수는 많아야 18개이니 과적합할 여지가 거의 없고, 열을 버리면 정보만 잃습니다. 점수가 바닥이던 `yr_built`가 들어오는 16개째에서 오차가 또 한 번 떨어지는 것도 눈여겨보세요. 혼자서는 약해도 다른 열과 함께 쓰면 도움이 되는 열이 있습니다.
#
# 그러면 열은 언제 골라야 할까요? 거래 기록이 60채뿐이라고 해 봅시다.

# %%
few_features, few_prices = home_features.head(60), home_prices.head(60)
few_errors = error_table(few_features, few_prices)
plot_errors_over_k(few_errors, "60채로는 열을 늘려도 훈련 오차만 줄어듭니다", log_price=True)
print("검증 오차가 가장 작은 k:", few_errors["검증"].idxmin())

# %% [markdown]
# 훈련 오차는 이번에도 열이 늘수록 대체로 줄지만, 검증 오차는 5개에서 가장 작고 그 뒤로는 나아지지 않습니다. 두 곡선이 벌어지는 것은 늘어난 열로 훈련 폴드의 우연까지 외우는 과적합 때문입니다. **특성 선택은 행에 비해 열이 많을 때 해 볼 만하고**, 그 효과는 훈련 오차에는 보이지 않습니다.

# %% exercise="mae_over_k"

# %% exercise="repair_selection_cv"

# %% [markdown]
# ### k를 고르는 일도 배우는 일
#
# `k`는 01강의 `C`처럼 모델이 배우지 않고 사람이 정해 주는 하이퍼파라미터입니다. 후보마다 테스트 오차를 재서 가장 작은 `k`를 고르면 안 될까요? 그러면 그 테스트 행에 우연히 잘 맞은 후보가 뽑히고, 그 점수는 더 이상 처음 보는 집에서의 점수가 아닙니다. **고르는 것도 배우는 것입니다.** `k`는 교차 검증으로 고르고 테스트 데이터는 채점에만 씁니다.
#
# 후보마다 교차 검증을 해서 가장 좋은 값을 고르는 **그리드 탐색**(grid search)은 `GridSearchCV(모델, {인자: 후보들}, cv=..., scoring=...)`가 해 줍니다. 점수가 가장 **큰** 후보를 고르므로 오차에는 `neg_`가 붙은 이름을 씁니다. `fit`하고 나면 `best_params_`에 그 후보가, `best_score_`에 그 교차 검증 점수가 남습니다. 그 후보로 훈련 데이터 전체를 다시 학습해 두므로 바로 `predict`할 수 있습니다.

# %% exercise="search_best_k"

# %% [markdown]
# 앞의 60채에도 써 봅니다.

# %%
from sklearn.model_selection import GridSearchCV

k_grid = {"selectkbest__k": range(1, 19)}
few_search = GridSearchCV(pick_then_fit, k_grid, cv=5, scoring=NEG_MAE).fit(
    few_features, few_prices
)
print(few_search.best_params_, f"교차 검증 MAE {-few_search.best_score_:.3f}")

# %% [markdown]
# 곡선에서 읽은 것과 같은 5입니다. 그런데 다른 60채로도 5가 나올까요? 60채씩 나눈 10개 묶음에서 `k`를 따로 고르고, 어느 묶음에도 들지 않은 집으로 채점해 열을 다 쓴 모델과 견주어 봅시다. 시간을 아끼려고 이제부터 후보는 다섯 개로 줄입니다.

# %%
spare_features, spare_prices = home_features.iloc[600:], home_prices.iloc[600:]
short_grid = {"selectkbest__k": [3, 5, 8, 12, 18]}
batch_search = GridSearchCV(pick_then_fit, short_grid, cv=5, scoring=NEG_MAE)
batches = []
for first in range(0, 600, 60):
    batch = home_features.iloc[first : first + 60], home_prices.iloc[first : first + 60]
    picked_guess = batch_search.fit(*batch).predict(spare_features)  # *는 둘을 풀어서 넣습니다
    whole_guess = LinearRegression().fit(*batch).predict(spare_features)
    batches.append(
        {
            "k": batch_search.best_params_["selectkbest__k"],
            "고른 열": mean_absolute_error(spare_prices, picked_guess),
            "모든 열": mean_absolute_error(spare_prices, whole_guess),
        }
    )

batch_table = pd.DataFrame(batches)
print("고른 k:", batch_table["k"].tolist())
print("MAE의 평균:", batch_table[["고른 열", "모든 열"]].mean().round(2).to_dict())

# %% [markdown]
# 고른 `k`는 묶음마다 크게 다릅니다. 열을 고르면 평균으로는 오차가 조금 줄지만, 5라는 값은 처음 60채의 답일 뿐입니다. 행이 적으면 교차 검증 점수도 그만큼 흔들립니다.
#
# 이제 `known_homes`를 다 써서 `k`를 고르고, 처음에 떼어 둔 테스트 데이터를 열어 한 채도 빼지 않고 채점합니다. 예측은 달러로 되돌립니다.

# %%
full_search = GridSearchCV(pick_then_fit, short_grid, cv=5, scoring=NEG_MAE)
full_search.fit(home_features, home_prices)
print(full_search.best_params_, f"교차 검증 MAE {-full_search.best_score_:.3f}")

final_prices = test_homes["price"]
final_guesses = {
    "기준 모델": np.full(len(test_homes), known_homes["price"].mean()),
    "고른 모델": np.expm1(full_search.predict(make_features(test_homes))),
}
for name, guess in final_guesses.items():
    mae, r2 = mean_absolute_error(final_prices, guess), r2_score(final_prices, guess)
    print(f"{name}: 테스트 MAE 약 {round(mae, -3):,.0f}달러, R² {r2:.2f}")

worst = (final_guesses["고른 모델"] - final_prices).abs().argmax()  # 가장 크게 빗나간 집의 자리
worst_guess, worst_price = final_guesses["고른 모델"][worst], final_prices.iloc[worst]
print(
    f"가장 크게 빗나간 집: 예측 약 {round(worst_guess, -6):,.0f}달러, 실제 {worst_price:,.0f}달러"
)
print(f"그 집의 면적: {test_homes['sqft_living'].iloc[worst]:,}", end=", ")
print(f"학습한 집의 최대 면적: {known_homes['sqft_living'].max():,}")

# %% [markdown]
# 보고할 오차는 118,000달러로, 기준 모델의 절반쯤입니다. 그런데 R²는 0.49에 그칩니다. 학습한 어느 집보다도 넓은 한 채를 14,000,000달러쯤으로 부른 탓이 큽니다. 로그 가격의 오차는 달러로 되돌릴 때 크게 불어나고, R²는 그것을 다시 제곱합니다. 지표가 서로 다른 말을 하면 가장 크게 빗나간 행부터 살펴보세요. 그렇다고 이 집을 빼고 보고하면 2절의 실수를 되풀이하는 것입니다.
#
# ## 정리
#
# 머리말의 답은 행의 수에 달려 있습니다. 17,290채로는 18개를 다 쓰는 것이 가장 좋았고, 60채로는 일부만 고르는 쪽이 평균으로 조금 나았습니다. 어느 쪽인지는 미리 알 수 없으니 `SelectKBest`를 파이프라인에 넣고 교차 검증으로 정합니다. 행이 넉넉할 때는 열을 덜어 내는 것보다 도심까지의 거리 같은 좋은 열을 만드는 쪽이 오차를 줄였습니다. 점수가 낮은 열도 우편번호처럼 넣는 방법을 바꾸면 쓸모가 있을 수 있습니다.
#
# 행을 자르는 경계, 열의 점수, 남길 열의 수는 모두 타깃을 보고 배우는 값입니다. 훈련 데이터에서만 정하고, 테스트 데이터는 한 행도 빼지 않고 채점하세요. 타깃으로 자르는 일은 훈련 데이터에만 해도 예측을 편향시키므로, 꼬리가 긴 타깃에는 로그 변환부터 해 보세요.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | 가격으로 자른 뒤에 나누기 | 어려운 집이 채점에서 빠집니다 | 먼저 나누고, 채점할 행은 그대로 두기 |
# | 훈련 데이터를 가격으로 자르기 | 비싼 집의 값을 낮게 부릅니다 | 오차의 평균을 확인하고 로그 변환과 견주기 |
# | 우편번호를 수량으로 채점 | 좋은 열이 낮은 점수를 받습니다 | 원-핫 인코딩 |
# | `np.percentile(s, 0.05)` | 최솟값에 가까운 값이 나옵니다 | `s.quantile(0.05)` |
# | `(s >= a) & s <= b` | 오류 없이 엉뚱한 행이 남습니다 | `(s >= a) & (s <= b)` |
# | `r2_score(예측, 실제)` | 다른 값이 나옵니다 | `r2_score(실제, 예측)` |
# | 회귀에 `SelectKBest(k=5)` | 분류용 점수로 고릅니다 | `SelectKBest(f_regression, k=5)` |
# | 열을 고른 뒤에 교차 검증 | 검증 폴드를 보고 고른 셈입니다 | 파이프라인에 넣기 |
#
# ### 시험에서는
#
# 빅데이터분석기사 작업형 1에는 비율이나 차이로 파생변수를 만드는 문제, 분위수로 행을 거르는 문제, 상관관계가 가장 강한 열을 찾는 문제가 나옵니다. "이상"과 "이하"는 경곗값을 포함하고 "초과"와 "미만"은 포함하지 않습니다. 작업형 2의 평가용 파일에서는 어떤 행도 지우면 안 됩니다. AICE Associate의 예제 문제에는 `GridSearchCV`와 MAE로 두 모델을 비교하는 문항이 있습니다. 모두 응시자들의 공개 후기에 따른 것이므로 최신 공고를 꼭 확인하세요.
#
# 열을 넣거나 빼는 것 사이에는 "조금만 쓰는" 길도 있습니다. 다음 강의 [[10]]에서는 열은 그대로 두고 계수를 줄여 과적합을 막습니다.
