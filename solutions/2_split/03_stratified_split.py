# %% [markdown]
# 검사를 받은 1,000명 가운데 100명이 양성입니다. 20%를 테스트 데이터로 떼어 내면 그 안의 양성은 몇 명일까요? 그리고 내일 한 명이 더 검사를 받아 표가 한 행 늘어나면, 오늘의 테스트 데이터는 내일도 테스트 데이터일까요?
#
# 무작위로만 나누어서는 둘 다 장담할 수 없습니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 불균형한 타깃의 정확도를 기준 모델과 견주어 읽습니다.
# - 클래스의 비율이나 연속된 값의 분포를 지키면서 나눕니다.
# - 데이터가 늘거나 줄어도 각 행이 제자리에 남는 분할을 만듭니다.
# - 테스트 데이터를 덮어 둔 채 훈련 데이터만 탐색합니다.
#
# [[02]]의 `train_test_split`을 알고 있어야 하며, 60분쯤 걸립니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split

from splitfirst import load, setup
from splitfirst.figures.lesson03 import plot_data_pipeline, plot_draws, plot_test_rows
from splitfirst.figures.style import GRAY, INK, TEST, TRAIN

setup()

# %% [markdown]
# ## 1. 비율은 흔들린다
#
# 머리말의 검사 결과를 지어내어 양성은 1, 음성은 0으로 적습니다. 이렇게 타깃이 가질 수 있는 종류 하나하나를 **클래스**(class)라고 합니다. 0과 1뿐이므로 합이 곧 양성의 수이고, 평균이 양성의 비율입니다.

# %%
results = np.array([1] * 100 + [0] * 900)
print("양성의 수:", results.sum(), " 비율:", results.mean())

# %% exercise="predict_wobble"

# %%
positives, all_negative = [], []
for state in range(5):
    _, drawn = train_test_split(results, test_size=0.2, random_state=state)
    positives.append(int(drawn.sum()))
    all_negative.append(float((drawn == 0).mean()))
print("테스트 데이터의 양성:", positives)
print("모두 음성이라고 답할 때의 정확도:", all_negative)

# %% [markdown]
# 15명에서 26명까지 오르내립니다. 둘째 줄도 보세요. 누구에게나 음성이라고 답하기만 해도 정확도가 87%에서 92.5%입니다. 양성을 한 명도 찾지 못하는데도 그렇습니다.
#
# 이렇게 한 클래스가 다른 클래스보다 훨씬 많은 것을 **클래스 불균형**(class imbalance)이라고 합니다. 불균형한 데이터의 정확도는 혼자서는 뜻이 없고, **훈련 데이터에서 가장 많은 클래스**만 답하는 **기준 모델**(baseline)의 정확도와 견주어 읽어야 합니다. 그런데 지금은 그 기준부터 시드에 따라 흔들립니다.
#
# 여론 조사 기관도 같은 문제를 겪습니다. 인구의 51%가 여성, 49%가 남성인 곳에서 1,000명을 조사한다면, 운에 맡기지 않고 여성 510명과 남성 490명을 따로 뽑습니다. 이렇게 나눈 집단을 **층**(stratum)이라 하고, 층마다 같은 비율로 뽑는 방법을 **층화 추출**(stratified sampling)이라고 합니다. `train_test_split`에서는 `stratify`에 층을 알려 줄 값을 넣습니다.

# %%
positives = []
for state in range(5):
    _, drawn = train_test_split(results, test_size=0.2, random_state=state, stratify=results)
    positives.append(int(drawn.sum()))
print("층화했을 때의 양성:", positives)

# %% [markdown]
# 시드가 무엇이든 20명입니다. 양성 100명에서 20명, 음성 900명에서 180명을 따로 뽑았기 때문입니다. 한눈에 보이도록 100명으로 줄여서 그려 보겠습니다. 맨 윗줄의 세모 열 개가 양성이고, 무작위 분할은 크게 치우친 시드 둘을 골랐습니다.

# %%
people, few_results = np.arange(100), results[::10]
draws = {
    "무작위, 시드 1": train_test_split(people, test_size=0.2, random_state=1)[1],
    "무작위, 시드 18": train_test_split(people, test_size=0.2, random_state=18)[1],
    "층화": train_test_split(people, test_size=0.2, random_state=0, stratify=few_results)[1],
}
plot_draws(few_results, draws)

# %% [markdown]
# 층화해도 **누가** 뽑히는지는 여전히 무작위이고, 층마다 **몇 명**인지만 정해집니다. 그래서 기준 모델의 점수는 고정되지만 진짜 모델의 점수는 여전히 시드에 따라 달라지고, 불균형이 없어지는 것도 아닙니다. 층화하지 않을 때의 흔들림은 드문 클래스일수록 제 수에 비해 큽니다. 거래 3,000건 가운데 사기가 150건인 표를 지어내어 300번 나누어 보겠습니다.

# %%
frauds = np.array([1] * 150 + [0] * 2850)
fraud_counts = [
    train_test_split(frauds, test_size=0.2, random_state=s)[1].sum() for s in range(300)
]
kept, drawn = train_test_split(frauds, test_size=0.2, random_state=0, stratify=frauds)
print(f"무작위: 테스트 쪽에 {min(fraud_counts)}건에서 {max(fraud_counts)}건")
print(f"층화: 훈련 쪽에 {kept.sum()}건, 테스트 쪽에 {drawn.sum()}건")

# %%
plt.hist(fraud_counts, bins=np.arange(12.5, 48), color=TEST, label="무작위 분할")
plt.axvline(drawn.sum(), color=INK, linestyle="--", label="층화하면 언제나 여기")
plt.title("무작위 분할은 평균적으로만 비율을 지킵니다")
plt.xlabel("테스트 데이터에 들어간 사기 거래 (건)")
plt.ylabel("횟수 (300번 중)")
plt.legend()
plt.show()

# %% exercise="stratified_counts"

# %% [markdown]
# 타깃이 글자일 때는 `value_counts(normalize=True)`로 비율을 확인합니다. 02강의 통신사 고객(IBM이 만든 가상의 고객)은 넷 가운데 하나쯤이 떠났습니다. 이 표에서 정확도 75%인 모델은 모두 남는다고 답하는 기준 모델보다 겨우 조금 나은 셈입니다.

# %%
load("telco")["Churn"].value_counts(normalize=True).round(3)

# %% exercise="split_stratified"

# %% [markdown]
# ### stratify가 받지 않는 것
#
# `stratify`에서 나는 오류는 대개 다음 셋 가운데 하나입니다. 오류 메시지의 첫머리만 출력해 봅니다.

# %%
for label, strata in {
    "True": True,
    "한 행뿐인 클래스": ["A", "A", "A", "B", "B", "C"],
    "연속된 값": [10.5, 12.1, 15.8, 20.3, 25.0, 31.7],
}.items():
    try:
        train_test_split(range(6), test_size=0.5, stratify=strata)
    except ValueError as error:
        print(f"{label}: {str(error)[:66]}…")

# %% [markdown]
# 첫째, `stratify`는 `shuffle`처럼 켜고 끄는 스위치가 아닙니다. 무엇의 비율을 지킬지 알아야 하므로 행마다의 값을 받습니다. 둘째, 한 행뿐인 클래스는 양쪽에 나눠 담을 수 없습니다. 그런 클래스는 비슷한 것과 합치거나 데이터를 더 모아야 합니다. 셋째, 가격처럼 연속된 값은 거의 모든 값이 한 행뿐인 클래스가 되어 같은 오류가 납니다. 이것은 다음 절에서 해결합니다.

# %% exercise="repair_stratify"

# %% [markdown]
# ## 2. 연속된 값으로 층화하기
#
# 1990년 미국 인구 조사에서 나온 캘리포니아 주택 데이터로 옮겨 갑니다. 한 행은 집 한 채가 아니라 구역 하나이고, 타깃은 그 구역 집값의 중앙값 `median_house_value`(달러)입니다.

# %%
housing = load("california")
print(housing.shape)
housing[["longitude", "latitude", "population", "median_income", "median_house_value"]].head(3)

# %% [markdown]
# 집값은 그 동네의 소득과 관계가 깊을 테니, 테스트 데이터에 저소득 구역과 고소득 구역이 제 비율로 들어가면 좋겠습니다. 소득의 중앙값 `median_income`(만 달러)은 연속된 값이므로 먼저 `pd.cut`으로 몇 개의 구간에 묶습니다. `bins`는 경계입니다. 작은 예로 경계에 걸린 값과 경계 밖의 값이 어디로 가는지 봅시다.

# %%
pd.cut(pd.Series([0.9, 1.5, 1.6, 15.0]), bins=[0, 1.5, 3])

# %% [markdown]
# 경계가 셋이면 구간은 둘입니다. `(0.0, 1.5]`는 "0 초과 1.5 이하"라는 뜻이어서 1.5는 앞 구간에 들어갑니다. 어느 구간에도 들지 못한 15는 오류 없이 `NaN`(값 없음)이 되었습니다. 이를 막으려면 마지막 경계를 무한대인 `np.inf`로 둡니다. 구간에 이름이나 번호를 붙이려면 `labels`에 구간의 수만큼 적은 리스트를 줍니다.

# %% exercise="price_bands"

# %% [markdown]
# 이렇게 만든 구간은 행마다 층을 알려 주므로 클래스처럼 층화에 쓸 수 있습니다. 층화의 기준이 꼭 타깃일 필요는 없고, 표의 열일 필요도 없습니다.

# %% exercise="split_by_bands"

# %% [markdown]
# 캘리포니아 표는 소득을 다섯 구간으로 묶습니다. 층이 너무 잘면 층마다 행이 모자라니 몇 개면 충분합니다. 층화한 분할과 하지 않은 분할에서 테스트 데이터의 구간별 비율을 비교해 보겠습니다.

# %%
income_edges = [0, 1.5, 3, 4.5, 6, np.inf]
income_band = pd.cut(housing["median_income"], bins=income_edges, labels=[1, 2, 3, 4, 5])
band_sizes = income_band.value_counts().sort_index()
bars = plt.bar(["1.5 이하", "1.5~3", "3~4.5", "4.5~6", "6 초과"], band_sizes, color=GRAY)
plt.bar_label(bars)
plt.margins(y=0.1)
plt.title("소득으로 만든 다섯 개의 층")
plt.xlabel("소득의 중앙값 (만 달러)")
plt.ylabel("구역의 수 (개)")
plt.show()

# %%
housing_train, housing_test = train_test_split(
    housing, test_size=0.2, random_state=42, stratify=income_band
)
_, random_test = train_test_split(housing, test_size=0.2, random_state=42)

shares = pd.DataFrame()
for label, table in [("전체", housing), ("층화", housing_test), ("무작위", random_test)]:
    shares[label] = income_band.loc[table.index].value_counts(normalize=True).sort_index()
shares.round(6)

# %%
errors = 100 * (shares[["층화", "무작위"]].div(shares["전체"], axis=0) - 1)
print("가장 크게 어긋난 정도(%):", errors.abs().max().round(2).to_dict())
plt.bar(np.arange(1, 6) - 0.2, errors["층화"], 0.4, color=TRAIN, label="층화")
plt.bar(np.arange(1, 6) + 0.2, errors["무작위"], 0.4, color=GRAY, hatch="//", label="무작위")
plt.axhline(0, color=INK, linewidth=0.8)
plt.title("테스트 데이터의 구간별 비율은 전체와 얼마나 다른가")
plt.xlabel("소득 구간")
plt.ylabel("전체의 비율 대비 차이 (%)")
plt.legend()
plt.show()

# %% [markdown]
# 2만 행이 넘는데도 무작위 분할에서는 어떤 구간이 제 몫에서 5%쯤 벗어납니다. 층화한 쪽은 가장 큰 차이가 0.36%이고, 이것도 행을 쪼갤 수 없어서 생긴 끝수입니다.
#
# ### 여러 번 나누는 StratifiedShuffleSplit
#
# 분할 하나의 운에 기대지 않으려고 여러 번 나누어 볼 때가 있습니다. `StratifiedShuffleSplit`은 층화한 분할을 `n_splits`번 만듭니다. `split(표, 층)`은 표가 아니라 훈련 쪽과 테스트 쪽 **행의 위치**를 한 쌍씩 내주므로, 행은 `iloc`으로 꺼냅니다.

# %%
from sklearn.model_selection import StratifiedShuffleSplit

ten_splitter = StratifiedShuffleSplit(n_splits=10, test_size=0.2, random_state=42)
ten_splits = list(ten_splitter.split(housing, income_band))
first_train, first_test = ten_splits[0]
print("분할의 수:", len(ten_splits), " 첫 분할:", len(first_train), len(first_test))
print("앞에서 만든 것과 같은가?", housing.iloc[first_test].equals(housing_test))

# %%
draws = {f"분할 {i + 1}": ten_splits[i][1] for i in range(10)}
plot_test_rows(draws, range(50), "열 번의 분할에서 처음 50행이 간 곳")

# %% [markdown]
# 첫 분할은 같은 시드의 `train_test_split(..., stratify=...)`과 똑같습니다. 한 번만 나눌 때는 그쪽이 간단합니다. 그림에서 보듯 분할마다 새로 뽑기 때문에, 여러 번 테스트 쪽에 가는 행도 있고 한 번도 가지 않는 행도 있습니다.

# %% exercise="repeated_splits"

# %% [markdown]
# ## 3. 데이터가 늘어나면
#
# 머리말의 둘째 물음으로 갑니다. 먼저 무작위 분할이 속에서 하는 일을 행 10개로 알아봅니다. `RandomState(시드)`는 난수 생성기이고, `permutation(n)`은 0부터 n − 1까지의 위치를 섞어 줍니다. 같은 시드의 `train_test_split`이 내놓는 두 조각을 섞인 위치에서 찾아보세요.

# %%
print("섞인 위치:", np.random.RandomState(42).permutation(10))
print("훈련, 테스트:", train_test_split(range(10), test_size=0.3, random_state=42))

# %% exercise="permutation_split"

# %% [markdown]
# 흔히 시드를 고정하면 테스트 데이터가 늘 같다고 합니다. 그 말대로라면 표 끝에 한 행을 덧붙여도 기존의 행은 제자리에 있어야 합니다. 캘리포니아 표에 구역 하나를 덧붙이고 **같은 시드**로 다시 나누면, 테스트 데이터 가운데 몇 행이 훈련 쪽으로 넘어갈까요? 수를 하나 떠올린 뒤 실행하세요.

# %%
housing_grown = pd.concat([housing, housing.tail(1)], ignore_index=True)  # 마지막 행을 본뜬 새 구역
_, before = train_test_split(housing, test_size=0.2, random_state=42)
_, after = train_test_split(housing_grown, test_size=0.2, random_state=42)
moved = before.index.difference(after.index)  # 전에는 있었는데 지금은 없는 인덱스
print(f"테스트 데이터 {len(before):,}행 가운데 {len(moved):,}행이 훈련 쪽으로 넘어갔습니다.")

moved_by_seed = []
for state in range(20):
    _, before = train_test_split(housing.index, test_size=0.2, random_state=state)
    _, after = train_test_split(housing_grown.index, test_size=0.2, random_state=state)
    moved_by_seed.append(len(before.difference(after)))
print(f"다른 시드 스무 개에서는 {min(moved_by_seed):,}행에서 {max(moved_by_seed):,}행")

# %% [markdown]
# 한 행을 더했을 뿐인데 4,128행 가운데 2,003행, 거의 절반이 넘어갔습니다. 그 수는 시드에 따라 154행에서 2,020행까지 다르지만 0인 적은 없습니다. 섞을 행의 개수가 달라지면 시드가 같아도 섞인 순서가 달라지기 때문입니다. **시드는 표가 똑같을 때만 분할을 고정합니다.** 데이터를 받을 때마다 이렇게 다시 나누면, 지난번에 들여다보고 학습에 쓴 행이 이번의 테스트 데이터에 섞입니다.
#
# ### 자기 번호만 보고 정하기
#
# 해결책은 각 행이 어느 쪽인지를 다른 행과 상관없이 **자기 식별자만으로** 정하는 것입니다. 여기에 **해시**(hash)를 씁니다. 해시 함수는 같은 입력에는 언제나 같은 수를, 다른 입력에는 뒤죽박죽 흩어진 수를 돌려줍니다. `crc32`는 0 이상 2³²(코드로는 `2**32`) 미만의 수를 돌려주고, 정수는 `np.int64`로 바꾸어 넣습니다.

# %%
from zlib import crc32

for number in range(1, 6):
    value = crc32(np.int64(number))
    print(f"번호 {number}: crc32 {value:>10}, 범위의 {value / 2**32:.0%} 지점, hash {hash(number)}")

# %% [markdown]
# 이웃한 번호가 범위 곳곳으로 흩어집니다. 그러니 아래쪽 20%에 떨어진 번호를 테스트 데이터로 삼으면 전체의 20%쯤이 뽑힙니다. 다섯 가운데서는 2번과 5번입니다. 파이썬의 내장 함수 `hash`는 맨 오른쪽에서 보듯 작은 정수를 그대로 돌려주므로 이 일에 쓸 수 없습니다.

# %% exercise="hash_test_mask"

# %% [markdown]
# 캘리포니아 표에는 식별자 열이 없으니 행 번호인 인덱스를 식별자로 삼아, 같은 실험을 다시 합니다. `True`와 `False`의 배열을 대괄호에 넣으면 `True`인 행만 남고, 배열 앞에 `~`를 붙이면 반대쪽이 남습니다.


# %%
def hashed_rows(table, identifiers):
    spots = np.array([crc32(np.int64(number)) / 2**32 for number in identifiers])
    return table[spots < 0.2].index


before = hashed_rows(housing, housing.index)
after = hashed_rows(housing_grown, housing_grown.index)
print(f"테스트 데이터: {len(before):,}행 ({len(before) / len(housing):.1%})")
print("한 행을 덧붙인 뒤 넘어간 행:", len(before.difference(after)))

# %% [markdown]
# 이번에는 한 행도 움직이지 않았습니다. 다만 행 번호는 **끝에 덧붙이기만 할 때**에만 식별자 구실을 합니다. 첫 행을 지우고 번호를 0부터 다시 매기면 어떻게 되는지 봅시다.

# %%
shrunk = housing.iloc[1:]
renumbered = hashed_rows(shrunk, range(len(shrunk)))
print(f"첫 행을 지운 뒤 넘어간 행: {len(before.difference(renumbered)):,}")

# %%
draws = {"원래 표": before, "끝에 한 행을 덧붙임": after, "첫 행을 지우고 새 번호": renumbered}
plot_test_rows(draws, range(1, 41), "행 번호의 해시는 번호가 밀리면 함께 밀립니다")

# %% [markdown]
# 모든 구역이 앞 구역의 번호를 물려받는 바람에 3,631행이 넘어갔습니다. 행이 지워지거나 순서가 바뀔 수 있다면 고객 번호나 주문 번호처럼 **행마다 하나뿐이고 바뀌지 않는 값**을 해시해야 합니다. 또 여기서는 마침 맞아떨어졌지만 해시로 나눈 크기가 정확히 20%라는 보장은 없고, 층화도 되지 않습니다. 한 번 받고 끝나는 표에는 층화를, 계속 자라는 표에는 해시를 쓰세요.

# %% exercise="repair_hash_split"

# %% [markdown]
# ## 4. 훈련 데이터만 들여다보기
#
# 지금까지 캘리포니아 표에서 집값은 거의 보지 않았습니다. 일부러 그랬습니다. 그림을 보고 특성이나 모델을 고르는 것도 데이터에서 배우는 일이어서, 테스트 데이터까지 보고 고르면 그 행들이 사람의 판단을 거쳐 모델에 들어갑니다. 이제 나누었으니, 2절에서 층화해 둔 `housing_train`만 살펴봅니다. 경도와 위도로 산점도를 그리면 지도가 됩니다.

# %%
plt.figure(figsize=(6.4, 5))
dots = plt.scatter(
    housing_train["longitude"],
    housing_train["latitude"],
    s=housing_train["population"] / 150,  # 점의 크기
    c=housing_train["median_house_value"] / 10_000,  # 점의 색
    alpha=0.5,
)
plt.colorbar(dots, label="집값의 중앙값 (만 달러)")
plt.title("훈련 데이터의 구역들 (점의 크기는 인구)")
plt.xlabel("경도 (도)")
plt.ylabel("위도 (도)")
plt.show()

# %% [markdown]
# 비싼 구역은 해안을 따라, 특히 샌프란시스코(위도 38도 부근)와 로스앤젤레스(34도 부근)에 몰려 있습니다.
#
# 열마다 그림을 그리기 전에 숫자로 훑어볼 수도 있습니다. 두 열이 얼마나 함께 움직이는지를 수 하나로 줄인 것이 **상관계수**(correlation coefficient)입니다. 두 열이 직선을 따라 함께 커지면 1에, 한쪽이 커질 때 다른 쪽이 작아지면 −1에, 직선 관계가 없으면 0에 가깝습니다. `corr()`는 모든 열의 쌍에 대해 이 값을 구해 표로 돌려줍니다. 대각선의 1은 자기 자신과의 상관계수입니다. 이 표에서 열 하나를 꺼내면 Series이고, Series의 항목은 `drop("이름")`으로 빼고, `sort_values()`로 크기순으로 놓습니다.

# %%
housing_train[["median_income", "longitude", "median_house_value"]].corr().round(3)

# %%
fig, axes = plt.subplots(1, 2, figsize=(8.4, 3.4), sharey=True)
for ax, column, label in zip(
    axes, ["median_income", "longitude"], ["소득의 중앙값 (만 달러)", "경도 (도)"]
):
    ax.plot(
        housing_train[column], housing_train["median_house_value"] / 10_000, ".", ms=2, alpha=0.2
    )
    ax.set_xlabel(label)
axes[0].set_ylabel("집값의 중앙값 (만 달러)")
fig.suptitle("상관계수는 직선 관계만 잽니다")
plt.show()

# %% [markdown]
# 소득과 집값의 상관계수는 0.687로 크고, 왼쪽 그림도 오른쪽 위로 뻗습니다. 경도는 −0.047로 0에 가깝지만 오른쪽 그림에는 두 대도시 자리에 봉우리가 뚜렷합니다. 상관계수가 작다고 쓸모없는 특성은 아닙니다. 50만 달러에 그어진 가로줄도 보입니다. 그보다 비싼 구역을 모두 같은 값으로 적었다는 뜻인데, 상관계수만 보아서는 알기 어려운 사실입니다.

# %% exercise="explore_correlations"

# %% [markdown]
# ## 5. 데이터는 왜 계속 들어올까
#
# 실무의 모델은 대개 더 큰 시스템의 한 부품입니다. 데이터를 차례로 처리하는 단계들의 연결을 **데이터 파이프라인**(data pipeline)이라고 합니다. 집값 모델이라면 앞에는 구역 자료를 모으는 단계가, 뒤에는 예측을 받아 투자할 곳을 고르는 단계가 있을 것입니다.

# %%
plot_data_pipeline()

# %% [markdown]
# 각 단계는 서로를 직접 부르지 않습니다. 저마다 정해진 때에 따로 실행되어, 앞 저장소에서 읽고 뒤 저장소에 씁니다. 그래서 팀마다 한 단계씩 맡아 고칠 수 있습니다. 수집 단계가 날마다 새 행을 써 넣으니 예측 단계의 표는 계속 자라고, 3절의 흔들리지 않는 분할이 필요해집니다.

# %% exercise="stalled_component"

# %% [markdown]
# 저장소를 딕셔너리로 흉내 내어 확인해 봅시다. 예측 단계는 월요일에만 성공합니다.

# %%
store = {}
for day in ["월", "화", "수", "목"]:
    if day == "월":
        store["예측"] = f"{day}요일의 예측"
    print(f"{day}요일의 투자 분석이 읽은 것: {store['예측']}")

# %% [markdown]
# 한 단계가 고장 나도 뒤 단계는 마지막 결과로 버팁니다. 튼튼한 구조이지만 낡은 예측이 조용히 쓰인다는 뜻이기도 해서, 결과가 언제 만들어졌는지 감시해야 합니다. 05강에 나오는 scikit-learn의 `Pipeline`은 이름만 같을 뿐, 한 프로그램 안에서 전처리와 모델을 묶는 도구입니다.
#
# ## 정리
#
# 머리말의 양성은 무작위로 나누면 15명일 수도 26명일 수도 있고, `stratify=y`를 주면 언제나 20명입니다. 연속된 값은 `pd.cut`으로 구간을 만들어 층화합니다.
#
# 표가 한 행만 늘어도, 시드를 고정한 분할은 달라집니다. 자라는 표는 바뀌지 않는 식별자의 해시로 나눕니다. 어느 방법으로든 먼저 나누고, 탐색은 훈련 데이터에서만 합니다.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | 불균형한 데이터에서 정확도만 보고 | 아무것도 배우지 않은 모델도 좋아 보입니다 | 기준 모델과 견줍니다 |
# | 분류 문제에서 `stratify` 생략 | 클래스의 비율이 시드마다 달라집니다 | `stratify=y` |
# | `stratify=True` | 오류가 납니다 | `stratify=y` |
# | `stratify=가격` | 한 행뿐인 클래스가 있다는 오류가 납니다 | `pd.cut`으로 만든 구간 |
# | `df.loc[섞인 위치]` | 다른 행이 나오거나 오류가 납니다 | `df.iloc[섞인 위치]` |
# | `hash(번호) < 0.2 * 2**32` | 모든 행이 테스트 쪽으로 갑니다 | `crc32(np.int64(번호))` |
# | 행 번호를 해시 | 행을 지우면 분할이 바뀝니다 | 바뀌지 않는 식별자 |
#
# ### 시험에서는
#
# 문제에 "타깃의 비율을 유지하여"나 "층화하여"가 있으면 `stratify=y`를 줍니다. AICE Associate의 예제 가운데 분류 문제가 7:3 층화 분할을 요구합니다. 반대로 인자를 정해 준 문제에 `stratify`를 마음대로 더하면, 시드가 같아도 다른 행이 뽑혀 뒤의 답이 모두 달라집니다. 방법이 자유인 빅데이터분석기사 작업형 2에서는 분류 문제의 검증 데이터를 층화해서 떼면 됩니다. 응시자들의 공개 후기에 따른 것이므로 최신 공고를 꼭 확인하세요.
#
# 지금까지의 표는 누군가 깨끗이 손질해 둔 것이었습니다. 다음 강의 [[03b]]에서는 그렇지 않은 표를 받았을 때, 나누기 전에 무엇을 살펴야 하는지 배웁니다.
