# %% [markdown]
# 면적이 10, 20, 30인 집 세 채와 면적을 적지 않은 집 한 채로 모델을 학습시키려 합니다. 채점용으로 떼어 둔 집 가운데에는 면적이 100인 저택이 있습니다. 빈칸에 평균을 넣기로 했다면, 그 평균은 20일까요, 40일까요?
#
# 사소해 보이는 이 선택에 이 강좌 전체를 꿰는 규칙이 들어 있습니다. **먼저 나누고, 훈련 데이터에서만 배운다.** 이 강의를 마치면 다음을 할 수 있습니다.
#
# - `fit`과 `transform`을 구별해서, 빠진 값을 누수 없이 채웁니다.
# - 어떤 전처리가 나누기 전에 해도 되는 일인지 질문 하나로 가려냅니다.
# - 오류 없이 돌아가는 코드에서 누수를 찾아 고칩니다.
#
# 02강과 03강의 `train_test_split`을 알고 있어야 하며, 55분쯤 걸립니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from splitfirst import load, setup
from splitfirst.figures.lesson04 import plot_fills, plot_fit_and_transform, plot_work_order
from splitfirst.figures.style import LEAK, TEST, TRAIN

setup()

# %% [markdown]
# ## 1. 빠진 값에 무엇을 넣을까
#
# 표에서 값이 빠진 자리를 **결측치**(missing value, 결측값)라고 하고, pandas는 이를 `NaN`으로 표시합니다. 선형 회귀나 SVM은 결측치가 하나만 있어도 계산을 하지 못합니다. 그래서 그럴듯한 값을 대신 넣는데, 이 일을 **대체**(imputation, 대치)라고 합니다. 머리말의 집들을 표로 만들어 보겠습니다. 손으로 따라 계산할 수 있게 지어낸 숫자입니다.

# %%
tiny_train = pd.DataFrame({"area": [10, 20, np.nan, 30]})
tiny_test = pd.DataFrame({"area": [100, np.nan]}, index=[4, 5])
tiny_all = pd.concat([tiny_train, tiny_test])  # 두 표를 위아래로 잇습니다

print("훈련 데이터의 평균:", tiny_train["area"].mean())
print("전체의 평균:", tiny_all["area"].mean())
print("테스트 데이터의 평균:", tiny_test["area"].mean())

# %% [markdown]
# `mean()`은 결측치를 빼고 평균을 구합니다. 어느 행을 보느냐에 따라 평균이 20, 40, 100으로 달라지니, "평균으로 채운다"는 한마디로 서로 다른 표를 세 가지나 만들 수 있습니다.

# %%
plot_fills(
    tiny_train["area"],
    tiny_test["area"],
    {
        "(가) 훈련 평균으로": (20, 20),
        "(나) 전체 평균으로": (40, 40),
        "(다) 각자의 평균으로": (20, 100),
    },
)

# %% [markdown]
# 어느 것이 옳은지는 테스트 데이터를 왜 떼어 두었는지 떠올리면 알 수 있습니다. 시험에서 평가 데이터라고도 부르는 테스트 데이터는 **모델을 다 만든 뒤에 들어올 집**의 대역입니다. 모델을 만드는 오늘, 내일 들어올 저택의 면적을 알 길은 없습니다.
#
# (나)의 훈련 데이터를 보세요. 가장 큰 집이 30인데 결측치에 40이 들어갔습니다. 테스트 데이터의 100이 평균을 타고 훈련 데이터로 넘어온 것입니다. 이처럼 실제로는 알 수 없는 정보가 학습에 섞이는 일을 **데이터 누수**(data leakage, 데이터 누출)라고 합니다. (다)는 훈련 데이터는 깨끗하지만, 똑같은 결측치를 학습할 때는 20으로, 예측할 때는 100으로 읽습니다. 실제로 따라 할 수 있는 방법은 (가)뿐입니다.
#
# pandas에서는 `fillna`로 결측치를 채웁니다. 괄호 안의 값으로 채운 결과를 새로 돌려주고, 원래 표는 그대로 둡니다. 0을 넣어 확인해 봅니다.

# %%
print("돌려받은 값:", tiny_test["area"].fillna(0).tolist())
print("원래의 열:", tiny_test["area"].tolist())

# %% exercise="fill_by_hand"

# %% [markdown]
# ## 2. 배우는 fit, 적용하는 transform
#
# 방금 한 일은 두 단계였습니다. 훈련 데이터에서 평균을 **배우고**, 배운 값을 표에 **적용했습니다**. scikit-learn의 `SimpleImputer`는 이 두 단계에 `fit`과 `transform`이라는 이름을 붙여 놓았습니다. 먼저 `fit`입니다.

# %%
from sklearn.impute import SimpleImputer

mean_imputer = SimpleImputer(strategy="mean")
mean_imputer.fit(tiny_train)
mean_imputer.statistics_

# %% [markdown]
# `fit`은 표를 바꾸지 않습니다. 열마다 평균을 구해 `statistics_`에 적어 둘 뿐입니다. 이름 끝의 밑줄은 "데이터에서 배운 값"이라는 표시로, 선형 회귀의 `coef_`와 같습니다. 결측치를 실제로 채우는 것은 `transform`이고, 어떤 표를 받든 적어 둔 값만 씁니다.

# %%
mean_imputer.transform(tiny_test)

# %%
plot_fit_and_transform()

# %% [markdown]
# 훈련 데이터에는 두 단계를 잇달아 하게 되므로, 둘을 한 번에 하는 `fit_transform`도 있습니다. 결과가 손으로 계산한 것과 같은지 `assert_allclose`로 확인해 봅시다. 두 배열이 아주 작은 계산 오차 안에서 같으면 조용히 지나가고, 다르면 오류를 냅니다. 소수를 `==`로 비교하면 그런 오차에도 다르다고 나오기 때문에 이 함수를 씁니다.

# %%
from numpy.testing import assert_allclose

assert_allclose(mean_imputer.fit_transform(tiny_train), [[10], [20], [20], [30]])
assert_allclose(mean_imputer.transform(tiny_test), [[100], [20]])
print("손으로 계산한 값과 같습니다.")

# %% [markdown]
# 윗줄을 복사해 `tiny_train`만 `tiny_test`로 바꾸고 싶어지는 대목입니다. 그러면 어떻게 될까요?

# %% exercise="predict_refit"

# %% [markdown]
# 예상이 맞는지 직접 해 봅니다.

# %%
print("전:", mean_imputer.statistics_)
mean_imputer.fit_transform(tiny_test)  # 일부러 틀리게 썼습니다
print("후:", mean_imputer.statistics_)

# %% [markdown]
# 훈련 데이터에서 배운 20이 경고 한 줄 없이 100으로 덮였습니다. 그림의 (다)가 바로 이 코드입니다. **`fit`이 들어간 메서드에는 훈련 데이터만 넣는다**고 기억하세요.
#
# `strategy`에는 평균(`"mean"`, 기본값) 말고도 중앙값(`"median"`), 최빈값(`"most_frequent"`), 정해 둔 값(`"constant"`)을 줄 수 있습니다.

# %% exercise="imputer_median"

# %% [markdown]
# pandas만으로 여러 열을 한꺼번에 채울 수도 있습니다. `fillna`에 열 이름이 붙은 Series나 딕셔너리를 넣으면 열마다 제 이름의 값으로 채웁니다. DataFrame의 `max()`나 `mean()`이 돌려주는 것이 바로 그런 Series입니다.

# %%
two_columns = pd.DataFrame({"area": [10, np.nan, 30], "age": [np.nan, 4, 8]})
print(two_columns.max())
two_columns.fillna({"area": 0, "age": -1})

# %% exercise="impute_mean"

# %% [markdown]
# ## 3. 누수를 눈으로 확인하기
#
# "평균을 구할 때 가격(타깃)은 보지도 않았는데 무엇이 샌다는 말인가?" 하는 의문이 들 수 있습니다. 타깃만 쓰지 않으면 안전하다고 설명하는 자료도 있습니다. 실험으로 가려 봅시다. 테스트 데이터의 저택 면적만 이리저리 바꾸면서 **훈련 데이터의 결측치**에 무엇이 들어가는지 지켜봅니다. 누수가 없다면 꿈쩍도 하지 않아야 합니다.

# %%
mansion_areas = [0, 50, 100, 150, 200]
safe_fills, leaky_fills = [], []
for area in mansion_areas:
    changed_test = pd.DataFrame({"area": [area, np.nan]})
    pooled = pd.concat([tiny_train, changed_test])
    safe_fills.append(SimpleImputer().fit(tiny_train).statistics_[0])
    leaky_fills.append(SimpleImputer().fit(pooled).statistics_[0])

# %%
plt.plot(mansion_areas, leaky_fills, "s--", color=LEAK, label="전체로 fit")
plt.plot(mansion_areas, safe_fills, "o-", color=TRAIN, label="훈련 데이터로만 fit")
plt.title("테스트 데이터를 바꿨는데 훈련 데이터가 달라진다면 누수입니다")
plt.xlabel("테스트 데이터에 있는 저택의 면적")
plt.ylabel("훈련 데이터의 결측치에 들어간 값")
plt.legend()
plt.show()

# %% [markdown]
# 이 실험에는 타깃이 아예 없습니다. 그런데도 전체로 `fit`한 쪽은 테스트 데이터를 따라 훈련 데이터가 움직입니다. 훈련 데이터가 달라지면 그것으로 학습한 모델도 달라집니다. **타깃을 쓰지 않았다고 해서 안전한 것은 아닙니다.**
#
# ## 4. 실제 데이터에서는 얼마나 달라질까
#
# 미국 아이오와주 에임스의 주택 거래 기록(Kaggle의 House Prices)으로 옮겨 갑니다. 도로에 접한 길이 `LotFrontage`(피트), 지하실을 뺀 지상 생활 면적 `GrLivArea`(제곱피트), 지은 해 `YearBuilt`로 가격을 예측하겠습니다. `isna()`는 결측치를 `True`로 표시하므로, 더하면 열마다 결측치의 개수가 나옵니다.

# %%
houses = load("house_prices_train")
features = houses[["LotFrontage", "GrLivArea", "YearBuilt"]]
prices = houses["SalePrice"]
print("행 수:", len(features))
features.isna().sum()

# %% [markdown]
# 1,460채 가운데 259채의 `LotFrontage`가 비어 있습니다. 먼저 나눈 다음, 앞에서처럼 평균 세 가지를 구해 봅니다.

# %%
from sklearn.model_selection import train_test_split

houses_train, houses_test = train_test_split(features, test_size=0.2, random_state=42)
for name, rows in [("훈련", houses_train), ("전체", features), ("테스트", houses_test)]:
    print(f"{name} 평균: {rows['LotFrontage'].mean():.2f}")

# %%
bins = range(20, 321, 10)
plt.hist(houses_train["LotFrontage"], bins=bins, color=TRAIN, label="훈련 데이터")
plt.hist(houses_test["LotFrontage"], bins=bins, color=TEST, label="테스트 데이터")
plt.title("무작위로 나눈 두 쪽은 분포의 모양이 닮았습니다")
plt.xlabel("도로에 접한 길이 LotFrontage (피트)")
plt.ylabel("집의 수 (채)")
plt.legend()
plt.show()

# %% [markdown]
# 훈련 평균은 70.34, 전체 평균은 70.05입니다. 행이 많고 무작위로 나누었으니 20과 40처럼 벌어지지는 않습니다. 그렇다면 점수는 어떨까요? 몰래 테스트 데이터를 본 쪽이 조금이라도 늘 유리할 것 같습니다. 정말 그런지, 나누는 방법을 100번 바꿔 가며 두 방법의 오차를 비교해 보겠습니다. 오차는 예측이 평균 몇 달러 빗나갔는지를 뜻하는 **평균 절대 오차**(MAE)로 잽니다. 작을수록 좋습니다.

# %%
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error


def held_out_error(seed, leak):
    X_train, X_test, y_train, y_test = train_test_split(
        features, prices, test_size=0.2, random_state=seed
    )
    imputer = SimpleImputer().fit(features if leak else X_train)  # 두 방법의 차이는 이 줄뿐입니다
    model = LinearRegression().fit(imputer.transform(X_train), y_train)
    return mean_absolute_error(y_test, model.predict(imputer.transform(X_test)))


# %%
safe_errors = np.array([held_out_error(seed, leak=False) for seed in range(100)])
leaky_errors = np.array([held_out_error(seed, leak=True) for seed in range(100)])
gaps = leaky_errors - safe_errors

print(f"누수 없는 MAE의 평균: {safe_errors.mean():,.0f}달러")
print(f"누수가 있을 때 오차가 줄어든 횟수: {(gaps < 0).sum()}, 늘어난 횟수: {(gaps > 0).sum()}")
print(f"차이의 평균: {gaps.mean():.2f}달러, 가장 큰 차이: {np.abs(gaps).max():.0f}달러")

# %%
plt.hist(gaps[gaps < 0], bins=range(-15, 16), color=LEAK, label="누수 쪽이 좋아 보인 경우")
plt.hist(gaps[gaps > 0], bins=range(-15, 16), color=TRAIN, label="누수 쪽이 나빠 보인 경우")
plt.title("누수가 있다고 늘 점수가 좋아지지는 않습니다")
plt.xlabel("누수가 있을 때의 MAE − 없을 때의 MAE (달러)")
plt.ylabel("횟수 (100번 중)")
plt.legend()
plt.show()

# %% [markdown]
# 누수가 있는 쪽이 좋아 보인 경우가 더 많기는 하지만, 100번 가운데 33번은 오차가 오히려 컸습니다. 차이도 커야 15달러로, 3만 달러쯤 되는 오차에 견주면 보이지도 않습니다. **누수가 반드시 점수를 올리는 것은 아닙니다.** 그러니 "점수가 비슷하니 누수는 없다"고 말할 수 없고, 누수는 점수가 아니라 코드에서 찾아야 합니다.
#
# 차이가 이렇게 작은데도 순서를 지키는 까닭은, 차이가 작다는 사실을 올바른 방법으로도 해 본 뒤에야 알았기 때문입니다. 행이 적거나 배우는 것이 많은 단계에서는 같은 실수가 점수를 크게 부풀립니다. 05b강에서 그런 예를 직접 만듭니다.

# %% exercise="repair_imputation"

# %% [markdown]
# ### 배열이 되면서 잃는 것
#
# `transform`은 DataFrame을 넣어도 NumPy 배열을 돌려줍니다. 모델에 바로 넣을 때는 상관없지만, 다시 표로 만들 때는 열 이름과 인덱스가 사라졌다는 점을 조심해야 합니다. 테스트 데이터의 원래 인덱스는 4와 5였습니다.

# %%
tiny_filled = SimpleImputer().fit(tiny_train).transform(tiny_test)
tiny_prices = pd.Series([900, 250], index=tiny_test.index, name="price")
pd.concat([pd.DataFrame(tiny_filled), tiny_prices], axis=1)  # axis=1은 옆으로 붙입니다

# %% [markdown]
# 두 행이 네 행이 되고 결측치가 새로 생겼습니다. pandas는 인덱스가 같은 행끼리 붙이는데, 배열로 만든 표에는 0과 1이라는 새 인덱스가 붙었기 때문입니다. `pd.DataFrame`에 `columns=`와 `index=`를 함께 주면 원래 이름표를 되찾을 수 있습니다.

# %% exercise="array_to_table"

# %% [markdown]
# ### 평균을 낼 수 없는 열
#
# "버스", "도보" 같은 범주형 열은 가장 자주 나온 값인 **최빈값**(mode)으로 채웁니다. 최빈값은 공동 1등이 있을 수 있어서, `mode()`는 값 하나가 아니라 Series를 돌려줍니다. 값을 쓰려면 `[0]`으로 꺼내야 합니다.

# %%
pd.Series(["버스", "도보", "버스", None]).mode()

# %% exercise="impute_mode"

# %% [markdown]
# ## 5. 질문 하나로 가려내기
#
# 누수는 대체에서만 생기지 않습니다. 그렇다고 모든 전처리를 나눈 뒤로 미룰 필요도 없습니다. 어떤 단계를 만나든 이렇게 물어보세요.
#
# > **이 단계는 다른 행에서 무언가를 배우는가?**
#
# 피트를 미터로 바꾸는 일은 그 집 한 채만 있어도 할 수 있습니다. 평균으로 채우는 일은 다른 집들이 있어야 할 수 있습니다. 앞의 것은 언제 해도 결과가 같고, 뒤의 것은 나눈 뒤에 훈련 데이터에서 배워야 합니다.
#
# | 단계 | 다른 행에서 배우는 것 | 나누기 전에 해도 되나 |
# |:--|:--|:--|
# | ID 열 지우기 | 없음 | 됩니다 |
# | 단위 바꾸기, 로그 취하기 | 없음 | 됩니다 |
# | 결측치를 0처럼 미리 정한 값으로 채우기 | 없음 | 됩니다 |
# | 평균, 중앙값, 최빈값으로 채우기 | 그 통계량 | 안 됩니다 |
# | 이상치의 경계 정하기 | 사분위수 | 안 됩니다 |
# | 표준화, 최소-최대 정규화 | 평균과 표준편차, 최솟값과 최댓값 | 안 됩니다 |
# | 타깃과 관련이 큰 열 고르기 | 열마다의 점수 | 안 됩니다 |

# %% exercise="steps_before_split"

# %% [markdown]
# ### 이상치의 경계
#
# 다른 값들과 동떨어진 값을 **이상치**(outlier, 이상값)라고 합니다. 값을 작은 것부터 줄 세웠을 때 25% 자리의 값을 제1사분위수(Q1), 75% 자리의 값을 제3사분위수(Q3), 둘의 차이를 **사분위 범위**(IQR)라고 하는데, 흔히 Q1과 Q3에서 1.5 × IQR보다 더 바깥에 있는 값을 이상치로 봅니다. 사분위수는 `quantile`로 구하고, `clip(아래, 위)`를 쓰면 범위를 벗어난 값을 경곗값으로 바꿀 수 있습니다.

# %%
areas = pd.Series([10, 20, 30, 40, 200])
print("Q1:", areas.quantile(0.25), " Q3:", areas.quantile(0.75))
print("−10과 70 사이로 자르면:", areas.clip(-10, 70).tolist())

# %% [markdown]
# IQR이 40 − 20 = 20이므로 경계는 −10과 70이고, 200만 70으로 바뀌었습니다. 이 경계도 여러 행에서 배운 값입니다.

# %% exercise="clip_iqr"

# %% [markdown]
# ### 스케일링
#
# 열마다 값의 크기, 곧 스케일을 맞추는 **스케일링**(scaling)은 01강에서 보았습니다. 그때 받아 쓴 **스케일러**(scaler)를 이번에는 직접 만듭니다. `StandardScaler`는 평균을 빼고 표준편차로 나누는 **표준화**(standardization, Z-점수 변환)를 하고, `MinMaxScaler`는 최솟값을 0, 최댓값을 1로 맞춥니다. 둘 다 `sklearn.preprocessing`에 있고, imputer처럼 `fit`으로 배우고 `transform`으로 적용합니다.
#
# 여기서 테스트 데이터에 `fit`을 다시 하면 피해가 훨씬 잘 보입니다. 어느 날 가장 넓은 집 30채만 한꺼번에 예측해 달라는 요청이 왔다고 해 봅시다. 무엇을 배우는지 보이도록 표준화를 식으로 풀어 씁니다. `ddof=0`은 `StandardScaler`와 같은 방식의 표준편차를 구하라는 뜻입니다.

# %%
area_train = houses_train[["GrLivArea"]]
large_houses = houses_test[["GrLivArea"]].nlargest(30, "GrLivArea")


def standardise(rows, learned_from):
    return (rows - learned_from.mean()) / learned_from.std(ddof=0)


train_z = standardise(area_train, learned_from=area_train)
transformed = standardise(large_houses, learned_from=area_train)
refitted = standardise(large_houses, learned_from=large_houses)  # 일부러 틀리게 썼습니다

area_line = LinearRegression().fit(train_z, houses.loc[area_train.index, "SalePrice"])
print(f"30채의 실제 평균 가격: {houses.loc[large_houses.index, 'SalePrice'].mean():,.0f}달러")
print(f"transform만 했을 때 예측의 평균: {area_line.predict(transformed).mean():,.0f}달러")
print(f"다시 fit했을 때 예측의 평균: {area_line.predict(refitted).mean():,.0f}달러")

# %%
fig, axes = plt.subplots(1, 2, figsize=(8.4, 3.2), sharey=True)
bins = np.arange(-3, 6.1, 0.5)
for ax, values, title in zip(axes, [transformed, refitted], ["transform만", "다시 fit"]):
    ax.hist(train_z, bins, density=True, color=TRAIN, label="훈련 데이터")
    ax.hist(values, bins, density=True, color=TEST, alpha=0.75, label="넓은 집 30채")
    ax.set(title=title, xlabel="표준화한 면적")
axes[0].set_ylabel("밀도")
axes[1].legend()
fig.suptitle("다시 fit하면 넓은 집이 평범한 집으로 둔갑합니다")
plt.show()

# %% [markdown]
# 훈련 데이터의 스케일로 잰 왼쪽에서는 30채가 제대로 "넓은 집" 자리에 놓입니다. 오른쪽에서는 30채의 평균이 0으로 옮겨져 넓다는 정보가 통째로 사라졌습니다. 그래서 모델은 30만 달러 안팎의 집들에 보통 크기 집의 값인 18만 달러쯤을 매겼습니다. 이제 같은 일을 스케일러에게 맡겨 보세요.

# %% exercise="scale_after_split"

# %% exercise="leak_free_prepare"

# %% [markdown]
# ## 6. 시험에서 쓰는 작업 순서
#
# AICE Associate 같은 실기 시험은 전처리를 대개 아래 순서로 가르치고 묻습니다. 나누기가 한가운데에 있고, 통계량을 배우는 단계는 모두 그 뒤에 옵니다.

# %%
plot_work_order()

# %% [markdown]
# 02강에서 본 통신사 고객 표(IBM이 만든 가상의 고객)에서 쓸 열만 남기고(①), 나머지 단계를 건너뛴 채 모델에 넣어 봅시다.

# %%
from sklearn.svm import SVC

telco = load("telco")[["InternetService", "tenure", "TotalCharges", "Churn"]]
for inputs in (["InternetService", "tenure"], ["TotalCharges", "tenure"]):
    try:
        SVC().fit(telco[inputs], telco["Churn"])
    except ValueError as error:
        print(inputs, "→", str(error).splitlines()[0])

# %% [markdown]
# 첫 오류는 글자 때문에, 둘째 오류는 결측치 때문에 났습니다. 결측치는 ⑤가 맡고, 글자를 숫자로 바꾸는 일은 ②의 **인코딩**(encoding)이 맡습니다. 특성은 `pd.get_dummies`로 범주마다 0과 1로 된 열을 하나씩 만들고(원-핫 인코딩), 타깃은 `LabelEncoder`로 No를 0, Yes를 1로 바꿉니다(레이블 인코딩). 처음 보는 도구는 이 둘뿐이니, 단계를 잇는 일은 아래 문제에서 직접 합니다.

# %%
from sklearn.preprocessing import LabelEncoder

print(LabelEncoder().fit_transform(["No", "Yes", "Yes", "No"]))
pd.get_dummies(telco, columns=["InternetService"], dtype=int).head(3)

# %% [markdown]
# ②가 나누기보다 앞에 있는 것이 마음에 걸린다면 제대로 본 것입니다. 인코딩도 "어떤 범주들이 있는가"를 다른 행에서 배웁니다. 다만 새는 것이 범주의 목록뿐이어서 시험에서는 이 순서를 널리 씁니다. 이것까지 막는 방법은 06강에서 배웁니다.
#
# 시험 문제가 "결측치를 평균으로 채운 뒤 나누세요"처럼 **다른 순서를 정해 주면 그대로 따르세요.** 정답이 그 순서로 계산되어 있습니다. 순서를 스스로 정할 수 있을 때는 언제나 먼저 나눕니다.

# %% exercise="exam_order"

# %% [markdown]
# ## 정리
#
# 머리말의 답은 20입니다. 결측치를 채울 평균도 모델의 일부이고, 모델은 훈련 데이터에서만 배워야 하기 때문입니다. `fit`은 배우고 `transform`은 적용하므로, 훈련 데이터에는 `fit_transform`을, 테스트 데이터에는 `transform`만 씁니다.
#
# 어떤 단계를 나누기 전에 해도 되는지는 "다른 행에서 배우는가"로 가립니다. 타깃을 쓰지 않아도 누수는 생기고, 누수가 있어도 점수는 그대로일 수 있습니다. 그러니 점수를 보지 말고 `fit`이 어느 행을 보았는지를 보세요.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | `imputer.fit(X)` 뒤에 나누기 | 테스트 행이 평균에 섞입니다 | 나눈 뒤 `fit(X_train)` |
# | `scaler.fit_transform(X_test)` | 배운 값이 테스트 데이터의 것으로 덮입니다 | `scaler.transform(X_test)` |
# | `s.fillna(s.mode())` | 인덱스가 0인 행만 채워집니다 | `s.fillna(s.mode()[0])` |
# | `df["a"].fillna(0, inplace=True)` | pandas 3부터는 `df`가 바뀌지 않습니다 | `df["a"] = df["a"].fillna(0)` |
# | `pd.DataFrame(배열)`에 `y_train` 붙이기 | 행의 짝이 어긋납니다 | `index=X_train.index` |
#
# ### 시험에서는
#
# AICE Associate의 예제 문제는 스케일러의 종류와 결과를 담을 변수 이름을 정해 주고 훈련 데이터와 검증 데이터를 변환하게 합니다. 틀린 코드를 고치는 문제로도 나오니 `fit_transform`과 `transform`의 자리부터 살피세요. 빅데이터분석기사 작업형 1은 "중앙값으로 대체한 뒤" 계산한 값을 묻곤 하는데, 이때는 나누는 단계가 없으므로 문제에 적힌 대로 표 전체에서 구합니다. 작업형 2에서는 훈련 파일에서 배운 값으로 평가용 파일을 채웁니다. 모두 응시자들의 공개 후기에 따른 것이므로 최신 공고를 꼭 확인하세요.
#
# 단계가 늘어날수록 `fit_transform`과 `transform`을 손으로 가려 쓰다가 틀리기 쉽습니다. 다음 강의 [[05]]에서는 이 순서를 대신 지켜 주는 도구를 배웁니다.
