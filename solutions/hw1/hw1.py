# %% [markdown]
# # 과제 1: 떠날 고객 찾기
#
# 이동통신 회사의 고객 관리 팀이 떠날 고객을 미리 찾아 연락하려 합니다. 여러분은 고객 표를 믿을 수 있게 나누고, 첫 모델로 SVM을 학습시키는 일을 맡았습니다. 01강부터 03강까지의 내용이며 100점 만점입니다.
#
# 표는 MLC++ 소프트웨어에 딸린 가상의 고객 5,000명이고(R 패키지 `modeldata`), 문제마다 그 일부를 뽑아 씁니다.
#
# | 열 | 뜻 |
# |:--|:--|
# | `churn` | 떠났으면 `yes`, 남았으면 `no` (타깃) |
# | `account_length` | 가입 기간 |
# | `total_day_minutes`, `total_eve_minutes` | 낮과 저녁의 통화 시간(분) |
# | `total_intl_minutes` | 국제 통화 시간(분) |
# | `number_vmail_messages` | 음성 메시지의 수 |
# | `number_customer_service_calls` | 고객 센터에 문의한 횟수 |
# | `customer_id` | 준비 셀에서 지어내어 붙이는 고객 번호 |

# %% [markdown]
# ## 답하는 방법
#
# 문제마다 **준비 셀**을 실행하고, 그 아래의 **답 셀**을 채운 다음, `check_form` 셀을 실행하세요. 준비 셀이 만든 값은 새 셀에서 출력해 볼 수 있습니다. 답 셀에 미리 적힌 `import`는 꼭 쓰지 않아도 되고, 다른 도구가 필요하면 더해도 됩니다.
#
# `check_form`은 답의 **형식만** 확인합니다. 형식이 맞다고 나와도 값은 틀릴 수 있고, 값은 제출한 뒤에 채점합니다. 변수와 함수의 이름은 문제에 적힌 대로 쓰고, 값은 반올림하지 마세요. 함수는 준비 셀의 예시와 **다른 데이터**로 채점하므로, 함수 밖의 변수가 아니라 받은 인자로 계산해야 합니다. 마지막 문제는 글로 답하며 사람이 채점합니다.
#
# ## 제출하는 방법
#
# 커널을 다시 시작해 모든 셀을 처음부터 실행해 보고, 저장한 `hw1.ipynb` 파일을 수업에서 안내한 곳에 올리세요. 준비 셀과 채점 셀은 고치거나 지우지 않습니다. 풀지 못한 문제는 그대로 두어도 다른 문제의 점수에 영향이 없습니다.

# %%
import numpy as np
import pandas as pd

from splitfirst import load

np.set_printoptions(suppress=True)  # 배열을 지수 표기 없이 보여 줍니다
pd.set_option("display.max_columns", None)  # 표의 열을 줄이지 않고 보여 줍니다
load("mobile_churn").head(3)

# %% exercise="churn_four_parts"

# %% exercise="churn_three_way"

# %% exercise="churn_keep_shares"

# %% exercise="churn_tenure_strata"

# %% exercise="churn_stable_split"

# %% exercise="churn_margin_widths"

# %% exercise="churn_best_c"

# %% exercise="churn_predict_new"

# %% exercise="churn_removable_customer"

# %% exercise="churn_report_review"
