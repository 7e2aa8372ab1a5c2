# %% [markdown]
# 집 1,460채의 거래 기록에서 "수영장의 품질" 열은 99% 넘게 비어 있습니다. 04강에서 배운 대로 최빈값으로 채우면 온 동네 집에 수영장이 생깁니다. 그렇다고 열을 지우자니 진짜 수영장이 있는 집의 정보가 아깝습니다. 이 빈칸에는 무엇을 넣어야 할까요?
#
# 지금까지는 필요한 열만 골라 둔 표를 썼습니다. 이번에는 Kaggle 대회 House Prices의 파일을 받은 그대로 열어, 빈칸이 하나도 없는 표가 될 때까지 다듬습니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 지울 이상치와 남길 이상치를 가리고, 치우친 타깃을 로그로 바꿨다가 되돌립니다.
# - 빈칸의 뜻을 읽고 열마다 알맞은 값으로 채웁니다.
# - 그룹별 중앙값을 훈련 데이터에서 배워 테스트 데이터에 적용합니다.
#
# 04강의 결측치 대체를 알고 있어야 하며, 70분쯤 걸립니다. 연습 문제는 저마다 올바른 표를 새로 받아 시작하므로, 하나를 틀려도 뒤에는 영향이 없습니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns

from splitfirst import data_path, lookup, setup
from splitfirst.figures.lesson07 import plot_missing, plot_outliers
from splitfirst.figures.style import GRAY, INK, SKY, TRAIN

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
# 테스트 데이터에 없는 가격 `SalePrice`가 타깃입니다. 숫자를 맞히는 문제이니 **회귀**(regression)입니다. 나머지 80개 열의 이름은 줄임말이라 알아보기 어렵습니다. 06강에서 쓴 `lookup`으로 뜻과 단위, 빈칸의 의미를 찾아봅니다.

# %%
lookup("GrLivArea", "LotFrontage", "Alley")

# %% [markdown]
# 팔린 해를 적은 `YrSold` 열이 있어서 시계열 문제로 오해하기 쉽습니다. 과거로 미래를 맞히는 문제라면 테스트 데이터가 훈련 데이터보다 뒤의 거래여야 합니다. 해마다 몇 채씩인지 세어 봅시다.

# %%
pd.DataFrame(
    {"훈련": raw_train["YrSold"].value_counts(), "테스트": raw_test["YrSold"].value_counts()}
).sort_index()

# %% [markdown]
# 같은 다섯 해가 양쪽에 고루 들어 있습니다. 한 행은 집 한 채이고, 할 일은 같은 시기에 팔린 **다른 집**의 값을 맞히는 것입니다. 시계열이 아니므로 행을 섞어서 검증해도 됩니다.
#
# ## 2. 이상치: 지울 집과 남길 집
#
# 가격과 관계가 깊을 법한 면적부터 봅니다. seaborn의 `lmplot`은 산점도에 선형 회귀 직선을 얹어 줍니다. `ci=None`은 직선 둘레의 신뢰 구간 띠를 생략합니다.

# %%
dots, line = {"s": 10, "alpha": 0.4}, {"color": INK}
sns.lmplot(raw_train, x="GrLivArea", y="SalePrice", ci=None, scatter_kws=dots, line_kws=line)
plt.title("넓을수록 비싸지만, 오른쪽 아래의 두 채는 다릅니다")
plt.xlabel("지상 생활 면적 GrLivArea (제곱피트)")
plt.ylabel("가격 SalePrice (달러)")
plt.show()

# %% [markdown]
# 4,000제곱피트(약 112평)를 넘는 집 네 채가 무리에서 떨어져 있습니다. 지우기 전에 어떤 집인지부터 확인합니다.

# %%
mansions = raw_train[raw_train["GrLivArea"] > 4000]
mansions[["Id", "GrLivArea", "SalePrice", "SaleCondition"]]

# %% [markdown]
# 값이 싼 두 채는 거래 사정(`SaleCondition`)이 `Partial`, 곧 마지막 감정 때 완공 전이던 집입니다. 가격이 다 지은 집의 시세라고 보기 어렵습니다. 나머지 두 채는 넓은 만큼 비쌀 뿐이어서 남겨도 됩니다. 이 데이터를 정리한 De Cock은 4,000제곱피트를 넘는 집을 모두 빼기를 권했고, 이 강좌도 그 관례를 따릅니다. `drop`에 인덱스를 주면 그 행들이 빠집니다.

# %%
kept_houses = raw_train.drop(mansions.index)
print(raw_train.shape, "→", kept_houses.shape)
plot_outliers(raw_train, raw_test, limit=4000)

# %% [markdown]
# 네 채를 빼니 직선이 조금 가팔라졌습니다. 그런데 세로 점선을 보세요. 테스트 데이터에도 그만큼 넓은 집이 있습니다. 답안에는 1,459채의 가격이 모두 있어야 하므로 **테스트 데이터의 행은 지우지 않습니다.**
#
# 훈련 데이터에서도 값이 튄다는 것만으로는 지울 이유가 되지 않습니다. 잘못 적혔거나 예측하려는 대상이 아닌 기록은 지웁니다. 드물어도 앞으로 또 만날 집이라면 남기는 것이 원칙입니다. 지우고 나면 모델은 그런 집을 본 적 없이 값을 매겨야 하는데, 그 대가는 11강에서 재어 봅니다.
#
# 뺄 집을 더 좁혀 고르려면 조건을 엮습니다. 조건마다 괄호로 감싸 `&`(그리고)나 `|`(또는)로 잇고, 앞에 `~`를 붙이면 `True`와 `False`가 뒤집힙니다.

# %%
tiny_and_old = (raw_train["GrLivArea"] < 600) & (raw_train["YearBuilt"] < 1940)
print("좁고 오래된 집:", len(raw_train[tiny_and_old]), " 나머지:", len(raw_train[~tiny_and_old]))

# %% exercise="drop_cheap_mansions"

# %% exercise="outlier_to_drop"

# %% [markdown]
# ## 3. 치우친 타깃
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

# %%
fig, (left, right) = plt.subplots(1, 2, figsize=(8.4, 3.2))
left.hist(kept_houses["SalePrice"] / 10_000, bins=40, color=TRAIN)
left.set(title="가격은 오른쪽 꼬리가 깁니다", xlabel="가격 (만 달러)", ylabel="집의 수 (채)")
right.hist(log_price, bins=40, color=TRAIN)
right.set(title="로그를 취하면 대칭에 가깝습니다", xlabel="log1p(가격)", ylabel="집의 수 (채)")
plt.show()

# %% [markdown]
# 긴 꼬리에 있는 비싼 집 몇 채가 오차를 좌우하던 것이 누그러집니다. 대회도 로그 가격의 오차로 채점하므로 이 값을 타깃으로 삼겠습니다. 대신 모델의 예측도 12 안팎의 로그 값으로 나오니, 마지막에 달러로 되돌려야 합니다. `log1p`의 짝은 `np.exp(x) - 1`을 계산하는 `np.expm1`입니다.

# %%
one_log = np.log1p(200_000)
print(f"expm1로 되돌리면: {np.expm1(one_log):,.0f}달러")
print(f"exp로 되돌리면: {np.exp(one_log):,.0f}달러")  # 더했던 1이 남습니다

# %% [markdown]
# 이제 특성을 떼어 냅니다. `Id`는 접수 번호 같은 것이라 특성에서는 빼야 합니다. 그러나 답안에 어느 집의 가격인지 적으려면 필요하므로, 테스트 데이터의 `Id`는 따로 보관합니다.

# %% exercise="target_and_ids"

# %% [markdown]
# 두 파일 전체에도 같은 일을 합니다. 타깃은 앞에서 `log_price`에 담아 두었습니다.

# %%
answer_ids = raw_test["Id"]
houses_train = kept_houses.drop(columns=["Id", "SalePrice"])
houses_test = raw_test.drop(columns="Id")
print(houses_train.shape, houses_test.shape, f"Id는 {answer_ids.min()}부터 {answer_ids.max()}까지")

# %% exercise="prices_with_ids"

# %% [markdown]
# ## 4. 빈칸은 어디에 얼마나 있을까
#
# `isna()`의 결과를 더하면 빈칸의 개수가, 평균을 내면 비율이 나옵니다. 둘을 한 표에 놓고 `sort_values`로 많은 것부터 줄 세웁니다.

# %%
gaps = pd.DataFrame({"개수": houses_train.isna().sum(), "비율": houses_train.isna().mean()})
gaps.sort_values("개수", ascending=False).head(7).round(3)

# %%
in_train, in_test = houses_train.isna().any(), houses_test.isna().any()
print(f"빈칸이 있는 열: 훈련 {in_train.sum()}개, 테스트 {in_test.sum()}개")
print(f"테스트 데이터에서만 비어 있는 열: {(in_test & ~in_train).sum()}개")
plot_missing(houses_train, houses_test)

# %% [markdown]
# 훈련 데이터에서는 멀쩡하고 테스트 데이터에서만 비어 있는 열이 15개나 됩니다. 훈련 데이터의 빈칸만 보고 코드를 짜면 예측하는 순간에 오류가 납니다. 채울 **값**은 훈련 데이터에서 배우되, 채우는 **규칙**은 이런 열에도 마련해 두어야 합니다.

# %% exercise="missing_report"

# %% [markdown]
# ## 5. 없어서 빈 칸, 몰라서 빈 칸
#
# 벽난로의 품질 `FireplaceQu`는 절반 가까이 비어 있습니다. 조사원이 그렇게 자주 빠뜨렸을까요? 벽난로의 개수 `Fireplaces`와 맞대어 봅니다. `pd.crosstab`은 두 열의 조합마다 행의 수를 셉니다.

# %%
pd.crosstab(
    houses_train["Fireplaces"], houses_train["FireplaceQu"].isna(), colnames=["품질이 빈칸"]
)

# %% [markdown]
# 빈칸 690개는 벽난로가 0개인 집과 정확히 겹칩니다. 품질을 **모르는** 것이 아니라 품질을 매길 벽난로가 **없는** 것입니다. 그렇다면 "없음"이라는 뜻의 문자열 `"None"`을 하나의 범주로 넣으면 됩니다. 따옴표 없는 `None`은 그 자체가 빈 값이라 아무것도 채우지 못하니 조심하세요.
#
# 이 범주가 쓸모 있는지 등급별 가격으로 확인합니다. `groupby`는 값이 같은 행끼리 묶고, 뒤에 붙인 `median()`은 묶음마다 중앙값을 구합니다.

# %%
fireplace = houses_train["FireplaceQu"].fillna("None")
by_grade = kept_houses["SalePrice"].groupby(fireplace).median() / 10_000
print("최빈값:", kept_houses["FireplaceQu"].mode()[0])

# %%
by_grade[["None", "Po", "Fa", "TA", "Gd", "Ex"]].plot.bar(color=[GRAY] + [TRAIN] * 5, rot=0)
plt.title("벽난로가 없다는 것도 가격에 관한 정보입니다")
plt.xlabel("벽난로의 품질 (None은 빈칸이던 집, Po에서 Ex로 갈수록 좋음)")
plt.ylabel("가격의 중앙값 (만 달러)")
plt.show()

# %% [markdown]
# 최빈값으로 채웠다면 벽난로가 없는 집 690채가 훨씬 비싼 `Gd`(좋음) 집들 틈에 섞일 뻔했습니다. 머리말의 수영장도 마찬가지입니다. 수치형 열이라면 "없음"은 0입니다. 지하실이 없는 집의 지하실 면적은 평균이 아니라 0입니다.
#
# `fillna`에 딕셔너리를 주면 열마다 다른 값을 넣을 수 있고, 적지 않은 열은 그대로 남습니다.

# %%
few = houses_test.loc[[659, 660], ["BsmtQual", "TotalBsmtSF", "LotFrontage"]]
pd.concat({"전": few, "후": few.fillna({"BsmtQual": "None", "TotalBsmtSF": 0})})

# %% exercise="fill_by_meaning"

# %% [markdown]
# 이렇게 열마다 뜻을 확인하면 목록 두 개가 나옵니다. 수영장, 골목길, 울타리, 차고, 지하실처럼 없을 수도 있는 시설의 열들입니다.

# %%
none_columns = ["PoolQC", "MiscFeature", "Alley", "Fence", "FireplaceQu", "MasVnrType"]
none_columns += ["GarageType", "GarageFinish", "GarageQual", "GarageCond"]
none_columns += ["BsmtQual", "BsmtCond", "BsmtExposure", "BsmtFinType1", "BsmtFinType2"]

zero_columns = ["MasVnrArea", "GarageYrBlt", "GarageArea", "GarageCars", "TotalBsmtSF"]
zero_columns += ["BsmtFinSF1", "BsmtFinSF2", "BsmtUnfSF", "BsmtFullBath", "BsmtHalfBath"]

# %%
for side in [houses_train, houses_test]:
    side[none_columns] = side[none_columns].fillna("None")
    side[zero_columns] = side[zero_columns].fillna(0)

still_empty = houses_train.isna().any() | houses_test.isna().any()
print("남은 열:", *houses_train.columns[still_empty])

# %% [markdown]
# 넣은 값은 다른 행에서 배운 것이 아니므로 누수가 없습니다. 다만 완벽한 규칙은 아닙니다. 이 열들에도 정말로 기록이 빠진 칸이 몇 개 섞여 있고, 차고를 지은 해 `GarageYrBlt`의 0은 연도가 아니라 "차고 없음"의 표시일 뿐입니다.
#
# 남은 아홉 열은 어느 집에나 있는 것을 적지 않은, 몰라서 빈 칸입니다. 그 가운데 전기, 가스, 수도의 연결 여부인 `Utilities`부터 봅니다.

# %%
print("훈련:", kept_houses["Utilities"].value_counts().to_dict())
houses_train = houses_train.drop(columns="Utilities", errors="ignore")  # 셀을 다시 실행해도 되도록
houses_test = houses_test.drop(columns="Utilities", errors="ignore")

# %% [markdown]
# 한 채만 빼고 값이 모두 같습니다. 집을 구별해 주지 못하는 열은 채울 것 없이 양쪽에서 지웁니다. 범주형 일곱 열은 빈칸이 몇 개뿐이니 훈련 데이터의 최빈값으로 채웁니다.

# %%
mode_columns = ["MSZoning", "Exterior1st", "Exterior2nd", "SaleType"]
mode_columns += ["Electrical", "KitchenQual", "Functional"]
modes = {name: houses_train[name].mode()[0] for name in mode_columns}
houses_train, houses_test = houses_train.fillna(modes), houses_test.fillna(modes)
modes

# %% exercise="repair_mode_fill"

# %% [markdown]
# ### 중간 결과를 저장해 두면
#
# 여기까지 한 것을 파일로 저장했다가 내일 이어서 하고 싶습니다.

# %% exercise="predict_none_roundtrip"

# %% [markdown]
# 직접 해 봅니다. `to_csv`에 파일 이름을 주지 않으면 파일에 쓸 내용을 문자열로 돌려주고, `StringIO`는 문자열을 파일처럼 읽게 해 줍니다.

# %%
from io import StringIO

saved = houses_train[["PoolQC", "PoolArea"]].to_csv(index=False)
print("파일의 첫 세 줄:", saved.split()[:3])
print("저장하기 전의 빈칸:", houses_train["PoolQC"].isna().sum())
print("다시 읽은 뒤의 빈칸:", pd.read_csv(StringIO(saved))["PoolQC"].isna().sum())

# %% [markdown]
# 파일에는 `None`이라고 제대로 적혔는데 빈칸 1,451개가 되살아났습니다. `read_csv`에는 결측치로 읽을 글자의 기본 목록이 있고, pandas 2부터는 `None`도 그 목록에 들어 있습니다.
#
# 사실 이 일은 1절에서 파일을 읽을 때도 일어났습니다. Kaggle의 파일은 외장 석재의 종류 `MasVnrType`에 "없음"을 `None`으로, 빈칸을 `NA`로 구별해 적어 놓았습니다. `keep_default_na=False`로 기본 목록을 끄고 `na_values`로 내 목록을 주면 둘을 가를 수 있습니다.

# %%
path = data_path("house_prices_train")
for label, reread in [
    ("기본값", pd.read_csv(path)),
    ("기본 목록을 끔", pd.read_csv(path, keep_default_na=False)),
    ("끄고 NA만 지정", pd.read_csv(path, keep_default_na=False, na_values=["NA"])),
]:
    numeric = pd.api.types.is_numeric_dtype(reread["LotFrontage"])
    print(f"{label}: 빈칸 {reread['MasVnrType'].isna().sum()}개, LotFrontage가 수치형? {numeric}")

# %% [markdown]
# 빈칸 872개 가운데 진짜는 8개뿐이었습니다. 예전 풀이에 적힌 결측치 개수가 내 화면과 다르다면 이것 때문입니다. 앞에서 이 열의 빈칸을 모두 `"None"`으로 채웠으니, 잘못 채운 칸은 그 8개뿐입니다. 가운데 줄도 보세요. 기본 목록을 끄기만 하면 `NA`가 평범한 글자로 남아 수치형 열까지 문자열이 됩니다. 두 인자는 함께 써야 합니다.

# %% exercise="read_none_text"

# %% [markdown]
# ## 6. 이웃집을 보고 채우기
#
# 이제 도로에 접한 길이 `LotFrontage`만 남았습니다. 훈련 데이터만 해도 259칸이 비어 있어 아무 값이나 넣기에는 많습니다. 같은 동네의 땅은 비슷한 크기로 나뉘었을 테니 동네별로 살펴봅니다. `표.groupby(묶을_열)[계산할_열]`의 꼴로 씁니다.

# %%
town_frontage = kept_houses.groupby("Neighborhood")["LotFrontage"].median()
all_towns = kept_houses["LotFrontage"].median()
print(
    f"동네별 중앙값: {town_frontage.min():.0f}부터 {town_frontage.max():.0f}까지, 전체: {all_towns:.0f}"
)

# %%
town_frontage.sort_values().plot.bar(color=TRAIN, figsize=(8.4, 3.6), label="동네별 중앙값")
plt.axhline(all_towns, color=INK, linestyle="--", label="전체 중앙값")
plt.title("도로에 접한 길이는 동네마다 다릅니다")
plt.xlabel("동네 Neighborhood")
plt.ylabel("LotFrontage의 중앙값 (피트)")
plt.legend()
plt.show()

# %% [markdown]
# 중앙값이 21피트인 동네의 빈칸에 전체 중앙값 69를 넣으면 세 배 넘게 부풀리는 셈입니다. 동네의 중앙값으로 채우는 편이 낫겠습니다. 지어낸 작은 표로 방법을 익혀 봅시다. A 동네의 중앙값은 30, B 동네는 80입니다.

# %%
tiny_train = pd.DataFrame({"town": list("AAABB"), "width": [20, 40, np.nan, 80, np.nan]})
tiny_groups = tiny_train.groupby("town")["width"]
tiny_medians = tiny_groups.median()
print("중앙값:", tiny_medians.to_dict())
print("그대로 fillna에 넣으면:", tiny_train["width"].fillna(tiny_medians).tolist())

# %% [markdown]
# 오류는 없는데 아무것도 채워지지 않았습니다. `fillna`는 Series를 받으면 **인덱스가 같은** 자리의 값을 가져옵니다. 빈칸의 인덱스는 2와 4인데 중앙값의 인덱스는 A와 B이니 짝이 없습니다. 동네마다 하나인 값을 행마다 하나로 펼쳐야 하고, 그 방법이 세 가지 있습니다.
#
# ### 훈련 데이터 안에서는 transform
#
# `groupby`의 `transform("median")`은 각 행에 그 행이 속한 묶음의 중앙값을 적어 줍니다. 이름만 같을 뿐 scikit-learn의 `transform`과는 달라서, **받은 표에서 매번 새로 계산합니다.** `assign`으로 열을 덧붙여 나란히 놓고 봅니다.

# %%
spread = tiny_groups.transform("median")
tiny_train.assign(town_median=spread, filled=tiny_train["width"].fillna(spread))

# %% [markdown]
# 예전 풀이에서는 묶음마다 함수를 실행해 주는 `apply`로 같은 일을 하기도 합니다(`lambda`는 이름 없는 한 줄짜리 함수입니다). 지금의 pandas에서는 그 결과의 인덱스에 동네 이름이 한 겹 더 붙습니다.

# %%
tiny_groups.apply(lambda widths: widths.fillna(widths.median())).index.tolist()

# %% [markdown]
# 이런 인덱스는 원래 표의 어느 행과도 짝이 맞지 않아서, 열에 대입하면 열 전체가 `NaN`이 되거나 오류가 납니다. `transform`을 쓰세요.

# %% exercise="group_median_fill"

# %% [markdown]
# ### 테스트 데이터에는 merge나 map
#
# 테스트 데이터에 `groupby`와 `transform`을 쓰면 테스트 데이터의 중앙값을 새로 배우게 됩니다. 훈련 데이터에서 구해 둔 중앙값을 동네 이름으로 **찾아와야** 합니다. `merge`는 `on`에 적은 열의 값이 같은 행끼리 두 표를 옆으로 잇습니다. `reset_index()`는 인덱스에 있던 동네 이름을 열로 꺼냅니다.

# %%
tiny_test = pd.DataFrame({"town": list("BAAC"), "width": [np.nan, 55, np.nan, np.nan]})
tiny_test.index = [11, 12, 13, 14]
print("how를 주지 않으면:", len(tiny_test.merge(tiny_medians.reset_index(), on="town")), "행")
tiny_test.merge(tiny_medians.reset_index(), on="town", how="left")

# %% [markdown]
# 눈여겨볼 것이 셋입니다. 첫째, 양쪽에 `width`가 있어서 왼쪽 표의 것은 `width_x`, 오른쪽 표의 것은 `width_y`가 되었습니다. 둘째, `how="left"`를 빼면 훈련 데이터에 없는 C 동네의 집이 말없이 사라집니다. 셋째, 11부터 14까지였던 인덱스가 0부터 새로 매겨졌습니다.

# %% exercise="repair_median_merge"

# %% [markdown]
# 찾아올 값이 한 열뿐이라면 `map`이 더 간단합니다. 열의 값을 하나씩 Series의 인덱스에서 찾아 바꿔 주고, 행의 수와 인덱스는 건드리지 않습니다.

# %%
tiny_test.assign(town_median=tiny_test["town"].map(tiny_medians))

# %% [markdown]
# 어느 방법을 쓰든 C 동네는 찾아올 값이 없습니다. 훈련 데이터에 있더라도 값이 모두 비어 있는 동네 역시 그렇습니다. 이럴 때 쓸 값을 하나 더 배워 두어야 새 데이터 앞에서 멈추지 않는 코드가 됩니다.

# %% exercise="fill_frontage"

# %% [markdown]
# Kaggle의 두 파일에서는 다행히 모든 동네의 중앙값을 구할 수 있습니다. 앞에서 구한 `town_frontage`으로 채우고, 빈칸이 정말 없는지 셉니다.

# %%
was_empty = kept_houses["LotFrontage"].isna()
for side in [houses_train, houses_test]:
    side["LotFrontage"] = side["LotFrontage"].fillna(side["Neighborhood"].map(town_frontage))
    print(side.shape, "빈칸:", side.isna().sum().sum())

# %%
widths = [houses_train.loc[~was_empty, "LotFrontage"], houses_train.loc[was_empty, "LotFrontage"]]
plt.hist(widths, range(20, 151, 5), stacked=True, color=[SKY, INK], label=["잰 값", "채운 값"])
plt.title("채운 값이 한 곳에 몰리지 않고 동네를 따라 흩어집니다")
plt.xlabel("훈련 데이터의 LotFrontage (피트, 150까지만 표시)")
plt.ylabel("집의 수 (채)")
plt.legend()
plt.show()

# %% [markdown]
# ## 정리
#
# 머리말의 답은 `"None"`입니다. 수영장의 품질이 빈 집은 수영장이 없는 집이었습니다. 빈칸을 만나면 채우는 방법보다 **왜 비었는지**를 먼저 물으세요. 없어서 빈 칸에는 `"None"`이나 0을 넣고, 몰라서 빈 칸에는 훈련 데이터에서 배운 최빈값이나 그룹별 중앙값을 넣습니다.
#
# 이상치는 이유가 있을 때 훈련 데이터에서만 지웁니다. 타깃에 `log1p`를 취했으면 예측은 `expm1`로 되돌리고, 테스트 데이터는 행도 `Id`도 끝까지 지킵니다.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | `test.dropna()` | 예측하지 못하는 집이 생깁니다 | 지우지 말고 채웁니다 |
# | `log1p` 뒤에 `np.exp` | 모든 가격이 1씩 커집니다 | `np.expm1` |
# | `s.fillna(None)` | 빈칸이 채워지지 않습니다 | `s.fillna("None")` |
# | `"None"`으로 채워 저장하고 다시 읽기 | 빈칸이 되살아납니다 | `keep_default_na=False`와 `na_values` |
# | `s.fillna(그룹별_중앙값)` | 인덱스가 달라 채워지지 않습니다 | `transform`이나 `map`으로 펼칩니다 |
# | `test.groupby(...).transform("median")` | 테스트 데이터에서 배웁니다 | 훈련 데이터의 중앙값을 `map` |
#
# ### 시험에서는
#
# AICE Associate의 예제 문제에는 기준값을 넘는 행과 ID 열을 지우고 결측치의 개수를 세는 문항이 나옵니다. "이상"과 "초과"를 구별해 부등호를 고르세요. 빅데이터분석기사 작업형 1은 그룹별 통계량으로 채운 뒤의 값을 묻기도 하는데, 표가 하나뿐이므로 `groupby`와 `transform`이면 됩니다. 작업형 2에서는 평가용 파일의 행 수와 순서를 그대로 지켜야 합니다. 모두 응시자들의 공개 후기에 따른 것이므로 최신 공고를 꼭 확인하세요.
#
# 빈칸은 없어졌지만 표에는 아직 글자가 가득합니다. 다음 강의 [[08]]에서 두 표를 모델에 넣을 수 있는 숫자로 바꿉니다.
