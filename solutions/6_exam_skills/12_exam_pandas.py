# %% [markdown]
# 7월 1일 오후 3시에 들어와 3일 오전 11시에 나간 손님은 호텔에 몇 분 머물렀을까요? pandas로 풀면 두 줄인데, 그럴듯한 코드 두 가지가 오류도 없이 서로 다른 답을 냅니다. 숫자 하나만 적어 내는 시험에서는 그 차이가 곧 0점입니다.
#
# 시험의 데이터 처리 문제는 몇 가지 동작을 서너 개씩 이어 붙인 것입니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 파일을 읽어 합치고, 거르고, 묶고, 줄 세워서 문제가 묻는 값 하나를 구합니다.
# - 날짜와 문자열을 계산하고, 표의 모양을 바꿉니다.
# - "이상"과 "초과", "까지"와 "에서"처럼 답을 가르는 말을 코드로 정확히 옮깁니다.
#
# 00b강의 행 거르기와 04강의 결측치 대체를 알고 있어야 합니다. 80분쯤 걸리니 4절을 마치고 한 번 쉬어 가세요.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from splitfirst import setup
from splitfirst.datasets import data_path
from splitfirst.figures import lesson12 as figures

setup()

# %% [markdown]
# ## 1. 불러오고, 읽고, 합치기
#
# 시험장에서는 위와 같은 `import` 줄도 직접 씁니다. `import pandas as pd`는 pandas를 불러와 `pd`라는 **별칭**(alias)을 붙인다는 뜻입니다. 그래프는 `matplotlib` 전체가 아니라 그 안의 `matplotlib.pyplot`에 `plt`를 붙인다는 점을 눈여겨보세요. AICE Associate는 흔히 이 한 줄을 첫 문제로 냅니다.

# %% exercise="import_with_alias"

# %% [markdown]
# CSV 파일은 `pd.read_csv("파일 이름")`으로 읽습니다. 지금까지 쓴 `load`도 속에서는 이 함수를 부릅니다. 이번에는 포르투갈의 한 리조트 호텔이 받은 실제 예약 기록을 직접 읽어 보겠습니다. `data_path`는 강좌에 딸린 파일의 경로를 알려 줍니다.

# %%
hotel = pd.read_csv(data_path("hotel_rates"))
hotel = hotel.rename(columns={"avg_price_per_room": "price"})  # 1박 요금(유로)
print(hotel.shape)
hotel[["arrival_date", "country", "market_segment", "lead_time", "price"]].head(3)

# %% [markdown]
# 15,402건을 눈으로 검산할 수는 없으니 예약 여섯 건짜리 표도 지어내어 함께 쓰겠습니다. 여행사 `agent`의 수수료는 **JSON** 파일에 따로 있다고 합시다. JSON은 파이썬의 리스트와 딕셔너리처럼 생긴 글이고 `pd.read_json`으로 읽습니다. `StringIO`는 문자열을 파일처럼 읽게 해 주는 도구로, 시험에서는 그 자리에 파일 이름을 씁니다.

# %%
from io import StringIO

stays_file = "agent,nights,price\nA,1,60\nB,2,90\nA,3,90\nC,3,120\nB,5,\nA,7,300"
fees_file = '[{"agent": "A", "fee": 10}, {"agent": "B", "fee": 15}, {"agent": "D", "fee": 20}]'
stays = pd.read_csv(StringIO(stays_file))
fees = pd.read_json(StringIO(fees_file))
stays

# %% [markdown]
# `pd.merge`는 `on`에 적은 열의 값이 같은 행끼리 두 표를 옆으로 잇습니다. 그런데 여행사 C는 수수료 표에 없고, D는 예약이 없습니다. 이렇게 짝이 없는 행을 어떻게 할지는 `how`가 정합니다.

# %%
pd.merge(stays, fees, on="agent")

# %%
figures.plot_joins(stays, fees, "agent")

# %% [markdown]
# 기본값인 `"inner"`는 짝이 있는 행만 남겨서, C의 예약이 말없이 사라졌습니다. `"left"`는 왼쪽 표의 행을 모두 지키고 `"outer"`는 양쪽을 모두 지키며, 짝이 없는 칸은 결측치가 됩니다. **합친 뒤에는 행 수부터 확인하세요.**

# %% exercise="read_and_merge"

# %% [markdown]
# ## 2. 거르고 지우기
#
# "3박 이상"과 "3박 초과"는 부등호에 `=` 하나가 있고 없고의 차이입니다. **이상과 이하는 경곗값을 넣고, 초과와 미만은 뺍니다.** 조건의 결과는 `True`와 `False`이므로 더하면 개수가, 평균을 내면 비율이 나옵니다.

# %%
print("3박 이상:", (stays["nights"] >= 3).sum())
print("3박 초과:", (stays["nights"] > 3).sum())
print("2박 이상 5박 이하:", stays["nights"].between(2, 5).sum())  # between은 양 끝을 넣습니다

# %%
figures.plot_bounds(stays["nights"], 3)

# %% [markdown]
# 값이 여러 후보 가운데 하나인지는 `isin`으로 묻고, 조건 앞에 `~`를 붙이면 참과 거짓이 뒤집힙니다. 조건을 `&`나 `|`로 이을 때 부등호마다 괄호를 치는 것은 00b강에서 본 그대로입니다.

# %%
is_iberian = hotel["country"].isin(["prt", "esp"])  # 포르투갈이나 스페인에서 온 손님
early = hotel[is_iberian & (hotel["lead_time"] >= 100)]  # 100일 이상 앞서 예약
print(f"{len(early):,}건, 평균 요금 {early['price'].mean():.2f}유로")
print(f"그 밖의 손님: {(~is_iberian).sum():,}건")

# %% exercise="count_by_bounds"

# %% [markdown]
# 지우기도 거르기입니다. 요금에 빈칸이 없다면 "요금이 300 이상인 행을 지우시오"는 300 미만인 행을 남기라는 말입니다. 결측치는 `isna().sum()`으로 열마다 세고, `sum()`을 한 번 더 붙여 표 전체에서 셉니다. `dropna()`는 빈칸이 하나라도 있는 행을, `dropna(subset=["열"])`은 그 열이 빈 행만 지운 **새 표**를 돌려줍니다.

# %%
print("표 전체의 빈칸:", hotel.isna().sum().sum())
tidy = hotel[hotel["price"] < 300].drop(columns=["agent", "company"])
print("요금으로 거르고 열 둘을 지운 뒤:", tidy.shape)
tidy = tidy.dropna()
print("빈칸이 있는 행을 지운 뒤:", tidy.shape)

# %% [markdown]
# 드문 범주를 하나로 합칠 때는 `isin`으로 고른 행에 `loc[조건, 열] = 값`으로 새 이름을 적습니다. `tidy[조건]["열"] = 값`처럼 대괄호를 두 번 이어 쓰면 사본에 적혀서 원래 표가 바뀌지 않습니다.

# %%
tidy.loc[~tidy["country"].isin(["prt", "gbr", "esp"]), "country"] = "other"
tidy["country"].value_counts().to_dict()

# %% exercise="repair_cleaning"

# %% [markdown]
# ## 3. 표준편차와 이상치
#
# 표준편차에는 두 가지가 있습니다. 평균과의 차이를 제곱해 더한 값을 행의 수 n으로 나누고 제곱근을 취하면 **모표준편차**, n − 1로 나누고 제곱근을 취하면 **표본 표준편차**입니다. n에서 빼는 수를 `ddof`라고 하는데, 라이브러리마다 기본값이 다릅니다.

# %%
one_to_four = pd.Series([1, 2, 3, 4])
print(f"pandas: {one_to_four.std():.3f}")
print(f"NumPy: {np.std(one_to_four):.3f}")
print(f"pandas에 ddof=0: {one_to_four.std(ddof=0):.3f}")

# %%
figures.plot_ddof_gap()

# %% [markdown]
# **pandas는 n − 1로, NumPy와 `StandardScaler`는 n으로 나눕니다.** 행이 많으면 차이가 줄지만 소수 셋째 자리까지 묻는 시험에서는 그만큼으로도 답이 갈립니다. 문제에 적힌 쪽을 따르고, 아무 말이 없으면 대개 pandas의 기본값입니다.
#
# "앞에서부터 70%의 행"처럼 일부만 쓰라는 문제도 있습니다. 행 수를 `int`로 정수로 만든 뒤 `iloc`이나 `head`로 자릅니다. `loc`은 끝의 이름표까지 포함하므로 한 행이 더 들어옵니다.

# %%
n_first = int(len(stays) * 0.7)
print("원하는 행 수:", n_first)
print("iloc:", len(stays.iloc[:n_first]), " loc:", len(stays.loc[:n_first]))

# %% exercise="first_rows_spread"

# %% [markdown]
# 이 강의에서는 중앙값도 이상치의 경계도 표를 나누지 않고 구합니다. 모델을 채점하려는 것이 아니라 주어진 표를 요약하는 문제여서, 지켜야 할 테스트 데이터가 없기 때문입니다. 모델을 만드는 문제로 돌아가면 다시 먼저 나눕니다.
#
# 이상치의 기준은 두 가지가 나옵니다. 04강에서 본 **Q1 − 1.5 × IQR, Q3 + 1.5 × IQR**과, **평균 ± k × 표준편차**입니다. 사분위수는 `quantile(0.25)`나 `np.percentile(값, 25)`로 구합니다. 앞의 것은 비율을, 뒤의 것은 백분율을 받습니다.

# %%
rate = hotel["price"]
lower_q, upper_q = rate.quantile([0.25, 0.75])
print(f"Q1 {lower_q:.0f}, Q3 {upper_q:.0f}")
print(f"np.percentile에 0.25를 주면 {np.percentile(rate, 0.25):.0f}")  # 일부러 틀리게 썼습니다

# %%
upper_fences = {
    "Q3 + 1.5 × IQR": upper_q + 1.5 * (upper_q - lower_q),
    "평균 + 2 × 표준편차": rate.mean() + 2 * rate.std(),
}
for name, fence in upper_fences.items():
    print(f"{name} = {fence:.1f}, 초과하는 예약 {(rate > fence).sum()}건")
figures.plot_fences(rate, upper_fences)

# %% [markdown]
# 같은 열인데 기준에 따라 이상치의 수가 크게 다릅니다. 여기서는 두 기준 모두 아래쪽 경계가 음수여서 위쪽만 그렸지만, 문제를 풀 때는 늘 양쪽을 따져야 합니다. `abs()`로 절댓값을 취하면 평균에서 떨어진 거리를 양쪽 한꺼번에 잴 수 있습니다.

# %% exercise="outliers_two_ways"

# %% [markdown]
# 열 하나의 스케일링은 스케일러 없이 식으로 쓰는 편이 빠릅니다. 최소-최대 정규화는 (값 − 최솟값) / (최댓값 − 최솟값)이고, 표준화는 (값 − 평균) / 표준편차입니다. 식으로 쓸 때는 표준편차가 어느 쪽인지를 직접 챙겨야 합니다.

# %%
from sklearn.preprocessing import StandardScaler

print("StandardScaler:", StandardScaler().fit_transform(one_to_four.to_frame()).ravel().round(3))
print(
    "pandas의 std로:", ((one_to_four - one_to_four.mean()) / one_to_four.std()).to_numpy().round(3)
)

# %% exercise="scale_then_count"

# %% [markdown]
# ## 4. 새 열을 만들어 줄 세우기
#
# 있는 열을 계산해 만든 열을 **파생변수**(derived variable)라고 합니다. 비율과 차이는 열끼리 나누고 빼면 되고, 여러 열의 합은 `sum(axis=1)`로 행마다 구합니다. 그다음에는 대개 "가장 큰", "세 번째로 큰"이 따라옵니다.

# %%
hotel["nights"] = hotel[["stays_in_weekend_nights", "stays_in_week_nights"]].sum(axis=1)
hotel["bill"] = hotel["price"] * hotel["nights"]
hotel.nlargest(3, "bill")[["arrival_date", "nights", "price", "bill"]]

# %% [markdown]
# `nlargest`는 큰 것부터 몇 행을 보여 줍니다. 값 하나를 꺼낼 때는 `max`가 가장 큰 **값**을, `idxmax`가 그 행의 **이름표**를 돌려준다는 점을 구별하세요. n번째는 `sort_values`로 정렬한 뒤 위치로 꺼냅니다.

# %%
print("가장 큰 금액:", round(hotel["bill"].max()), " 그 행의 이름표:", hotel["bill"].idxmax())
print("그 예약의 도착일:", hotel.loc[hotel["bill"].idxmax(), "arrival_date"])
print("세 번째의 도착일:", hotel.sort_values("bill", ascending=False)["arrival_date"].iloc[2])

# %% [markdown]
# 값이 같은 행이 있으면 "세 번째"의 뜻부터 정해야 합니다. `rank`의 `method`가 그 규칙입니다. 3박이 두 건인 작은 표에서 비교해 봅시다.

# %%
ranks = stays[["nights"]].copy()
for method in ["average", "min", "dense"]:
    ranks[method] = stays["nights"].rank(method=method, ascending=False)
ranks.sort_values("min")

# %% [markdown]
# 기본값 `"average"`는 3위와 4위의 평균인 3.5위를 줍니다. `"min"`은 운동 경기처럼 공동 3위 다음이 5위이고, `"dense"`는 건너뛰지 않아 4위입니다.

# %% exercise="nth_and_ties"

# %% [markdown]
# ## 5. 묶고 펼치기
#
# "여행사별", "월별"이라는 말이 보이면 `groupby`입니다. `표.groupby(묶을_열)[계산할_열]` 뒤에 `mean()`, `sum()`, `size()`를 붙이면 **묶음마다** 값이 하나 나옵니다. `transform("mean")`을 붙이면 같은 평균이 원래 표의 **행마다** 하나씩 나옵니다.

# %%
by_agent = stays.groupby("agent")["price"]
print(by_agent.mean().to_dict())
print(by_agent.transform("mean").tolist())

# %%
figures.plot_group_means(stays, "agent", "price")

# %% [markdown]
# 묶음끼리 견줄 때는 `mean()`을 씁니다. 인덱스가 묶음의 이름이라서 `idxmax()`가 곧 답입니다. 각 행을 자기 묶음의 평균과 견주거나 그 평균으로 빈칸을 채울 때는, 원래 표와 인덱스가 같은 `transform`을 씁니다.

# %%
by_segment = hotel.groupby("market_segment")["price"]
print("평균 요금이 가장 낮은 예약 경로:", by_segment.mean().idxmin())
print("자기 경로의 평균보다 비싼 예약:", (hotel["price"] > by_segment.transform("mean")).sum())

# %% exercise="group_fill_and_top"

# %% [markdown]
# 두 열로 묶으면 조합마다 한 행인 **긴 표**가 나옵니다. `unstack()`은 둘째 기준을 열로 올려 **넓은 표**로 펼칩니다. 아래는 예약 경로마다 처음 온 손님(0)과 다시 온 손님(1)의 평균 요금입니다.

# %%
pairs = hotel.groupby(["market_segment", "is_repeated_guest"])["price"].mean()
pairs.unstack().round(1)

# %% [markdown]
# `pivot_table`은 묶기와 펼치기를 한 번에 합니다. 같은 칸에 모인 값을 어떻게 요약할지는 `aggfunc`에 `"mean"`, `"sum"`, `"count"`처럼 적습니다. 넓은 표에서는 견줄 값이 한 행에 나란히 있어서 열끼리 빼기만 하면 됩니다.

# %%
spread_out = hotel.pivot_table(
    index="market_segment", columns="is_repeated_guest", values="price", aggfunc="mean"
)
(spread_out[0] - spread_out[1]).round(1).to_dict()

# %% [markdown]
# 거꾸로 넓은 표를 긴 표로 내리는 것은 `melt`입니다. `id_vars`에 적은 열은 그대로 두고, 나머지 열의 이름은 `var_name` 열에, 값은 `value_name` 열에 담습니다. 인덱스에 있는 이름은 `reset_index()`로 먼저 열로 꺼내야 사라지지 않습니다.

# %%
flat = spread_out.round(1).reset_index()
flat.melt(id_vars="market_segment", var_name="repeated", value_name="price").head(3)

# %% exercise="pivot_and_melt"

# %% [markdown]
# ## 6. 날짜와 문자열
#
# CSV에서 읽은 날짜는 아직 문자열입니다. `pd.to_datetime`으로 바꾸면 `dt.year`, `dt.month`, `dt.day`, `dt.hour`, `dt.dayofweek`(월요일이 0)를 꺼낼 수 있습니다. `01/07/2016`처럼 헷갈리는 꼴이라면 `format="%d/%m/%Y"`로 읽는 법을 알려 줍니다.

# %%
arrival = pd.to_datetime(hotel["arrival_date"])
print("8월의 예약:", (arrival.dt.month == 8).sum())
print("2017년 8월의 예약:", ((arrival.dt.year == 2017) & (arrival.dt.month == 8)).sum())

# %% [markdown]
# 기록이 한 해를 넘으면 "8월"에는 두 해의 8월이 섞입니다. 연도와 월을 한꺼번에 묶으려면 `dt.strftime("%Y-%m")`으로 `2017-08` 같은 이름을 만들어 씁니다.

# %%
monthly = hotel.groupby(arrival.dt.strftime("%Y-%m"))["price"].mean()
print(f"가장 비싼 달: {monthly.idxmax()}, {monthly.max():.1f}유로")

plt.plot(monthly.index, monthly, "o-")
plt.xticks(rotation=45)
plt.title("8월의 요금은 1월의 세 배가 넘습니다")
plt.xlabel("도착한 달")
plt.ylabel("평균 1박 요금 (유로)")
plt.show()

# %% [markdown]
# 이제 머리말의 손님입니다. 시각에서 시각을 빼면 **시간 차이**(timedelta)가 나옵니다. 낮에만 머물다 간 손님도 한 명 지어내어 넣었습니다.

# %%
check_in = pd.to_datetime(pd.Series(["2024-07-01 15:00", "2024-07-01 09:00"]))
check_out = pd.to_datetime(pd.Series(["2024-07-03 11:00", "2024-07-01 18:30"]))
stayed = check_out - check_in
print(stayed.astype(str).tolist())

# %% exercise="predict_dt_seconds"

# %%
print("seconds:", (stayed.dt.seconds / 60).tolist())
print("total_seconds():", (stayed.dt.total_seconds() / 60).tolist())
figures.plot_seconds()

# %% [markdown]
# 둘째 손님은 어느 쪽이든 570분이지만, 첫 손님은 2640분 가운데 하루치가 빠져 1200분이 되었습니다. 하루가 안 되는 행만 보고 검산하면 찾을 수 없는 실수입니다. **걸린 시간은 `total_seconds()`로 구하세요.**

# %% exercise="delivery_minutes"

# %% [markdown]
# 날짜에 `dt`가 있듯이 문자열에는 `str`이 있습니다. `str.contains`는 어떤 글자가 들어 있는지 묻고, `str.replace`는 바꾸고, `str.split`은 잘라서 리스트로 만듭니다. `str.len()`은 문자열에 쓰면 글자 수를, 리스트에 쓰면 항목의 수를 돌려줍니다.

# %%
notes = pd.Series(["바다 전망 최고", "주차  불편"])  # 둘째 후기는 공백이 두 칸입니다
print(notes.str.contains("전망").tolist(), notes.str.len().tolist())
print(notes.str.split().tolist())
print(notes.str.split(" ").tolist())

# %% exercise="count_review_words"

# %% [markdown]
# ## 7. 답을 적는 법
#
# 계산이 맞아도 형식이 다르면 틀린 답입니다. "반올림하여 소수 셋째 자리**까지**"는 세 자리를 남기고, "소수 셋째 자리**에서** 반올림"은 셋째 자리가 없어져 두 자리가 남습니다. **버림**은 소수점 아래를 떼어 내는 것으로 `int`가 그 일을 합니다.

# %%
import math

mean_rate = float(hotel["price"].mean())
print("셋째 자리까지:", round(mean_rate, 3), " 셋째 자리에서:", round(mean_rate, 2))
print("끝의 0까지 적으면:", f"{mean_rate:.2f}")
print("정수로 반올림:", round(mean_rate), " 버림:", int(mean_rate))
print("음수에서는 int:", int(-2.7), " math.floor:", math.floor(-2.7))

# %% [markdown]
# `round`는 끝의 0을 적어 주지 않으므로 답안에 옮길 값은 f-문자열로 출력하는 것이 안전합니다. 함정이 두 가지 더 있습니다. 파이썬의 `round`는 정확히 절반인 값을 **짝수** 쪽으로 보냅니다. 또 중간에 반올림한 값으로 계산을 이어 가면 오차가 불어납니다.

# %%
print("round(2.5):", round(2.5), " round(3.5):", round(3.5))
print("마지막에 반올림:", round(mean_rate * 30, 1))
print("중간에도 반올림:", round(round(mean_rate, 1) * 30, 1))

# %% [markdown]
# **반올림은 맨 마지막에 한 번만** 하고, 그 전에 반올림하지 않은 값도 출력해 보세요. 정확히 절반이라면 학교에서 배운 대로 손으로 올려 적으면 됩니다.

# %% exercise="round_as_asked"

# %% [markdown]
# ## 정리
#
# 머리말의 손님은 2640분 머물렀습니다. 이 강의의 실수는 거의 모두 오류 없이 그럴듯한 숫자를 냅니다. 문제의 단계 하나를 코드 한 줄로 옮기고, 줄마다 행 수와 값 몇 개를 출력해 보는 것이 가장 확실한 검산입니다.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | `how` 없이 `merge` | 짝이 없는 행이 사라집니다 | 문제에 맞는 `how` |
# | "이상"에 `>` | 경곗값이 빠집니다 | `>=` |
# | `df.dropna()`만 쓰기 | `df`가 그대로입니다 | `df = df.dropna()` |
# | 표본 표준편차에 `np.std(s)` | n으로 나눕니다 | `s.std()` |
# | `np.percentile(s, 0.25)` | 최솟값에 가까운 값이 나옵니다 | `s.quantile(0.25)` |
# | 세 번째 행에 `iloc[3]` | 네 번째 행이 나옵니다 | `iloc[2]` |
# | `dt.seconds` | 일(day) 단위가 빠집니다 | `dt.total_seconds()` |
#
# ### 시험에서는
#
# 빅데이터분석기사 작업형 1은 이 강의의 동작을 셋에서 다섯 단계쯤 이어 값 하나를 묻습니다. 줄 세우기, 거르기, 파생변수, `groupby`가 특히 자주 나왔습니다. 스크립트를 통째로 실행하므로 보고 싶은 값은 꼭 `print`해야 하고, 인자가 기억나지 않으면 `help(pd.merge)`, 이름이 기억나지 않으면 `print(dir(pd.Series.dt))`로 찾습니다. AICE Associate는 불러오기, 읽기와 합치기, 이상치와 결측치 지우기를 한 문항씩 묻고 변수 이름까지 정해 줍니다. 모두 응시자들의 공개 후기에 따른 것이므로 최신 공고를 꼭 확인하세요.
#
# 다음 강의 [[12b]]에서는 같은 요약을 그림으로 그리고 읽습니다.
