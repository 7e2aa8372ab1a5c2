# %% [markdown]
# # 과제 4: 콘크리트의 강도 예측
#
# 콘크리트의 강도는 시료를 몇 주씩 굳힌 뒤에 눌러 부수어 봐야 압니다. 시험실에서는 배합만 보고 강도를 어림하고 싶어 합니다. 여러분은 특성을 만들고 고르는 일부터, 규제한 모델을 견주어 예측 파일을 내는 일까지 맡았습니다. 09강부터 11b강까지의 내용이며 100점 만점입니다.
#
# 표는 I-Cheng Yeh가 공개한 시험 결과 1,030건이고(R 패키지 `modeldata`), 문제마다 그 일부를 뽑아 씁니다. 재료의 양은 콘크리트 1m³에 든 무게(kg)입니다.
#
# | 열 | 뜻 |
# |:--|:--|
# | `compressive_strength` | 압축 강도(MPa, 타깃) |
# | `cement`, `blast_furnace_slag`, `fly_ash` | 시멘트, 고로 슬래그, 플라이 애시. 셋을 합쳐 결합재라고 합니다. |
# | `water` | 물 |
# | `superplasticizer` | 물을 덜 쓰게 해 주는 첨가제 |
# | `coarse_aggregate`, `fine_aggregate` | 자갈, 모래 |
# | `age` | 굳힌 날수 |

# %% [markdown]
# ## 답하는 방법
#
# 문제마다 **준비 셀**을 실행하고, 그 아래의 **답 셀**을 채운 다음, `check_form` 셀을 실행하세요. 준비 셀이 만든 값은 새 셀에서 출력해 볼 수 있습니다. 답 셀에 미리 적힌 `import`는 꼭 쓰지 않아도 되고, 다른 도구가 필요하면 더해도 됩니다.
#
# `check_form`은 답의 **형식만** 확인합니다. 형식이 맞다고 나와도 값은 틀릴 수 있고, 값은 제출한 뒤에 채점합니다. 변수와 함수의 이름은 문제에 적힌 대로 쓰고, 값은 반올림하지 마세요. 함수는 준비 셀의 예시와 **다른 데이터**로 채점하므로, 함수 밖의 변수가 아니라 받은 인자로 계산해야 합니다. 마지막 문제는 글로 답하며 사람이 채점합니다.
#
# ## 제출하는 방법
#
# 커널을 다시 시작해 모든 셀을 처음부터 실행해 보고, 저장한 `hw4.ipynb` 파일을 수업에서 안내한 곳에 올리세요. 준비 셀과 채점 셀은 고치거나 지우지 않습니다. 풀지 못한 문제는 그대로 두어도 다른 문제의 점수에 영향이 없습니다.

# %%
import numpy as np
import pandas as pd

from splitfirst import load

np.set_printoptions(suppress=True)  # 배열을 지수 표기 없이 보여 줍니다
pd.set_option("display.max_columns", None)  # 표의 열을 줄이지 않고 보여 줍니다
load("concrete").head(3)

# %% exercise="concrete_features"

# %% exercise="concrete_baseline"

# %% exercise="concrete_top_columns"

# %% exercise="concrete_ridge_errors"

# %% exercise="concrete_unused_columns"

# %% exercise="concrete_cv_error"

# %% exercise="concrete_alpha_search"

# %% exercise="concrete_repair_file"

# %% exercise="concrete_next_step"

# %% exercise="concrete_report_review"
