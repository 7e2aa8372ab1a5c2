# %% [markdown]
# 집 1,456채의 거래 기록에서 "수영장의 품질" 열은 99% 넘게 비어 있습니다. 04강에서 배운 대로 최빈값으로 채우면 온 동네 집에 수영장이 생깁니다. 그렇다고 열을 지우자니 진짜 수영장이 있는 집의 정보가 아깝습니다. 이 결측치에는 무엇을 넣어야 할까요?
#
# 07강에서 배울 행과 타깃을 정했으니, 이번에는 특성 79개에서 결측치(결측값)를 모두 없앱니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 없어서 빈 칸과 몰라서 빈 칸을 가려, 열마다 알맞은 값으로 대체(대치)합니다.
# - 테스트 데이터를 보지 않고도 어느 열이 비어 오든 멈추지 않는 규칙을 만듭니다.
# - 그룹별 중앙값을 훈련 데이터에서 배워 적용하고, 정말 나은지 잽니다.
#
# 04강의 결측치 대체를 알고 있어야 하며, 55분쯤 걸립니다. 07강을 다시 실행할 필요는 없습니다. 넓은 집 네 채와 `Id`, 타깃을 빼는 일은 표를 불러올 때 함께 합니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from splitfirst import data_path, lookup, setup
from splitfirst.figures.lesson07b import plot_fill_errors, plot_gap_map, plot_zero_years
from splitfirst.figures.style import GRAY, INK, SKY, TRAIN

setup()

kept_houses = pd.read_csv(data_path("house_prices_train")).query("GrLivArea <= 4000")
houses_train = kept_houses.drop(columns=["Id", "SalePrice"])
houses_test = pd.read_csv(data_path("house_prices_test")).drop(columns="Id")
print(houses_train.shape, houses_test.shape)

# %% [markdown]
# ## 1. 결측치는 어디에 얼마나 있을까
#
# 07강에서 정한 대로 살펴보는 것은 훈련 데이터뿐입니다. `isna()`의 결과를 더하면 결측치의 개수가, 평균을 내면 비율이 나옵니다. 수영장의 품질부터 세어 보고, 표 전체는 그림으로 봅니다.

# %%
no_pool_grade = kept_houses["PoolQC"].isna()
print(f"PoolQC의 결측치: {no_pool_grade.sum()}개, 비율 {no_pool_grade.mean():.3f}")
print("결측치가 있는 열:", kept_houses.isna().any().sum())
print("결측치가 없는 행:", len(kept_houses.dropna()))
plot_gap_map(kept_houses)

# %% [markdown]
# 결측치가 있는 행을 `dropna()`로 지우면 한 채도 남지 않습니다. 그리고 결측치는 아무 데나 흩어져 있지 않습니다. 차고에 관한 다섯 열은 똑같은 81채에서 함께 빕니다. 까닭은 곧 보기로 하고, 먼저 어느 표에나 쓸 요약표를 만들어 둡시다. 표의 행은 `sort_values("열")`로 줄 세우고, `ascending=False`를 주면 큰 것부터 놓입니다.

# %% exercise="missing_report"

# %% [markdown]
# ## 2. 없어서 빈 칸, 몰라서 빈 칸
#
# 벽난로의 품질 `FireplaceQu`는 절반 가까이 비어 있습니다. 조사원이 그렇게 자주 빠뜨렸을까요? 벽난로의 개수 `Fireplaces`와 맞대어 봅니다. `pd.crosstab`은 두 열의 조합마다 행의 수를 셉니다.

# %%
pd.crosstab(
    kept_houses["Fireplaces"], kept_houses["FireplaceQu"].isna(), colnames=["품질이 결측치"]
)

# %% [markdown]
# 결측치 690개는 벽난로가 0개인 집과 정확히 겹칩니다. 품질을 **모르는** 것이 아니라 품질을 매길 벽난로가 **없는** 것입니다. 그렇다면 "없음"이라는 뜻의 문자열 `"None"`을 하나의 범주로 넣으면 됩니다. 따옴표 없는 `None`은 그 자체가 빈 값이라 아무것도 채우지 못하니 조심하세요.
#
# 이 범주가 쓸모 있는지 등급별 가격으로 확인합니다. `groupby`는 값이 같은 행끼리 묶고, 뒤에 붙인 `median()`은 묶음마다 중앙값을 구합니다.

# %%
fireplace = kept_houses["FireplaceQu"].fillna("None")
by_grade = kept_houses["SalePrice"].groupby(fireplace).median() / 10_000
print("최빈값:", kept_houses["FireplaceQu"].mode()[0])

by_grade[["None", "Po", "Fa", "TA", "Gd", "Ex"]].plot.bar(color=[GRAY] + [TRAIN] * 5, rot=0)
plt.title("벽난로가 없다는 것도 가격에 관한 정보입니다")
plt.xlabel("벽난로의 품질 (None은 비어 있던 집, Po에서 Ex로 갈수록 좋음)")
plt.ylabel("가격의 중앙값 (만 달러)")
plt.show()

# %% [markdown]
# 최빈값으로 채웠다면 벽난로가 없는 집 690채가 훨씬 비싼 `Gd`(좋음) 집들 틈에 섞일 뻔했습니다. 벽난로 하나가 그만큼의 값이라는 뜻은 아닙니다. 벽난로가 있는 집은 다른 면에서도 다를 테니까요. 예측에 쓸 단서가 된다는 것으로 충분합니다.
#
# 머리말의 수영장도 마찬가지입니다. 수치형 열이라면 "없음"은 0입니다. 지하실이 없는 집의 지하실 면적은 평균이 아니라 0입니다.
#
# `fillna`에 딕셔너리를 주면 열마다 다른 값을 넣을 수 있고, 적지 않은 열은 그대로 남습니다. 열마다 결측치가 무슨 뜻인지는 `lookup`이 알려 줍니다.

# %%
lookup("PoolQC", "Fence", "MSZoning")

# %% exercise="fill_by_meaning"

# %% [markdown]
# 이렇게 열마다 뜻을 확인하면 목록 두 개가 나옵니다. 수영장, 골목길, 울타리, 차고, 지하실처럼 없을 수도 있는 시설의 열들입니다. 차고와 지하실의 면적이나 개수는 훈련 데이터에서는 비어 있지 않지만, 새 데이터에서 누군가 0 대신 비워 둘 수 있으니 함께 적어 둡니다. 외장 석재의 면적 `MasVnrArea`가 빈 8채는 기록 누락이지만, 종류도 함께 비어 `"None"`이 되므로 거기에 맞춥니다.

# %%
none_columns = ["PoolQC", "MiscFeature", "Alley", "Fence", "FireplaceQu", "MasVnrType"]
none_columns += ["GarageType", "GarageFinish", "GarageQual", "GarageCond"]
none_columns += ["BsmtQual", "BsmtCond", "BsmtExposure", "BsmtFinType1", "BsmtFinType2"]

zero_columns = ["MasVnrArea", "GarageYrBlt", "GarageArea", "GarageCars", "TotalBsmtSF"]
zero_columns += ["BsmtFinSF1", "BsmtFinSF2", "BsmtUnfSF", "BsmtFullBath", "BsmtHalfBath"]

for side in [houses_train, houses_test]:
    side[none_columns] = side[none_columns].fillna("None")
    side[zero_columns] = side[zero_columns].fillna(0)
print("훈련 데이터에서 아직 비어 있는 열:", *houses_train.columns[houses_train.isna().any()])

# %% [markdown]
# 넣은 값은 다른 행에서 배운 것이 아니므로 누수가 없습니다. 다만 완벽한 규칙은 아닙니다. 먼저, 차고가 없는 집의 "차고를 지은 해"는 0년이 아닙니다. 이 0이 선형 모델에 무슨 일을 하는지 봅시다.

# %%
from sklearn.linear_model import LinearRegression

built, log_price = kept_houses["GarageYrBlt"], np.log1p(kept_houses["SalePrice"])
garage = pd.DataFrame({"year": built.fillna(0), "no_garage": built.isna()})
for title, inputs in [
    ("차고가 있는 집만", garage.loc[built.notna(), ["year"]]),
    ("0으로 채움", garage[["year"]]),
    ("0으로 채우고 표시 열을 더함", garage),
]:
    per_year = LinearRegression().fit(inputs, log_price[inputs.index]).coef_[0]
    print(f"{title}: 1년에 {per_year:.4f}")
plot_zero_years(built, log_price)

# %% [markdown]
# 멀리 떨어진 0들이 07강에서 본 영향점이 되어, 기울기가 0.0083에서 0.0003으로 눌렸습니다. 결측치였는지를 적은 05강의 **결측 표시 열**을 함께 주면 차고가 없는 집의 몫을 그 열이 맡아서 기울기가 돌아옵니다. 우리 표에서는 `GarageType`의 `"None"`이 원-핫 인코딩을 거쳐 바로 그런 열이 되므로 0을 그대로 두겠습니다. `GarageYrBlt`만 따로 떼어 쓸 때는 조심하세요.
#
# 또 하나, "없음"을 뜻하는 열에도 정말로 기록이 빠진 칸이 섞여 있습니다.

# %%
has_basement = kept_houses["TotalBsmtSF"] > 0
pd.crosstab(has_basement, kept_houses["BsmtExposure"].isna(), rownames=["지하실이 있음"])

# %% [markdown]
# `BsmtExposure`가 빈 38채 가운데 한 채에는 지하실이 있습니다. 한 채뿐이어서 본문에서는 `"None"`으로 둡니다. 이런 집이 많은 표라면 행마다 가려 채워야 합니다.

# %% exercise="fill_two_kinds"

# %% [markdown]
# ## 3. 아직 비지 않은 열에도 규칙을
#
# 남은 두 열은 어느 집에나 있는 것을 적지 않은, 몰라서 빈 칸입니다. 전기 설비 `Electrical`은 범주형이니 04강처럼 훈련 데이터의 최빈값으로 채우면 됩니다. 그러면 이 두 열만 채우는 코드를 짜면 될까요? 훈련 파일의 뒤쪽 300채가 나중에 들어온 집이라고 치고 연습해 봅시다.

# %%
earlier, later = kept_houses.iloc[:-300], kept_houses.iloc[-300:]
only_later = later.isna().any() & ~earlier.isna().any()
print("나중에 온 집에서만 비어 있는 열:", *kept_houses.columns[only_later])

# %% [markdown]
# 앞쪽만 보고 짠 코드에는 `Electrical`의 규칙이 없었을 테고, 예측하는 순간에 멈췄을 것입니다. 드문 결측치는 훈련 데이터에 없다가 새 데이터에서 처음 나옵니다. 테스트 파일을 열어 어느 열이 비었는지 보고 목록을 늘리면 그 파일에는 통하지만, 다음 파일에서 또 멈춥니다. 채울 **값**은 훈련 데이터에서 배우되 **규칙은 모든 열에** 마련해 둡니다.

# %% exercise="repair_mode_fill"

# %% [markdown]
# 실제 표에서는 문자열 열에 최빈값을, 수치형 열에 중앙값을 준비합니다. 결측치가 많은 `LotFrontage`는 5절에서 따로 다룹니다. 그 전에, 채울 가치가 없는 열이 하나 있습니다. 전기, 가스, 수도의 연결 여부인 `Utilities`는 한 채만 빼고 값이 같아서 배울 것이 없으니 양쪽에서 지웁니다.

# %%
print("Utilities:", kept_houses["Utilities"].value_counts().to_dict())
houses_train = houses_train.drop(columns="Utilities", errors="ignore")  # 셀을 다시 실행해도 되도록
houses_test = houses_test.drop(columns="Utilities", errors="ignore")

standby = houses_train.select_dtypes(exclude="number").mode().iloc[0].to_dict()
standby.update(houses_train.select_dtypes("number").drop(columns="LotFrontage").median())
houses_train, houses_test = houses_train.fillna(standby), houses_test.fillna(standby)
print(f"값을 준비한 열: {len(standby)}개, Electrical에는 {standby['Electrical']}")

# %% [markdown]
# ## 4. 중간 결과를 저장해 두면
#
# 여기까지 한 것을 파일로 저장했다가 내일 이어서 하고 싶습니다.

# %% exercise="predict_none_roundtrip"

# %% [markdown]
# 직접 해 봅니다. `to_csv`에 파일 이름을 주지 않으면 파일에 쓸 내용을 문자열로 돌려주고, `StringIO`는 문자열을 파일처럼 읽게 해 줍니다.

# %%
from io import StringIO

saved = houses_train[["PoolQC", "PoolArea"]].to_csv(index=False)
print("파일의 첫 세 줄:", saved.split()[:3])
print("저장하기 전의 결측치:", houses_train["PoolQC"].isna().sum())
print("다시 읽은 뒤의 결측치:", pd.read_csv(StringIO(saved))["PoolQC"].isna().sum())

# %% [markdown]
# 파일에는 `None`이라고 제대로 적혔는데 결측치 1,451개가 되살아났습니다. `read_csv`에는 결측치로 읽을 글자의 기본 목록이 있고, pandas 2부터는 `None`도 그 목록에 들어 있습니다.
#
# 사실 이 일은 맨 처음 파일을 읽을 때도 일어났습니다. Kaggle의 파일은 외장 석재의 종류 `MasVnrType`에 "없음"을 `None`으로, 모르는 값을 `NA`로 구별해 적어 놓았습니다. `keep_default_na=False`로 기본 목록을 끄면 파일에 적힌 그대로를 볼 수 있습니다.

# %%
as_usual = pd.read_csv(data_path("house_prices_train"))
as_written = pd.read_csv(data_path("house_prices_train"), keep_default_na=False)
print("그냥 읽었을 때의 결측치:", as_usual["MasVnrType"].isna().sum())
print("파일에 적힌 값:", as_written["MasVnrType"].value_counts().to_dict())
print("LotFrontage가 수치형?", pd.api.types.is_numeric_dtype(as_written["LotFrontage"]))

# %% [markdown]
# 결측치 872개 가운데 진짜는 8개뿐이었습니다. 앞에서 이 열을 모두 `"None"`으로 채웠으니 잘못 채웠을 수 있는 칸도 그 8개뿐입니다. 그런데 기본 목록을 끄기만 하면 `NA`도 평범한 글자로 남아, 수치형 열까지 문자열이 됩니다. 결측치로 읽을 글자는 `na_values`에 리스트로 따로 알려 줄 수 있습니다.

# %% exercise="read_none_text"

# %% [markdown]
# ## 5. 이웃집을 보고 채우기
#
# 이제 도로에 접한 길이 `LotFrontage`만 남았습니다. 훈련 데이터에서 259칸이 비어 있어 아무 값이나 넣기에는 많습니다. 같은 동네의 땅은 비슷한 크기로 나뉘었을 테니 동네별로 살펴봅니다. `표.groupby(묶을_열)[계산할_열]`의 꼴로 씁니다.

# %%
town_frontage = kept_houses.groupby("Neighborhood")["LotFrontage"].median()
all_towns = kept_houses["LotFrontage"].median()
print(
    f"동네별 중앙값: {town_frontage.min():.0f}부터 {town_frontage.max():.0f}까지, 전체: {all_towns:.0f}"
)

town_frontage.sort_values().plot.bar(color=TRAIN, figsize=(8.4, 3.6), label="동네별 중앙값")
plt.axhline(all_towns, color=INK, linestyle="--", label="전체 중앙값")
plt.title("도로에 접한 길이는 동네마다 다릅니다")
plt.xlabel("동네 Neighborhood")
plt.ylabel("LotFrontage의 중앙값 (피트)")
plt.legend()
plt.show()

# %% [markdown]
# 중앙값이 21피트인 동네의 결측치에 전체 중앙값 69를 넣으면 세 배 넘게 부풀리는 셈입니다. 동네의 중앙값으로 채우는 편이 나아 보입니다. 정말 그런지는 끝에서 재기로 하고, 지어낸 작은 표로 방법을 익혀 봅시다. A 동네의 중앙값은 30, B 동네는 80입니다.

# %%
tiny_train = pd.DataFrame({"town": list("AAABB"), "width": [20, 40, np.nan, 80, np.nan]})
tiny_groups = tiny_train.groupby("town")["width"]
tiny_medians = tiny_groups.median()
print("중앙값:", tiny_medians.to_dict())
print("그대로 fillna에 넣으면:", tiny_train["width"].fillna(tiny_medians).tolist())

# %% [markdown]
# 오류는 없는데 아무것도 채워지지 않았습니다. `fillna`는 Series를 받으면 **인덱스가 같은** 자리의 값을 가져옵니다. 결측치의 인덱스는 2와 4인데 중앙값의 인덱스는 A와 B이니 짝이 없습니다. 동네마다 하나인 값을 행마다 하나로 펼쳐야 하고, 그 방법이 세 가지 있습니다.
#
# ### 훈련 데이터 안에서는 transform
#
# `groupby`의 `transform`은 `"max"`, `"mean"`, `"median"` 같은 계산의 이름을 받아, 각 행에 그 행이 속한 묶음의 결과를 적어 줍니다. 이름만 같을 뿐 scikit-learn의 `transform`과는 달라서, **받은 표에서 매번 새로 계산합니다.** `assign`으로 열을 덧붙여 나란히 놓고 봅니다.

# %%
tiny_train.assign(town_max=tiny_groups.transform("max"))

# %% [markdown]
# 동네마다 하나였던 값이 원래 표와 같은 인덱스로 펼쳐졌습니다. 예전 풀이에서는 `groupby`의 `apply`로 같은 일을 하기도 하는데, 지금의 pandas에서는 그 결과의 인덱스에 동네 이름이 한 겹 더 붙습니다. 그대로 열에 대입하면 열 전체가 `NaN`이 되거나 오류가 나니 `transform`을 쓰세요.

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
# 실제 두 표도 그렇게 채웁니다. 테스트 데이터에서 확인하는 것은 정해 둔 규칙으로 결측치가 다 없어졌는지뿐입니다.

# %%
was_empty = kept_houses["LotFrontage"].isna()
for side in [houses_train, houses_test]:
    from_town = side["Neighborhood"].map(town_frontage).fillna(all_towns)
    side["LotFrontage"] = side["LotFrontage"].fillna(from_town)
    print(side.shape, "결측치:", side.isna().sum().sum())

widths = [houses_train.loc[~was_empty, "LotFrontage"], houses_train.loc[was_empty, "LotFrontage"]]
plt.hist(widths, range(20, 151, 5), stacked=True, color=[SKY, INK], label=["잰 값", "채운 값"])
plt.title("채운 값은 동네를 따라 흩어지지만 잰 값보다는 좁게 모입니다")
plt.xlabel("훈련 데이터의 LotFrontage (피트, 150까지만 표시)")
plt.ylabel("집의 수 (채)")
plt.legend()
plt.show()

# %% [markdown]
# ### 정말 더 잘 채웠을까
#
# 비어 있던 칸의 참값은 모릅니다. 하지만 값이 적혀 있는 집을 가려 놓고 맞혀 볼 수는 있습니다.

# %% exercise="grouping_errors"

# %% [markdown]
# 같은 실험을 값이 적힌 훈련 데이터 전체에서, 나누는 방법을 열 번 바꿔 가며 합니다. 다른 열로 묶는 방법과도 견줍니다.

# %%
is_regular = kept_houses["LotShape"] == "Reg"
print(f"LotFrontage가 빈 비율: 반듯한 땅 {was_empty[is_regular].mean():.0%}", end=", ")
print(f"반듯하지 않은 땅 {was_empty[~is_regular].mean():.0%}")

measured, trials = kept_houses[~was_empty], []
for seed in range(10):
    known = measured.sample(frac=0.75, random_state=seed)
    hidden, middle = measured.drop(known.index), known["LotFrontage"].median()
    guesses = pd.DataFrame({"묶지 않음": middle}, index=hidden.index)
    for key in ["LotConfig", "Neighborhood", "MSSubClass"]:
        guesses[key] = hidden[key].map(known.groupby(key)["LotFrontage"].median()).fillna(middle)
    trials.append(guesses.sub(hidden["LotFrontage"], axis=0).abs().mean())
fill_errors = pd.DataFrame(trials)
print("평균 MAE:", fill_errors.mean().round(1).to_dict())
plot_fill_errors(fill_errors)

# %% [markdown]
# 동네로 묶으면 열 번 모두 전체 중앙값보다 덜 틀립니다. 그렇다고 동네가 최선은 아니어서, 주택 유형 `MSSubClass`로 묶으면 오차가 조금 더 작습니다. 이 강좌는 널리 쓰이는 풀이와 견줄 수 있게 동네로 가겠습니다.
#
# 이 실험에도 한계가 있습니다. 채점한 것은 값이 적혀 있던 집인데, 실제 결측치는 반듯하지 않은 땅에 훨씬 많습니다. 결측치가 무작위로 생기지 않았으니 정말로 비어 있는 집에서의 오차는 이와 다를 수 있습니다. 채운 값은 어디까지나 짐작입니다.
#
# ## 정리
#
# 머리말의 답은 `"None"`입니다. 수영장의 품질이 빈 집은 수영장이 없는 집이었습니다. 결측치를 만나면 채우는 방법보다 **왜 비었는지**를 먼저 물으세요. 없어서 빈 칸에는 `"None"`이나 0을 넣고, 몰라서 빈 칸에는 훈련 데이터에서 배운 최빈값이나 그룹별 중앙값을 넣습니다.
#
# 새 데이터는 어느 열이든 비어서 올 수 있고, 처음 보는 그룹에 속할 수도 있습니다. 모든 경우에 쓸 값을 훈련 데이터에서 준비해 두면 테스트 파일을 들여다볼 일이 없습니다.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | `test.dropna()` | 예측하지 못하는 집이 생깁니다 | 지우지 말고 채웁니다 |
# | 훈련 데이터에서 빈 열만 채우기 | 새 데이터에서 멈춥니다 | 모든 열에 값을 준비합니다 |
# | `s.fillna(None)` | 결측치가 채워지지 않습니다 | `s.fillna("None")` |
# | `"None"`으로 채워 저장하고 다시 읽기 | 결측치가 되살아납니다 | `keep_default_na=False`와 `na_values` |
# | `s.fillna(그룹별_중앙값)` | 인덱스가 달라 채워지지 않습니다 | `transform`이나 `map`으로 펼칩니다 |
# | `test.groupby(...).transform("median")` | 테스트 데이터에서 배웁니다 | 훈련 데이터의 중앙값을 `map` |
#
# ### 시험에서는
#
# AICE Associate의 예제 문제에는 결측치의 개수를 세고 지우거나 채우는 문항이 나옵니다. 빅데이터분석기사 작업형 1은 그룹별 통계량으로 채운 뒤의 값을 묻기도 하는데, 표가 하나뿐이므로 `groupby`와 `transform`이면 됩니다. 작업형 2에서는 평가용 파일의 행을 지우지 말고 채워야 합니다. 모두 응시자들의 공개 후기에 따른 것이므로 최신 공고를 꼭 확인하세요.
#
# 결측치는 없어졌지만 표에는 아직 글자가 가득합니다. 다음 강의 [[08]]에서 두 표를 모델에 넣을 수 있는 숫자로 바꿉니다.
