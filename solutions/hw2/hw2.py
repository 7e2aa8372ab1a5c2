# %% [markdown]
# # 과제 2: 대출 심사표의 결측치
#
# 대출 심사를 돕는 모델을 만들려는데, 소득이나 자산을 적지 않은 신청서가 적지 않습니다. 여러분은 결측치를 누수 없이 채우고, 모델의 성적을 부풀림 없이 재는 일을 맡았습니다. 04강부터 05b강까지의 내용이며 100점 만점입니다.
#
# 표는 Lluís Belanche Muñoz가 공개한 대출 신청 4,454건이고(R 패키지 `modeldata`), 문제마다 그 일부를 뽑아 씁니다. 금액의 단위는 표에 적혀 있지 않습니다.
#
# | 열 | 뜻 |
# |:--|:--|
# | `Status` | 신용 상태. 양호하면 `good`, 불량하면 `bad` |
# | `Age`, `Seniority` | 나이, 근속 연수 |
# | `Home`, `Job` | 주거 형태, 고용 형태 (범주형, 결측치 있음) |
# | `Income`, `Assets`, `Debt` | 소득, 자산, 부채 (결측치 있음) |
# | `Amount`, `Time` | 신청한 금액, 대출 기간 |
# | `Price` | 대출로 사려는 물건의 가격 |

# %% [markdown]
# ## 답하는 방법
#
# 문제마다 **준비 셀**을 실행하고, 그 아래의 **답 셀**을 채운 다음, `check_form` 셀을 실행하세요. 준비 셀이 만든 값은 새 셀에서 출력해 볼 수 있습니다. 답 셀에 미리 적힌 `import`는 꼭 쓰지 않아도 되고, 다른 도구가 필요하면 더해도 됩니다.
#
# `check_form`은 답의 **형식만** 확인합니다. 형식이 맞다고 나와도 값은 틀릴 수 있고, 값은 제출한 뒤에 채점합니다. 변수와 함수의 이름은 문제에 적힌 대로 쓰고, 값은 반올림하지 마세요. 함수는 준비 셀의 예시와 **다른 데이터**로 채점하므로, 함수 밖의 변수가 아니라 받은 인자로 계산해야 합니다. 마지막 문제는 글로 답하며 사람이 채점합니다.
#
# ## 제출하는 방법
#
# 커널을 다시 시작해 모든 셀을 처음부터 실행해 보고, 저장한 `hw2.ipynb` 파일을 수업에서 안내한 곳에 올리세요. 준비 셀과 채점 셀은 고치거나 지우지 않습니다. 풀지 못한 문제는 그대로 두어도 다른 문제의 점수에 영향이 없습니다.

# %%
import numpy as np
import pandas as pd

from splitfirst import load

np.set_printoptions(suppress=True)  # 배열을 지수 표기 없이 보여 줍니다
pd.set_option("display.max_columns", None)  # 표의 열을 줄이지 않고 보여 줍니다
load("credit").head(3)

# %% exercise="credit_filled_tables"

# %% exercise="credit_fill_mixed"

# %% exercise="credit_cap_assets"

# %% exercise="credit_repair_order"

# %% exercise="credit_pipeline"

# %% exercise="credit_fold_errors"

# %% exercise="credit_new_people_score"

# %% exercise="credit_column_imputer"

# %% exercise="credit_unknown_column"

# %% exercise="credit_leak_reply"
