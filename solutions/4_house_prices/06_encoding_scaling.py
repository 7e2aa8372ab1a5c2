# %% [markdown]
# 지붕 모양만 보고 집값을 맞히는 모델이 있습니다. 박공지붕 집은 200이라고 분명히 가르쳤는데, 새 박공지붕 집을 넣었더니 엉뚱한 값을 내놓습니다. 오류도 경고도 없습니다. 어디서 잘못되었을까요?
#
# 모델은 숫자만 읽습니다. 글자를 숫자로 바꾸는 **인코딩**(encoding)과 열마다 다른 숫자의 크기, 곧 **스케일**(scale)을 맞추는 **스케일링**(scaling)은 표를 모델의 말로 옮기는 일이고, 훈련 데이터와 테스트 데이터를 서로 다르게 옮기면 이런 일이 생깁니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 열의 뜻을 보고 알맞은 인코딩을 고릅니다.
# - 범주가 서로 다른 두 표를 같은 열, 같은 순서로 맞춥니다.
# - 세 가지 스케일러가 무엇을 배우는지 알고 골라 씁니다.
#
# 04강의 `fit`과 `transform`, 05강의 파이프라인과 교차 검증을 알고 있어야 하며, 60분쯤 걸립니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from splitfirst import load, lookup, setup
from splitfirst.figures.lesson06 import (
    outlier_slider,
    plot_code_orders,
    plot_column_places,
    plot_fold_errors,
    plot_one_hot,
)

setup()

# %% [markdown]
# ## 1. 순서가 있는 범주, 없는 범주
#
# 04강에서 본 주택 표를 이번에도 먼저 나누고, 훈련 데이터에서 네 열만 꺼내 봅니다. 열의 뜻은 이 강좌의 데이터 사전 `lookup`으로 찾습니다. `lookup("차고")`처럼 우리말로 찾아도 됩니다.

# %%
from sklearn.model_selection import train_test_split

houses = load("house_prices_train")
houses_train, houses_test = train_test_split(houses, test_size=0.2, random_state=42)
four_columns = houses_train[["KitchenQual", "RoofStyle", "MSSubClass", "GrLivArea"]]
lookup("KitchenQual", "RoofStyle", "MSSubClass", "GrLivArea")

# %% [markdown]
# 정해진 몇 가지 값 가운데 하나를 갖는 열을 **범주형**(categorical)이라고 합니다. 주방 품질처럼 값 사이에 낫고 못한 순서가 있으면 **순서형**(ordinal), 지붕 모양처럼 서로 다르기만 하면 **명목형**(nominal)입니다. 면적처럼 크기를 재는 열은 **수치형**(numeric)입니다.
#
# 열이 많을 때는 자료형으로 먼저 추립니다. 예전 책에 나오는 방법으로 문자열 열을 세어 봅시다.

# %%
print("자료형이 object인 열의 수:", (four_columns.dtypes == "object").sum())
four_columns.dtypes

# %% [markdown]
# 문자열 열의 자료형은 pandas 3에서는 `str`, 그 전에는 `object`여서, 이 방법은 pandas 3에서 아무것도 찾지 못합니다. 수치형을 뜻하는 `"number"`는 어느 버전에서나 같습니다. `select_dtypes`는 `include`에 적은 자료형의 열만 남기거나 `exclude`에 적은 자료형의 열을 뺀 표를 돌려줍니다.

# %% exercise="find_text_columns"

# %% [markdown]
# ## 2. 순서형에는 번호를 붙입니다
#
# 순서가 있는 범주는 번호로 바꾸면 됩니다. 시험에서는 범주에 번호를 붙이는 일을 **레이블 인코딩**(label encoding, 라벨 인코딩)이라고 부릅니다. 이 표의 품질 등급은 Po(나쁨), Fa(미흡), TA(보통), Gd(좋음), Ex(훌륭함)의 다섯 단계입니다. 04강에서 타깃에 썼던 `LabelEncoder`에 맡겨 볼까요?

# %% exercise="predict_label_order"

# %%
from sklearn.preprocessing import LabelEncoder

grades = ["Po", "Fa", "TA", "Gd", "Ex"]
label_codes = dict(zip(grades, LabelEncoder().fit_transform(grades).tolist()))
print(label_codes)

kitchen_prices = houses_train.groupby("KitchenQual")["SalePrice"].median()  # 등급별 중앙값
by_meaning = dict(zip(grades, range(5)))
plot_code_orders(kitchen_prices, {"LabelEncoder의 번호": label_codes, "뜻에 맞춘 번호": by_meaning})

# %% [markdown]
# 가장 좋은 Ex가 0이고 보통인 TA가 4입니다. 알파벳 순서로 번호를 붙였기 때문입니다. `groupby`로 등급이 같은 집끼리 묶어 가격을 그려 보면, 왼쪽은 오르내려서 직선 하나로 따라갈 수 없지만 오른쪽은 번호가 클수록 비쌉니다(주방이 Po인 집은 없습니다). 다만 오른쪽도 직선은 아닙니다. 번호를 붙이면 선형 모델은 등급 사이의 간격까지 같다고 가정합니다.
#
# 뜻에 맞는 번호는 사람이 딕셔너리로 적어 `map`에 넣습니다. 옷의 치수로 해 보면서, 흔한 실수 두 가지도 함께 봅니다.

# %%
shirts, shirt_codes = pd.Series(["M", "S", "XL", "L"]), {"S": 0, "M": 1, "L": 2}
print("XL을 빠뜨리면:", shirts.map(shirt_codes).tolist())
print("두 번 바꾸면:", shirts.map(shirt_codes).map(shirt_codes).tolist())

# %% [markdown]
# `map`은 딕셔너리에 없는 값을 말없이 `NaN`으로 바꿉니다. 그래서 `df["열"] = df["열"].map(...)`이 든 셀을 두 번 실행하면 열이 통째로 비어 버립니다. `df.copy()`로 사본을 만들어 거기에 쓰면 안전합니다.
#
# 예전 코드에서 자주 보이는 두 가지는 pandas 3에서 달라졌습니다. `replace`로 바꾼 열은 값이 숫자여도 자료형이 `object`로 남고, `df.loc[:, "열"] = 번호`는 문자열 열에 숫자를 넣을 수 없다는 오류를 냅니다. `map`의 결과를 `df["열"] = ...`로 넣는 방법은 어느 버전에서나 통합니다.

# %% exercise="grade_codes"

# %% [markdown]
# ## 3. 명목형은 열을 나눕니다
#
# 평지붕(Flat), 박공지붕(Gable), 모임지붕(Hip)에 0, 1, 2를 붙이면, 선형 모델은 박공지붕이 다른 둘의 딱 중간이라고 믿습니다. 없는 순서를 지어내지 않으려면 범주마다 "이것인가?"를 묻는 열을 하나씩 만듭니다. 이것이 **원-핫 인코딩**(one-hot encoding)이고, 이렇게 생긴 열을 **더미**(dummy) 열 또는 더미 변수(가변수)라고 합니다. 지어낸 집 네 채로 해 봅니다.

# %%
tiny_train = pd.DataFrame({"roof": ["Hip", "Flat", "Gable", "Hip"]})
tiny_prices = [300, 100, 200, 300]
plot_one_hot(tiny_train["roof"])
tiny_train_dummies = pd.get_dummies(tiny_train, dtype=int)
tiny_train_dummies

# %% [markdown]
# `get_dummies`는 표에서 문자열 열을 찾아 `열이름_범주`라는 열로 펼치고, 수치형 열은 그대로 둡니다. `dtype=int`를 빼면 1과 0 대신 `True`와 `False`가 나오는데 모델에게는 같은 값입니다.
#
# 문제는 숫자로 적힌 범주입니다. `MSSubClass`의 20은 1층 집, 60은 2층 집이라는 코드일 뿐, 60이 20의 세 배라는 뜻이 아닙니다.

# %%
class_prices = houses_train.groupby("MSSubClass")["SalePrice"].median() / 10_000
class_prices.plot.bar(rot=0, title="코드가 크다고 더 비싼 집은 아닙니다")
plt.xlabel("주택 유형 코드 MSSubClass")
plt.ylabel("가격의 중앙값 (만 달러)")
plt.show()

# %% [markdown]
# 그런데 자료형이 정수라서 `get_dummies`는 이 열을 건너뜁니다. `columns=["열1", "열2"]`처럼 인코딩할 열을 직접 적어 주거나, `astype(str)`로 먼저 문자열로 바꿔야 합니다. `columns`를 주면 거기 적은 열만 인코딩됩니다.

# %% exercise="dummies_of_codes"

# %% [markdown]
# ### 열 하나는 없어도 됩니다
#
# 세 더미 열을 더하면 어느 행이나 1입니다. Gable도 Hip도 아니면 Flat이니, 한 열은 나머지로 계산할 수 있습니다. 이렇게 특성(피처, 독립변수)끼리 겹치는 것을 **다중공선성**(multicollinearity)이라고 합니다. 선형 회귀에 무슨 일이 생기는지 손으로 계산해 봅시다.

# %%
for base, extras in [(0, [100, 200, 300]), (100, [0, 100, 200]), (500, [-400, -300, -200])]:
    predicted = base + (tiny_train_dummies * extras).sum(axis=1)
    print(f"절편 {base}, 계수 {extras} → 예측 {predicted.tolist()}")

# %% [markdown]
# 계수가 전혀 다른데 예측은 똑같으니, 계수가 하나로 정해지지 않습니다. Flat 열을 빼면 그 계수가 0인 가운데 줄만 남고, 계수는 "Flat보다 얼마나 비싼가"가 됩니다. 계수를 해석할 때는 한 열을 빼고, 트리 모델이나 릿지처럼 이 문제가 없는 모델에서는 대개 그대로 둡니다.
#
# `get_dummies`에서는 `drop_first=True`가 알파벳 순서로 첫 범주의 열을 뺍니다. `prefix`를 주면 열 이름의 앞부분을 바꿀 수 있습니다.

# %% exercise="dummies_drop_first"

# %% [markdown]
# ## 4. 훈련 데이터와 테스트 데이터의 열이 다를 때
#
# 이제 머리말의 모델을 만들어 봅니다. 테스트 데이터에는 평지붕 집이 없고, 대신 훈련 데이터에 없던 외쪽지붕(Shed) 집이 있습니다.

# %%
tiny_test = pd.DataFrame({"roof": ["Gable", "Hip", "Shed"]}, index=[4, 5, 6])
test_dummies = pd.get_dummies(tiny_test, dtype=int)
print("열의 개수:", tiny_train_dummies.shape[1], test_dummies.shape[1])

# %% exercise="predict_shifted_dummies"

# %%
from sklearn.linear_model import LinearRegression

roof_model = LinearRegression().fit(tiny_train_dummies.to_numpy(), tiny_prices)
tiny_test.assign(예측=roof_model.predict(test_dummies.to_numpy()).round())  # 열을 덧붙여 봅니다

# %% [markdown]
# 200이어야 할 Gable 집이 100, 300이어야 할 Hip 집이 200이 되었습니다. `get_dummies`는 **지금 받은 표에 있는 범주**로만 열을 만들기 때문에, Flat이 빠진 테스트 데이터에서는 열이 한 칸씩 당겨졌습니다. DataFrame을 그대로 넣었다면 scikit-learn이 열 이름이 다르다고 오류를 냈겠지만, 열 이름이 없는 배열은 개수만 맞으면 통과합니다.
#
# 고치려면 테스트 데이터에 세 가지를 해야 합니다. 훈련 데이터에만 있는 열은 **0으로 더하고**, 테스트 데이터에만 있는 열은 **버리고**, **순서를 맞춥니다**.

# %%
by_hand = test_dummies.copy()
by_hand["roof_Flat"] = 0
by_hand = by_hand.drop(columns="roof_Shed")
by_hand = by_hand[tiny_train_dummies.columns]
print("Gable과 Hip의 예측:", roof_model.predict(by_hand.to_numpy())[:2].round())
plot_column_places(
    tiny_train_dummies.columns,
    {"따로 만든 열": test_dummies.columns, "맞춘 뒤의 열": by_hand.columns},
)
by_hand

# %% [markdown]
# 예측이 제자리로 돌아왔습니다. Shed 집은 "아는 지붕 가운데 어느 것도 아님"을 뜻하는 0, 0, 0이 되었습니다. 오류를 피했을 뿐, 배운 적 없는 지붕의 값을 모델이 아는 것은 아닙니다. 첫 범주를 뺀 표에서라면 Flat과 구별되지도 않습니다. 실제 표에서도 드문 범주는 한쪽에만 들어가기 쉽습니다.

# %%
train_names = set(pd.get_dummies(houses_train).columns)
test_names = set(pd.get_dummies(houses_test).columns)
print("훈련 데이터에만 있는 열의 수:", len(train_names - test_names))
print("테스트 데이터에만 있는 열:", sorted(test_names - train_names))

# %% [markdown]
# 이 많은 열을 손으로 맞출 수는 없습니다. `pd.DataFrame(표, columns=훈련_열)` 한 줄이면 될 것 같은데, 정말 그런지 봅시다.

# %%
pd.DataFrame(test_dummies, columns=tiny_train_dummies.columns)

# %% [markdown]
# 버리기와 순서는 해결되지만 새 열이 0이 아니라 `NaN`입니다. 같은 일을 하면서 새 열의 값까지 정할 수 있는 메서드가 `reindex`입니다. `표.reindex(columns=원하는_열_목록, fill_value=없던_열에_넣을_값)`의 꼴로 씁니다.

# %% exercise="align_dummies"

# %% [markdown]
# `reindex`는 어떤 표를 받든 모양을 맞춰 줍니다. 그래서 앞 단계에서 생긴 잘못까지 가려 버리기도 합니다.

# %% exercise="repair_drop_first"

# %% [markdown]
# ### 나누기 전에 인코딩하면 안 될까
#
# 표 전체에 `get_dummies`를 하고 나서 나누면 열이 어긋날 일이 없습니다. 04강의 시험 순서가 그랬습니다. 이것을 누수라며 금하는 자료도 있어서 헷갈리는데, 무엇이 새는지 직접 보면 됩니다.

# %%
pooled_dummies = pd.get_dummies(pd.concat([tiny_train, tiny_test]), dtype=int)
pooled_dummies.loc[tiny_train.index]

# %% [markdown]
# 훈련 데이터에 0뿐인 `roof_Shed` 열이 하나 늘었고 다른 값은 그대로입니다. 새는 것은 **범주의 목록**뿐이므로, 시험 문제가 이 순서를 정해 주면 그대로 따르면 됩니다. 다만 모델을 다 만든 뒤에 들어올 집은 미리 합쳐 둘 수가 없습니다. 그때는 훈련 데이터의 범주를 기억하는 도구가 있어야 합니다.
#
# ## 5. 범주를 기억하는 인코더
#
# scikit-learn의 `OneHotEncoder`는 `fit`으로 범주의 목록을 배우고 `transform`으로 늘 같은 열을 만듭니다. 그래서 05강의 파이프라인에도 넣을 수 있습니다. 아무 인자도 주지 않으면 처음 보는 범주에서 멈춥니다.

# %%
from sklearn.preprocessing import OneHotEncoder

try:
    OneHotEncoder().fit(tiny_train).transform(tiny_test)
except ValueError as error:
    print("오류:", error)

# %% [markdown]
# 만들 때 `handle_unknown="ignore"`를 주면 그런 범주는 멈추지 않고 모두 0이 됩니다. 이번에는 인코더가 돌려주는 것을 살펴봅니다.

# %%
roof_encoder = OneHotEncoder().fit(tiny_train)
print("결과의 종류:", type(roof_encoder.transform(tiny_train)).__name__)
print("인코더의 열 순서:", roof_encoder.get_feature_names_out().tolist())
print("표에 나온 순서:", tiny_train["roof"].unique().tolist())

# %% [markdown]
# 결과는 표가 아니라 0이 아닌 칸만 적어 두는 **희소 행렬**(sparse matrix)이고, 열 이름도 인덱스도 없습니다. 보통 배열로 받으려면 `sparse_output=False`를 줍니다(예전 책의 `sparse=False`는 이제 오류입니다). 열 이름은 꼭 `get_feature_names_out()`에서 가져오세요. `unique()`는 순서가 달라서 Flat의 열에 Hip이라는 이름이 붙습니다. 또 이 인코더는 받은 열을 수치형까지 **모두** 인코딩하므로 명목형 열만 골라서 넣어야 합니다.

# %% exercise="onehot_table"

# %% [markdown]
# `category_encoders`라는 별도 패키지의 `OneHotEncoder`는 문자열 열을 스스로 찾고, 나머지 열과 인덱스를 그대로 둔 DataFrame을 돌려줍니다. `use_cat_names=True`를 주면 열 이름에 `roof_1` 같은 번호 대신 범주가 들어갑니다.

# %%
import category_encoders as ce

table_encoder = ce.OneHotEncoder(use_cat_names=True)
table_encoder.fit(tiny_train.assign(area=[30, 10, 20, 40]))
table_encoder.transform(tiny_test.assign(area=[25, 35, 15]))

# %% [markdown]
# `area`는 그대로이고 Shed는 모두 0이며, 열은 훈련 데이터에 나온 순서입니다. 편하지만 자료형으로 열을 찾으므로 `MSSubClass` 같은 숫자 코드는 역시 놓칩니다. 시험장에는 이 패키지가 없을 수도 있습니다.
#
# ### 번호를 붙일 때 만나는 새 범주
#
# 트리 모델에는 명목형도 번호 열 하나로 넣곤 합니다. 이때 `LabelEncoder`를 테스트 데이터에 다시 `fit`하면 더미 열이 밀린 것과 똑같은 일이 생깁니다. 그렇다고 `transform`만 하면 Shed에서 오류가 나서, 인코더가 배운 목록 `classes_`의 끝에 새 범주를 덧붙이는 요령이 널리 퍼져 있습니다.

# %%
roof_labels = LabelEncoder().fit(tiny_train["roof"])
print("훈련 데이터의 Hip:", roof_labels.transform(["Hip"]))
print("다시 fit한 뒤의 Hip:", LabelEncoder().fit(tiny_test["roof"]).transform(["Hip"]))

roof_labels.classes_ = np.append(roof_labels.classes_, "Shed")
print("목록에 덧붙인 Shed:", roof_labels.transform(["Shed"]))

# %% [markdown]
# 오류는 피했지만 Shed가 받은 3은 다른 새 범주가 먼저 들어왔다면 4가 되었을 것입니다. 학습이 끝난 인코더를 테스트 데이터로 고쳐 쓴 탓입니다. `LabelEncoder`는 본래 타깃용이고, 특성에는 표를 받는 `OrdinalEncoder`를 씁니다. 이름과 달리 그냥 두면 역시 알파벳 순서이므로, 순서형에는 `categories`에 열마다 순서를 적어 줍니다.

# %%
from sklearn.preprocessing import OrdinalEncoder

sizes = pd.Series(["M", "S", "L"]).to_frame()  # Series를 열 하나짜리 표로 바꿉니다
print("그냥 두면:", OrdinalEncoder().fit_transform(sizes).ravel())
print("순서를 주면:", OrdinalEncoder(categories=[["S", "M", "L"]]).fit_transform(sizes).ravel())

# %% [markdown]
# 새 범주를 받을 준비는 인자 두 개로 합니다. `handle_unknown="use_encoded_value"`를 주면 처음 보는 범주가 모두 `unknown_value`에 적은 번호 하나로 바뀝니다.

# %% exercise="repair_label_codes"

# %% [markdown]
# ## 6. 스케일을 맞추는 세 가지 방법
#
# 모든 열이 숫자가 되어도 스케일은 제각각입니다. 전체 품질 `OverallQual`은 1부터 10까지인데 대지 면적 `LotArea`는 수천, 수만 제곱피트입니다. 거리를 재는 KNN이나 SVM에는 숫자가 큰 열만 보입니다. 자주 쓰는 스케일러 셋은 모두 "무엇을 빼고 무엇으로 나눈다"는 꼴이고, 그 두 값을 훈련 데이터에서 배웁니다.
#
# | 스케일러 | 빼는 값 | 나누는 값 | 훈련 데이터는 이렇게 됩니다 |
# |:--|:--|:--|:--|
# | `StandardScaler` (표준화, Z-점수 변환) | 평균 | 표준편차 | 평균 0, 표준편차 1 |
# | `MinMaxScaler` (최소-최대 정규화) | 최솟값 | 최댓값 − 최솟값 | 최솟값 0, 최댓값 1 |
# | `RobustScaler` | 중앙값 | IQR | 중앙값 0, IQR 1 |
#
# 04강에서 이상치를 자를 때 쓴 다섯 값으로 견주어 봅니다. 중앙값은 30, IQR은 20이었습니다.

# %%
from sklearn.preprocessing import MinMaxScaler, RobustScaler, StandardScaler

scalers = {"Standard": StandardScaler(), "MinMax": MinMaxScaler(), "Robust": RobustScaler()}
areas = pd.DataFrame({"area": [10, 20, 30, 40, 200]})
for name, each in scalers.items():
    print(f"{name:>8}:", each.fit_transform(areas).ravel().round(2))

# %% [markdown]
# `MinMaxScaler`에서는 200 하나가 1을 차지하는 바람에 나머지 네 값이 0과 0.16 사이에 몰렸습니다. 200을 더 키우면 어느 스케일러의 네 값이 제자리를 지킬까요? 예상한 뒤 슬라이더를 움직여 보세요.

# %%
outlier_slider()

# %% [markdown]
# 평균과 표준편차, 최댓값은 이상치를 따라 커지지만 중앙값과 IQR은 그대로이므로, `RobustScaler`의 네 값만 움직이지 않습니다. 이상치 자체는 여전히 멀리 있습니다. 스케일링은 스케일을 바꿀 뿐, 이상치를 없애거나 분포의 모양을 바꾸지 않습니다.
#
# 실제 점수는 얼마나 달라질까요? 스케일러를 고르는 것도 모델을 만드는 일이므로 테스트 데이터는 아껴 두고, 훈련 데이터 안에서 05강의 교차 검증으로 KNN의 오차를 잽니다.

# %%
from sklearn.model_selection import KFold, cross_val_score
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline

features = houses_train[["LotArea", "GrLivArea", "OverallQual", "YearBuilt"]]
folds, errors = KFold(5, shuffle=True, random_state=0), {}
for name, each in {"스케일링 없음": None, **scalers}.items():  # None인 단계는 건너뜁니다
    knn = make_pipeline(each, KNeighborsRegressor())
    errors[name] = -cross_val_score(
        knn, features, houses_train["SalePrice"], cv=folds, scoring="neg_mean_absolute_error"
    )
    print(f"{name}: 평균 MAE {errors[name].mean():,.0f}달러")
plot_fold_errors(errors)

# %% [markdown]
# 선 하나가 폴드 하나입니다. 스케일링을 하면 다섯 폴드 모두에서 오차가 크게 줄었습니다. 세 스케일러 사이의 차이는 그보다 훨씬 작고, 가장 나은 것도 폴드마다 다릅니다. 또 이것은 거리를 재는 모델의 이야기이고, 트리 모델이나 보통의 선형 회귀는 스케일링을 해도 예측이 사실상 같습니다.
#
# 보통은 `StandardScaler`로 시작하고, 이상치가 많으면 `RobustScaler`를, 값의 범위가 정해진 열이면 `MinMaxScaler`를 견주어 보세요. 어느 것이든 `fit`은 훈련 데이터에만 합니다.

# %% exercise="scale_by_quartiles"

# %% [markdown]
# 마지막으로 1절의 네 열로 돌아갑니다. 열마다 필요한 처리가 다릅니다. 일부 열만 스케일링할 때는 `표[["열"]] = 스케일러.transform(표[["열"]])`처럼 그 열만 꺼냈다가 제자리에 넣습니다.

# %% exercise="encode_and_scale"

# %% [markdown]
# ## 정리
#
# 머리말의 모델은 제대로 배웠습니다. 테스트 데이터를 따로 인코딩하는 바람에 박공지붕의 1이 평지붕의 자리에 놓였을 뿐입니다. 범주의 목록, 번호표, 스케일은 모두 데이터에서 배우는 값이므로 **훈련 데이터에서 한 번 정해 양쪽에 똑같이** 씁니다.
#
# 방법은 자료형이 아니라 열의 뜻으로 고릅니다. 순서형에는 순서를 직접 적은 번호를, 명목형에는 숫자로 적혀 있더라도 원-핫 인코딩을, 수치형에는 스케일링을 씁니다.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | 등급에 `LabelEncoder` | 알파벳 순서로 번호가 붙습니다 | 딕셔너리와 `map` |
# | 숫자 코드가 든 표에 `get_dummies(df)` | 코드가 숫자로 남습니다 | `columns=`에 적기 |
# | 두 표에 따로 `get_dummies` | 열이 어긋납니다 | `reindex(columns=..., fill_value=0)` |
# | 테스트 데이터에도 `drop_first=True` | 다른 범주가 빠집니다 | 훈련 데이터에서만 빼기 |
# | 인자 없는 `OneHotEncoder()` | 새 범주에서 멈춥니다 | `handle_unknown="ignore"` |
# | 테스트 데이터에 `fit_transform` | 번호와 스케일이 달라집니다 | `transform` |
#
# ### 시험에서는
#
# AICE Associate의 예제 문제는 `get_dummies`로 인코딩한 뒤에 나누고, `RobustScaler`나 `StandardScaler`를 지정해 훈련 데이터와 검증 데이터를 변환하게 합니다. `drop_first` 같은 인자는 문제에 적혀 있을 때만 넣으세요. 빅데이터분석기사 작업형 2는 훈련 파일과 평가용 파일을 따로 주므로 4절의 열 맞추기가 그대로 필요합니다. 모두 응시자들의 공개 후기에 따른 것이므로 최신 공고를 꼭 확인하세요.
#
# 다음 강의 [[07]]부터는 주택 표 전체를 모델에 넣을 수 있게 다듬습니다. 시험을 준비하는 길이라면 [[12]] 강의로 넘어가세요.
