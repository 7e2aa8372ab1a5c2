# %% [markdown]
# 특성도 타깃도 난수로 채운 표가 있습니다. 맞힐 규칙이 애초에 없는 표입니다. 그런데 이 표로 만든 모델이, 학습에 쓰지 않은 행으로 다섯 번 채점해도 그럴듯한 점수를 받는다면 어디가 잘못된 걸까요?
#
# 04강에서 본 누수는 점수를 거의 움직이지 않았습니다. 이번에는 점수를 정말로 부풀리는 누수를 직접 만듭니다. 그 가운데 몇은 파이프라인을 제대로 써도 막을 수 없습니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 교차 검증 전에 고르거나 복사한 것이 점수를 얼마나 부풀리는지 보이고, 고칩니다.
# - 예측하는 순간에는 알 수 없는 특성을 찾아냅니다.
# - 모델의 쓰임새에 맞게, 시간순으로 또는 사람별로 나눕니다.
#
# 05강의 파이프라인과 교차 검증을 알고 있어야 하며, 55분쯤 걸립니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import KFold, cross_val_predict, cross_val_score, train_test_split
from sklearn.pipeline import make_pipeline

from splitfirst import load, setup
from splitfirst.figures.lesson05 import plot_folds, plot_leak_by_width
from splitfirst.figures.lesson05b import plot_copies, plot_forecasts, plot_people_folds
from splitfirst.figures.style import LEAK, TRAIN

setup()

# %% [markdown]
# ## 1. 정답을 보고 고른 열
#
# 타깃이 1, 0, 1인 세 행이 있습니다. 동전을 던져 0과 1을 적은 열을 여러 개 만들면, 세 행에 나올 수 있는 모양은 여덟 가지뿐입니다. 여덟 가지가 다 모였다고 하고 타깃과 몇 행이 맞는지 세어 봅니다.

# %%
coin_columns = pd.DataFrame(
    [[0, 0, 0, 0, 1, 1, 1, 1], [0, 0, 1, 1, 0, 0, 1, 1], [0, 1, 0, 1, 0, 1, 0, 1]]
)
print("열마다 맞힌 행의 수:", coin_columns.eq([1, 0, 1], axis=0).sum().tolist())

# %% [markdown]
# 여덟 가지 가운데 하나는 반드시 맞습니다. 그 열은 아는 것이 없으니 넷째 행은 여전히 반반입니다. **후보가 많으면 우연히 맞는 것이 나옵니다.**
#
# 이제 머리말의 표를 만듭니다. 100행 5,000열의 특성과 타깃을 서로 아무 관계 없는 난수로 채웁니다. 어떤 모델도 새 행의 타깃을 맞힐 수 없으니, 정직한 R²은 0 근처이거나 그 아래여야 합니다.

# %%
rng = np.random.default_rng(0)
noise_X = rng.normal(size=(100, 5000))
noise_y = rng.normal(size=100)

# %% [markdown]
# 열이 너무 많으니 쓸 만한 것만 추리겠습니다. `SelectKBest(f_regression, k=10)`은 `fit`에서 열마다 타깃과의 상관이 얼마나 강한지 재고, `transform`에서 상위 10개 열만 남깁니다. 타깃을 보아야 하므로 `fit`에 `y`도 넣습니다. 열을 고르는 방법은 09강에서 더 배웁니다.

# %% exercise="predict_noise_score"

# %%
from sklearn.feature_selection import SelectKBest, f_regression

five_folds = KFold(n_splits=5, shuffle=True, random_state=0)

# 일부러 틀리게 썼습니다
noise_picked = SelectKBest(f_regression, k=10).fit_transform(noise_X, noise_y)
leaky_r2 = cross_val_score(Ridge(), noise_picked, noise_y, cv=five_folds)
print("먼저 고른 뒤의 R²:", leaky_r2.round(2), f"평균 {leaky_r2.mean():.2f}")

# %% [markdown]
# 난수로 난수를 예측했는데 R²이 0.43입니다. 열이 5,000개나 되면 그 가운데 몇 개는 순전히 우연으로 이 100행의 타깃과 닮습니다. 그런 열을 **검증 행의 타깃까지 보고** 골랐으니 검증 행에서도 잘 맞을 수밖에 없습니다. 고르는 단계를 파이프라인 안으로 옮겨 봅니다.

# %%
noise_pipe = make_pipeline(SelectKBest(f_regression, k=10), Ridge())
honest_r2 = cross_val_score(noise_pipe, noise_X, noise_y, cv=five_folds)
print("파이프라인 안에서 고른 R²:", honest_r2.round(2), f"평균 {honest_r2.mean():.2f}")

# %% [markdown]
# 평균이 −0.51로 떨어졌습니다. 어느 쪽이 진실인지는 새 데이터가 가려 줍니다. 지어낸 표이니 새 행을 얼마든지 만들 수 있습니다.

# %%
rng = np.random.default_rng(1)
fresh_X, fresh_y = rng.normal(size=(500, 5000)), rng.normal(size=500)
noise_pipe.fit(noise_X, noise_y)
print(f"새 데이터에서의 R²: {noise_pipe.score(fresh_X, fresh_y):.2f}")

# %% [markdown]
# 새 데이터에서도 음수입니다. 두 방법이 마지막에 만드는 모델은 똑같습니다. 누수는 모델을 좋게 만든 것이 아니라 **채점을 망가뜨렸습니다.** 하필 이 난수에서만 그런 것은 아닌지, 표를 여섯 번 새로 만들어 봅니다.

# %%
for seed in range(1, 7):
    rng = np.random.default_rng(seed)
    other_X, other_y = rng.normal(size=(100, 5000)), rng.normal(size=100)
    chosen = SelectKBest(f_regression, k=10).fit_transform(other_X, other_y)
    before = cross_val_score(Ridge(), chosen, other_y, cv=five_folds).mean()
    inside = cross_val_score(noise_pipe, other_X, other_y, cv=five_folds).mean()
    print(f"먼저 고름 {before:.2f}, 파이프라인 안에서 고름 {inside:5.2f}")

# %% [markdown]
# 먼저 고른 쪽은 여섯 번 모두 그럴듯합니다. 정직한 쪽도 100행으로 잰 값이라 한 번은 0을 조금 넘었습니다. 이번에는 후보 열의 수를 바꿔 가며 두 점수를 견줍니다.

# %%
widths = [10, 30, 100, 300, 1000, 5000]
leaky_means, honest_means = [], []
for width in widths:
    candidates = noise_X[:, :width]
    chosen = SelectKBest(f_regression, k=10).fit_transform(candidates, noise_y)
    leaky_means.append(cross_val_score(Ridge(), chosen, noise_y, cv=five_folds).mean())
    honest_means.append(cross_val_score(noise_pipe, candidates, noise_y, cv=five_folds).mean())

# %%
plot_leak_by_width(widths, leaky_means, honest_means)

# %% [markdown]
# 10개 가운데 10개를 고를 때는 배우는 것이 없어 두 점수가 같고, 후보가 늘수록 대체로 더 벌어집니다. 04강의 imputer는 천 개가 넘는 행에서 평균 하나를 배웠을 뿐이라 티가 나지 않았습니다. **행이 적고, 배우는 것이 많고, 타깃까지 보는 단계**일수록 같은 실수가 크게 돌아옵니다. 얼마나 샐지 미리 알 수는 없으니, `fit`이 있는 단계는 모두 파이프라인에 넣습니다.

# %% exercise="selection_cv_score"

# %% [markdown]
# ## 2. 파이프라인 밖에서 이미 한 일
#
# 파이프라인이 보장하는 것은 하나입니다. 안에 든 단계는 `fit`에 들어온 행만 배웁니다. 그 밖의 길로 새는 정보는 막지 못합니다. 1절의 올바른 파이프라인에, 원래 표 대신 미리 골라 둔 `noise_picked`를 넣어 봅니다.

# %%
print(f"R²의 평균: {cross_val_score(noise_pipe, noise_picked, noise_y, cv=five_folds).mean():.2f}")

# %% [markdown]
# 부풀려진 점수가 그대로 돌아왔습니다. 이미 새어 버린 표는 파이프라인도 되돌리지 못합니다. 노트북에서는 위쪽 셀에서 채우거나 표준화해 둔 변수를 무심코 넣기 쉬우니 조심하세요.
#
# 행을 늘리는 일도 그렇습니다. 불량품처럼 한 클래스가 드문 표를 **불균형**(imbalanced) 데이터라고 하는데, 모델이 드문 쪽을 무시하지 못하게 그 행을 복사해 늘리곤 합니다. 이것이 **오버샘플링**(oversampling)입니다. 행의 수를 바꾸는 단계는 scikit-learn의 파이프라인에 넣을 수 없어서 미리 해 두기 쉽습니다. 측정값이 난수뿐인 부품 200개 가운데 불량품 20개를 다섯 벌로 늘려 봅니다. 위치의 목록에 같은 번호를 여러 번 적으면 그 행이 복사됩니다.

# %%
from sklearn.neighbors import KNeighborsClassifier

rng = np.random.default_rng(5)
parts, faulty = rng.normal(size=(200, 4)), np.array([1] * 20 + [0] * 180)
copied = np.concatenate([np.arange(200), np.repeat(np.arange(20), 4)])  # 일부러 틀리게 썼습니다

inspector = KNeighborsClassifier(n_neighbors=3)
verdicts = cross_val_predict(inspector, parts[copied], faulty[copied], cv=five_folds)
print(f"교차 검증에서 잡아낸 불량품의 비율: {verdicts[faulty[copied] == 1].mean():.2f}")

inspector.fit(parts[copied], faulty[copied])
new_faults = rng.normal(size=(1000, 4))
print(f"새 불량품에서 잡아낸 비율: {inspector.predict(new_faults).mean():.2f}")

# %%
plot_copies()

# %% [markdown]
# 교차 검증은 불량품을 모두 잡는다고 했지만 새 불량품은 대부분 놓칩니다. 검증할 불량품의 가장 가까운 이웃이 훈련 쪽에 있는 **자기 복사본**이었기 때문입니다. 복사는 폴드를 나눈 뒤에 훈련 행에만 해야 하므로, 05강의 첫 문제처럼 반복문을 직접 씁니다.

# %% exercise="oversample_in_folds"

# %% [markdown]
# ## 3. 나중에야 아는 값
#
# 05강의 주택 표에 거래 뒤에 낸 세금이 적혀 있다고 해 봅시다. 가격의 1%쯤으로 지어낸 열을 `assign`으로 덧붙입니다.

# %%
NEG_MAE = "neg_mean_absolute_error"
houses_train, _ = train_test_split(load("house_prices_train"), test_size=0.2, random_state=42)
house_features = houses_train[["LotFrontage", "GrLivArea", "YearBuilt"]]
house_prices = houses_train["SalePrice"]
house_pipe = make_pipeline(SimpleImputer(), Ridge())

rng = np.random.default_rng(2)
with_tax = house_features.assign(tax=house_prices * rng.uniform(0.0098, 0.0102, len(house_prices)))
for name, inputs in [("세금 열 없이", house_features), ("세금 열을 넣고", with_tax)]:
    negative = cross_val_score(house_pipe, inputs, house_prices, cv=five_folds, scoring=NEG_MAE)
    print(f"{name}: MAE {-negative.mean():,.0f}달러")

# %%
fig, axes = plt.subplots(1, 2, figsize=(8.4, 3.2), sharey=True)
axes[0].scatter(with_tax["GrLivArea"], house_prices / 1000, s=8, color=TRAIN)
axes[0].set(title="좋은 특성", xlabel="생활 면적 (제곱피트)", ylabel="가격 (천 달러)")
axes[1].scatter(with_tax["tax"], house_prices / 1000, s=8, color=LEAK)
axes[1].set(title="너무 좋은 특성", xlabel="세금 (달러)")
plt.show()

# %% [markdown]
# 순서를 모두 지켰는데도 오차가 1,815달러로 줄었습니다. 세금은 가격이 정해진 **뒤에** 생기는 값이라, 정작 팔리지 않은 집을 예측할 때는 이 열이 비어 있습니다. 이처럼 타깃의 결과가 특성에 섞인 것을 **타깃 누수**(target leakage)라고 합니다. 열이 수십 개라면 열을 하나씩만 주고 채점해서, 혼자서 거의 다 맞히는 열부터 의심합니다.

# %% exercise="too_good_columns"

# %% [markdown]
# 점수는 단서일 뿐입니다. 정당한 특성이 아주 잘 맞힐 수도 있고, 새는 열이 점수를 조금만 올릴 수도 있습니다. 판정은 열마다 **예측하는 순간에 이 값을 알 수 있는가**를 물어서 합니다.

# %% exercise="known_at_prediction"

# %% [markdown]
# ## 4. 미래에서 온 값
#
# 날마다 조금씩 오르는 매출을 150일 치 지어냅니다. 앞의 120일이 지금 가진 데이터이고, 뒤의 30일은 앞으로 올 날입니다. 모델은 KNN의 회귀판인 `KNeighborsRegressor`로, 날짜가 가장 가까운 사흘의 매출을 평균해 답합니다.

# %%
from sklearn.neighbors import KNeighborsRegressor

rng = np.random.default_rng(3)
days = pd.DataFrame({"day": np.arange(150) + rng.uniform(0, 0.1, 150)})  # 거리의 동점을 피합니다
sales = 100 + days["day"] + rng.normal(0, 3, 150)  # 만 원
past_days, past_sales = days.iloc[:120], sales.iloc[:120]
three_neighbors = KNeighborsRegressor(n_neighbors=3)

# %% [markdown]
# 행을 섞어 나누면 검증할 날의 어제와 **내일**이 훈련 데이터에 들어갑니다. 실제로 예측할 때는 내일의 매출을 알 수 없습니다. `TimeSeriesSplit`은 언제나 위쪽 행으로 학습하고 바로 다음 구간으로 검증합니다. 날짜를 읽는 것이 아니라 행의 위치만 보므로, 표가 시간순이 아니라면 `sort_values("열 이름")`으로 먼저 정렬해야 합니다.

# %%
from sklearn.model_selection import TimeSeriesSplit

in_time = TimeSeriesSplit(n_splits=3)
plot_folds(in_time.split(past_days), "훈련 데이터가 언제나 검증 데이터보다 과거입니다", "날짜 (일)")

# %%
for name, forecaster in [("KNN", three_neighbors), ("선형 회귀", LinearRegression())]:
    print(name)
    for label, splitter in [("섞은 KFold", five_folds), ("TimeSeriesSplit", in_time)]:
        negative = cross_val_score(forecaster, past_days, past_sales, cv=splitter, scoring=NEG_MAE)
        print(f"  {label}: MAE {-negative.mean():.1f}만 원")
    forecast = forecaster.fit(past_days, past_sales).predict(days.iloc[120:])
    print(f"  실제로 다가온 30일: MAE {mean_absolute_error(sales.iloc[120:], forecast):.1f}만 원")

plot_forecasts(days, sales, 120, {"KNN": three_neighbors, "선형 회귀": LinearRegression()})

# %% [markdown]
# 섞은 폴드는 KNN의 오차를 2.3만 원이라고 했지만 실제로는 14.5만 원이었습니다. KNN은 아는 날 사이는 잘 메우지만 마지막 날 너머로는 같은 값만 답합니다. 추세를 이어 가는 선형 회귀는 어느 방법으로 재어도 비슷합니다. 섞은 폴드가 모든 모델을 똑같이 부풀리는 것이 아니라, **앞날에 통할 모델과 통하지 않을 모델을 구별하지 못하는** 것입니다.

# %% exercise="cv_in_time_order"

# %% [markdown]
# 미래는 특성을 만들 때도 끼어듭니다. 시간순인 Series에서 `shift(1)`은 값을 한 행씩 아래로 내리고, `rolling(2).mean()`은 **그 행까지의** 두 행을 평균합니다. 두 결과 가운데 그날의 매출이 섞인 것은 어느 쪽인지 보세요.

# %%
five_days = pd.Series([10, 20, 60, 40, 50], index=["월", "화", "수", "목", "금"])
pd.DataFrame(
    {"매출": five_days, "shift(1)": five_days.shift(1), "rolling(2)": five_days.rolling(2).mean()}
)

# %% [markdown]
# 수요일의 이동 평균 40에는 수요일의 매출 60이 들어 있습니다. 이 열로 그날의 매출을 예측하면 시간순으로 나누어도 샙니다. 정답이 같은 행 안에 있기 때문입니다.

# %% exercise="known_sales_mean"

# %% [markdown]
# ## 5. 양쪽에 있는 같은 사람
#
# 한 사람이 여러 행에 나오는 표도 조심해야 합니다. 40명이 다섯 번씩 건강 검진을 받은 표를 지어내되, 혈압은 키나 몸무게와 아무 관계가 없게 만들겠습니다. 같은 사람의 값은 잴 때마다 조금씩만 달라집니다.

# %%
rng = np.random.default_rng(4)
person = np.repeat(np.arange(40), 5)  # 0, 0, 0, 0, 0, 1, 1, ...
bodies = rng.normal([168, 66], 10, (40, 2))[person] + rng.normal(0, 0.2, (200, 2))
pressure = rng.normal(120, 15, 40)[person] + rng.normal(0, 2, 200)

# %% [markdown]
# `GroupKFold`는 한 사람의 행을 모두 같은 폴드에 넣습니다. 어느 행이 누구의 것인지는 `split`이나 `cross_val_score`에 `groups`로 알려 줍니다. `KFold`는 `groups`를 주어도 쓰지 않습니다. 첫 폴드의 검증 행 가운데 훈련 쪽에도 있는 사람의 것이 몇 행인지 세어 봅니다.

# %%
from sklearn.model_selection import GroupKFold

fold_lists = {
    "섞은 KFold": list(five_folds.split(bodies)),
    "GroupKFold": list(GroupKFold(5).split(bodies, groups=person)),
}
for name, fold_list in fold_lists.items():
    train_rows, valid_rows = fold_list[0]
    familiar = np.isin(person[valid_rows], person[train_rows]).sum()
    print(f"{name}: 검증 {len(valid_rows)}행 가운데 아는 사람 {familiar}행")
plot_people_folds()

# %% [markdown]
# `cv`에는 분할기 대신 이렇게 만들어 둔 폴드의 리스트를 넣어도 됩니다.

# %%
for name, fold_list in fold_lists.items():
    r2_by_fold = cross_val_score(three_neighbors, bodies, pressure, cv=fold_list)
    print(f"{name}의 R²: {r2_by_fold.mean():.2f}")

# %% [markdown]
# 관계가 없게 만든 표에서 섞은 폴드의 R²이 0.93입니다. 모델은 키와 몸무게로 **누구인지** 알아보고 그 사람의 다른 날 혈압을 답했을 뿐입니다. 처음 보는 사람으로 채점하자 점수가 음수로 떨어집니다. 날짜든 사람이든 원칙은 같습니다. **검증 데이터는 모델을 실제로 쓸 때 만날 데이터를 닮아야 합니다.**

# %% exercise="cv_by_patient"

# %% [markdown]
# 그렇다고 사람을 언제나 갈라놓아야 하는 것은 아닙니다. 나누는 방법은 표가 아니라 쓰임새가 정합니다. 다음 문제에는 같은 값이 아래쪽에 또 나오는 행을 알려 주는 `duplicated`가 쓸모 있습니다.

# %%
visitors = pd.DataFrame({"name": ["가", "나", "가", "가", "나"]})
visitors.duplicated("name", keep="last").tolist()

# %% exercise="split_for_returning"

# %% [markdown]
# ## 6. 내 코드를 검사하기
#
# 누수는 오류를 내지 않으니 긴 코드에서는 눈으로 찾기 어렵습니다. `check_leaks`는 코드를 따로 실행하면서 04강의 실험을 대신해 줍니다. 떼어 둔 행의 값만 바꿔 보고, 훈련 행이 따라 움직이면 그 원인이 된 줄을 찾습니다. 아래 코드는 `fit`을 훈련 데이터에만 하는데도 샙니다. 몇째 줄인지 먼저 짚어 본 다음 실행하세요.

# %%
from splitfirst import check_leaks

suspect = """from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from splitfirst import load
df = load("house_prices_train")[["LotFrontage", "GrLivArea", "SalePrice"]]
df["GrLivArea"] = df["GrLivArea"] * 0.093
df["LotFrontage"] = df["LotFrontage"].fillna(df["LotFrontage"].mean())
X, y = df.drop(columns="SalePrice"), df["SalePrice"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
"""
check_leaks(code=suspect)

# %% [markdown]
# 단위를 바꾼 다섯째 줄은 그냥 지나가고, 평균으로 채운 여섯째 줄이 걸렸습니다. `fit`이라고 쓰지 않았어도 다른 행에서 배웠기 때문입니다. 직접 만든 노트북은 저장한 뒤 `check_leaks("파일 이름.ipynb")`로 검사합니다. 다만 나중에야 아는 값, 어긋난 시간 순서, 양쪽에 있는 같은 사람은 실행만으로 알 수 없으니 여전히 직접 따져야 합니다.

# %% exercise="find_leaking_lines"

# %% [markdown]
# ## 정리
#
# 머리말의 모델은 채점받을 행의 정답을 보고 열을 골랐습니다. 교차 검증은 넘겨받은 표와 폴드를 그대로 믿으므로, 그 전에 끝낸 일과 잘못 나눈 폴드는 검사하지 못합니다. 어떤 점수든 믿기 전에 네 가지를 물어보세요.
#
# 1. **어디서 나누었는가?** 시간이나 사람이 양쪽에 걸쳐 있지 않은지도 봅니다.
# 2. **각 `fit`은 어느 행을 보았는가?** 파이프라인 밖에서 구한 평균과 미리 고른 열도 셉니다.
# 3. **검증 데이터와 테스트 데이터는 `transform`만 거쳤는가?**
# 4. **모든 특성을 예측하는 순간에 알 수 있는가?**
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | 열을 고른 뒤에 교차 검증 | 난수에서도 규칙이 나옵니다 | 고르는 단계를 파이프라인에 넣기 |
# | 행을 복사한 뒤에 나누기 | 복사본을 보고 원본을 맞힙니다 | 폴드의 훈련 행만 복사하기 |
# | 점수를 올려 주는 열은 다 넣기 | 예측할 때는 그 열이 비어 있습니다 | 값이 생기는 때를 확인하기 |
# | 정렬하지 않은 표에 `TimeSeriesSplit` | 나중의 행으로 학습합니다 | 날짜순으로 정렬한 뒤 나누기 |
# | `rolling` 평균을 그대로 특성으로 | 그날의 타깃이 섞입니다 | 알 수 있는 날까지 `shift` |
# | `KFold`에 `groups` 주기 | 같은 사람이 양쪽에 남습니다 | `GroupKFold` |
#
# ### 시험에서는
#
# 응시자들이 공개한 후기에서 이 강의의 분할기를 직접 묻는 문제는 찾지 못했습니다. 다만 빅데이터분석기사 작업형 2처럼 검증을 스스로 해야 하는 문제에서 점수가 믿기 어려울 만큼 좋다면, 타깃이나 타깃으로 만든 열이 특성에 남았는지부터 살피세요.
#
# 새는 곳을 다 막은 점수에도 운은 남아 있습니다. 다음 강의 [[05c]]에서 그 운의 크기를 잽니다.
