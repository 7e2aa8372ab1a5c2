# %% [markdown]
# 집 1,460채의 거래 기록에서 가장 넓은 집이 16만 달러에 팔렸습니다. 그 4분의 1쯤 되는 평범한 집과 같은 값입니다. 그런데 04강의 IQR 규칙으로 가격을 검사하면 이 집은 멀쩡하다고 나오고, 제값에 팔린 고급 주택들이 이상치로 걸립니다. 어느 집을 지워야 할까요?
#
# 지금까지는 필요한 열만 골라 둔 표를 썼습니다. 이번 강의부터 세 번에 걸쳐 Kaggle 대회 House Prices의 파일을 받은 그대로 열어 모델에 넣을 수 있을 때까지 다듬습니다. 첫 순서는 어느 행으로 배울지와 무엇을 맞힐지입니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 두 열을 함께 보아 이상치를 찾고, 한 행이 모델을 얼마나 흔드는지 잽니다.
# - 지울 이상치와 남길 이상치를 가리고, 특성과 타깃의 짝을 지키며 지웁니다.
# - 치우친 타깃을 로그로 바꿨다가 되돌리고, 그때 무엇이 달라지는지 설명합니다.
#
# 04강의 IQR과 05강의 교차 검증을 알고 있어야 하며, 50분쯤 걸립니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns

from splitfirst import data_path, lookup, setup
from splitfirst.figures.lesson07 import plot_outliers, plot_price_fence, plot_pulls, plot_residuals
from splitfirst.figures.style import INK, SKY, TRAIN

setup()

# %% [markdown]
# ## 1. 파일 두 개
#
# 대회는 데이터를 이미 둘로 나누어 줍니다. `data_path`는 강좌에 들어 있는 파일의 경로를 알려 주는 함수입니다. Kaggle에서 직접 받았다면 그 자리에 `"train.csv"`를 적으면 됩니다.

# %%
raw_train = pd.read_csv(data_path("house_prices_train"))
raw_test = pd.read_csv(data_path("house_prices_test"))
print("훈련 데이터:", raw_train.shape, " 테스트 데이터:", raw_test.shape)
print("훈련 데이터에만 있는 열:", set(raw_train.columns) - set(raw_test.columns))

# %% [markdown]
# 테스트 데이터(평가 데이터)에 없는 가격 `SalePrice`가 타깃(종속변수)입니다. 숫자를 맞히는 문제이니 **회귀**(regression)입니다.
#
# 테스트 파일에서 볼 것은 여기까지, 곧 행의 수와 열의 이름뿐입니다. 정답이 없는 파일이어도 그 값을 보고 지울 행이나 채울 열을 정하면, `fit`에 넣지 않았을 뿐 사람이 대신 배운 셈입니다. 그렇게 맞춘 코드는 이 파일에만 맞고 다음에 올 집에는 맞지 않습니다. **모든 결정은 훈련 파일과 열의 설명만 보고 내립니다.** 열의 뜻은 06강에서 쓴 `lookup`으로 찾습니다.

# %%
lookup("GrLivArea", "SaleCondition", "YrSold")

# %% [markdown]
# 팔린 해 `YrSold`가 있으니 시계열 문제일까요? 그것은 열이 아니라 모델의 쓰임새가 정합니다. 여기서 한 행은 집 한 채이고, 할 일은 같은 기간에 팔린 **다른 집**의 값을 맞히는 것입니다. 훈련 파일이 어느 기간을 담고 있는지 봅시다.

# %%
sns.boxplot(x=raw_train["YrSold"], y=raw_train["SalePrice"] / 10_000, color=SKY, fliersize=2)
plt.title("해에 따른 차이보다 집에 따른 차이가 훨씬 큽니다")
plt.xlabel("팔린 해 YrSold")
plt.ylabel("가격 (만 달러)")
plt.show()

# %% [markdown]
# 상자는 가운데 절반의 집이 놓인 범위이고, 상자 안의 선은 중앙값입니다. 다섯 해의 상자가 거의 겹칩니다. 같은 기간의 집을 맞히는 일이므로 행을 섞어서 검증하겠습니다. 내년의 집값을 맞히려는 것이었다면 그림이 이렇더라도 시간 순서로 나누어야 합니다.
#
# ## 2. 이상치는 두 열을 함께 보아야 보입니다
#
# 가격과 관계가 깊을 법한 면적부터 봅니다. seaborn의 `lmplot`은 산점도에 선형 회귀 직선을 얹어 줍니다. `ci=None`은 직선 둘레의 신뢰구간 띠를 생략합니다.

# %%
dots, line = {"s": 10, "alpha": 0.4}, {"color": INK}
sns.lmplot(raw_train, x="GrLivArea", y="SalePrice", ci=None, scatter_kws=dots, line_kws=line)
plt.title("넓을수록 비싸지만, 오른쪽 아래의 두 채는 다릅니다")
plt.xlabel("지상 생활 면적 GrLivArea (제곱피트)")
plt.ylabel("가격 SalePrice (달러)")
plt.show()

# %% [markdown]
# 오른쪽 아래의 두 채가 무리에서 멀리 떨어져 있습니다. 머리말에서 말한 대로 가격에 IQR 규칙을 써서 이 두 채가 걸리는지 봅시다.

# %%
first, third = raw_train["SalePrice"].quantile([0.25, 0.75])
price_fence = third + 1.5 * (third - first)  # 아래쪽 경계는 0에 가까워 걸리는 집이 없습니다
print(f"경계 {price_fence:,.0f}달러를 넘는 집: {(raw_train['SalePrice'] > price_fence).sum()}채")
plot_price_fence(raw_train, price_fence)

# %% [markdown]
# 61채가 걸렸는데 정작 그 두 채는 없습니다. 16만 달러는 가격만 보면 흔한 값이고, **그 면적에** 16만 달러라는 조합이 이상하기 때문입니다. 걸린 집들은 대체로 넓어서 비쌉니다. 오른쪽 꼬리가 긴 열에 IQR 규칙을 쓰면 멀쩡한 값도 이렇게 많이 걸립니다.

# %% exercise="cheapest_per_area"

# %% [markdown]
# ### 벗어난 자리가 중요합니다
#
# 이상치(이상값)가 모두 똑같이 해롭지는 않습니다. 가격이 정확히 면적의 10배인 집 다섯 채를 지어내고, 그 가운데 한 채의 가격만 25 낮춰 봅니다. 한 번은 가운데 집을, 한 번은 가장 넓은 집을 낮춥니다.

# %%
from sklearn.linear_model import LinearRegression

street = pd.DataFrame({"area": [1, 2, 3, 4, 5], "price": [10, 20, 30, 40, 50]})
bargains = {
    "가운데 집이 쌀 때": street.assign(price=[10, 20, 5, 40, 50]),
    "가장 넓은 집이 쌀 때": street.assign(price=[10, 20, 30, 40, 25]),
}
for title, five in bargains.items():
    print(f"{title}의 기울기: {LinearRegression().fit(five[['area']], five['price']).coef_[0]:.0f}")
plot_pulls(street, bargains)

# %% [markdown]
# 가운데 집은 직선을 조금 끌어내릴 뿐 기울기는 10 그대로입니다. 끝에 있는 집은 기울기를 절반으로 꺾습니다. 시소의 끝에 앉은 사람이 시소를 더 크게 기울이는 것과 같습니다. 이렇게 하나만으로 모델을 크게 바꾸는 행을 **영향점**(influential point)이라고 합니다. 영향점은 직선을 제 쪽으로 당겨 놓기 때문에 직선에서 그리 멀어 보이지 않을 수도 있습니다.

# %% exercise="most_influential_house"

# %% [markdown]
# ## 3. 지울 집과 남길 집
#
# 실제 표에서 시소의 끝에 앉은 것은 4,000제곱피트(약 112평)를 넘는 네 채입니다. 지우기 전에 어떤 집인지부터 확인합니다.

# %%
with_unit = raw_train.assign(PerArea=(raw_train["SalePrice"] / raw_train["GrLivArea"]).round())
mansions = with_unit[with_unit["GrLivArea"] > 4000]
mansions[["Id", "GrLivArea", "SalePrice", "PerArea", "SaleCondition"]]

# %% [markdown]
# 값이 싼 두 채는 거래 사정(`SaleCondition`)이 `Partial`, 곧 마지막 감정 때 완공 전이던 집입니다. 그래서 싼 것일까요? 그럴듯한 설명을 찾았을 때는 같은 사정의 다른 집과 견주어 보아야 합니다.

# %%
for condition in ["Normal", "Partial"]:
    per_foot = with_unit.loc[with_unit["SaleCondition"] == condition, "PerArea"]
    print(f"{condition} {len(per_foot)}채, 1제곱피트당 가격의 중앙값 {per_foot.median():.0f}달러")
print("Partial에서 가장 싼 네 채:", per_foot.nsmallest(4).tolist())

# %% [markdown]
# `Partial`인 집은 오히려 비싼 편입니다. 그러니 `Partial`을 모두 지워서는 안 되고, 두 채가 왜 그중에서도 유독 싼지는 이 표만으로 알 수 없습니다. 이럴 때는 데이터를 아는 사람의 말을 듣습니다. 이 데이터를 정리한 De Cock은 싼 집들이 시세를 나타내지 않는 거래일 것이라고 보고, **4,000제곱피트를 넘는 집을 모두 빼기**를 권했습니다. 대회가 파일을 나누기 전의 전체 데이터를 보고 한 말이지만, 같은 문제는 훈련 파일의 그림만으로도 보입니다. 이 강좌도 그 권고를 따릅니다. `drop`에 인덱스를 주면 그 행들이 빠집니다.

# %%
kept_houses = raw_train.drop(mansions.index)
print(raw_train.shape, "→", kept_houses.shape)
for title, chosen in [
    ("모든 집", raw_train),
    ("싼 두 채만 뺌", raw_train.drop(mansions.nsmallest(2, "PerArea").index)),
    ("네 채를 뺌", kept_houses),
    ("IQR 규칙대로 뺌", raw_train[raw_train["SalePrice"] <= price_fence]),
]:
    straight = LinearRegression().fit(chosen[["GrLivArea"]], chosen["SalePrice"])
    print(f"{title}: 1제곱피트에 {straight.coef_[0]:.0f}달러")
plot_outliers(raw_train, limit=4000)

# %% [markdown]
# 싼 두 채만 빼면 기울기가 107에서 115로 오르고, 반대로 당기던 비싼 두 채까지 빼면 111이 됩니다. IQR 규칙을 따랐다면 82로 주저앉았을 것입니다. 타깃이 큰 행만 골라 지우면 모델은 넓은 집도 비싸지 않다고 배웁니다.
#
# 값이 튄다는 것만으로는 지울 이유가 되지 않습니다. 잘못 적혔거나 예측하려는 대상이 아닌 기록은 지우고, 드물어도 앞으로 또 만날 집이라면 남기는 것이 원칙입니다. 그런 점에서 비싼 두 채를 빼는 데는 대가가 있습니다. 훈련 파일에 이런 집이 있었다면 새 데이터에도 있을 텐데, 모델은 그런 집을 본 적 없이 값을 매겨야 합니다. 그 대가는 11강에서 재어 봅니다. 답안에는 1,459채의 가격이 모두 있어야 하므로, 어떤 집이 들어 있든 **테스트 데이터의 행은 지우지 않습니다.**
#
# 뺄 집을 더 좁혀 고르려면 조건을 엮습니다. 조건마다 괄호로 감싸 `&`(그리고)나 `|`(또는)로 잇습니다. 조건 앞에 `~`를 붙이면 `True`와 `False`가 뒤집힙니다.

# %% exercise="drop_cheap_mansions"

# %% exercise="outlier_to_drop"

# %% [markdown]
# 지금까지는 타깃이 든 표에서 행을 지웠습니다. 특성과 타깃을 이미 떼어 놓은 뒤라면 조심할 것이 하나 늘어납니다. scikit-learn은 둘을 인덱스가 아니라 **자리**로 짝짓고, 행의 수만 같으면 불평하지 않습니다.

# %% exercise="repair_outlier_rows"

# %% [markdown]
# ## 4. 치우친 타깃
#
# 5만 달러짜리 집을 2만 달러 틀리면 큰 실수지만, 50만 달러짜리 집이라면 꽤 잘 맞힌 것입니다. 집값의 오차는 금액보다 비율로 재는 편이 자연스럽습니다. 로그를 취하면 같은 비율이 같은 간격이 됩니다. `np.log1p(x)`는 `np.log(1 + x)`와 같고, 1을 더하기 때문에 0이 든 열에도 쓸 수 있습니다.

# %%
doubling = np.array([50_000, 100_000, 200_000, 400_000])
np.log1p(doubling).round(2)

# %% [markdown]
# 가격이 두 배가 될 때마다 약 0.7씩 커집니다. 분포의 모양도 달라집니다. 한쪽으로 치우친 정도를 **왜도**(skewness)라고 하는데, 좌우가 대칭이면 0이고 오른쪽 꼬리가 길수록 커집니다.

# %%
log_price = np.log1p(kept_houses["SalePrice"])
print(f"왜도: {kept_houses['SalePrice'].skew():.2f} → {log_price.skew():.2f}")

fig, (left, right) = plt.subplots(1, 2, figsize=(8.4, 3.2))
left.hist(kept_houses["SalePrice"] / 10_000, bins=40, color=TRAIN)
left.set(title="가격은 오른쪽 꼬리가 깁니다", xlabel="가격 (만 달러)", ylabel="집의 수 (채)")
right.hist(log_price, bins=40, color=TRAIN)
right.set(title="로그를 취하면 대칭에 가깝습니다", xlabel="log1p(가격)", ylabel="집의 수 (채)")
plt.show()

# %% [markdown]
# 타깃이 꼭 대칭이어야 하는 것은 아닙니다. 더 중요한 것은 실제 값에서 예측을 뺀 **잔차**(residual)의 모양입니다. 면적, 품질, 지은 해로 가격을 배운 모델과 로그 가격을 배운 모델의 잔차를 견주어 봅시다. `cross_val_predict`는 집마다 그 집이 검증 폴드에 있을 때 받은 예측을 돌려줍니다.

# %%
from sklearn.model_selection import KFold, cross_val_predict

three_features = kept_houses[["GrLivArea", "OverallQual", "YearBuilt"]]
sale_prices, five_folds = kept_houses["SalePrice"], KFold(5, shuffle=True, random_state=0)
from_dollars = cross_val_predict(LinearRegression(), three_features, sale_prices, cv=five_folds)
from_logs = cross_val_predict(LinearRegression(), three_features, log_price, cv=five_folds)
plot_residuals(sale_prices, from_dollars, from_logs)

# %% [markdown]
# 왼쪽은 비싼 집일수록 잔차가 부채처럼 퍼지고 휘어 있으며, 음수인 가격을 부르기도 합니다. 이러면 비싼 집 몇 채의 오차가 학습을 좌우합니다. 오른쪽은 폭이 훨씬 고르고, 그 대신 유난히 싸게 팔린 집들이 아래로 튑니다. 대회도 로그 가격의 오차로 채점하므로 이 값을 타깃으로 삼겠습니다.
#
# ### 달러로 되돌리기
#
# 이제 모델의 예측도 12 안팎의 로그 값으로 나오니, 마지막에 달러로 되돌려야 합니다. `log1p`의 짝은 `np.exp(x) - 1`을 계산하는 `np.expm1`입니다.

# %%
one_log = np.log1p(200_000)
print(f"expm1로 되돌리면: {np.expm1(one_log):,.0f}달러")
print(f"exp로 되돌리면: {np.exp(one_log):,.0f}달러")  # 더했던 1이 남습니다

# %% [markdown]
# 이제 특성을 떼어 냅니다. `Id`는 접수 번호 같은 것이라 특성에서는 빼야 합니다. 그러나 답안에 어느 집의 가격인지 적으려면 필요하므로, 테스트 데이터의 `Id`는 따로 보관합니다.

# %% exercise="target_and_ids"

# %% exercise="prices_with_ids"

# %% [markdown]
# 값 하나는 로그를 취했다가 되돌리면 제자리로 옵니다. 그런데 모델은 그 사이에서 비슷한 집들의 평균을 냅니다.

# %% exercise="predict_log_average"

# %% [markdown]
# 직접 계산해 보고, 앞의 두 모델에서도 같은 일이 생기는지 달러로 재어 봅니다.

# %%
print(f"로그의 평균을 되돌리면: {np.expm1(np.log1p([100_000, 400_000]).mean()):,.0f}달러")
for title, quotes in [("가격", from_dollars), ("로그 가격", np.expm1(from_logs))]:
    misses = sale_prices - quotes
    print(f"{title}을 배운 모델: MAE {misses.abs().mean():,.0f}, 잔차의 평균 {misses.mean():,.0f}")

# %% [markdown]
# 로그를 배운 모델은 달러로 재어도 MAE가 작습니다. 하지만 평균적으로 한 채에 2,622달러씩 **낮게** 부릅니다. 로그에서 낸 평균은 비싼 집에 덜 끌려가기 때문입니다. 한 채의 전형적인 값을 묻는 데는 알맞지만, 예측을 더해서 동네 전체의 자산을 어림하면 모자라게 나옵니다.
#
# 로그가 언제나 오차를 줄여 주는 것도 아닙니다. 특성을 면적 하나로 줄여 봅시다.

# %%
area_only = kept_houses[["GrLivArea"]]
plain = cross_val_predict(LinearRegression(), area_only, sale_prices, cv=five_folds)
via_log = np.expm1(cross_val_predict(LinearRegression(), area_only, log_price, cv=five_folds))
print(f"가격을 배운 모델: MAE {(sale_prices - plain).abs().mean():,.0f}")
print(f"로그 가격을 배운 모델: MAE {(sale_prices - via_log).abs().mean():,.0f}")

# %% [markdown]
# 이번에는 이득이 없습니다. 로그 타깃은 "특성이 1 늘 때마다 가격이 같은 **비율**로 달라진다"는 가정이고, 가정은 맞을 때도 틀릴 때도 있습니다. 두 모델을 견줄 때는 이처럼 같은 단위로 되돌려 놓고 재야 합니다.

# %% exercise="share_within_tenth"

# %% [markdown]
# ### 특성이 치우쳤다면
#
# 꼬리가 긴 특성의 끝에 있는 집도 시소의 끝에 앉은 셈이어서, 특성에도 로그를 취하곤 합니다. 표에 `skew()`를 쓰면 열마다의 왜도가 나옵니다.

# %%
some_numbers = kept_houses[["LotArea", "GrLivArea", "TotalBsmtSF", "YearBuilt"]]
pd.DataFrame({"원래": some_numbers.skew(), "로그 뒤": np.log1p(some_numbers).skew()}).round(1)

# %% [markdown]
# 대지 면적 `LotArea`에는 잘 듣습니다. 왜도가 음수인, 곧 왼쪽 꼬리가 긴 `YearBuilt`에는 소용이 없습니다. 지하실 면적 `TotalBsmtSF`는 지하실이 없는 집의 0이 멀리 떨어져 나가 도리어 나빠집니다. 그러니 열을 골라서 취해야 합니다.

# %% exercise="log_skewed_columns"

# %% [markdown]
# ## 정리
#
# 머리말의 집은 빼고, IQR 규칙에 걸렸다는 이유만으로는 어느 집도 빼지 않았습니다. 이상치는 열 하나의 경계가 아니라 열 사이의 관계에서 찾고, 지울 근거는 그 기록의 사정에서 찾습니다. 4,000제곱피트라는 경계는 데이터를 정리한 사람의 권고이고, 훈련 데이터에만 적용했습니다.
#
# 타깃에 `log1p`를 취하면 오차를 비율로 재게 됩니다. 예측은 `expm1`로 되돌리되 평균보다 조금 낮게 나온다는 것을 기억하세요. 테스트 데이터는 값을 들여다보지 않고, 행도 `Id`도 끝까지 지킵니다.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | 타깃이 IQR 경계를 넘는 행을 모두 지우기 | 비싼 집을 늘 싸게 부릅니다 | 기록의 사정부터 확인합니다 |
# | `X_train`에서만 행 지우기 | 타깃과 짝이 어긋납니다 | 같은 조건을 `y_train`에도 |
# | 테스트 데이터에서도 이상치 지우기 | 답안의 행이 모자랍니다 | 훈련 데이터에서만 |
# | `df.drop(df_odd["Id"])` | 엉뚱한 행이 지워집니다 | `df.drop(df_odd.index)` |
# | 로그 예측을 그대로 제출 | 가격이 12달러쯤 됩니다 | `np.expm1` |
# | `log1p` 뒤에 `np.exp` | 모든 가격이 1씩 커집니다 | `np.expm1` |
#
# ### 시험에서는
#
# AICE Associate의 예제 문제에는 기준값을 넘는 행과 ID 열을 지우는 문항이 나옵니다. "이상"과 "초과"를 구별해 부등호를 고르고, 문제가 IQR 규칙을 정해 주면 그대로 따르세요. 빅데이터분석기사 작업형 2에서는 평가용 파일의 행 수와 순서를 그대로 지켜야 합니다. 모두 응시자들의 공개 후기에 따른 것이므로 최신 공고를 꼭 확인하세요.
#
# 배울 행과 타깃은 정했지만 특성에는 아직 결측치가 많습니다. 다음 강의 [[07b]]에서 채웁니다.
