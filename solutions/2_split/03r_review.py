# %% [markdown]
# 어느 휴양지 호텔이 열네 달 치 예약 기록을 건넸습니다. 프런트는 주차할 손님을, 영업 팀은 다시 찾아온 손님을, 경영진은 앞날의 요금을 알고 싶어 합니다. 표가 하나이니 한 번만 나누어 두면 될까요?
#
# 복습에는 따라 할 예제가 없고, 문제가 방법을 알려 주지도 않습니다. 목표와 조건을 읽고 스스로 고르세요. 조건을 지키는 방법은 어느 것이든 정답입니다. [[02]], [[03]], [[03b]]에서 배운 것과 [[00b]]의 KNN을 쓰며, 50분쯤 걸립니다.
#
# 표는 Nuno Antonio, Ana de Almeida, Luis Nunes가 공개한 실제 예약 기록의 일부입니다. 호텔 사람들의 부탁과 예약 번호, 손님 번호, 주차 요금은 지어낸 것이고, 1절의 흠은 일부러 심었습니다.
#
# | 열 | 뜻 |
# |:--|:--|
# | `booking_no` | 예약 번호 |
# | `arrival_date` | 도착한 날 |
# | `lead_time` | 도착하기 며칠 전에 예약했는가 |
# | `nights`, `price` | 묵는 밤의 수, 하룻밤 요금(유로) |
# | `channel` | 예약 경로 |
# | `repeated`, `parking` | 다시 찾아온 손님이면 1, 주차 공간이 필요했으면 1 |

# %%
from splitfirst import setup
from splitfirst.datasets.resort_bookings import resort_bookings
from splitfirst.figures.lesson03r import plot_lead_times, plot_scores_by_seed, plot_seasons

setup()
resort_bookings().head()

# %% [markdown]
# ## 1. 받은 파일

# %%
plot_lead_times()

# %% exercise="booking_odd_bars"

# %% exercise="booking_mean_total"

# %% exercise="booking_usable_columns"

# %% [markdown]
# ## 2. 세 가지 부탁, 세 가지 분할

# %% exercise="booking_rare_guests"

# %% exercise="booking_coming_months"

# %%
plot_seasons()

# %% [markdown]
# 이렇게 나누면 테스트 데이터가 훈련 데이터와 닮지 않을 수 있습니다. 그것은 분할의 흠이 아니라, 모델이 실제로 겪을 어려움이 드러난 것입니다. 다만 여기서 잰 점수는 여름의 점수이므로 겨울의 성적까지 말해 주지는 않습니다.

# %% exercise="booking_growing_table"

# %% [markdown]
# ## 3. 동료의 보고서

# %% exercise="booking_score_to_beat"

# %%
plot_scores_by_seed()

# %% exercise="booking_two_reports"

# %% exercise="booking_choose_k"

# %% [markdown]
# ## 정리
#
# 표는 하나여도 분할은 질문마다 달랐습니다. 나누기 전에 **이 모델이 실제로 만날 행은 어떤 행인가**를 묻고, 테스트 데이터를 그 행과 닮게 떼어 냅니다.
#
# | 연습 | 스스로 떠올려야 했던 것 | 다시 볼 곳 |
# |:--|:--|:--|
# | 1, 2 | 계산하기 전에 점검표대로 살핀다 | 03b의 정리 |
# | 3 | 예측할 때 알 수 있는 열만 쓴다 | 02강의 1절, 03b의 6절 |
# | 4, 7 | 불균형하면 층화하고, 점수는 기준 모델과 견준다 | 03강의 1절 |
# | 5 | 앞날을 맞힐 모델은 나중의 행으로 채점한다 | 02강의 3절 |
# | 6 | 자라는 표는 바뀌지 않는 번호로 나눈다 | 03강의 3절 |
# | 8, 9 | 시드는 고르지 않고, 후보는 검증 데이터로 고른다 | 02강의 4절과 5절 |
#
# 잘 나누어 놓고도 전처리에서 테스트 데이터를 엿보는 일이 흔합니다. 다음 강의 [[04]]에서 그 틈을 막습니다.
