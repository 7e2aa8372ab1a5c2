# %% [markdown]
# 한 호텔의 예약 기록에서 요금이 이상치인 예약을 세라고 했더니 한 사람은 306건, 다른 사람은 777건이라고 답했습니다. 둘 다 코드에는 오류가 없었습니다. 누가 맞았을까요? 숫자 하나만 적어 내는 시험에서는 문제의 낱말 하나를 다르게 옮긴 것이 곧 0점입니다.
#
# 시험의 데이터 처리 문제는 몇 가지 동작을 서너 개씩 이어 붙인 것입니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 파일을 읽어 합치고, 거르고, 줄 세워서 문제가 묻는 값 하나를 구합니다.
# - 한글 열 이름, `-`로 적힌 값, 옆으로 밀린 행이 있는 표를 바로잡습니다.
# - "이상"과 "초과", "까지"와 "에서"처럼 답을 가르는 말을 코드로 정확히 옮깁니다.
#
# 00b강의 행 거르기, 03b강의 `to_numeric`, 04강의 결측치 대체를 알고 있어야 하며, 60분쯤 걸립니다.

# %%
import numpy as np
import pandas as pd

from splitfirst import setup
from splitfirst.datasets import data_path
from splitfirst.figures import lesson12 as figures

setup()

# %% [markdown]
# ## 1. 불러오고, 읽고, 합치기
#
# 시험장에서는 위와 같은 `import` 줄도 직접 씁니다. `import pandas as pd`는 pandas를 불러와 `pd`라는 **별칭**(alias)을 붙인다는 뜻입니다. 그래프를 그릴 때는 `import matplotlib.pyplot as plt`처럼 라이브러리의 일부에 별칭을 붙이기도 합니다. AICE Associate는 흔히 이 한 줄을 첫 문제로 냅니다.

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
# 지우기도 거르기입니다. "요금이 300 이상인 행을 지우시오"는 300 미만인 행을 남기라는 말처럼 들립니다. 정말 같은 말일까요?

# %% exercise="predict_filter_with_gap"

# %%
print("300 미만을 남기면:", stays[stays["price"] < 300]["price"].tolist())
print("300 이상을 지우면:", stays[~(stays["price"] >= 300)]["price"].tolist())

# %% [markdown]
# 첫 줄에서는 요금을 모르는 예약까지 사라졌습니다. **결측치가 있는 열로 행을 지울 때는 지울 조건을 그대로 쓰고 `~`로 뒤집으세요.** 호텔의 요금처럼 결측치가 없는 열에서는 어느 쪽이든 같습니다.
#
# 결측치는 `isna().sum()`으로 열마다 세고, `sum()`을 한 번 더 붙여 표 전체에서 셉니다. `dropna()`는 결측치가 하나라도 있는 행을, `dropna(subset=["열"])`은 그 열이 결측치인 행만 지운 **새 표**를 돌려줍니다.

# %%
print("표 전체의 결측치:", hotel.isna().sum().sum())
tidy = hotel[hotel["price"] < 300].drop(columns=["agent", "company"])
print("요금으로 거르고 열 둘을 지운 뒤:", tidy.shape)
tidy = tidy.dropna()
print("결측치가 있는 행을 지운 뒤:", tidy.shape)

# %% [markdown]
# 드문 범주를 하나로 합칠 때는 `isin`으로 고른 행에 `loc[조건, 열] = 값`으로 새 이름을 적습니다. `tidy[조건]["열"] = 값`처럼 대괄호를 두 번 이어 쓰면 사본에 적혀서 원래 표가 바뀌지 않습니다.

# %%
tidy.loc[~tidy["country"].isin(["prt", "gbr", "esp"]), "country"] = "other"
tidy["country"].value_counts().to_dict()

# %% exercise="repair_cleaning"

# %% [markdown]
# ## 3. 계산하기 전에 표부터 바로잡기
#
# 시험의 표는 열 이름이 한글일 때가 많습니다. 단위를 적은 괄호나 앞뒤의 공백까지 이름의 일부이니, 눈으로 보고 옮겨 적지 말고 `columns.tolist()`로 출력해 복사하세요. 아래는 지어낸 관측 기록입니다.

# %%
weather_file = """지점,날씨, 기온(℃),습도(%)
서울,맑음,-3,40
대전,흐림,1,-
광주,4,70
부산,-,6,
제주,비,9,85"""
weather = pd.read_csv(StringIO(weather_file))
print(weather.columns.tolist())
weather.columns = weather.columns.str.strip()  # 이름 앞뒤의 공백을 뗍니다
print((weather == "-").sum().to_dict())
print("결측치가 있는 행:", weather.isna().any(axis=1).tolist())

# %% [markdown]
# 03b강에서 본 대로 `-`는 pandas에게 결측치가 아니라 문자열이어서 `isna`에 걸리지 않고, 그것이 섞인 열은 숫자도 모두 문자열로 읽힙니다. 표 전체를 `==`로 비교하면 칸마다 참과 거짓이 나오는데, 서울의 −3처럼 `-`가 일부일 뿐인 값은 걸리지 않습니다. 이런 참과 거짓의 표에 `any(axis=1)`을 붙이면 **행마다** 참이 하나라도 있는지를 알려 줍니다.

# %% exercise="mean_without_dash_rows"

# %% [markdown]
# 이 표에는 탈이 하나 더 있습니다. 평균 기온을 구해 보면 드러납니다. 광주의 행은 날씨를 빠뜨리는 바람에 뒤의 값이 한 칸씩 왼쪽으로 밀렸습니다. 이런 행은 **문자열이 있어야 할 열에 숫자가 있는지**로 찾습니다. `pd.to_numeric`에 `errors="coerce"`를 주면 숫자로 읽히는 값만 남고 나머지는 결측치가 됩니다.

# %%
stray_numbers = pd.to_numeric(weather["날씨"], errors="coerce")
print("날씨 열의 숫자:", stray_numbers.tolist())
print("그대로 구한 평균 기온:", weather["기온(℃)"].mean())
print("바로잡은 평균 기온:", stray_numbers.fillna(weather["기온(℃)"]).mean())
figures.plot_shift(weather, stray_numbers.notna())

# %% [markdown]
# 습도 70이 기온으로 들어가 평균을 3.4도에서 16.6도로 올려놓았는데 오류는 없었습니다. 여기서는 기온만 되찾았지만, 표를 고치려면 그림의 화살표마다 `loc[조건, 열] = 값`을 한 번씩 씁니다.

# %% exercise="repair_shifted_rows"

# %% [markdown]
# ## 4. 표준편차와 이상치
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
# **pandas는 n − 1로, NumPy와 `StandardScaler`는 n으로 나눕니다.** 행이 많으면 차이가 줄지만 소수 셋째 자리까지 묻는 시험에서는 그만큼으로도 답이 갈릴 수 있습니다. 문제에 적힌 쪽을 따르고, 아무 말이 없으면 대개 pandas의 기본값입니다.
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

in_summer = pd.to_datetime(hotel["arrival_date"]).dt.month.isin([7, 8])  # 날짜는 12a강에서 배웁니다
print("IQR 기준의 이상치 가운데 7월과 8월:", in_summer[rate > upper_fences["Q3 + 1.5 × IQR"]].sum())
print(f"아래쪽 경계: {lower_q - 1.5 * (upper_q - lower_q):.0f}, {rate.mean() - 2 * rate.std():.0f}")

# %% [markdown]
# 머리말의 두 답입니다. 같은 열인데 기준에 따라 이상치의 수가 크게 다릅니다. 또 IQR 기준에 걸린 306건 가운데 273건은 7월과 8월의 예약입니다. 잘못 적힌 값이라기보다 성수기 요금이니, 시험에서는 지우라면 지우되 실제 분석에서는 **기준에 걸렸다는 것만으로 지우지 않습니다.**
#
# 여기서는 두 기준 모두 아래쪽 경계가 음수여서 위쪽만 그렸지만, 문제를 풀 때는 늘 양쪽을 따져야 합니다. `abs()`로 절댓값을 취하면 평균에서 떨어진 거리를 양쪽 한꺼번에 잴 수 있습니다.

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
# ## 5. 새 열을 만들어 줄 세우기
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
print(stays["nights"].rank(method="min", ascending=False).tolist())  # 큰 값이 1위
figures.plot_ranks(stays["nights"])

# %% [markdown]
# 기본값 `"average"`는 3위와 4위의 평균인 3.5위를 줍니다. `"min"`은 운동 경기처럼 공동 3위 다음이 5위이고, `"dense"`는 건너뛰지 않아 4위입니다.

# %% exercise="nth_and_ties"

# %% [markdown]
# ## 6. 답을 적는 법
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
print("마지막에 반올림:", round(mean_rate * len(hotel)))
print("중간에도 반올림:", round(round(mean_rate, 1) * len(hotel)))

# %% [markdown]
# **반올림은 맨 마지막에 한 번만** 하고, 그 전에 반올림하지 않은 값도 출력해 보세요. 정확히 절반이라면 학교에서 배운 대로 손으로 올려 적으면 됩니다.

# %% exercise="round_as_asked"

# %% [markdown]
# ## 정리
#
# 머리말의 두 사람은 서로 다른 기준으로 셌을 뿐이고, 누가 맞았는지는 문제에 적힌 기준이 정합니다. 이 강의의 실수는 거의 모두 오류 없이 그럴듯한 숫자를 냅니다. 문제의 단계 하나를 코드 한 줄로 옮기고, 줄마다 행 수와 값 몇 개를 출력해 보는 것이 가장 확실한 검산입니다.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | `how` 없이 `merge` | 짝이 없는 행이 사라집니다 | 문제에 맞는 `how` |
# | "이상"에 `>` | 경곗값이 빠집니다 | `>=` |
# | "이상을 지우시오"에 `df[s < 값]` | 결측치인 행도 사라집니다 | `df[~(s >= 값)]` |
# | `-`를 `str.contains`로 찾기 | 음수까지 걸립니다 | `== "-"` |
# | `df.dropna()`만 쓰기 | `df`가 그대로입니다 | `df = df.dropna()` |
# | 표본 표준편차에 `np.std(s)` | n으로 나눕니다 | `s.std()` |
# | `np.percentile(s, 0.25)` | 최솟값에 가까운 값이 나옵니다 | `s.quantile(0.25)` |
# | 세 번째 행에 `iloc[3]` | 네 번째 행이 나옵니다 | `iloc[2]` |
#
# ### 시험에서는
#
# 빅데이터분석기사 작업형 1은 이 강의의 동작을 셋에서 다섯 단계쯤 이어 값 하나를 묻습니다. 줄 세우기, 거르기, 파생변수가 특히 자주 나왔습니다. 스크립트를 통째로 실행하므로 보고 싶은 값은 꼭 `print`해야 하고, 인자가 기억나지 않으면 `help(pd.merge)`, 이름이 기억나지 않으면 `print(dir(pd.Series))`로 찾습니다. AICE Associate는 불러오기, 읽기와 합치기, 이상치와 결측치, `-`가 든 행 지우기를 한 문항씩 묻고 변수 이름까지 정해 줍니다. 모두 응시자들의 공개 후기에 따른 것이므로 최신 공고를 꼭 확인하세요.
#
# 다음 강의 [[12a]]에서는 "지점별로", "해마다"처럼 묶어서 묻는 문제와 날짜, 문자열을 다룹니다.
