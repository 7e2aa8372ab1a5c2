# %% [markdown]
# 포르투갈의 한 리조트 호텔이 예약의 하룻밤 요금을 예측하는 모델을 들이려 합니다. 동료가 만든 보고서에는 이렇게 적혀 있습니다.
#
# > 파이프라인으로 교차 검증했으니 누수는 없습니다. 앞으로 올 손님의 요금을 평균 25유로의 오차로 맞힙니다.
#
# 지배인이 이 숫자를 믿어도 되는지 여러분에게 물었습니다. 이번에는 따라 할 예제가 없고, 문제도 방법을 알려 주지 않습니다. 목적과 조건을 읽고 02강부터 05c강까지 배운 것 가운데에서 고르세요. 50분쯤 걸립니다.
#
# 표는 Nuno Antonio, Ana de Almeida, Luis Nunes가 공개한 실제 예약 기록에서 뽑았고, 문제마다 그 일부를 씁니다.
#
# | 열 | 뜻 |
# |:--|:--|
# | `booking` | 이 복습에서 붙인 예약 번호 |
# | `arrival_date`, `day` | 도착일, 그리고 그 날짜를 표의 첫날부터 센 날수 |
# | `lead_time` | 예약한 날부터 도착일까지의 날수 |
# | `adults`, `children` | 어른과 어린이의 수 |
# | `agent` | 예약을 보낸 여행사를 가리키는 가명 |
# | `price` | 하룻밤 요금(유로). 타깃입니다 |

# %%
from splitfirst import setup
from splitfirst.datasets.hotel_bookings import FEATURES, bookings, price_model
from splitfirst.figures.lesson05r import plot_errors_by_period, plot_prices, plot_three_curves

setup()
hotel = bookings()
hotel.drop(columns="agent").head()

# %%
plot_prices()

# %% [markdown]
# ## 1. 동료의 노트북
#
# 보고서의 숫자는 이 셀에서 나왔습니다. `price_model()`은 표준화와 KNN을 묶은 파이프라인입니다.

# %%
from sklearn.model_selection import KFold, cross_val_score

colleague_scores = cross_val_score(
    price_model(),
    hotel[FEATURES],
    hotel["price"],
    cv=KFold(5, shuffle=True, random_state=0),
    scoring="neg_mean_absolute_error",
)
print("특성:", FEATURES)
print("폴드별 MAE:", -colleague_scores.round(1), f"평균 {-colleague_scores.mean():.1f}")

# %% [markdown]
# 다섯 폴드가 고르게 나와 믿음직해 보입니다. 그런데 노트북 어디에도 마지막 채점을 위해 떼어 둔 행이 없습니다. 거기서 시작합니다.

# %% exercise="hotel_final_rows"

# %% [markdown]
# 노트북의 뒤쪽에는 다음 판에 넣으려는 열과 전처리 함수가 있습니다.

# %% exercise="hotel_usable_columns"

# %% exercise="hotel_prepare"

# %% [markdown]
# ## 2. 누구에게 쓸 모델인가
#
# 이제 보고서의 숫자를 다시 잽니다.

# %% exercise="hotel_coming_error"

# %% [markdown]
# 같은 물음을 예약 1,500건에서 기간별로 따져 본 결과입니다. 맨 위의 요금 그림과 함께 보세요.

# %%
plot_errors_by_period()

# %% exercise="hotel_read_periods"

# %% [markdown]
# 이 오차도 후한 편일 수 있습니다. 도착일로 나누었지만, 몇 달 전에 들어온 예약의 요금을 그때 예측하려면 그사이에 도착할 손님의 기록도 쓸 수 없기 때문입니다. 한편 영업부는 같은 모델을 다른 데 쓰고 싶어 합니다.

# %% exercise="hotel_new_agent_error"

# %% [markdown]
# ## 3. 지워진 요금 복원하기
#
# 경리부의 부탁은 또 다릅니다. 지난 예약 가운데 요금이 군데군데 무작위로 지워진 것을 복원해 달라고 합니다. 이 일에서는 앞뒤 날짜의 요금을 실제로 알고 있으니, 동료처럼 행을 섞어 나누는 것이 맞습니다. 경리부는 종이 장부에 남은 예약을 더 입력해 줄 수도 있다고 합니다.

# %%
plot_three_curves()

# %% exercise="hotel_read_curves"

# %% exercise="hotel_choose_k"

# %% [markdown]
# 그사이 동료는 후보 모델을 셋 더 만들어 왔습니다.

# %% exercise="hotel_real_gains"

# %% exercise="hotel_report_range"

# %% [markdown]
# ## 정리
#
# 동료의 25유로는 계산이 틀린 숫자가 아니라 **다른 물음의 답**이었습니다. 지난 예약의 지워진 요금을 복원할 때의 오차이지, 앞으로 올 손님에게서의 오차가 아닙니다. 폴드가 고르게 나온 것도 그 물음에 맞다는 증거는 되지 못했습니다.
#
# | 막힌 문제 | 다시 볼 곳 |
# |:--|:--|
# | 마지막 채점에 쓸 예약, 동료가 고른 k | [[02]] |
# | 동료의 전처리 | [[04]] |
# | 동료가 더하자는 열, 다음 달 손님, 처음 거래하는 여행사 | [[05b]] |
# | 지배인에게 할 말, 장부, 바꿀 만한 모델, 보고서의 마지막 줄 | [[05c]] |
#
# 객실의 종류나 여행사처럼 글자로 된 열은 아직 모델에 넣지 못했습니다. 다음 강의 [[06]]에서 글자를 누수 없이 숫자로 바꿉니다.
