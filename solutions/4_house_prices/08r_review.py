# %% [markdown]
# 한 회사의 인사팀이 새로 뽑을 사람에게 월급을 얼마나 제안할지 어림해 주는 모델을 부탁했습니다. 받은 것은 직원들의 인사 기록과 동료가 짜다 만 코드입니다. 이 표를 모델에 넣기까지 무엇을 정해야 할까요?
#
# 이번에는 따라 할 예제가 없고, 문제도 방법을 알려 주지 않습니다. 인사팀의 말을 읽고 06강부터 08강까지의 도구 가운데 알맞은 것을 골라 직접 `import`하세요. 방법이 자유라고 적힌 문제는 조건을 지키는 답이면 무엇이든 통과합니다. 막히면 힌트를 보기 전에 "이 값은 어느 행에서 배우는가?"부터 물어보세요. 50분쯤 걸립니다.
#
# 데이터는 IBM이 만든 가상의 직원 기록입니다. 월급의 화폐 단위는 적혀 있지 않습니다. 원래는 깨끗한 표여서 연습을 위해 열을 더하거나 값을 지운 곳이 있고, 그럴 때마다 문제에 밝혀 두었습니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import seaborn as sns
from sklearn.model_selection import train_test_split

from splitfirst import load, setup
from splitfirst.figures.lesson08r import show_errors_by_features
from splitfirst.figures.style import INK, TRAIN

setup()

staff_train, staff_test = train_test_split(load("attrition"), test_size=0.2, random_state=0)
print(f"훈련 {len(staff_train)}명, 테스트 {len(staff_test)}명")
staff_train[
    ["Age", "Education", "JobRole", "JobLevel", "TotalWorkingYears", "MonthlyIncome"]
].head()

# %% [markdown]
# ## 1. 어느 열로, 어느 행에서 배울까
#
# 먼저 나누어 두었습니다. 그림은 모두 훈련 데이터로 그리고, 테스트 데이터는 마지막 문제의 채점에만 씁니다.

# %% exercise="staff_column_roles"

# %% [markdown]
# 동료가 월급에서 이상치를 찾았다며 그림을 가져왔습니다.

# %%
first, third = staff_train["MonthlyIncome"].quantile([0.25, 0.75])
pay_fence = third + 1.5 * (third - first)
print("경계를 넘는 직원:", (staff_train["MonthlyIncome"] > pay_fence).sum())

# 점이 겹치지 않게 옆으로 조금씩 흩습니다
shifts = np.random.default_rng(0).uniform(-0.25, 0.25, len(staff_train))
plt.scatter(staff_train["JobLevel"] + shifts, staff_train["MonthlyIncome"], s=6, alpha=0.5)
plt.axhline(pay_fence, color=INK, linestyle="--", label="IQR 규칙의 위쪽 경계")
plt.title("직급별 월급과 이상치의 경계")
plt.xlabel("직급 JobLevel")
plt.ylabel("월급 MonthlyIncome")
plt.legend(loc="lower right")
plt.show()

# %% exercise="staff_above_fence"

# %% [markdown]
# 그림만으로 정할 수 없는 행도 있습니다. 기록을 만든 사람에게 사정을 물었습니다.

# %% exercise="staff_drop_errors"

# %% [markdown]
# ## 2. 빈 곳과 새 사람
#
# 다음에 받은 파일은 군데군데 비어 있습니다. 경력이 적혀 있는 사람들의 모습은 이렇습니다.

# %%
sns.boxplot(staff_train, x="JobLevel", y="TotalWorkingYears", color=TRAIN, fill=False)
plt.title("직급별 총 경력")
plt.xlabel("직급 JobLevel")
plt.ylabel("총 경력 TotalWorkingYears (년)")
plt.show()

# %% exercise="staff_fill_gaps"

# %% [markdown]
# 그사이 동료가 첫 모델을 인사팀에 넘겼는데, 곧 이상하다는 연락이 왔습니다.

# %% exercise="staff_one_by_one"

# %% [markdown]
# 행을 많이 모아서 시험할 때는 이런 잘못이 조금 나쁜 점수로만 나타납니다. 한 행만 넣어 보면 바로 드러납니다.
#
# ## 3. 인사팀의 주문
#
# 이번에는 가장 정확한 모델이 아니라 사람에게 설명할 수 있는 규칙을 달라고 합니다.

# %% exercise="staff_pay_scale"

# %% [markdown]
# 주문대로 만든 규칙이 데이터에도 맞는지는 따로 확인할 일입니다. 동료는 학력이 예측에 정말 필요한지 보려고, 특성을 하나씩 더하며 같은 폴드에서 선형 회귀의 오차를 쟀습니다.

# %%
show_errors_by_features()

# %% exercise="staff_read_folds"

# %% [markdown]
# 주문이 두 가지 더 들어왔습니다.

# %% exercise="staff_fair_distances"

# %% exercise="make_role_merger"

# %% [markdown]
# ## 4. 처음부터 끝까지
#
# 이제 떼어 둔 테스트 데이터로 채점합니다. 통과할 때까지 채점을 되풀이하며 모델을 고치면 그 점수는 더 이상 처음 보는 사람에게서의 성적이 아닙니다. 훈련 데이터 안에서 오차를 어림해 본 뒤에 채점하세요.

# %% exercise="staff_offers"

# %% [markdown]
# ## 정리
#
# 표가 집에서 사람으로 바뀌어도 물을 것은 같았습니다. 막힌 문제가 있었다면 오른쪽의 강의로 돌아가 보세요.
#
# | 물을 것 | 이 표에서의 답 | 다시 볼 곳 |
# |:--|:--|:--|
# | 예측할 때 알 수 있는 열인가 | 소득세는 월급이 정해진 뒤에 생깁니다 | [[05b]] |
# | 양인가, 순서인가, 이름인가 | 부서 코드는 숫자로 적힌 이름입니다 | [[06]] |
# | 드문 값인가, 틀린 값인가 | 높은 월급은 남기고 앞뒤가 안 맞는 경력은 지웁니다 | [[07]] |
# | 금액으로 달라지는가, 비율로 달라지는가 | 비율이라면 로그를 배우고 되돌립니다 | [[07]] |
# | 없어서 비었는가, 몰라서 비었는가 | 스톡옵션은 0으로, 경력은 직급을 보고 채웁니다 | [[07b]] |
# | 한 명만 들어와도 같은 답인가 | 배운 것은 `fit`에서 기억해 둡니다 | [[08]] |
# | 그 차이는 폴드마다 한결같은가 | 직무는 그렇고 학력은 그렇지 않았습니다 | [[05c]] |
#
# 이 모델이 맞히는 것은 회사가 **지금까지 준** 월급이지, 주어야 마땅한 월급이 아닙니다. 과거의 월급이 나이나 성별에 따라 치우쳐 있었다면 모델은 그것까지 배웁니다. 실제로 사람에게 쓸 모델이라면 어느 열을 넣을지는 오차만으로 정할 수 없습니다.
#
# 인코딩을 거치면 열이 금세 수십, 수백 개가 됩니다. 다음 강의 [[09]]에서는 그 가운데 쓸모 있는 특성을 고르는 법을 배웁니다.
