# %% [markdown]
# 부리의 길이와 두께만 보고 펭귄의 종을 맞히는 모델을 만들었더니 정확도가 100%로 나왔습니다. 내일 새로 만날 펭귄도 틀림없이 맞힐까요?
#
# 이 물음에 답하려면 표를 두 방향으로 잘라야 합니다. 세로로 잘라 단서와 정답을 가르고, 가로로 잘라 배울 행과 채점할 행을 가릅니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 표에서 특성 `X`와 타깃 `y`를 알맞은 모양으로 꺼냅니다.
# - `train_test_split`의 인자만 보고 어떤 행이 몇 개씩 나뉠지 말합니다.
# - 훈련, 검증, 테스트 데이터를 각자의 용도에 맞게 씁니다.
#
# [[00b]]에서 배운 열 고르기와 `fit`, `predict`, `score`를 알고 있어야 하며, 55분쯤 걸립니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from splitfirst import load, setup
from splitfirst.figures.lesson02 import (
    plot_four_parts,
    plot_shares,
    plot_species_by_row,
    plot_time_splits,
    plot_x_and_y,
)
from splitfirst.figures.rows import plot_stripes
from splitfirst.figures.style import INK, TEST, TRAIN, VALID

setup()

# %% [markdown]
# ## 1. 세로로 자르기: 특성과 타깃
#
# 학생 다섯 명의 학번, 공부 시간, 결석 횟수, 시험 점수를 적은 표로 시작합니다. 눈으로 따라갈 수 있게 지어낸 숫자입니다.

# %%
students = pd.DataFrame(
    {
        "id": [101, 102, 103, 104, 105],
        "hours": [2, 9, 5, 7, 3],
        "absences": [4, 0, 1, 2, 3],
        "score": [55, 95, 75, 80, 60],
    }
)
plot_x_and_y(students, identifier="id", target="score")

# %% [markdown]
# 맞히려는 열을 **타깃**(target), 그 단서가 되는 열을 **특성**(feature)이라고 합니다. 시험과 다른 책에서는 특성을 **피처**나 **독립변수**, 타깃을 **레이블**이나 **종속변수**라고도 부릅니다. 관례로 특성은 대문자 `X`에, 타깃은 소문자 `y`에 담습니다. 수학에서 표(행렬)를 대문자로, 한 줄의 값(벡터)을 소문자로 쓰던 습관입니다.
#
# 쓸 열이 적으면 그 이름을 적어 고릅니다. 열이 많을 때는 반대로 `drop`으로 뺄 열을 적는데, `drop`은 열을 뺀 **새 표**를 돌려줄 뿐 원래 표는 건드리지 않습니다. `inplace=True`를 붙이면 어떻게 달라지는지도 복사본으로 해 봅니다.

# %%
import warnings

tiny_X, tiny_y = students[["hours", "absences"]], students["score"]
print("X의 모양:", tiny_X.shape, " y의 모양:", tiny_y.shape)

spare = students.copy()
with warnings.catch_warnings(action="ignore"):  # inplace가 없어질 예정이라는 경고는 숨깁니다
    returned = spare.drop(columns="score", inplace=True)  # 일부러 틀리게 썼습니다
print("돌려받은 것:", returned, " 남은 열:", list(spare.columns))

# %% [markdown]
# 돌려받은 것은 `None`이고 타깃은 표에서 사라졌습니다. `X`도 `y`도 만들 수 없게 되니 `inplace`는 쓰지 마세요.
#
# 이제 실제 크기의 표에서 해 봅니다. IBM이 교육용으로 만든 가상의 통신사 고객 7,043명입니다.

# %%
customers = load("telco")
print(customers.shape)
customers[["gender", "tenure", "Contract", "MonthlyCharges", "Churn"]].head(3)

# %% exercise="split_xy"

# %% [markdown]
# ### X에 넣으면 안 되는 열
#
# `X`에서 타깃을 빼는 것을 잊으면 어떻게 될까요? 남극에서 실제로 잰 펭귄 표로, 몸무게를 맞히는 모델에 몸무게를 넣어 봅니다. 선형 회귀의 `score`는 결정계수 R²이고, 1이 만점입니다.

# %%
from sklearn.linear_model import LinearRegression

penguins = load("penguins").dropna(subset="body_mass_g")  # 재지 못한 두 마리는 뺍니다
mass = penguins["body_mass_g"]
for columns in [["bill_length_mm"], ["bill_length_mm", "body_mass_g"]]:
    line = LinearRegression().fit(penguins[columns], mass)
    print(columns, f"R² = {line.score(penguins[columns], mass):.3f}")

# %% [markdown]
# 오류는커녕 만점이 나옵니다. 몸무게를 알아야 몸무게를 예측하는, 쓸모없는 모델인데도 그렇습니다. 점수가 지나치게 좋으면 `X`의 열부터 확인하세요.
#
# 학번처럼 누구인지만 가리키는 **식별자**(identifier)도 뺍니다. 펭귄에게 표에 적힌 순서대로 번호표를 달고, 번호만으로 종을 맞혀 보겠습니다. 그런 다음 같은 펭귄에게 새 번호표를 달아 다시 채점합니다.

# %%
from sklearn.neighbors import KNeighborsClassifier

penguin_species = penguins["species"]
tags = pd.DataFrame({"tag": range(len(penguins))})
by_tag = KNeighborsClassifier().fit(tags, penguin_species)
print(f"원래 번호표: {by_tag.score(tags, penguin_species):.3f}")
print(f"새 번호표: {by_tag.score(tags + 1000, penguin_species):.3f}")

# %% [markdown]
# 1.000이던 정확도가 0.199로 떨어졌습니다. 모델이 배운 것은 펭귄이 아니라 표를 적은 순서였습니다. 숫자로 적혀 있다고 해서 모두 특성인 것은 아닙니다.

# %% exercise="pick_features"

# %% [markdown]
# ### X는 2차원, y는 1차원
#
# 한 학생에게 단서는 여러 개이고 정답은 하나입니다. 그래서 `X`는 (행 수, 특성 수) 모양의 2차원, `y`는 (행 수,) 모양의 1차원입니다. 열 하나를 대괄호 한 겹으로 꺼내면 1차원 Series가, 두 겹으로 꺼내면 열이 하나인 2차원 표가 됩니다. 특성이 하나뿐이라고 한 겹으로 꺼내면 오류가 납니다.

# %%
print("한 겹:", students["hours"].shape, " 두 겹:", students[["hours"]].shape)
try:
    LinearRegression().fit(students["hours"], tiny_y)  # 일부러 틀리게 썼습니다
except ValueError as error:
    print("ValueError:", str(error)[:34], "…")

# %% [markdown]
# 값 다섯 개가 학생 다섯 명인지, 한 학생의 특성 다섯 개인지 알 수 없으니 2차원으로 달라는 뜻입니다. 반대로 타깃을 두 겹으로 꺼내면 오류가 나지 않아서 더 위험합니다. 고객 표에서 `df[["Churn"]]`이라고 쓴 경우를 흉내 내어, 전부 맞힌 예측을 채점해 봅시다.

# %%
perfect = np.array(["No", "No", "Yes", "No", "Yes"])  # 처음 다섯 고객의 정답과 같습니다
for truth in [customers["Churn"], customers[["Churn"]]]:
    hits = truth.head(5).to_numpy() == perfect
    print("정답의 차원:", truth.ndim, " 비교한 결과:", hits.shape, " 정확도:", hits.mean())

# %% [markdown]
# 모양이 (5, 1)인 정답과 (5,)인 예측을 비교하면, NumPy는 같은 고객끼리가 아니라 모든 쌍 25개를 비교합니다. 그래서 다 맞히고도 정확도가 0.52입니다. **특성은 두 겹, 타깃은 한 겹**입니다.

# %% exercise="fit_one_feature"

# %% [markdown]
# ## 2. 가로로 자르기: 훈련 데이터와 테스트 데이터
#
# 머리말의 모델을 만들어 보겠습니다. 부리가 가장 닮은 펭귄 한 마리를 찾아 그 종으로 답하는 KNN입니다.

# %%
bills = penguins[["bill_length_mm", "bill_depth_mm"]]
nearest = KNeighborsClassifier(n_neighbors=1).fit(bills, penguin_species)
print(f"배운 펭귄으로 채점한 정확도: {nearest.score(bills, penguin_species):.3f}")

# %% [markdown]
# 배운 펭귄으로 채점하면 가장 닮은 펭귄은 자기 자신입니다. 답을 외운 문제로 시험을 본 셈입니다. 새 펭귄을 얼마나 맞힐지 알려면 일부를 미리 숨겨 두어야 합니다. 학습에 쓰는 행을 **훈련 데이터**(training set), 숨겨 두었다가 채점에 쓰는 행을 **테스트 데이터**(test set)라고 합니다. 시험에서는 **학습용 데이터**와 **평가 데이터**(평가용 데이터)라고도 합니다.
#
# `train_test_split`이 이 일을 합니다. `test_size`는 테스트 쪽의 비율이고, `random_state`는 행을 섞는 난수의 **시드**(seed)입니다. 시드는 4절에서 자세히 봅니다. 먼저 학생 다섯 명을 나누어, 무엇이 어떤 순서로 나오는지 보겠습니다.

# %%
from sklearn.model_selection import train_test_split

parts = train_test_split(tiny_X, tiny_y, test_size=0.4, random_state=42)
plot_four_parts(parts)

# %% [markdown]
# 넣은 것마다 훈련 쪽과 테스트 쪽이 차례로 나옵니다. `X`와 `y`를 넣었으니 조각은 넷이고, 순서는 `X_train, X_test, y_train, y_test`입니다. ①과 ③, ②와 ④의 인덱스가 같은 것도 보세요. 둘을 한 번에 넣었기 때문에 섞은 뒤에도 학생과 점수의 짝이 유지됩니다.
#
# 문제에서 "8:2로 나누라"고 하면 앞이 훈련, 뒤가 테스트 데이터의 몫입니다.

# %% exercise="split_seven_three"

# %% [markdown]
# 머리말의 모델을 8:2로 나누어 다시 채점합니다.

# %%
X_train, X_test, y_train, y_test = train_test_split(
    bills, penguin_species, test_size=0.2, random_state=42
)
print(X_train.shape, X_test.shape, y_train.shape, y_test.shape)

nearest = KNeighborsClassifier(n_neighbors=1).fit(X_train, y_train)
print(f"훈련 정확도: {nearest.score(X_train, y_train):.3f}")
print(f"테스트 정확도: {nearest.score(X_test, y_test):.3f}")

# %% [markdown]
# 처음 보는 펭귄 69마리에서는 0.957, 곧 세 마리를 틀렸습니다. 내일 만날 펭귄을 어림할 때는 100%가 아니라 이쪽을 봅니다. 다만 69마리로 잰 값이라 셋째 자리까지 믿을 수는 없습니다. 얼마나 흔들리는지는 4절에서 봅니다.
#
# ### 크기를 정하는 여러 방법
#
# 1,000행을 인자만 바꿔 가며 나누어 봅니다. 표를 하나만 넣으면 조각은 둘입니다.

# %%
row_numbers = np.arange(1000)  # 0부터 999까지
for label, (first, second) in {
    "주지 않음": train_test_split(row_numbers),
    "test_size=0.2": train_test_split(row_numbers, test_size=0.2),
    "test_size=150": train_test_split(row_numbers, test_size=150),
    "test_size=20": train_test_split(row_numbers, test_size=20),
    "train_size=0.7": train_test_split(row_numbers, train_size=0.7),
}.items():  # 딕셔너리에서 이름과 값을 한 쌍씩 꺼냅니다
    print(f"{label}: 훈련 {len(first)}, 테스트 {len(second)}")

# %% [markdown]
# 아무것도 주지 않으면 25%가 테스트 데이터입니다. **소수는 비율이고 정수는 행의 개수**여서, 20%를 뜻하려고 `20`을 적으면 스무 행만 떼어 냅니다. `train_size`로 훈련 쪽을 정하면 나머지가 테스트 데이터가 됩니다.

# %% exercise="split_sizes"

# %% [markdown]
# 직접 나누어 답을 확인하고, 나누어떨어지지 않는 경우도 보겠습니다.

# %%
import math

for total, share in [(2500, 0.3), (2500, None), (1001, 0.2)]:  # None은 주지 않은 것과 같습니다
    first, second = train_test_split(np.arange(total), test_size=share)
    print(f"{total}행, test_size={share}: 훈련 {len(first)}, 테스트 {len(second)}")
print("200.2의 버림:", int(200.2), " 반올림:", round(200.2), " 올림:", math.ceil(200.2))

# %% [markdown]
# 1,001행의 20%는 200.2행인데 테스트 데이터는 201행입니다. 반올림이 아니라 **테스트 쪽을 올림**하고 나머지를 훈련 쪽에 줍니다. 파이썬에서 올림은 `math.ceil`입니다.

# %% exercise="count_sides"

# %% exercise="repair_split"

# %% [markdown]
# ## 3. 섞어야 할 때, 섞으면 안 될 때
#
# `train_test_split`은 자르기 전에 행을 섞습니다. `shuffle=False`를 주면 섞지 않고 앞쪽을 훈련 데이터로, 뒤쪽을 테스트 데이터로 삼습니다. 어차피 같은 펭귄들인데 굳이 섞어야 할까요? 이 표는 종별로 모아 적혀 있습니다.

# %%
penguin_species.value_counts(sort=False)  # 표에 나오는 순서대로

# %% exercise="predict_unshuffled"

# %%
X_train, X_test, y_train, y_test = train_test_split(
    bills, penguin_species, test_size=0.2, shuffle=False
)
nearest = KNeighborsClassifier(n_neighbors=1).fit(X_train, y_train)
print(f"테스트 정확도: {nearest.score(X_test, y_test):.3f}")
print("테스트 데이터:", y_test.value_counts().to_dict())
plot_species_by_row(penguin_species, len(y_train))

# %% [markdown]
# 같은 표, 같은 모델인데 정확도가 0.014입니다. 69마리 가운데 68마리가 훈련 데이터에 한 마리도 없던 Chinstrap이기 때문입니다. 파일은 종류별, 지역별로 정렬되어 있는 일이 흔하므로 섞는 것이 기본값입니다.
#
# 그런데 시간 순서로 쌓인 **시계열**(time series)은 반대입니다. 손님이 꾸준히 느는 가게의 200일 치 기록을 지어내어, 가까운 날들의 평균으로 손님 수를 예측하는 모델을 두 방법으로 채점해 보겠습니다.

# %%
from sklearn.neighbors import KNeighborsRegressor

days = pd.DataFrame({"day": range(200)})
visitors = 50 + days["day"] + np.random.default_rng(0).normal(0, 5, 200).round()

test_days = {}
for label, shuffle in [("섞어서 나눔", True), ("순서대로 나눔", False)]:
    X_train, X_test, y_train, y_test = train_test_split(
        days, visitors, test_size=0.2, shuffle=shuffle, random_state=0
    )
    guesses = KNeighborsRegressor().fit(X_train, y_train).predict(X_test)
    print(f"{label}: 평균 {(y_test - guesses).abs().mean():.1f}명 빗나감")
    test_days[label] = y_test.index
plot_time_splits(visitors, test_days)

# %% [markdown]
# 섞은 쪽의 오차가 훨씬 작지만, 믿어야 할 것은 순서대로 나눈 쪽입니다. 섞으면 채점할 날의 전날과 **다음 날**이 훈련 데이터에 들어 있습니다. 실제로 내일의 손님 수를 예측할 때 모레의 기록을 볼 수는 없습니다. 테스트 데이터는 모델을 실제로 쓸 상황과 닮게 떼어야 합니다.

# %% exercise="split_by_time"

# %% [markdown]
# ## 4. 같은 코드, 다른 점수
#
# 시드를 주지 않으면 실행할 때마다 다르게 섞입니다. 같은 줄을 두 번씩 실행해서 테스트 데이터가 같은지 비교해 봅니다.

# %%
for state in [None, 42]:
    _, once = train_test_split(bills, random_state=state)  # 쓰지 않을 값은 _로 받습니다
    _, again = train_test_split(bills, random_state=state)
    print(f"random_state={state}: 두 번의 결과가 같은가? {once.equals(again)}")

# %%
stripes = {}
for label, state in [("시드 0", 0), ("시드 1", 1), ("시드 42", 42), ("다시 시드 42", 42)]:
    first, second = train_test_split(np.arange(30), test_size=0.2, random_state=state)
    stripes[label] = {"훈련": first, "테스트": second}
plot_stripes(stripes, 30, "시드가 같으면 같은 행이 뽑힙니다")

# %% [markdown]
# 컴퓨터의 난수는 시드에서 출발해 정해진 계산으로 만들어지므로, 시드가 같으면 섞인 순서도 같습니다. 뽑힌 행이 다르면 점수도 다를 텐데, 그렇다면 점수가 잘 나오는 시드가 좋은 시드일까요?
#
# 펭귄 100마리를 "내일 만날 펭귄"으로 치워 두고, 나머지를 시드 50개로 나누어 봅니다. 시드마다 자기 테스트 데이터에서 받은 점수와 내일의 펭귄에서 받은 점수를 함께 적습니다.

# %%
X_today, X_tomorrow, y_today, y_tomorrow = train_test_split(
    bills, penguin_species, test_size=100, random_state=0
)
records = []
for state in range(50):
    X_train, X_test, y_train, y_test = train_test_split(
        X_today, y_today, test_size=0.2, random_state=state
    )
    knn = KNeighborsClassifier().fit(X_train, y_train)
    records.append([knn.score(X_test, y_test), knn.score(X_tomorrow, y_tomorrow)])

# %%
by_seed = pd.DataFrame(records, columns=["test", "tomorrow"]).sort_values("test", kind="stable")
print("테스트 점수가 낮은 시드 10개의 평균:", by_seed.head(10).mean().round(3).to_dict())
print("테스트 점수가 높은 시드 10개의 평균:", by_seed.tail(10).mean().round(3).to_dict())

plt.plot(range(1, 51), by_seed["test"], "^", color=TEST, label="자기 테스트 데이터")
plt.plot(range(1, 51), by_seed["tomorrow"], ".-", color=INK, lw=0.8, label="내일의 펭귄 100마리")
plt.title("테스트 점수가 높은 시드가 더 좋은 모델을 만들지는 않습니다")
plt.xlabel("시드 50개 (테스트 점수가 낮은 것부터)")
plt.ylabel("정확도")
plt.legend()
plt.show()

# %% [markdown]
# 테스트 점수는 낮은 열 개가 평균 0.873, 높은 열 개가 0.973으로 크게 벌어집니다. 그런데 내일의 펭귄에서는 0.983과 0.989로, 한 마리 차이도 나지 않습니다. 검은 선이 위쪽에 놓인 것은 치워 둔 100마리가 마침 쉬운 편이어서이고, 눈여겨볼 것은 선이 평평하다는 점입니다. 높은 테스트 점수는 쉬운 펭귄이 테스트 쪽에 뽑힌 운이었습니다. **더 좋은 시드는 없습니다.** 흔히 보는 42도 관습일 뿐이니, 아무 수나 하나 정한 뒤 바꾸지 마세요.
#
# 난수는 모델 안에도 있습니다. **랜덤 포레스트**(random forest)는 행을 무작위로 뽑아 작은 모델 여러 개(`n_estimators`)를 만듭니다. 분할은 그대로 두고 모델의 시드만 바꿔 보겠습니다.

# %%
from sklearn.ensemble import RandomForestClassifier

X_train, X_test, y_train, y_test = train_test_split(
    bills, penguin_species, test_size=0.2, random_state=42
)
for state in [0, 1, 3, 0]:
    forest = RandomForestClassifier(n_estimators=5, random_state=state).fit(X_train, y_train)
    print(f"모델의 시드 {state}: {forest.score(X_test, y_test):.3f}")

# %% [markdown]
# 같은 행으로 배웠는데도 0.928에서 0.971까지 달라지고, 시드 0으로 돌아오면 점수도 돌아옵니다. 같은 프로그램의 점수가 어제와 다르다면 분할과 모델, 두 곳의 시드를 모두 살펴야 합니다.

# %% exercise="repeatable_run"

# %% [markdown]
# ## 5. 고르는 데 쓰는 검증 데이터
#
# KNN의 k 같은 하이퍼파라미터는 여러 값을 시험해 보고 고릅니다. 이때 테스트 점수를 보고 고르면, 방금 시드를 고를 때처럼 그 행들에 운 좋게 맞은 값이 뽑힙니다. 그래서 고르는 데 쓸 **검증 데이터**(validation set)를 따로 떼어 둡니다. 훈련 데이터가 교과서라면 검증 데이터는 모의고사, 테스트 데이터는 한 번뿐인 본시험입니다.
#
# 셋으로 나누려면 두 번 나눕니다. 1,000행을 70:15:15로 나누려고 15%씩 두 번 떼어 보겠습니다.

# %%
rest_rows, test_rows = train_test_split(row_numbers, test_size=0.15, random_state=42)
train_rows, valid_rows = train_test_split(rest_rows, test_size=0.15, random_state=42)
print("훈련, 검증, 테스트:", len(train_rows), len(valid_rows), len(test_rows))

# %% [markdown]
# 검증 데이터가 150행이 아니라 128행입니다. 두 번째 `test_size`는 전체가 아니라 **남은 850행**에 대한 비율이기 때문입니다.

# %% exercise="three_way_split"

# %% [markdown]
# 70:15:15라면 남은 85%에서 15%만큼을 떼어야 하므로 두 번째 비율은 0.15 ÷ 0.85, 약 0.176입니다. 틀린 비율과 맞는 비율을 나란히 놓아 보겠습니다.

# %%
plans = {}
for first_share, second_share in [(0.15, 0.15), (0.15, 0.15 / 0.85), (0.2, 0.2), (0.2, 0.25)]:
    rest_rows, test_rows = train_test_split(row_numbers, test_size=first_share)
    train_rows, valid_rows = train_test_split(rest_rows, test_size=second_share)
    plans[f"{first_share}, {second_share:.3g}"] = [len(train_rows), len(valid_rows), len(test_rows)]
print("70:15:15로 나눈 행 수:", plans["0.15, 0.176"])
plot_shares(plans)

# %% [markdown]
# 이제 펭귄을 60:20:20으로 나누어 처음부터 끝까지 해 봅니다. k를 고르는 동안에는 테스트 데이터를 꺼내지 않습니다.

# %%
X_rest, X_test, y_rest, y_test = train_test_split(
    bills, penguin_species, test_size=0.2, random_state=42
)
X_train, X_valid, y_train, y_valid = train_test_split(
    X_rest, y_rest, test_size=0.25, random_state=42
)
ks = [1, 3, 5, 9, 15, 31, 61, 101]
models = [KNeighborsClassifier(n_neighbors=k).fit(X_train, y_train) for k in ks]
train_scores = [knn.score(X_train, y_train) for knn in models]
valid_scores = [knn.score(X_valid, y_valid) for knn in models]

# %%
k_labels = [str(k) for k in ks]
plt.plot(k_labels, train_scores, "o-", color=TRAIN, label="훈련 데이터")
plt.plot(k_labels, valid_scores, "s--", color=VALID, label="검증 데이터")
plt.title("k는 검증 점수를 보고 고릅니다")
plt.xlabel("이웃의 수 k")
plt.ylabel("정확도")
plt.legend()
plt.show()

# %%
best = np.argmax(valid_scores)  # 가장 큰 값의 위치. 같으면 앞의 것입니다
print(f"검증 데이터 {len(y_valid)}마리의 정확도:", np.round(valid_scores, 3))
print(f"고른 k: {ks[best]}, 검증 정확도: {valid_scores[best]:.3f}")
print(f"테스트 정확도: {models[best].score(X_test, y_test):.3f}")

# %% [markdown]
# 검증 점수로 k = 3을 골랐고, 보고할 점수는 테스트 정확도 0.971입니다. k가 1이나 5일 때와는 검증 데이터 69마리 가운데 한 마리 차이이므로, 그림이 말해 주는 것은 "3이 최선"이 아니라 "k가 너무 크면 나쁘다"까지입니다. 이 강의에서는 원리를 보이려고 같은 펭귄을 여러 번 채점했지만, 실제 작업에서 **테스트 데이터는 마지막에 한 번만** 씁니다. 그 점수를 보고 돌아가 k를 바꾸면 테스트 데이터는 또 하나의 검증 데이터가 되고 맙니다.

# %% exercise="honest_score"

# %% [markdown]
# ## 정리
#
# 머리말의 100%는 외운 문제로 본 시험의 점수였습니다. 표를 세로로 잘라 2차원 `X`와 1차원 `y`를 만들되 타깃과 식별자는 `X`에서 뺍니다. 그런 다음 가로로 잘라, 훈련 데이터로 배우고 검증 데이터로 고르고 테스트 데이터로 한 번 채점합니다.
#
# 행은 섞어서 나누는 것이 기본이고, 앞날을 예측할 시계열만 순서대로 나눕니다. 시드는 점수를 올리려고 고르는 값이 아니라, 같은 결과를 다시 얻으려고 정해 두는 값입니다.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | `X = df` | 타깃이 특성에 남아 점수가 부풀려집니다 | `X = df.drop(columns="Churn")` |
# | `X = df.drop(..., inplace=True)` | `X`는 `None`이 되고 `df`는 열을 잃습니다 | `inplace`를 뺍니다 |
# | `y = df[["Churn"]]` | `y`가 2차원이 됩니다 | `y = df["Churn"]` |
# | `X_train, y_train, X_test, y_test = ...` | `y_train`에 `X`의 조각이 담깁니다 | `X` 둘, `y` 둘의 순서 |
# | `test_size=20` | 20%가 아니라 20행을 뗍니다 | `test_size=0.2` |
# | 60:20:20에 `0.2`를 두 번 | 64:16:20이 됩니다 | 두 번째는 `0.25` |
#
# ### 시험에서는
#
# 분할 문제는 돌려받는 순서, 나뉜 행 수, 알맞은 인자 가운데 하나를 묻습니다. AICE Associate의 예제 문제는 비율과 `random_state`, 네 변수의 이름을 정해 줍니다. 떼어 낸 쪽을 `X_valid`, `y_valid`라고 부르게 하더라도 인자는 똑같이 `test_size`입니다. 빅데이터분석기사 작업형 2는 평가용 파일에 정답이 없으므로, 훈련 파일에서 검증 데이터를 떼어 모델을 비교합니다. 응시자들의 공개 후기에 따른 것이므로 최신 공고를 꼭 확인하세요.
#
# 섞어서 나누어도 운이 나쁘면 드문 종이 한쪽에 몰립니다. 다음 강의 [[03]]에서는 이 운을 줄이는 방법을 배웁니다.
