# %% [markdown]
# # 과제 3: 호텔 예약표를 숫자로
#
# 리조트 호텔이 예약 내용을 보고 하룻밤 객실 요금을 어림하는 모델을 만들려 합니다. 여러분은 글자와 결측치가 섞인 예약표를, 처음 보는 예약이 들어와도 같은 모양이 되는 숫자 표로 바꾸는 일을 맡았습니다. 06강부터 08강까지의 내용이며 100점 만점입니다.
#
# 표는 Antonio, de Almeida, Nunes(2019)가 공개한 포르투갈 호텔의 예약 15,402건이고(R 패키지 `modeldata`), 문제마다 그 일부를 뽑아 씁니다. 원래 표에는 결측치가 드물어서 몇 문제에서는 일부러 결측치를 만듭니다.
#
# | 열 | 뜻 |
# |:--|:--|
# | `avg_price_per_room` | 하룻밤 평균 요금(유로, 타깃) |
# | `lead_time` | 도착하기 며칠 전에 예약했는가 |
# | `stays_in_week_nights` | 평일에 묵는 밤의 수 |
# | `adults`, `children` | 어른과 어린이의 수 |
# | `meal` | 요금에 포함된 식사 |
# | `country` | 손님의 나라 |
# | `market_segment` | 예약 경로(온라인 여행사, 직접 예약, 단체 등) |
# | `company` | 예약한 회사 |
# | `arrival_date` | 도착한 날짜 |
# | `is_repeated_guest` | 다시 찾은 손님이면 1, 아니면 0 |

# %% [markdown]
# ## 답하는 방법
#
# 문제마다 **준비 셀**을 실행하고, 그 아래의 **답 셀**을 채운 다음, `check_form` 셀을 실행하세요. 준비 셀이 만든 값은 새 셀에서 출력해 볼 수 있습니다. 답 셀에 미리 적힌 `import`는 꼭 쓰지 않아도 되고, 다른 도구가 필요하면 더해도 됩니다.
#
# `check_form`은 답의 **형식만** 확인합니다. 형식이 맞다고 나와도 값은 틀릴 수 있고, 값은 제출한 뒤에 채점합니다. 변수와 함수의 이름은 문제에 적힌 대로 쓰고, 값은 반올림하지 마세요. 함수는 준비 셀의 예시와 **다른 데이터**로 채점하므로, 함수 밖의 변수가 아니라 받은 인자로 계산해야 합니다. 마지막 문제는 글로 답하며 사람이 채점합니다.
#
# ## 제출하는 방법
#
# 커널을 다시 시작해 모든 셀을 처음부터 실행해 보고, 저장한 `hw3.ipynb` 파일을 수업에서 안내한 곳에 올리세요. 준비 셀과 채점 셀은 고치거나 지우지 않습니다. 풀지 못한 문제는 그대로 두어도 다른 문제의 점수에 영향이 없습니다.

# %%
import numpy as np
import pandas as pd

from splitfirst import load

np.set_printoptions(suppress=True)  # 배열을 지수 표기 없이 보여 줍니다
pd.set_option("display.max_columns", None)  # 표의 열을 줄이지 않고 보여 줍니다
load("hotel_rates").head(3)

# %% exercise="hotel_meal_codes"

# %% exercise="hotel_same_dummies"

# %% exercise="hotel_steady_scale"

# %% exercise="hotel_log_target"

# %% exercise="hotel_fill_by_meaning"

# %% exercise="hotel_fill_lead_time"

# %% exercise="hotel_repair_flagger"

# %% exercise="hotel_preprocessor"

# %% exercise="hotel_beyond_range"

# %% exercise="hotel_shortcut_review"
