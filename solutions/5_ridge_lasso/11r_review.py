# %% [markdown]
# 4단원 복습에서 월급을 어림하는 모델을 부탁했던 인사팀이 다시 찾아왔습니다. 그때는 표를 모델에 넣을 모양으로 다듬었고, 이번에는 열과 모델을 고를 차례입니다. 쓸 수 있는 열은 서른 개나 되는데, 월급을 알려 줄 수 있는 직원은 많지 않을 때도 있습니다. 어떤 열을 쓰고 어떤 모델을 믿어야 할까요?
#
# 09강부터 11b강까지의 복습이고, 앞 단원의 내용도 필요합니다. 예제는 없고 문제는 방법을 알려 주지 않습니다. 목표와 조건을 읽고 스스로 고르세요. 문제끼리는 서로 독립이며, 45분쯤 걸립니다.

# %%
import matplotlib.pyplot as plt
import numpy as np

from splitfirst import load, setup
from splitfirst.figures.lesson11r import plot_errors_by_level, plot_kept_columns, plot_ridge_curves

setup()

# %% [markdown]
# ## 1. 표와 잣대
#
# 표는 IBM이 예제로 지어낸 가상의 직원 1,470명입니다. 실제 회사의 급여에 관해 말해 주는 것은 없습니다. 문제마다 그 일부를 뽑아 쓰고, **로그 월급**은 `MonthlyIncome`에 `log1p`를 취한 값입니다.
#
# | 열 | 뜻 |
# |:--|:--|
# | `MonthlyIncome` | 월급(타깃) |
# | `Age`, `TotalWorkingYears` | 나이, 총 경력(년) |
# | `YearsAtCompany`, `YearsInCurrentRole` | 근속 연수, 지금 직무를 맡은 햇수 |
# | `JobLevel` | 직급(1부터 5) |
# | `Department`, `JobRole` | 부서, 직무 |
# | 그 밖의 열 | 만족도, 통근 거리, 교육 횟수 등 |

# %%
workforce = load("attrition")
print("행과 열:", workforce.shape)
workforce[["MonthlyIncome", "Age", "TotalWorkingYears", "JobLevel", "JobRole"]].head(3)

# %% [markdown]
# 인사팀은 월급이 2000인 사람을 1000만큼 틀리는 것이 20000인 사람을 1000만큼 틀리는 것보다 훨씬 큰 실수라고 합니다. 그래서 로그 월급의 RMSE로 채점하기로 했습니다. 이 복습의 그림은 모두 표에서 뽑은 600명이나 그 일부로 그립니다.

# %%
drawn_staff = workforce.sample(600, random_state=0)
drawn_log_pay = np.log1p(drawn_staff["MonthlyIncome"])

plt.hist(drawn_staff["MonthlyIncome"], bins=range(0, 20_001, 1000))
plt.title("월급은 오른쪽 꼬리가 깁니다")
plt.xlabel("월급")
plt.ylabel("직원 (명)")
plt.show()

# %% exercise="pay_flat_guess"

# %% [markdown]
# 앞으로 나올 오차는 모두 이 값과 견주어 읽으면 됩니다.
#
# ## 2. 어떤 열을 넣을까

# %% exercise="pay_idle_features"

# %% [markdown]
# 인사팀이 직급과 총 경력만 쓰는 선형 회귀를 써 보더니 "전체로는 잘 맞는데 어떤 직급에서는 늘 같은 쪽으로 틀린다"고 합니다. 검증 폴드에서의 오차를 직급별로 그렸습니다.

# %%
plot_errors_by_level(drawn_staff[["JobLevel", "TotalWorkingYears"]], drawn_log_pay)

# %% exercise="pay_level_bias"

# %% [markdown]
# 아직 입사하지 않은 사람에게는 직급이 없습니다. 채용 안내 페이지에서는 다른 것을 물어야 합니다.

# %% exercise="pay_two_questions"

# %% [markdown]
# ## 3. 월급을 아는 직원이 60명뿐이라면
#
# 새로 인수한 작은 회사에서는 60명의 월급만 받을 수 있다고 해 봅시다.

# %% exercise="pay_wide_model"

# %% [markdown]
# 동료도 같은 일에 손을 댔습니다.

# %% exercise="pay_repair_notebook"

# %% [markdown]
# 동료는 이번에는 열을 고르지 않고 모두 넣은 뒤, 아래 그림을 보내 왔습니다.

# %%
plot_ridge_curves(drawn_staff.drop(columns="MonthlyIncome"), drawn_log_pay, n_rows=60)

# %% exercise="pay_read_curves"

# %% [markdown]
# ## 4. 무엇을 보고하고 무엇을 내보낼까
#
# 인사팀은 어느 열이 월급을 정하는지도 알고 싶어 합니다. 서로 겹치지 않는 60명씩의 묶음 10개에 같은 라쏘를 학습시키고, 몇몇 열의 계수가 남았는지를 그렸습니다.

# %%
plot_kept_columns(drawn_staff.drop(columns="MonthlyIncome"), drawn_log_pay, n_rows=60)

# %% exercise="pay_zero_weight"

# %% [markdown]
# 몇 달 뒤, 모델을 바꾸자는 제안이 네 개 들어왔습니다.

# %% exercise="pay_clear_winners"

# %% [markdown]
# 마지막으로 모델을 지원자가 직접 입력하는 화면에 연결합니다.

# %% exercise="pay_safe_offers"

# %% [markdown]
# ## 정리
#
# 열이 많은 새 표에서 믿을 모델은, 기준 모델보다 낫고 그 차이를 누수 없는 검증으로 확인한 모델입니다. 막힌 문제가 있었다면 아래의 강의로 돌아가 보세요.
#
# | 문제 | 물은 것 | 다시 볼 강의 |
# |:--|:--|:--|
# | 아무것도 묻지 않는다면 | 지표에 맞는 기준 모델 | [[09]], [[11]] |
# | 보태나 마나 한 특성, 직급마다 쏠리는 오차 | 선형 모델이 스스로 만들지 못하는 것 | [[09]], [[10]] |
# | 두 가지만 물을 수 있다면 | 범주형 열까지 넣은 특성 선택 | [[06]], [[09]] |
# | 행보다 열이 많은 표, 두 곡선이 말해 주는 것 | 과적합과 규제 | [[10]] |
# | 동료의 놀라운 점수 | 파이프라인이 막는 누수와 막지 못하는 누수 | [[05b]], [[09]] |
# | 계수가 0이라는 것 | 라쏘의 선택을 읽는 법 | [[10]] |
# | 바꿀 만한 모델 | 같은 폴드끼리의 비교 | [[05c]], [[11]] |
# | 터무니없는 답을 내지 않기 | 외삽 | [[11b]] |
#
# 강좌의 본 과정은 여기까지입니다. 시험을 준비한다면 [[12]]로 이어 가세요.
