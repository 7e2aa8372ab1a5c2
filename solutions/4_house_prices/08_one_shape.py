# %% [markdown]
# 07b강에서 결측치를 모두 채운 두 표는 열이 78개로 같습니다. 그런데 똑같은 코드로 인코딩하고 나면 훈련 데이터는 248열, 테스트 데이터는 236열이 됩니다. 모자란 열을 채워 개수만 맞추면 모델에 넣어도 될까요?
#
# 06강의 도구를 실제 표 전체에 써 봅니다. 먼저 손으로 하면서 어디서 어긋나는지 보고, 그다음 같은 일을 파이프라인 하나에 맡깁니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 두 표의 열을 이름, 개수, 순서까지 맞추고 검사합니다.
# - 내 규칙을 `fit`과 `transform`이 있는 클래스로 만듭니다.
# - 파일을 읽은 그대로 받는 전처리 파이프라인을 만듭니다.
#
# 파이프라인과 `ColumnTransformer`, 06강의 인코더를 알고 있어야 하며, 60분쯤 걸립니다. 클래스는 몰라도 됩니다. 07b강을 마친 표는 `house_steps`에서 받아 오므로 07b강을 다시 실행할 필요는 없습니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from splitfirst import data_path, setup
from splitfirst.datasets import house_steps
from splitfirst.figures import lesson08 as diagrams
from splitfirst.figures.style import TRAIN

setup()

houses_train, houses_test = house_steps.filled()
log_price = house_steps.log_price()
paid_dollars = np.expm1(log_price)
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

nominal_names = ["MSSubClass", "MSZoning", "Street", "Alley", "LandContour", "LotConfig"]
nominal_names += ["Neighborhood", "Condition1", "Condition2", "BldgType", "HouseStyle"]
nominal_names += ["RoofStyle", "RoofMatl", "Exterior1st", "Exterior2nd", "MasVnrType"]
nominal_names += ["Foundation", "Heating", "CentralAir", "GarageType", "MiscFeature"]
nominal_names += ["SaleType", "SaleCondition", "MoSold", "YrSold"]
print(f"순서형 {len(ordinal)}열, 명목형 {len(nominal_names)}열")

# %% [markdown]
# 이 대회의 흔한 풀이는 순서형 열에 알파벳순으로 번호를 매깁니다. `OrdinalEncoder`에 22개 열을 한꺼번에 주면 열마다 번호표를 하나씩 배웁니다. 처음 보는 등급이 오더라도 멈추지 않게 해 둡니다.

# %%
from sklearn.preprocessing import OrdinalEncoder

labeller = OrdinalEncoder(handle_unknown="use_encoded_value", unknown_value=-1)
graded_train, graded_test = houses_train.copy(), houses_test.copy()
graded_train[ordinal] = labeller.fit_transform(houses_train[ordinal])
graded_test[ordinal] = labeller.transform(houses_test[ordinal])

# %% exercise="repair_grade_refit"

# %% [markdown]
# 번호는 두 표에서 서로 맞지만, 06강에서 본 대로 등급의 뜻과는 맞지 않습니다. 데이터 설명서의 등급 순서를 옮겨 둔 `GRADE_ORDERS`와 견주어 봅니다. 처음부터 숫자인 두 열을 뺀 20개 열이 들어 있습니다.

# %%
grade_orders, intact = house_steps.GRADE_ORDERS, []
for name, ranking in grade_orders.items():
    present = [grade for grade in ranking if grade in set(houses_train[name])]
    if sorted(present) in (present, present[::-1]):  # 방향만 뒤집힌 것은 봐줍니다
        intact.append(name)
print(f"20개 가운데 {len(grade_orders) - len(intact)}개가 뒤섞임, 멀쩡한 열: {intact}")
diagrams.plot_grade_orders(houses_train["KitchenQual"], paid_dollars, ["Fa", "TA", "Gd", "Ex"])

# %% [markdown]
# 20개 가운데 18개의 순서가 뒤섞입니다. 바로잡으려고 딕셔너리 20개를 손으로 적을 필요는 없습니다. `enumerate`는 리스트의 값에 0부터 번호를 붙여 주고, 딕셔너리의 `items()`는 키와 값을 한 쌍씩 꺼내 줍니다. `{키: 값 for ...}`는 리스트를 한 줄로 만들 때처럼 딕셔너리를 만듭니다.

# %%
print(list(enumerate(grade_orders["LandSlope"])))
print({name: len(ranking) for name, ranking in grade_orders.items() if name.startswith("Garage")})

# %% exercise="apply_grade_orders"

# %% [markdown]
# 손으로 만드는 표는 흔한 풀이와 견줄 수 있게 알파벳순 번호 그대로 끝까지 가겠습니다. 순서는 4절의 파이프라인에서 바로잡습니다.
#
# ## 2. 원-핫 인코딩과 열 맞추기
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
print(f"훈련 데이터에만 {len(train_only)}열, 테스트 데이터에만 {len(test_only)}열")

wide_train[train_only].sum().sort_values().plot.barh(color=TRAIN, figsize=(6.4, 3.8))
plt.title("훈련 데이터에만 있는 열은 모두 드문 범주입니다")
plt.xlabel("훈련 데이터에서 그 범주에 속한 집의 수 (채)")
plt.ylabel("원-핫 열")
plt.show()

# %% [markdown]
# 13열이 모자라고 1열이 남습니다. 금속 지붕처럼 몇 채뿐인 범주가 우연히 한쪽에만 들어간 탓입니다. 이렇게 세어 본 것은 무엇이 어긋나는지 보기 위해서이고, 모델에 넣을 열은 테스트 데이터에 무엇이 있든 훈련 데이터의 248열입니다. 남는 열은 버리고, 모자란 열은 0으로 채워 맨 뒤에 붙여 봅시다.

# %% exercise="predict_moved_columns"

# %%
test_patched = wide_test.drop(columns=test_only)
for name in train_only:
    test_patched[name] = 0
print(wide_train.shape, test_patched.shape)
print("자리가 다른 열:", (wide_train.columns != test_patched.columns).sum())
diagrams.plot_column_places(wide_train.columns, test_patched.columns)

# %% [markdown]
# 개수도 이름도 같은데 122열의 자리가 다릅니다. 모델은 몇 번째 열에 얼마를 곱할지만 기억하므로, 밀린 열에는 다른 열의 계수가 곱해집니다. 피해를 재려면 정답이 있어야 하니, 훈련 데이터에서 검증 데이터를 떼어 열을 똑같이 밀어 봅니다.

# %%
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

learning, checking = train_test_split(wide_train, random_state=0)
ridge = Ridge().fit(learning.to_numpy(), log_price[learning.index])
in_order = ridge.predict(checking.to_numpy())
out_of_order = ridge.predict(checking[test_patched.columns].to_numpy())  # 일부러 틀리게 썼습니다
for title, logs in [("제 순서", in_order), ("밀린 순서", out_of_order)]:
    print(f"{title}: MAE {(np.expm1(logs) - paid_dollars[checking.index]).abs().mean():,.0f}달러")
diagrams.plot_two_predictions(in_order, out_of_order)

# %% [markdown]
# 오류도 경고도 없이 오차가 세 배가 되었습니다. 틀린 예측도 집값처럼 보이므로, 정답이 없는 테스트 데이터였다면 제출하고 나서야 알았을 것입니다. 배열로 바꾸지 않고 DataFrame으로 학습하고 예측하면 scikit-learn이 열 이름을 보고 오류를 내 줍니다.

# %%
try:
    Ridge().fit(wide_train, log_price).predict(test_patched)
except ValueError as error:
    print(error)

# %% exercise="repair_column_order"

# %% exercise="same_columns"

# %% [markdown]
# 마지막은 표준화입니다. 수천 제곱피트의 면적과 0 아니면 1인 열이 한 표에 있는데, 10강에서 배울 모델은 열의 스케일에 민감합니다. `set_output(transform="pandas")`를 붙이면 결과가 배열 대신 DataFrame으로 나옵니다. 이렇게 손으로 만든 두 표는 `house_steps.scaled()`로 다시 받을 수 있습니다.

# %%
from sklearn.preprocessing import StandardScaler

aligned_test = wide_test.reindex(columns=wide_train.columns, fill_value=0)
house_scaler = StandardScaler().set_output(transform="pandas").fit(wide_train)
scaled_train = house_scaler.transform(wide_train)
scaled_test = house_scaler.transform(aligned_test)
print(scaled_train.shape, scaled_test.shape)
diagrams.plot_spreads(wide_train, scaled_train)

# %% exercise="encode_align_scale"

# %% [markdown]
# ## 3. 내 규칙을 변환기로
#
# 내일 집 한 채를 더 예측하려면 07b강부터 흩어져 있는 최빈값, 중앙값, 번호표, 열 목록을 모두 챙겨야 하고, 교차 검증을 하려면 폴드마다 다시 배워야 합니다. 파이프라인에 맡기고 싶은데, 동네별 중앙값으로 채우는 단계는 scikit-learn에 없습니다. 네 걸음에 걸쳐 직접 만들어 봅시다.
#
# ### 첫째, 함수 둘과 그 사이의 기억
#
# 07b강의 규칙을 배우는 함수와 적용하는 함수로 나눕니다. 적용하는 쪽은 훈련 데이터를 받지 않고, 배우는 쪽이 돌려준 기억만 받습니다. 표는 지어낸 것입니다.


# %%
def learn_frontage(table):
    by_town = table.groupby("Neighborhood")["LotFrontage"].median()
    return {"by_town": by_town, "overall": table["LotFrontage"].median()}


def apply_frontage(table, memory):
    nearby = table["Neighborhood"].map(memory["by_town"]).fillna(memory["overall"])
    return table["LotFrontage"].fillna(nearby)


old_lots = pd.DataFrame({"Neighborhood": ["A", "A", "B"], "LotFrontage": [20, 40, 80]})
new_lots = pd.DataFrame({"Neighborhood": ["A", "B", "C"], "LotFrontage": np.nan})
apply_frontage(new_lots, learn_frontage(old_lots)).tolist()

# %% [markdown]
# A 동네에는 20과 40의 중앙값인 30이, 처음 보는 C 동네에는 전체 중앙값 40이 들어갔습니다. 훈련 데이터가 아무리 커도 기억할 것은 중앙값 몇 개뿐입니다.

# %% exercise="split_learn_apply"

# %% [markdown]
# ### 둘째, 기억을 지니는 객체
#
# 단계가 많아지면 어느 기억을 어느 함수에 넣을지 헷갈립니다. 함수와 기억을 한데 묶은 것이 **객체**(object)이고, 객체의 설계도가 **클래스**(class)입니다. `class` 아래에 들여 쓴 함수를 **메서드**(method)라고 하는데, 첫 인자 `self`에는 점 앞의 객체가 저절로 들어옵니다. 곧 `city.learn(표)`에서 `self`는 `city`입니다.


# %%
class FrontageRule:
    def learn(self, table):
        self.memory = learn_frontage(table)  # 돌려주는 대신 객체에 적어 둡니다

    def apply(self, table):
        return apply_frontage(table, self.memory)


city, suburb = FrontageRule(), FrontageRule()  # 괄호를 붙여 부를 때마다 새 객체가 생깁니다
city.learn(old_lots)
suburb.learn(old_lots.assign(LotFrontage=[100, 120, 200]))
print("city:", city.apply(new_lots).tolist(), " suburb:", suburb.apply(new_lots).tolist())
diagrams.plot_objects({"city": "A 30, B 80, 전체 40", "suburb": "A 110, B 200, 전체 120"})

# %% [markdown]
# 같은 표를 넣었는데 답이 다릅니다. `self.memory`는 `city`에서는 `city.memory`, `suburb`에서는 `suburb.memory`이기 때문입니다. 이렇게 객체에 붙은 변수를 **속성**(attribute)이라고 합니다. 04강에서 꺼내 본 `statistics_`도 속성입니다.

# %% exercise="make_mode_keeper"

# %% [markdown]
# ### 셋째, fit과 transform의 약속
#
# 지금까지 써 온 스케일러와 인코더가 바로 이런 객체이고, scikit-learn은 이를 **변환기**(transformer)라고 부릅니다. 같은 약속을 따르면 됩니다. 메서드의 이름은 `fit`과 `transform`으로, 배운 값의 이름은 밑줄로 끝나게 짓습니다. `fit`은 `self`를 돌려주어 `.fit(...).transform(...)`으로 이어 쓸 수 있게 합니다. `transform`은 받은 표를 고치지 않고 새 표를 통째로 돌려줍니다.


# %%
class FrontageStep:
    def fit(self, X):
        self.memory_ = learn_frontage(X)
        return self

    def transform(self, X):
        return X.assign(LotFrontage=apply_frontage(X, self.memory_))  # assign은 사본을 만듭니다


FrontageStep().fit(old_lots).transform(new_lots)

# %% exercise="make_area_clipper"

# %% [markdown]
# ### 넷째, 나머지는 물려받기
#
# 파이프라인은 `fit_transform`을 부르고 교차 검증은 객체를 복제하는데, 둘 다 직접 짤 필요는 없습니다. 클래스 이름 뒤의 괄호에 다른 클래스를 적으면 그 메서드를 물려받습니다. 이것이 **상속**(inheritance)입니다. `TransformerMixin`은 `fit_transform`을, `BaseEstimator`는 복제에 필요한 메서드를 줍니다. 또 파이프라인은 모든 단계의 `fit`에 타깃도 건네므로, 쓰지 않더라도 `y=None`으로 받아 둡니다.

# %%
from sklearn.base import BaseEstimator, TransformerMixin


class FrontageImputer(TransformerMixin, BaseEstimator):
    def fit(self, X, y=None):
        self.memory_ = learn_frontage(X)
        return self

    def transform(self, X):
        return X.assign(LotFrontage=apply_frontage(X, self.memory_))


FrontageImputer().fit_transform(old_lots.assign(LotFrontage=[20, np.nan, 80]))  # 물려받은 메서드

# %% exercise="make_constant_dropper"

# %% [markdown]
# ## 4. 파이프라인 하나로
#
# 나머지 결측치는 `ColumnTransformer`로 채웁니다. 07b강에서처럼 모든 열에 규칙을 둡니다. 다음 단계가 열을 이름으로 찾도록 결과는 DataFrame으로 받고, 이름에 접두어가 붙지 않게 `verbose_feature_names_out=False`를 줍니다. `keep_empty_features=True`는 수영장 있는 집이 하나도 없는 폴드에서도 그 열을 남깁니다.

# %%
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer

unknowns = houses_train.columns.drop(house_steps.NONE_COLUMNS + house_steps.ZERO_COLUMNS)
labels = [name for name in unknowns if name in nominal_names or name in grade_orders]
write_none = SimpleImputer(strategy="constant", fill_value="None", keep_empty_features=True)
fillers = [
    ("none", write_none, house_steps.NONE_COLUMNS),
    ("zero", SimpleImputer(strategy="constant", fill_value=0), house_steps.ZERO_COLUMNS),
    ("mode", SimpleImputer(strategy="most_frequent"), labels),
    ("median", SimpleImputer(strategy="median"), list(unknowns.drop(labels))),
]
fill_step = ColumnTransformer(fillers, verbose_feature_names_out=False)
fill_step = fill_step.set_output(transform="pandas")
diagrams.plot_steps(fill_all=True)

# %% [markdown]
# 어느 갈래에도 적지 않은 `Id`와 `Utilities`는 여기서 버려집니다. 그런 열을 남기려면 `remainder="passthrough"`를 줍니다. 다음은 인코딩입니다. 등급의 순서는 `OrdinalEncoder`의 `categories`에 **열마다 하나씩** 목록을 주어 바로잡습니다.

# %% exercise="make_grade_encoder"

# %% [markdown]
# `OneHotEncoder`는 언제나 같은 열을 만들므로 열 맞추기가 따로 필요 없습니다. 네 단계를 잇고, 파일을 읽은 그대로 넣어 손으로 만든 표와 견줍니다.

# %%
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import OneHotEncoder

numeric = [name for name in houses_train if name not in nominal_names + list(grade_orders)]
encoders = [
    ("number", "passthrough", numeric),  # 그대로 내보냅니다
    ("grade", OrdinalEncoder(categories=list(grade_orders.values())), list(grade_orders)),
    ("one_hot", OneHotEncoder(handle_unknown="ignore", sparse_output=False), nominal_names),
]
encode_step = ColumnTransformer(encoders, verbose_feature_names_out=False)
steps = [("frontage", FrontageImputer()), ("fill", fill_step), ("encode", encode_step)]
preprocessor = Pipeline(steps + [("scale", StandardScaler())])

raw_train = pd.read_csv(data_path("house_prices_train"))
raw_test = pd.read_csv(data_path("house_prices_test"))
raw_x = raw_train[raw_train["GrLivArea"] <= 4000].drop(columns="SalePrice")
print("집 한 채:", preprocessor.fit(raw_x).transform(raw_test.head(1)).shape)

# %%
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline

out_names = preprocessor["encode"].get_feature_names_out()
piped = pd.DataFrame(preprocessor.transform(raw_x), columns=out_names)
differing = [name for name in out_names if not np.allclose(piped[name], scaled_train[name])]
print(f"값이 같은 열: {len(out_names) - len(differing)}개, 다른 열: {len(differing)}개")
print("다른 열은 모두 등급 열인가?", set(differing) <= set(grade_orders))

folds = KFold(5, shuffle=True, random_state=0)
hand_made = make_pipeline(StandardScaler(), Ridge())
all_in_one = make_pipeline(preprocessor, Ridge())
fold_scores = {
    "손으로 만든 표": cross_val_score(hand_made, wide_train, log_price, cv=folds),
    "파이프라인": cross_val_score(all_in_one, raw_x, log_price, cv=folds),
}
pd.DataFrame(fold_scores).rename_axis("폴드별 R²").round(3)

# %% [markdown]
# 집이 한 채뿐이어도 248열이고, 손으로 만든 표와 다른 것은 순서를 바로잡은 등급 열뿐입니다. 그런데 점수는 거의 같고 폴드마다 앞서는 쪽도 다릅니다. 순서를 바로잡았다고 꼭 점수가 오르지는 않습니다. 파이프라인으로 얻은 것은 폴드마다 처음부터 다시 배운다는 보장과, 새 집을 그대로 받는 편리함입니다.
#
# 넓은 집 네 채를 빼는 일과 타깃의 로그는 특성의 변환이 아니어서 파이프라인 밖에 남습니다. 위의 점수도 그 네 채를 뺀 집들에서 잰 것입니다. 뒤의 강의에서 쓰는 `house_steps.make_preprocessor()`는 이 파이프라인에서 채우는 열을 흔한 풀이의 목록으로 줄인 것으로, 대회의 두 파일에서는 결과가 같습니다.
#
# 규칙이 단순하다면 `ColumnTransformer` 하나로도 충분합니다. 한 갈래에서 두 가지 일을 차례로 하려면 변환기 자리에 `make_pipeline(채우기, 인코딩)`처럼 작은 파이프라인을 넣습니다.

# %% exercise="make_house_steps"

# %% [markdown]
# ## 정리
#
# 개수만 맞추어서는 안 됩니다. 두 표가 같은 모양이라는 것은 **같은 자리의 같은 숫자가 같은 뜻**이라는 말입니다. 그러려면 등급의 번호, 열의 이름과 순서, 스케일을 모두 훈련 데이터에서 한 번만 정하고 테스트 데이터는 거기에 맞추기만 해야 합니다.
#
# 파이프라인은 이 모두를 `fit` 한 번에 기억합니다. scikit-learn에 없는 규칙도 배우는 `fit`과 적용하는 `transform`으로 나누고, 배운 값을 `self`에 적어 두면 함께 넣을 수 있습니다.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | 모자란 열을 뒤에 붙이기만 함 | 열이 밀려 예측이 틀립니다 | `reindex(columns=..., fill_value=0)` |
# | `fit`에서 `limit = ...` | 배운 값이 사라집니다 | `self.limit_ = ...` |
# | `return`이 없는 `fit` | 이어 쓴 `transform`이 멈춥니다 | `return self` |
# | `transform`에서 통계량 구하기 | 테스트 데이터에서 배웁니다 | `fit`으로 옮깁니다 |
# | `ColumnTransformer`에 일부 열만 적기 | 나머지 열이 사라집니다 | `remainder="passthrough"` |
#
# ### 시험에서는
#
# 빅데이터분석기사 작업형 2는 이 강의처럼 훈련 파일과 평가용 파일을 따로 줍니다. `get_dummies`를 각각 했다면 `reindex` 한 줄을 잊지 말고, 예측하기 전에 두 표의 `columns`를 비교하세요. AICE Associate의 예제 문제는 표 하나를 `get_dummies`로 인코딩한 뒤에 나누므로 열이 어긋나지 않지만, 인코딩할 열은 문제에 적힌 대로 골라야 합니다. 모두 응시자들의 공개 후기에 따른 것이므로 최신 공고를 꼭 확인하세요.
#
# 다음 강의 [[08r]]에서는 집이 아닌 표에서 이 단원의 결정을 스스로 내려 봅니다. 주택 표로는 11강에서 돌아옵니다.
