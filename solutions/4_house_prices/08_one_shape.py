# %% [markdown]
# 07강에서 빈칸을 모두 채운 두 표는 열이 78개로 같습니다. 그런데 똑같은 코드로 인코딩하고 나면 훈련 데이터는 248열, 테스트 데이터는 236열이 됩니다. 모자란 열을 채워 개수만 맞추면 모델에 넣어도 될까요?
#
# 이번에는 06강에서 몇 열짜리 표로 익힌 도구를 실제 표 전체에 써서, 두 표를 모델이 받을 수 있는 숫자로 바꿉니다. 먼저 손으로 한 단계씩 하면서 어디서 어긋나는지 보고, 그다음 같은 일을 파이프라인 하나에 맡깁니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 열의 뜻에 따라 그대로 둘지, 번호를 매길지, 원-핫 인코딩할지 정합니다.
# - 두 표의 열을 이름, 개수, 순서까지 맞추고 검사합니다.
# - 직접 만든 규칙까지 넣어, 파일을 읽은 그대로 받는 전처리 파이프라인을 만듭니다.
#
# 05강의 파이프라인과 06강의 인코더를 알고 있어야 하며, 70분쯤 걸립니다. 07강을 마친 표는 `house_steps`에서 받아 오므로 07강을 다시 실행할 필요는 없습니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from splitfirst import data_path, lookup, setup
from splitfirst.datasets import house_steps
from splitfirst.figures import lesson08 as figures
from splitfirst.figures.style import TRAIN

setup()

# %%
houses_train, houses_test = house_steps.filled()
log_price = house_steps.log_price()
dollars = np.expm1(log_price)
print(houses_train.shape, houses_test.shape)
print("문자열 열:", houses_train.select_dtypes(exclude="number").shape[1])

# %% [markdown]
# ## 1. 자료형이 아니라 뜻으로 가르기
#
# 문자열 열 42개만 인코딩하면 될 것 같지만, 06강에서 보았듯이 숫자로 적혔다고 모두 양은 아닙니다. 주택 유형 코드 `MSSubClass`가 그렇고, 팔린 달 `MoSold`도 12월이 6월의 두 배가 아닙니다.
#
# 좋고 나쁨의 순서가 있는 **순서형** 열에는 번호를 매기고, 순서가 없는 **명목형** 열은 원-핫 인코딩합니다. 아래 두 목록에 없는 열은 숫자 그대로 둡니다. 팔린 해 `YrSold`는 다섯 가지뿐이어서 해마다의 사정을 따로 배우도록 명목형에 넣었습니다.

# %%
ordinal = ["OverallQual", "OverallCond", "ExterQual", "ExterCond", "KitchenQual", "HeatingQC"]
ordinal += ["BsmtQual", "BsmtCond", "BsmtExposure", "BsmtFinType1", "BsmtFinType2"]
ordinal += ["GarageFinish", "GarageQual", "GarageCond", "FireplaceQu", "PoolQC", "Fence"]
ordinal += ["LotShape", "LandSlope", "Electrical", "Functional", "PavedDrive"]

# %%
nominal_names = ["MSSubClass", "MSZoning", "Street", "Alley", "LandContour", "LotConfig"]
nominal_names += ["Neighborhood", "Condition1", "Condition2", "BldgType", "HouseStyle"]
nominal_names += ["RoofStyle", "RoofMatl", "Exterior1st", "Exterior2nd", "MasVnrType"]
nominal_names += ["Foundation", "Heating", "CentralAir", "GarageType", "MiscFeature"]
nominal_names += ["SaleType", "SaleCondition", "MoSold", "YrSold"]
print(f"순서형 {len(ordinal)}열, 명목형 {len(nominal_names)}열")

# %% [markdown]
# ## 2. 등급에 번호 매기기
#
# 이 대회의 흔한 풀이는 순서형 열마다 `LabelEncoder`를 하나씩 씁니다. 훈련 데이터로 `fit`하고 테스트 데이터는 `transform`만 합니다. 테스트 데이터에 처음 보는 등급이 있으면 오류가 나겠지만, 이 22개 열에는 없습니다.

# %%
from sklearn.preprocessing import LabelEncoder

graded_train, graded_test = houses_train.copy(), houses_test.copy()
for name in ordinal:
    labeller = LabelEncoder().fit(houses_train[name])
    graded_train[name] = labeller.transform(houses_train[name])
    graded_test[name] = labeller.transform(houses_test[name])

# %% exercise="repair_grade_refit"

# %% [markdown]
# 실제 표로 돌아갑니다. `LabelEncoder`가 매긴 번호는 두 표에서 서로 맞지만, 06강에서 본 문제가 남아 있습니다. 번호를 등급의 뜻과 나란히 놓아 봅니다.

# %%
lookup("KitchenQual")

# %%
print("LabelEncoder의 순서:", *LabelEncoder().fit(houses_train["KitchenQual"]).classes_)
figures.plot_grade_orders(houses_train["KitchenQual"], dollars, ["Fa", "TA", "Gd", "Ex"])

# %% [markdown]
# `LabelEncoder`는 등급의 뜻을 모르고 알파벳순으로 번호를 매깁니다. 가장 좋은 `Ex`가 0이고 가장 나쁜 `Fa`가 1입니다. 이 열만 운이 나빴을까요? 데이터 설명서의 등급 순서를 옮겨 둔 `GRADE_ORDERS`와 견주어 봅니다. 처음부터 숫자인 `OverallQual`과 `OverallCond`를 뺀 20개 열이 들어 있습니다.

# %%
grade_orders = house_steps.GRADE_ORDERS
intact = []
for name, ranking in grade_orders.items():
    present = [grade for grade in ranking if grade in set(houses_train[name])]
    if sorted(present) in (present, present[::-1]):  # 방향만 뒤집힌 것은 봐줍니다
        intact.append(name)
print(f"20개 가운데 {len(grade_orders) - len(intact)}개가 뒤섞임, 멀쩡한 열: {intact}")

# %% [markdown]
# 20개 가운데 18개의 순서가 뒤섞입니다. 순서를 살리려면 직접 알려 주어야 합니다. 딕셔너리 20개를 손으로 적을 필요는 없습니다. `enumerate`는 리스트의 값에 0부터 번호를 붙여 주고, `{키: 값 for ...}`는 리스트를 한 줄로 만들 때처럼 딕셔너리를 만듭니다.

# %%
slope_codes = {grade: number for number, grade in enumerate(grade_orders["LandSlope"])}
slopes = pd.Series(["Gtl", "Sev", "Mod"]).map(slope_codes)
print(slope_codes)
print("한 번 map:", slopes.tolist(), " 두 번 map:", slopes.map(slope_codes).tolist())

# %% [markdown]
# 이미 번호가 된 열에 `map`을 한 번 더 하면 열이 통째로 빕니다. 이 강의에서 단계마다 결과를 새 이름에 담는 까닭입니다. 그러면 셀을 몇 번 다시 실행해도 결과가 같습니다.

# %% exercise="apply_grade_orders"

# %% [markdown]
# 손으로 만드는 표는 흔한 풀이와 견줄 수 있게 알파벳순 번호 그대로 끝까지 가겠습니다. 순서는 5절의 파이프라인에서 바로잡습니다.
#
# ## 3. 원-핫 인코딩과 열 맞추기
#
# 명목형 25개 열을 두 표에서 각각 인코딩합니다.

# %%
wide_train = pd.get_dummies(graded_train, columns=nominal_names, dtype=int)
wide_test = pd.get_dummies(graded_test, columns=nominal_names, dtype=int)
print(wide_train.shape, wide_test.shape)

# %% [markdown]
# 12열이 차이 나니 12열을 더하면 될까요? 개수가 아니라 이름을 견주어야 압니다. 이름들을 `set`으로 감싸 집합으로 만들면 뺄셈을 할 수 있습니다. `{"a", "b"} - {"b", "c"}`는 앞의 집합에만 있는 `{"a"}`입니다. 작은 표에서 먼저 해 보세요.

# %% exercise="columns_to_fix"

# %% [markdown]
# 이제 실제 두 표입니다.

# %%
train_only = sorted(set(wide_train.columns) - set(wide_test.columns))
test_only = sorted(set(wide_test.columns) - set(wide_train.columns))
print(f"훈련 데이터에만 {len(train_only)}열, 테스트 데이터에만 {test_only}")

# %%
wide_train[train_only].sum().sort_values().plot.barh(color=TRAIN, figsize=(6.4, 3.8))
plt.title("훈련 데이터에만 있는 열은 모두 드문 범주입니다")
plt.xlabel("훈련 데이터에서 그 범주에 속한 집의 수 (채)")
plt.ylabel("원-핫 열")
plt.show()

# %% [markdown]
# 실제로는 13열이 모자라고 1열이 남습니다. 금속 지붕처럼 몇 채뿐인 범주가 우연히 한쪽에만 들어간 탓입니다. 기준은 언제나 훈련 데이터입니다. 모자란 열은 "그런 집이 없다"는 뜻이니 0으로 채워 더하고, 모델이 배울 수 없었던 `MSSubClass_150`은 버립니다.

# %%
test_patched = wide_test.drop(columns=test_only)
for name in train_only:
    test_patched[name] = 0
print(wide_train.shape, test_patched.shape)
print("열 이름이 모두 같은가?", set(wide_train.columns) == set(test_patched.columns))

# %% [markdown]
# 개수도 이름도 같아졌습니다. 다만 새로 더한 열은 표의 맨 뒤에 붙었습니다.

# %% exercise="predict_moved_columns"

# %% [markdown]
# 같은 자리의 이름끼리 비교해서 세어 봅니다.

# %%
print("자리가 다른 열:", (wide_train.columns != test_patched.columns).sum())
figures.plot_column_places(wide_train.columns, test_patched.columns)

# %% [markdown]
# 13열을 뒤에 붙였을 뿐인데 122열의 자리가 다릅니다. 모델은 몇 번째 열에 얼마를 곱할지만 기억하므로, 밀린 열에는 다른 열의 계수가 곱해집니다. 예측이 얼마나 달라지는지 05강에서 쓴 선형 모델 `Ridge`로 재어 봅니다. 비교할 상대는 더하기, 버리기, 순서 맞추기를 한 번에 하는 `reindex`로 맞춘 표입니다.

# %%
from sklearn.linear_model import Ridge

aligned_test = wide_test.reindex(columns=wide_train.columns, fill_value=0)
ridge = Ridge().fit(wide_train.to_numpy(), log_price)
in_order = ridge.predict(aligned_test.to_numpy())
out_of_order = ridge.predict(test_patched.to_numpy())  # 일부러 틀리게 썼습니다

# %%
price_gaps = np.abs(np.expm1(out_of_order) - np.expm1(in_order))
print(f"두 예측의 차이: 중앙값 약 {round(np.median(price_gaps), -3):,.0f}달러")
figures.plot_two_predictions(in_order, out_of_order)

# %% [markdown]
# 오류도 경고도 없이 예측이 보통 38,000달러쯤 달라졌습니다. 더 곤란한 것은 틀린 예측도 집값처럼 보인다는 점입니다. 정답이 없는 테스트 데이터에서는 제출하고 나서야 알게 됩니다. 배열로 바꾸지 않고 DataFrame으로 학습하고 예측했다면 scikit-learn이 이름을 보고 막아 주었을 것입니다.

# %%
try:
    Ridge().fit(wide_train, log_price).predict(test_patched)
except ValueError as error:
    print(error)

# %% exercise="repair_column_order"

# %% exercise="same_columns"

# %% [markdown]
# ## 4. 눈금 맞추기
#
# 수천 제곱피트의 면적과 0 아니면 1인 열이 한 표에 있습니다. 10강에서 배울 모델은 열의 눈금에 민감하므로 표준화합니다. 스케일러도 `fit`할 때와 같은 열을 받아야 하므로 열을 맞춘 표를 넣습니다. `set_output(transform="pandas")`를 붙이면 결과가 배열 대신 열 이름이 있는 DataFrame으로 나옵니다.

# %%
from sklearn.preprocessing import StandardScaler

house_scaler = StandardScaler().set_output(transform="pandas").fit(wide_train)
scaled_train = house_scaler.transform(wide_train)
scaled_test = house_scaler.transform(aligned_test)
print(scaled_train.shape, scaled_test.shape)
figures.plot_spreads(wide_train, scaled_train)

# %% [markdown]
# 손으로 만든 표가 완성되었습니다. 이 두 표는 `house_steps.scaled()`로 언제든 다시 받을 수 있습니다.

# %% exercise="encode_align_scale"

# %% [markdown]
# ## 5. 파이프라인 하나로
#
# 내일 집 한 채를 더 예측하려면 07강부터 흩어져 있는 최빈값, 동네별 중앙값, 인코더 22개, 열 목록, 스케일러를 모두 챙겨 같은 순서로 적용해야 합니다. 교차 검증을 하려면 그것을 폴드마다 다시 배워야 합니다. 이 일을 파이프라인에 맡기겠습니다.

# %%
figures.plot_steps()

# %% [markdown]
# ### 내 규칙을 변환기로
#
# `fit`과 `transform`이 있는 전처리 객체를 **변환기**(transformer)라고 합니다. 동네별 중앙값으로 채우는 변환기는 scikit-learn에 없으니 직접 만듭니다. `class`는 새로운 종류의 객체를 정의하는 문법이고, 그 안의 함수에서 `self`는 객체 자신입니다. 07강의 `fill_frontage`를 배우는 부분과 적용하는 부분으로 나누어 적으면 됩니다.

# %%
from sklearn.base import BaseEstimator, TransformerMixin


class FrontageImputer(TransformerMixin, BaseEstimator):
    def fit(self, X, y=None):
        self.medians_ = X.groupby("Neighborhood")["LotFrontage"].median()
        self.overall_ = X["LotFrontage"].median()
        return self

    def transform(self, X):
        nearby = X["Neighborhood"].map(self.medians_)
        return X.assign(LotFrontage=X["LotFrontage"].fillna(nearby).fillna(self.overall_))


# %% [markdown]
# `fit`은 배운 값을 `self`에 적어 두고 자신을 돌려줍니다. `transform`은 적어 둔 값을 읽기만 합니다. 괄호 안의 두 클래스는 `fit_transform`과 복제 기능을 물려주고, 쓰지 않는 `y=None`은 파이프라인이 모든 단계에 타깃을 건네기 때문에 받아 둡니다. 파일을 새로 읽어, 처음 보는 동네가 든 지어낸 표로 시험해 봅니다.

# %%
raw_train = pd.read_csv(data_path("house_prices_train"))
raw_test = pd.read_csv(data_path("house_prices_test"))
raw_x = raw_train[raw_train["GrLivArea"] <= 4000].drop(columns="SalePrice")

newcomers = pd.DataFrame({"Neighborhood": ["BrDale", "NoRidge", "새 동네"], "LotFrontage": np.nan})
FrontageImputer().fit(raw_x).transform(newcomers)

# %% exercise="make_area_clipper"

# %% [markdown]
# ### 채우는 단계와 인코딩하는 단계
#
# 나머지 빈칸은 `ColumnTransformer`로 채웁니다. 열 목록은 07강에서 만든 것입니다. 다음 단계가 열을 이름으로 찾을 수 있도록 결과를 DataFrame으로 받고, 이름 앞에 `none__` 같은 접두어가 붙지 않게 `verbose_feature_names_out=False`를 줍니다. `keep_empty_features=True`는 수영장 있는 집이 하나도 없는 폴드에서도 그 열을 남깁니다.

# %%
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer

write_none = SimpleImputer(strategy="constant", fill_value="None", keep_empty_features=True)
fillers = [
    ("none", write_none, house_steps.NONE_COLUMNS),
    ("zero", SimpleImputer(strategy="constant", fill_value=0), house_steps.ZERO_COLUMNS),
    ("mode", SimpleImputer(strategy="most_frequent"), house_steps.MODE_COLUMNS),
]
fill_step = ColumnTransformer(fillers, remainder="passthrough", verbose_feature_names_out=False)
fill_step = fill_step.set_output(transform="pandas")

# %% [markdown]
# 인코딩 단계에서는 등급의 순서를 바로잡습니다. `OrdinalEncoder`의 `categories`에 열마다 순서 목록을 하나씩 줍니다. `OneHotEncoder`는 훈련 데이터의 범주를 기억했다가 언제나 같은 열을 만들므로 열 맞추기가 따로 필요 없습니다. 변환기 자리에 적은 `"passthrough"`는 그대로 내보내라는 뜻입니다.

# %%
from sklearn.preprocessing import OneHotEncoder, OrdinalEncoder

numeric = [
    name for name in houses_train.columns if name not in nominal_names and name not in grade_orders
]
encoders = [
    ("number", "passthrough", numeric),
    ("grade", OrdinalEncoder(categories=list(grade_orders.values())), list(grade_orders)),
    ("one_hot", OneHotEncoder(handle_unknown="ignore", sparse_output=False), nominal_names),
]
encode_step = ColumnTransformer(encoders, verbose_feature_names_out=False)

# %% [markdown]
# `fill_step`에는 `remainder="passthrough"`가 있고 `encode_step`에는 없습니다. `fill_step`에서 빠뜨리면 면적처럼 빈칸이 없는 열이 모두 사라집니다. `encode_step`에서는 일부러 뺐습니다. 세 목록 어디에도 없는 `Id`와 `Utilities`가 여기서 버려집니다.

# %% exercise="make_grade_encoder"

# %% [markdown]
# ### 이어 붙이고 확인하기
#
# 네 단계를 잇고, 빈칸과 문자열이 그대로인 표를 넣습니다.

# %%
from sklearn.pipeline import Pipeline

steps = [("frontage", FrontageImputer()), ("fill", fill_step), ("encode", encode_step)]
preprocessor = Pipeline(steps + [("scale", StandardScaler())])
print("훈련 데이터:", preprocessor.fit_transform(raw_x).shape)
print("테스트 데이터:", preprocessor.transform(raw_test).shape)
print("집 한 채:", preprocessor.transform(raw_test.head(1)).shape)

# %% [markdown]
# 집이 한 채뿐이어도 248열입니다. 손으로 만든 표와 값도 같은지, 열 이름으로 짝을 지어 비교합니다.

# %%
out_names = preprocessor["encode"].get_feature_names_out()
test_piped = pd.DataFrame(preprocessor.transform(raw_test), columns=out_names)
differing = [name for name in out_names if not np.allclose(test_piped[name], scaled_test[name])]
print(f"값이 같은 열: {len(out_names) - len(differing)}개, 다른 열: {len(differing)}개")
print("다른 열은 모두 등급 열인가?", set(differing) <= set(grade_orders))

# %% [markdown]
# 다른 것은 순서를 바로잡은 등급 열뿐입니다. 뒤섞였던 18개에, 방향이 거꾸로였던 `LandSlope`를 더해 19개입니다. 이제 뒤에 모델만 붙이면 가공하지 않은 표로 누수 없이 교차 검증을 할 수 있습니다.

# %%
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline

folds = KFold(5, shuffle=True, random_state=0)
scores = cross_val_score(make_pipeline(preprocessor, Ridge()), raw_x, log_price, cv=folds)
print("폴드별 R²:", scores.round(2))

# %% [markdown]
# 파이프라인 밖에 남은 일은 둘입니다. 이상치 네 채를 빼는 일은 훈련 데이터에만 하는 데다 타깃의 행도 함께 빼야 해서 변환기로 만들지 않습니다. 타깃의 `log1p`와 `expm1`도 특성의 변환이 아니므로 따로 합니다. 이 파이프라인은 `house_steps.make_preprocessor()`로 언제든 다시 받을 수 있습니다.
#
# 채우는 규칙이 단순하다면 `ColumnTransformer` 하나로도 충분합니다. 한 갈래에서 두 가지 일을 차례로 하려면 변환기 자리에 `make_pipeline(채우기, 인코딩)`처럼 작은 파이프라인을 넣습니다. 처음 보는 표를 만났을 때 출발점으로 삼기 좋은 꼴이니 직접 만들어 보세요.

# %% exercise="make_house_steps"

# %% [markdown]
# ## 정리
#
# 개수만 맞추어서는 안 됩니다. 두 표가 같은 모양이라는 것은 **같은 자리의 같은 숫자가 같은 뜻**이라는 말입니다. 그러려면 등급의 번호, 열의 이름과 순서, 눈금을 모두 훈련 데이터에서 한 번만 정하고 테스트 데이터는 거기에 맞추기만 해야 합니다.
#
# 손으로 할 때는 인코딩, 열 맞추기, 표준화의 순서를 지키고 마지막에 열을 검사합니다. 파이프라인은 이 모두를 `fit` 한 번에 기억하고, scikit-learn에 없는 규칙도 `fit`과 `transform`으로 나누어 적으면 함께 넣을 수 있습니다.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | 코드가 숫자인 표에 `pd.get_dummies(df)` | 코드가 양으로 읽힙니다 | `columns=`에 이름을 적습니다 |
# | 등급에 `LabelEncoder` | 알파벳순 번호가 붙습니다 | `map`이나 `categories=` |
# | `map`이 든 셀을 두 번 실행 | 열이 모두 `NaN`이 됩니다 | 원래 표에서 다시 시작합니다 |
# | 모자란 열을 뒤에 붙이기만 함 | 열이 밀려 예측이 틀립니다 | `reindex(columns=..., fill_value=0)` |
# | `OneHotEncoder()` 그대로 | 새 범주에서 멈춥니다 | `handle_unknown="ignore"` |
# | `ColumnTransformer`에 일부 열만 적기 | 나머지 열이 사라집니다 | `remainder="passthrough"` |
#
# ### 시험에서는
#
# 빅데이터분석기사 작업형 2는 이 강의처럼 훈련 파일과 평가용 파일을 따로 줍니다. `get_dummies`를 각각 했다면 `reindex` 한 줄을 잊지 말고, 예측하기 전에 두 표의 `columns`를 비교하세요. AICE Associate의 예제 문제는 표 하나를 `get_dummies`로 인코딩한 뒤에 나누므로 열이 어긋나지 않지만, 인코딩할 열은 문제에 적힌 대로 골라야 합니다. 모두 응시자들의 공개 후기에 따른 것이므로 최신 공고를 꼭 확인하세요.
#
# 열이 248개나 되었습니다. 이것이 모두 필요할까요? 다음 강의 [[09]]에서 쓸모 있는 특성을 고르는 법을 배우고, 11강에서 이 표로 돌아옵니다.
