# %% [markdown]
# 여러분은 미국 시애틀 일대의 집을 다루는 중개소에 분석가로 들어왔습니다. 동료들은 "가장 바쁜 달이 언제인가", "고친 집이 정말 더 비싼가"를 묻지, 어느 함수를 쓰라고 말해 주지는 않습니다. 방법을 스스로 고를 수 있을까요?
#
# 이 복습에는 따라 쓸 예제가 없습니다. 12강, 12a강, 13강, 14강, 14b강과, 먼저 나누고 훈련 데이터에서만 배운다는 규칙으로 모두 풀 수 있습니다. 신경망은 나오지 않으며, 60분쯤 걸립니다. 막히면 힌트를 열기 전에 **한 행이 무엇인지, 열이 수치형인지 범주형인지, 무엇과 무엇을 견주는지**부터 적어 보세요.
#
# 중개소와 동료는 지어낸 것이고, 표는 킹 카운티의 실제 주택 거래 기록입니다. 문제마다 여기서 뽑은 표본과 필요한 열을 받고, 라이브러리는 시험에서처럼 직접 불러옵니다. 가격의 단위는 달러, 면적의 단위는 제곱피트입니다.

# %%
from splitfirst import load, setup
from splitfirst.figures.lesson15r import plot_odd_days, plot_residuals

setup()

county = load("king_county")
print(county.shape)
county[["date", "price", "sqft_living", "bedrooms", "grade", "yr_renovated", "zipcode"]].head(3)

# %% [markdown]
# ## 1. 첫 보고서
#
# 첫 일은 동료가 써 둔 시장 보고서를 검토하고 빠진 숫자를 채우는 것입니다.

# %% exercise="busiest_month_of_sales"

# %% exercise="dearest_area_per_sqft"

# %% [markdown]
# ## 2. 광고에 써도 되는 말
#
# 광고 담당자가 문구 몇 개를 들고 왔습니다. 데이터가 받쳐 주는 말만 내보내야 합니다.

# %% exercise="renovation_claim"

# %% [markdown]
# 이 검정이 받쳐 주는 것은 "고친 집이 더 비싸다"까지입니다. "고치면 비싸진다"는 다른 말입니다. 처음부터 크거나 좋은 동네에 있는 집을 더 많이 고쳤을 수도 있습니다.
#
# 이번에는 한 동료가 새로운 발견을 했다며 그림을 보여 줍니다.

# %%
plot_odd_days()

# %% exercise="odd_day_findings"

# %% exercise="new_home_margin"

# %% exercise="basement_by_quarter"

# %% [markdown]
# ## 3. 무엇이 값을 가르는가
#
# 집을 내놓으려는 손님이 큰 방을 둘로 나누면 값을 더 받을 수 있느냐고 묻습니다.

# %% exercise="bedroom_like_for_like"

# %% [markdown]
# 이 값은 이미 그렇게 지어진 집들 사이의 차이입니다. 한 집에 벽을 세웠을 때 값이 그만큼 달라진다는 뜻은 아닙니다. 동료도 회귀를 하나 적합해 왔습니다.

# %%
plot_residuals()

# %% exercise="read_price_residuals"

# %% [markdown]
# ## 4. 고급 주택을 미리 알아보기
#
# 중개소는 100만 달러 이상에 팔리는 집을 고급 주택이라고 부르고, 그런 매물에는 감정사를 따로 보냅니다. 고급 주택은 드물어서, 아무 데도 보내지 않아도 정확도는 높게 나옵니다.

# %%
print(f"고급 주택의 비율: {(county['price'] >= 1_000_000).mean():.1%}")

# %% exercise="luxury_odds_and_chance"

# %% exercise="cut_for_luxury_visits"

# %% exercise="rank_new_listings"

# %% [markdown]
# ## 정리
#
# 방법은 함수의 이름이 아니라 질문과 데이터의 생김새에서 나옵니다. 막혔던 문제가 있다면 그 줄의 강의를 다시 보세요.
#
# | 스스로 물을 것 | 그에 따라 달라지는 것 | 다시 볼 강의 |
# |:--|:--|:--|
# | 무엇을 한 그룹으로 보는가 | 묶는 열과 요약하는 통계량 | [[12a]] |
# | 짝이 있는가, 방향이 있는가, 범주형인가 | 검정과 신뢰구간 | [[14]] |
# | 몇 번 검정해서 나온 결과인가 | 유의한 결과의 무게 | [[14]] |
# | 무엇이 같은 것끼리 견주는가 | 식에 넣을 독립변수 | [[14b]] |
# | 어느 실수가 더 비싼가 | 지표와 임곗값 | [[13]] |
# | 이 값은 어느 행에서 배웠는가 | 점수를 믿어도 되는지 | [[04]] |
#
# 이제 [[16]]에서 시간을 재고 풀어 봅니다.
