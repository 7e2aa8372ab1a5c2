# %% [markdown]
# 7월 1일 오후 3시에 들어와 3일 오전 11시에 나간 손님은 호텔에 몇 분 머물렀을까요? pandas로 풀면 두 줄인데, 그럴듯한 코드 두 가지가 오류도 없이 서로 다른 답을 냅니다.
#
# 요즘의 시험 문제는 날짜나 문자열에서 열을 만들고, 그 열로 묶고, 그룹끼리 견주는 식으로 여러 단계를 잇습니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 그룹마다 평균과 비율을 구하고, 긴 표와 넓은 표를 오갑니다.
# - 넓은 표에서 해마다의 1위와 전년 대비 증가율을 구합니다.
# - 날짜를 바르게 읽어 걸린 시간을 재고, 문자열에서 낱말을 찾습니다.
#
# 12강의 거르기와 줄 세우기를 알고 있어야 하며, 60분쯤 걸립니다. 12강의 호텔 예약 기록과, 손으로 검산하려고 지어낸 여섯 건짜리 표를 다시 씁니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from splitfirst import load, setup
from splitfirst.figures import lesson12a as figures

setup()

hotel = load("hotel_rates").rename(columns={"avg_price_per_room": "price"})  # 1박 요금(유로)
stays = pd.DataFrame({"agent": list("ABACBA"), "price": [60, 90, 90, 120, np.nan, 300]})
stays

# %% [markdown]
# ## 1. 그룹마다 하나, 행마다 하나
#
# "여행사별", "월별"이라는 말이 보이면 값이 같은 행끼리 **그룹**(group)으로 묶는 `groupby`입니다. `표.groupby(묶을_열)[계산할_열]` 뒤에 `mean()`, `sum()`, `size()`를 붙이면 **그룹마다** 값이 하나 나옵니다. `transform("mean")`을 붙이면 같은 평균이 원래 표의 **행마다** 하나씩 나옵니다.

# %%
by_agent = stays.groupby("agent")["price"]
print(by_agent.mean().to_dict())
print(by_agent.transform("mean").tolist())

# %%
figures.plot_group_means(stays, "agent", "price")

# %% [markdown]
# 그룹끼리 견줄 때는 `mean()`을 씁니다. 인덱스가 그룹의 이름이라서 `idxmax()`가 곧 답입니다. 각 행을 자기 그룹의 평균과 견주거나 그 평균으로 결측치를 채울 때는, 원래 표와 인덱스가 같은 `transform`을 씁니다.

# %%
by_segment = hotel.groupby("market_segment")["price"]
print("평균 요금이 가장 낮은 예약 경로:", by_segment.mean().idxmin())
print("자기 경로의 평균보다 비싼 예약:", (hotel["price"] > by_segment.transform("mean")).sum())

# %% exercise="group_fill_and_top"

# %% [markdown]
# 그룹의 **비율**을 물을 때는 더하기와 나누기의 순서가 답을 가릅니다. 자유투를 첫 경기에서 2개 던져 2개, 둘째 경기에서 18개 던져 6개 넣은 선수를 지어냈습니다. 이 선수의 성공률은 얼마일까요?

# %%
throws, made = pd.Series([2, 18]), pd.Series([2, 6])
print(f"비율의 평균: {(made / throws).mean():.2f}, 합계의 비율: {made.sum() / throws.sum():.2f}")
figures.plot_pooled_rate(throws, made)

# %% [markdown]
# 스무 개 가운데 여덟 개를 넣었으니 성공률은 0.40입니다. 0.67은 "경기별 성공률의 평균"이라는 다른 물음의 답입니다. 시험에는 둘 다 나오므로 **무엇 가운데 무엇의 비율인지**를 읽고 고르세요. 여러 열을 한꺼번에 요약하려면 `groupby` 뒤의 대괄호에 열 이름의 리스트를 넣습니다.

# %% exercise="return_rate_leader"

# %% [markdown]
# ## 2. 긴 표와 넓은 표
#
# 두 열로 묶으면 조합마다 한 행인 **긴 표**가 나옵니다. `unstack()`은 둘째 기준을 열로 올려 **넓은 표**로 펼칩니다. 아래는 예약 경로마다 처음 온 손님(0)과 다시 온 손님(1)의 평균 요금과 예약 수입니다. `agg`에 이름을 여럿 주면 한꺼번에 요약합니다.

# %%
by_pair = hotel.groupby(["market_segment", "is_repeated_guest"])["price"]
by_pair.agg(["mean", "size"]).unstack().round(1)

# %% [markdown]
# 단체(`groups`)에서만 다시 온 손님의 요금이 더 높은데, 그 평균은 겨우 18건에서 나왔습니다. 그룹의 평균을 읽을 때는 크기도 함께 보세요.
#
# `pivot_table`은 묶기와 펼치기를 한 번에 합니다. 같은 칸에 모인 값을 어떻게 요약할지는 `aggfunc`에 `"mean"`, `"sum"`, `"count"`처럼 적고, 적지 않으면 평균입니다. 넓은 표에서는 견줄 값이 한 행에 나란히 있어서 열끼리 빼기만 하면 됩니다.

# %%
spread_out = hotel.pivot_table(index="market_segment", columns="is_repeated_guest", values="price")
(spread_out[0] - spread_out[1]).round(1).to_dict()

# %% [markdown]
# 거꾸로 넓은 표를 긴 표로 내리는 것은 `melt`입니다. `id_vars`에 적은 열은 그대로 두고, 나머지 열의 이름은 `var_name` 열에, 값은 `value_name` 열에 담습니다. 인덱스에 있는 이름은 `reset_index()`로 먼저 열로 꺼내야 사라지지 않습니다.

# %%
flat = spread_out.round(1).reset_index()
flat.melt(id_vars="market_segment", var_name="repeated", value_name="price").head(3)

# %% exercise="pivot_and_melt"

# %% [markdown]
# ## 3. 처음부터 넓은 표
#
# 통계 자료는 연도나 품목이 열로 늘어선 넓은 표로 올 때가 많고, 시험에는 열이 200개쯤인 표도 나왔습니다. 열 이름을 하나씩 적을 수는 없으니, 이름이 든 열을 `set_index`로 인덱스에 올려 숫자만 남긴 뒤 표 전체에 계산을 겁니다. 그러면 정할 것은 방향뿐입니다. 과일 가게의 판매량(상자)을 지어냈습니다.

# %%
fruit = pd.DataFrame(
    {
        "연도": [2022, 2023, 2024],
        "사과": [500, 400, 480],
        "귤": [300, 450, 405],
        "망고": [20, 40, 70],
    }
).set_index("연도")
print("해마다 가장 많이 팔린 품목:", fruit.idxmax(axis=1).to_dict())
print("품목마다 가장 많이 팔린 해:", fruit.idxmax().to_dict())
figures.plot_leaders(fruit)

# %% [markdown]
# `axis=1`은 한 행 안에서 옆으로 견주고, 기본값은 한 열 안에서 위아래로 견줍니다. `mean`과 `sum`도 같습니다. 결과도 Series이므로 `value_counts()`로 다시 셀 수 있습니다. 표에 합계의 행이나 열이 끼어 있으면 그것부터 `drop`으로 빼야 합니다.

# %% exercise="yearly_leaders"

# %% [markdown]
# **증가량**은 올해에서 전년을 뺀 값이고, **증가율**은 그것을 **전년의 값**으로 나눈 것입니다. 망고는 40상자에서 70상자가 되었으니 30 ÷ 40, 곧 75% 늘었습니다. `diff`와 `pct_change`는 이 두 계산을 **바로 앞에 놓인 값**과 해 주며, 역시 `axis`를 받습니다.

# %%
print("2024년의 증가량:", fruit.diff().loc[2024].to_dict())
print((fruit.pct_change() * 100).round(1))
figures.plot_growth(fruit.loc[2023], fruit.loc[2024])

# %% [markdown]
# 증가량의 1위는 사과이고 증가율의 1위는 망고입니다. 출발점이 작으면 증가율은 쉽게 커집니다. 첫해는 견줄 값이 없어 결측치가 됩니다.

# %% exercise="repair_growth_rate"

# %% [markdown]
# ## 4. 날짜
#
# CSV에서 읽은 날짜는 아직 문자열입니다. `pd.to_datetime`으로 바꾸면 `dt.year`, 분기 `dt.quarter`, `dt.month`, `dt.day`, `dt.hour`, 요일 `dt.day_of_week`(월요일이 0이고, 예전 이름은 `dayofweek`)를 꺼낼 수 있습니다. 헷갈리는 꼴이라면 `format`으로 읽는 법을 알려 줍니다. `%Y`는 네 자리 연도, `%y`는 두 자리 연도, `%m`은 월, `%d`는 일입니다.

# %%
print("짐작에 맡기면:", pd.to_datetime("10.07.12").date())
print("꼴을 알려 주면:", pd.to_datetime("10.07.12", format="%y.%m.%d").date())

arrival = pd.to_datetime(hotel["arrival_date"])
print("8월의 예약:", (arrival.dt.month == 8).sum())
print("2017년 8월의 예약:", ((arrival.dt.year == 2017) & (arrival.dt.month == 8)).sum())

# %% [markdown]
# 기록이 한 해를 넘으면 "8월"에는 두 해의 8월이 섞입니다. 연도와 월을 한꺼번에 묶으려면 `dt.strftime("%Y-%m")`으로 `2017-08` 같은 이름을 만들어 씁니다.

# %%
monthly = hotel.groupby(arrival.dt.strftime("%Y-%m"))["price"].mean()
print(f"가장 비싼 달: {monthly.idxmax()}, {monthly.max():.1f}유로")
print(f"2017-01: {monthly['2017-01']:.1f}유로")

plt.plot(monthly.index, monthly, "o-")
plt.xticks(rotation=45)
plt.title("8월의 평균 요금은 1월의 세 배가 넘습니다")
plt.xlabel("도착한 달")
plt.ylabel("평균 1박 요금 (유로)")
plt.show()

# %% exercise="repair_day_first_dates"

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
# ## 5. 문자열
#
# 날짜에 `dt`가 있듯이 문자열에는 `str`이 있습니다. `str.contains`는 어떤 글자가 들어 있는지 묻고, `str.replace`는 바꾸고, `str.split`은 잘라서 리스트로 만듭니다. `str.len()`은 문자열에 쓰면 글자 수를, 리스트에 쓰면 항목의 수를 돌려주고, `str[0]`은 첫 항목을 꺼냅니다.

# %%
notes = pd.Series(["바다 전망 최고", "주차  불편"])  # 둘째 후기는 공백이 두 칸입니다
print(notes.str.contains("전망").tolist(), notes.str.len().tolist())
print(notes.str.split().tolist(), notes.str.split().str[0].tolist())
print(notes.str.split(" ").tolist())

# %% exercise="count_review_words"

# %% [markdown]
# 실제 문자열에는 대소문자가 섞여 있고 결측치도 있습니다. `str.contains`는 대소문자를 가리고, 시험장의 pandas에서는 결측치에 참도 거짓도 아닌 결측치로 답합니다. 그런 조건으로 행을 고르면 오류가 납니다. pandas 3에서도 시험장과 같은 결과가 나오도록 자료형을 `object`로 두고 보겠습니다.

# %%
packages = pd.Series(["spa 포함", "SPA 이용권", "조식만", np.nan], dtype=object)
searches = {
    "그대로": packages.str.contains("spa"),
    "case=False": packages.str.contains("spa", case=False),
    "case=False, na=False": packages.str.contains("spa", case=False, na=False),
}
figures.plot_matches(packages, searches)
try:
    packages[searches["case=False"]]
except ValueError as error:
    print("ValueError:", error)

# %% [markdown]
# `case=False`는 대소문자를 가리지 않게 하고, `na=False`는 결측치를 "들어 있지 않다"로 칩니다. 찾는 말은 **정규 표현식**(regular expression)으로 읽혀서 `.`, `(`, `|` 같은 기호에 특별한 뜻이 있으니, 기호를 글자 그대로 찾으려면 `regex=False`도 줍니다.

# %% exercise="rating_without_keyword"

# %% [markdown]
# 마지막은 시험처럼 여러 단계를 이은 문제입니다. 필요한 동작은 모두 12강과 이 강의에 있습니다.

# %% exercise="second_slowest_region"

# %% [markdown]
# ## 정리
#
# 머리말의 손님은 2640분 머물렀습니다. 여러 단계로 이어진 문제도 뼈대는 대개 같습니다. 날짜나 문자열에서 **열을 만들고**, 그 열로 **묶어 요약하고**, 요약한 값을 **줄 세워** 하나를 꺼냅니다. 단계마다 결과가 행마다 하나인지 그룹마다 하나인지 확인하면 길을 잃지 않습니다.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | `fillna`에 그룹별 `mean()` | 인덱스가 달라 채워지지 않습니다 | `transform("mean")` |
# | 전체의 비율을 묻는데 비율을 평균 | 작은 행이 큰 몫을 차지합니다 | 합계 ÷ 합계 |
# | `aggfunc` 없이 `pivot_table` | 합계가 아니라 평균이 나옵니다 | `aggfunc="sum"` |
# | 최근 연도가 먼저인 표에 `pct_change` | 다음 해와 견줍니다 | `sort_index`로 정렬부터 |
# | 일/월/연도를 그냥 `to_datetime` | 일과 월이 바뀔 수 있습니다 | `format="%d/%m/%Y"` |
# | `dt.seconds` | 일(day) 단위가 빠집니다 | `dt.total_seconds()` |
# | `str.contains("spa")` | 대문자를 놓치고 결측치가 남습니다 | `case=False, na=False` |
#
# ### 시험에서는
#
# 응시자들의 공개 후기에 따르면 빅데이터분석기사 작업형 1의 최근 문제에는 `groupby`가 아주 자주 들어가고, 넓은 표에서 해마다의 1위나 증가율을 묻는 문제와 문자열을 찾는 문제도 나왔습니다. 이름이 기억나지 않으면 `print(dir(pd.Series.dt))`와 `print(dir(pd.Series.str))`로 찾습니다. 형식은 최신 공고를 꼭 확인하세요.
#
# 다음 강의 [[12b]]에서는 같은 요약을 그림으로 그리고 읽습니다. 그래프를 그리지 않는 빅데이터분석기사만 준비한다면 [[13]]로 가세요.
