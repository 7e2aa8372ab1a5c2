# %% [markdown]
# [[11]]의 라쏘는 보통의 집을 잘 맞히지만, 아주 큰 집 두 채에는 실제의 몇 배나 되는 값을 불렀습니다. `alpha`는 더 만져 봐야 나아질 것이 없습니다. 이 모델을 그대로 내도 될까요? 더 고친다면 어디를 고쳐야 할까요?
#
# 재료 세 가지를 하나씩 마련해 같은 폴드로 재어 보고, 종합 과제에서 직접 조립합니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 특성을 만들고 치우침을 펴는 일을 파이프라인의 한 단계로 넣습니다.
# - 배운 범위 밖에서 예측이 튀지 않게 하고, 다르게 틀리는 모델끼리 섞습니다.
# - 누수 없는 모델로 제출 파일을 만들고, 정답 없이 할 수 있는 점검을 합니다.
#
# 08강의 `ColumnTransformer`와 11강을 알고 있어야 하며, 60분쯤 걸립니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from splitfirst import check_submission, load, setup
from splitfirst.datasets import house_steps
from splitfirst.figures.lesson11 import plot_fold_gains, plot_growth
from splitfirst.figures.lesson11b import plot_shared_errors
from splitfirst.figures.style import TEST, TRAIN

setup()

# %% [markdown]
# ## 1. 출발점
#
# 훈련 데이터와 폴드는 11강과 같습니다. 이번에는 점수 대신 집마다 검증 폴드에서의 오차를 받아 둡니다. 폴드별 RMSE도, 모델을 섞은 결과도 거기서 계산할 수 있습니다.

# %%
from sklearn.linear_model import Lasso, LinearRegression
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.pipeline import make_pipeline

houses, new_houses = house_steps.features()
log_price = house_steps.log_price()
ladder_folds = KFold(6, shuffle=True, random_state=1234)


def gaps_of(estimator):  # 예측 − 실제
    return cross_val_predict(estimator, houses, log_price, cv=ladder_folds) - log_price


def fold_gains(title, before, after):  # 양수이면 그 폴드에서 오차가 줄었습니다
    squares = pd.DataFrame({"before": before, "after": after}) ** 2
    by_fold = pd.DataFrame([squares.iloc[part].mean() for _, part in ladder_folds.split(houses)])
    gains = np.sqrt(by_fold["before"]) - np.sqrt(by_fold["after"])
    print(f"{title}: RMSE {by_fold['after'].mean() ** 0.5:.4f}, 나아진 폴드 {(gains > 0).sum()}개")
    print(f"줄어든 RMSE의 평균 {gains.mean():.4f}, 표준오차 {gains.sem():.4f}")
    return gains


chosen_lasso = make_pipeline(house_steps.make_preprocessor(), Lasso(alpha=0.0032))
start_gaps = gaps_of(chosen_lasso)
print(f"11강의 라쏘: RMSE {np.sqrt((start_gaps**2).mean()):.3f}")

# %% [markdown]
# ## 2. 재료 하나: 치우침 펴고 특성 만들기
#
# 타깃처럼 특성에도 오른쪽 꼬리가 긴 것이 많습니다. 선형 모델에서는 꼬리 끝의 몇 채가 계수를 좌우하는데, 로그를 취하면 그 집들이 나머지 가까이로 옵니다. 지어낸 다섯 값으로 07강의 왜도를 재어 봅시다.

# %%
tails = pd.DataFrame({"오른쪽 꼬리": [1, 3, 7, 15, 63], "왼쪽 꼬리": [1, 49, 57, 61, 63]})
pd.DataFrame({"그대로": tails.skew(), "log1p를 취한 뒤": np.log1p(tails).skew()}).round(2)

# %% [markdown]
# 로그는 큰 값을 당기고 작은 값 사이를 벌립니다. 그래서 오른쪽 꼬리는 펴 주지만 왼쪽 꼬리는 오히려 늘립니다. 아무 열에나 취할 일이 아닙니다. 대지 면적은 효과가 뚜렷한 열입니다.

# %%
fig, (left, right) = plt.subplots(1, 2, figsize=(8.4, 3.2))
left.hist(houses["LotArea"] / 1000, bins=40)
left.set(title="그대로", xlabel="대지 면적 (천 제곱피트)", ylabel="집의 수 (채)")
right.hist(np.log1p(houses["LotArea"]), bins=40)
right.set(title="log1p를 취한 뒤", xlabel="log1p(대지 면적)", ylabel="집의 수 (채)")
fig.suptitle("로그는 긴 꼬리를 당겨 옵니다")
plt.show()

# %% exercise="log_long_tails"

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
    for column in ["BsmtQual", "GarageQual", "FireplaceQu"]:  # 결측치는 "없음"
        table[column] = table[column].map(ranks(column)).fillna(0)
    skewed = ["LotFrontage", "LotArea", "GrLivArea", "1stFlrSF", "TotalSF", "MasVnrArea"]
    skewed += ["BsmtFinSF2", "WoodDeckSF", "OpenPorchSF", "EnclosedPorch", "ScreenPorch"]
    table[skewed] = np.log1p(table[skewed])
    return table


# %% [markdown]
# 로그를 취할 열은 훈련 파일에서 미리 골라 이름을 적어 두었습니다. 그래서 모든 줄이 그 집의 값만 쓰고 다른 행에서는 아무것도 배우지 않습니다. 이런 함수는 `FunctionTransformer`로 감싸면 파이프라인의 한 단계가 되어, 예측할 때도 빠짐없이 적용됩니다. 그러려면 훈련 데이터에서는 멀쩡하던 열이 비어 있거나 엉뚱한 값으로 들어와도 버텨야 합니다. 결측치가 낀 덧셈은 결측치가 되고, `clip(lower=0)`은 0보다 작은 값을 0으로 바꿉니다.

# %% exercise="house_age_baths"

# %% [markdown]
# 만든 특성을 파이프라인에 넣을 때 자주 겪는 일이 하나 있습니다. 오류가 나지 않아 더 알아채기 어렵습니다.

# %% exercise="repair_lost_feature"

# %% [markdown]
# 08강의 전처리도 열 이름을 하나하나 적어 두었기 때문에 새로 만든 열을 모릅니다. `make_column_selector`를 쓰면 이름 대신 자료형으로 열을 고를 수 있습니다. `OneHotEncoder`는 결측치도 범주 하나로 치므로 범주형 열은 따로 채우지 않습니다. 원-핫 열은 표준화하지 않고 0과 1로 둡니다. 드문 범주의 1이 아주 큰 값으로 부풀기 때문입니다. 전처리가 달라졌으니 `alpha`도 교차 검증으로 다시 골라 두었습니다.

# %%
from sklearn.compose import ColumnTransformer, make_column_selector
from sklearn.impute import SimpleImputer
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder, StandardScaler

number_steps = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
one_hot = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
by_dtype = ColumnTransformer(
    [
        ("numbers", number_steps, make_column_selector(dtype_include="number")),
        ("categories", one_hot, make_column_selector(dtype_exclude="number")),
    ]
)

plain_gaps = gaps_of(make_pipeline(by_dtype, Lasso(alpha=0.0005)))
featured = make_pipeline(FunctionTransformer(add_features), by_dtype)
lasso_gaps = gaps_of(make_pipeline(featured, Lasso(alpha=0.0005)))
print(f"전처리만 바꾸면: RMSE {np.sqrt((plain_gaps**2).mean()):.3f}")
feature_gains = fold_gains("특성을 더하면", plain_gaps, lasso_gaps)

# %% [markdown]
# 전처리만 바꾸어서는 0.112 그대로이고, 특성을 더하자 여섯 폴드 모두에서 오차가 줄었습니다. 줄어든 폭 0.0045는 표준오차 0.0015의 세 배쯤입니다.
#
# ## 3. 재료 둘: 배운 범위 밖으로 나가지 않기
#
# 07강에서 뺀 아주 큰 집 네 채는 모델에게 얼마나 낯설까요? 남은 훈련 데이터의 최댓값과 견주어 봅니다.

# %%
all_houses = load("house_prices_train").drop(columns="Id")
all_log_price = np.log1p(all_houses.pop("SalePrice"))
is_large = all_houses["GrLivArea"] > 4000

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
# 우리의 폴드에는 이런 집이 없어서 교차 검증 점수로는 자르기의 이득이 드러나지 않습니다. 근거가 네 채뿐이니 늘 이득이라고 할 수도 없습니다. 범위 자르기는 점수를 올리는 방법이라기보다, 드물게 나오는 큰 실수에 대비해 들어 두는 보험입니다.

# %% exercise="clip_to_training"

# %% [markdown]
# ## 4. 재료 셋: 다르게 틀리는 모델 섞기
#
# 여러 모델의 예측을 평균하는 것을 **블렌딩**(blending)이라고 합니다. 여러 모델을 함께 쓰는 **앙상블**(ensemble) 가운데 가장 단순한 방법입니다. 집 두 채에서 오차가 +2와 −2인 모델이 있다고 합시다. 똑같이 +2와 −2로 틀리는 모델과 섞으면 오차는 그대로이고, −2와 +2로 틀리는 모델과 섞으면 0이 됩니다. 세 모델의 RMSE는 모두 2로 같은데도 그렇습니다.

# %% exercise="pick_blend_partner"

# %% [markdown]
# 01강의 `SVC`에는 회귀용 짝인 `SVR`이 있습니다. RBF 커널로 비슷한 집들의 가격을 참고해 휘어진 관계를 배웁니다. `C`는 01강에서와 같고, `gamma`는 클수록 가까운 집만 참고하며, `epsilon`보다 작은 오차는 눈감아 줍니다. 아래 설정은 훈련 파일의 교차 검증으로 미리 골라 둔 것입니다.

# %%
from sklearn.svm import SVR

svr_gaps = gaps_of(make_pipeline(featured, SVR(C=1, gamma=0.004, epsilon=0.04)))
print(f"SVR 혼자: RMSE {np.sqrt((svr_gaps**2).mean()):.4f}")
print(f"두 모델의 오차의 상관계수: {lasso_gaps.corr(svr_gaps):.2f}")
blend_gains = fold_gains("라쏘와 반반 섞으면", lasso_gaps, (lasso_gaps + svr_gaps) / 2)
plot_shared_errors(lasso_gaps, svr_gaps)

# %% [markdown]
# SVR은 혼자서는 라쏘보다 평균 오차가 큰데도, 섞은 모델은 둘 다보다 작습니다. 다만 오차의 상관계수가 0.89나 됩니다. 한 모델이 틀린 집은 다른 모델도 대개 같은 쪽으로 틀리니 지워지는 몫이 적습니다. 줄어든 폭 0.0020은 표준오차 0.0012의 두 배에 못 미칩니다. **이 여섯 폴드만으로는 섞은 모델이 라쏘보다 낫다고 가릴 수 없습니다.**
#
# 파이프라인 안에서는 `VotingRegressor([("이름", 모델), ("이름", 모델)])`이 모델을 각각 학습시켜 예측을 평균해 줍니다. `sklearn.ensemble`에 있습니다.

# %% exercise="house_blend_prices"

# %% [markdown]
# ## 5. 종합 과제
#
# 재료는 다 모였습니다. 11강의 사다리를 아래 칸부터 하나씩 올라가도 좋고, 전혀 다른 모델을 가져와도 좋습니다.

# %% exercise="house_capstone"

# %% [markdown]
# 세 재료를 모두 이은 풀이는 `solution("house_capstone")`으로 볼 수 있습니다. 그 모델을 `course_model()`로 받아 출발점과 견줍니다.

# %%
from splitfirst.datasets.house_model import course_model

course_gaps = gaps_of(course_model())
course_gains = fold_gains("풀이", start_gaps, course_gaps)
print(f"빗나간 비율의 중앙값: {np.expm1(course_gaps).abs().median():.0%}")
plot_fold_gains(
    {"특성 더하기": feature_gains, "SVR과 섞기": blend_gains, "11강의 라쏘 → 풀이": course_gains},
    "특성의 이득은 꾸준하고 섞기의 이득은 불확실합니다",
)

# %% [markdown]
# RMSE는 0.106, 빗나간 비율의 중앙값은 5%입니다. 출발점과의 차이 0.0056은 표준오차 0.0025의 두 배를 겨우 넘고, 두 폴드에서는 라쏘가 낫습니다. 하나를 내야 하니 평균이 작은 쪽을 고르지만, 확실히 이겼다고 할 만한 차이는 아닙니다. 게다가 같은 폴드로 특성과 설정을 견준 끝에 고른 값이므로 조금 낙관적입니다. 그 폴드에는 종합 과제의 채점용 집도 들어 있었으니, 풀이가 종합 과제에서 받은 점수도 마찬가지입니다.
#
# 낯선 집에는 어떨까요? 두 모델을 훈련 데이터 전체로 학습시킨 뒤, 훈련 데이터에서 가장 넓은 집의 면적들을 최대 두 배까지 부풀려 봅니다.

# %%
finalists = {
    "11강의 라쏘": chosen_lasso.fit(houses, log_price),
    "풀이": course_model().fit(houses, log_price),
}
grown = houses.loc[[houses["GrLivArea"].idxmax()] * 26].reset_index(drop=True)
for column in ["GrLivArea", "1stFlrSF", "2ndFlrSF", "TotalBsmtSF", "BsmtFinSF1"]:
    grown[column] = grown[column] * np.linspace(0.75, 2, 26)

grown_prices = {name: np.expm1(fitted.predict(grown)) for name, fitted in finalists.items()}
plot_growth(grown["GrLivArea"], grown_prices, largest_area, "풀이는 큰 집에서도 튀지 않습니다")

# %% [markdown]
# 라쏘는 치솟지만 풀이는 평평해집니다. 학습에서 뺀 네 채에는 얼마를 부르는지도 봅시다. 단위는 만 달러입니다.

# %%
large = all_houses.loc[is_large, ["GrLivArea", "SaleCondition"]]
large["실제"] = np.expm1(all_log_price[is_large]) / 10_000
for name, fitted in finalists.items():
    large[name] = np.expm1(fitted.predict(all_houses[is_large])) / 10_000
large.round()

# %% [markdown]
# 싸게 팔린 두 채는 다 짓기 전에 계약한 거래(`Partial`)입니다. 풀이도 이 집들을 맞히지는 못하지만 라쏘보다는 훨씬 덜 틀립니다. 그 대가로 정말 비싼 두 채는 실제보다 낮게 부릅니다. 범위 자르기를 넣기로 한 근거가 바로 이 네 채이므로, 이 표를 새 집에서의 성적으로 읽어서는 안 됩니다.
#
# 단계가 이만큼 늘었으니 제출하기 전에 누수 검사 `check_leaks`에도 넣어 봅니다. 종합 과제에서 만든 자기 모델도 같은 방법으로 검사할 수 있습니다.

# %%
from splitfirst import check_leaks

final_run = """import numpy as np
from splitfirst import load
from splitfirst.datasets.house_model import course_model
train, test = load("house_prices_train"), load("house_prices_test")
train = train[train["GrLivArea"] <= 4000]
X, y = train.drop(columns=["Id", "SalePrice"]), np.log1p(train["SalePrice"])
prices = np.expm1(course_model().fit(X, y).predict(test.drop(columns="Id")))
"""
check_leaks(code=final_run)

# %% [markdown]
# 테스트 파일의 값을 바꿔도 모델이 배우는 것은 달라지지 않았습니다. 4,000제곱피트라는 경계는 숫자로 적어 두었으므로 검사가 그 출처를 알 수 없습니다. 07강에서 본 대로 이 데이터를 정리한 De Cock이 권한 값입니다. 범위 자르기를 넣을지처럼 사람이 내린 결정도 검사에는 보이지 않으니, 무엇을 보고 정했는지는 스스로 따져야 합니다.

# %% exercise="house_hidden_leak"

# %% [markdown]
# ## 6. 제출 파일
#
# 테스트 파일에는 정답이 없어 채점은 못 해도, 예측이 말이 되는지는 볼 수 있습니다. 로그를 되돌리지 않았거나 전처리가 어긋난 사고는 대개 여기서 드러납니다. 이 점검은 코드의 잘못을 찾는 데만 쓰고, 모델을 고르는 데는 쓰지 않습니다.

# %% exercise="prices_to_review"

# %% [markdown]
# 제출 파일은 첫 줄이 `Id,SalePrice`이고 그 아래에 집마다 한 줄씩 있는 CSV입니다. `to_csv`에 파일 이름을 주면 저장하고, 주지 않으면 저장될 내용을 문자열로 보여 줍니다. 흔히 만드는 잘못된 파일을 먼저 봅시다.

# %%
careless = pd.DataFrame({"SalePrice": [11.7, 12.0]})  # 지어낸 모델의 출력 그대로
print(careless.to_csv(lineterminator="\n"))

# %% [markdown]
# 잘못이 셋입니다. 어느 집인지 알려 줄 `Id`가 없고, 그 자리에 인덱스가 이름 없는 열로 끼어들었고, 집값이 12달러입니다. 인덱스는 `to_csv`에 `index=False`를 주면 빠집니다.

# %% exercise="house_submission"

# %% [markdown]
# 풀이의 예측은 분포도 훈련 데이터의 가격과 닮았습니다.

# %%
new_prices = np.expm1(finalists["풀이"].predict(new_houses))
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
# 모델을 바꿔 파일을 새로 만들 때마다 `check_submission`으로 같은 검사를 할 수 있습니다. 첫 줄, 빠지거나 겹친 `Id`, 결측치, 로그 스케일에 남은 가격처럼 Kaggle이 거절하거나 크게 감점할 곳을 찾아 줍니다. 위 연습을 아직 풀지 않았다면 파일이 없다고 나옵니다.

# %%
check_submission("submission.csv")

# %% [markdown]
# 이 파일을 Kaggle의 "House Prices - Advanced Regression Techniques" 대회에 올리면 점수가 나옵니다. 11강에서 본 대로 교차 검증의 0.106보다는 나쁠 가능성이 큽니다. 그 점수를 보며 모델을 고치기를 되풀이하면 테스트 데이터로 모델을 고르는 셈이니, 고르는 일은 계속 교차 검증에 맡기세요.
#
# ## 정리
#
# 머리말의 라쏘에서 오차를 가장 뚜렷하게 줄인 것은 더 복잡한 모델이 아니라 더 좋은 특성이었습니다. 섞기의 이득은 운과 가리기 어려울 만큼 작았고, 범위 자르기는 점수가 아니라 드문 큰 실수를 막으려고 넣었습니다. 제출한 모델의 각 단계가 어느 행에서 배웠는지 짚어 보면 이렇습니다.
#
# | 단계 | 배운 것 | 배운 행 |
# |:--|:--|:--|
# | 특성 만들기, 로그 취하기 | 없음 | 없음 |
# | 대체, 범위 자르기, 표준화, 인코딩 | 중앙값, 범위, 평균과 표준편차, 범주 | 훈련 데이터 |
# | 라쏘와 SVR | 계수, 서포트 벡터 | 훈련 데이터 |
# | 로그를 취할 열 고르기 | 열마다의 왜도 | 훈련 데이터 |
# | 특성, 모델, 하이퍼파라미터 고르기 | 후보의 순위 | 훈련 파일 안의 검증 폴드 |
# | 범위 자르기를 넣기로 한 결정 | 큰 집에서 예측이 튄다는 것 | 훈련 파일의 큰 집 네 채 |
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | 로그를 취할 열을 표마다 고르기 | 같은 열의 뜻이 두 표에서 달라집니다 | 훈련 데이터에서 한 번만 고르기 |
# | 새 열을 `ColumnTransformer`에 적지 않기 | 오류 없이 버려집니다 | 이름을 더하거나 자료형으로 고르기 |
# | Kaggle 점수를 보며 설정 고르기 | 테스트 데이터에 모델을 맞춥니다 | 교차 검증으로 고르기 |
# | `predict`의 결과를 그대로 제출 | 12달러짜리 집이 됩니다 | `np.expm1(예측)` |
# | `test.dropna()` | `Id`가 모자라 거절됩니다 | 지우지 말고 채우기 |
# | `to_csv("submission.csv")` | 인덱스 열이 끼어듭니다 | `index=False` |
#
# ### 시험에서는
#
# 빅데이터분석기사 작업형 2가 이 강의와 같은 모양입니다. 타깃이 있는 훈련 파일과 없는 평가용 파일을 받아, 방법은 자유롭게 골라 예측을 `result.csv`로 저장합니다. 열은 `pred` 하나이고 `Id`가 없으므로 행의 수와 순서를 지키는 것이 더욱 중요하며, `index=False`도 똑같이 필요합니다. 응시자들의 공개 후기에 따른 것이므로 최신 공고를 꼭 확인하세요.
#
# 원본 파일에서 제출까지 한 바퀴를 돌았습니다. 다음의 [[11r]]에서는 이 단원의 방법을 집값이 아닌 표에 스스로 골라 써 봅니다.
