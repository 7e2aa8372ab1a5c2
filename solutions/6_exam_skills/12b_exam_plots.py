# %% [markdown]
# 어느 회사에서 부서별 퇴사자를 막대그래프로 그렸더니 연구개발 부서의 막대가 가장 길었습니다. 인사팀은 이 부서부터 살펴야 할까요?
#
# 그래프는 한 줄이면 그려지지만, 그 한 줄이 무엇을 계산했는지 알아야 바르게 읽을 수 있습니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 열의 종류에 맞는 그래프를 골라 seaborn으로 그리고, 제목과 축 이름을 붙입니다.
# - 한 그림을 여러 칸으로 나누어 원하는 칸에 그립니다.
# - 막대, 상자, 히트맵을 읽고 단답형 물음에 답합니다.
#
# 12강의 `groupby`와 사분위수를 알고 있어야 하며, 50분쯤 걸립니다.

# %%
import matplotlib.pyplot as plt
import pandas as pd
import seaborn as sns

from splitfirst import load, setup

setup()

# %% [markdown]
# ## 1. 범주를 세는 countplot
#
# IBM이 예제로 만든 가상의 직원 1,470명의 표를 씁니다. `Attrition`은 퇴사 여부, `Department`는 부서(영업 `Sales`, 연구개발 `Research_Development`, 인사 `Human_Resources`), `MonthlyIncome`은 월 소득, `TotalWorkingYears`는 경력입니다. 소득의 화폐 단위는 자료에 적혀 있지 않습니다.

# %%
staff = load("attrition")
print(staff.shape)
staff[["Attrition", "Department", "JobLevel", "MonthlyIncome", "TotalWorkingYears"]].head(3)

# %% [markdown]
# matplotlib에서는 종이 한 장을 **그림**(Figure), 그 위에서 그래프 하나가 들어가는 자리를 **칸**(Axes)이라고 합니다. `plt.subplots()`가 둘을 만들어 `fig`와 `ax`로 돌려줍니다. **seaborn**은 그 칸에 그래프를 그려 주는 라이브러리로, 표는 `data`에, 열 이름은 `x`와 `y`에, 그릴 칸은 `ax`에 받습니다.
#
# 첫 함수는 `countplot`입니다. 범주형 열 하나를 받아 범주마다 행을 셉니다.

# %%
fig, ax = plt.subplots()
sns.countplot(data=staff, x="Department", ax=ax)
ax.set_title("부서별 직원 수")
ax.set_xlabel("부서")
ax.set_ylabel("직원 수 (명)")
plt.show()

# %% [markdown]
# 지금까지 쓴 `plt.title`은 가장 최근의 칸에 제목을 붙이고, `ax.set_title`은 칸을 짚어서 붙입니다. 칸이 하나면 어느 쪽을 써도 같습니다. `x` 대신 `y`에 열을 주면 막대가 옆으로 눕습니다.
#
# 이 강의의 채점기는 `ax`에 든 막대의 길이와 글자를 읽습니다. 색과 크기는 보지 않고, 같은 내용이라면 pandas나 matplotlib으로 그려도 정답입니다. 답은 언제나 **한 셀 안에서** 그림을 만들고 그리세요. 셀이 끝나면 그림도 닫힙니다. `plt.show()` 없이 셀을 마치면 그림 위에 `Text(...)` 같은 글이 함께 나오는데, 마지막 줄이 돌려준 값일 뿐입니다.

# %% exercise="draw_count_bars"

# %% [markdown]
# `hue`에 범주형 열을 하나 더 주면 막대가 색으로 나뉘고 범례가 붙습니다. 제목과 축 이름은 `ax.set`으로 한꺼번에 붙일 수도 있습니다. 머리말의 그래프가 바로 이것입니다.

# %%
fig, ax = plt.subplots()
sns.countplot(data=staff, x="Department", hue="Attrition", hue_order=["No", "Yes"], ax=ax)
ax.set(title="퇴사자(Yes)는 연구개발 부서에 가장 많습니다", xlabel="부서", ylabel="직원 수 (명)")
plt.show()

# %% [markdown]
# 막대의 정확한 높이는 두 열의 조합마다 행을 세는 `pd.crosstab`으로 확인합니다. 그래프를 보고 답하는 문제도 이렇게 숫자로 검산하는 편이 안전합니다.

# %%
pd.crosstab(staff["Department"], staff["Attrition"])

# %% exercise="draw_hue_bars"

# %% [markdown]
# ## 2. 값을 요약하는 barplot
#
# 연구개발 부서의 퇴사자는 133명으로 영업 부서의 92명보다 많습니다. 결론을 내리기 전에 그래프를 하나만 더 그려 봅시다. `barplot`은 `countplot`과 생김새가 같지만 수치형 열을 하나 더 받습니다.

# %% exercise="predict_barplot_height"

# %%
staff["left"] = (staff["Attrition"] == "Yes").astype(int)
print(staff.groupby("Department")["left"].mean().round(3).to_dict())

fig, ax = plt.subplots()
sns.barplot(data=staff, x="Department", y="left", errorbar=None, ax=ax)
ax.set(title="퇴사율은 연구개발 부서가 가장 낮습니다", xlabel="부서", ylabel="퇴사한 비율")
plt.show()

# %% [markdown]
# 순위가 뒤집혔습니다. 연구개발 부서의 퇴사율은 13.8%로 셋 가운데 가장 낮고, 영업 부서가 20.6%로 가장 높습니다. 퇴사자가 많았던 것은 직원이 많았기 때문입니다. **`countplot`은 개수를, `barplot`은 평균을 그립니다.** 문제가 "가장 많은"을 묻는지 "비율이 가장 높은"을 묻는지부터 확인하세요.
#
# `errorbar=None`을 빼면 막대 끝에 평균이 얼마나 불확실한지를 나타내는 선이 함께 그려집니다.

# %% exercise="draw_rate_bars"

# %% [markdown]
# ## 3. 분포를 보는 histplot과 boxplot
#
# 소득처럼 연속된 값은 사람마다 달라서 값 하나하나를 세어도 소용이 없습니다. **히스토그램**(histogram)은 값의 범위를 같은 너비의 구간으로 나누어 구간마다 행을 셉니다. 구간의 수는 `bins`로 정합니다.

# %%
print(f"평균 {staff['MonthlyIncome'].mean():,.0f}, 중앙값 {staff['MonthlyIncome'].median():,.0f}")

fig, ax = plt.subplots()
sns.histplot(data=staff, x="MonthlyIncome", bins=30, ax=ax)
ax.set(title="소득은 오른쪽으로 꼬리가 깁니다", xlabel="월 소득", ylabel="직원 수 (명)")
plt.show()

# %% [markdown]
# 대부분이 왼쪽에 몰려 있고 소득이 높은 소수가 오른쪽으로 길게 이어집니다. 이 꼬리가 평균을 끌어올려서, 평균 6,503이 중앙값 4,919보다 큽니다.

# %% exercise="draw_price_histogram"

# %% [markdown]
# **상자그림**(box plot)은 분포를 숫자 다섯 개로 줄입니다. 상자의 양 끝이 Q1과 Q3, 상자 안의 선이 중앙값입니다. 상자에서 뻗은 선을 **수염**(whisker)이라고 하고, 12강의 IQR 기준을 벗어난 이상치는 점으로 따로 찍힙니다.

# %% exercise="predict_whisker_end"

# %%
nine = [5, 15, 20, 25, 30, 35, 40, 45, 200]
fig, ax = plt.subplots(figsize=(7.2, 2.2))
sns.boxplot(x=nine, color="lightblue", ax=ax)
ax.axvline(70, color="gray", linestyle="--", label="경계 Q3 + 1.5 × IQR")
ax.set(title="수염은 경계 안의 마지막 값에서 멈춥니다", xlabel="값")
ax.set_xticks([5, 20, 30, 45, 70, 200])
ax.legend()
plt.show()

# %% [markdown]
# 수염은 경계인 70이 아니라 45에서 끝났습니다. 그러니 그림에서 읽은 수염의 끝을 이상치의 경계로 적으면 틀립니다.
#
# 상자그림은 여러 묶음을 견줄 때 가장 쓸모가 있습니다. 한 축에는 범주형 열을, 다른 축에는 수치형 열을 줍니다.

# %%
fig, ax = plt.subplots()
sns.boxplot(data=staff, x="JobLevel", y="MonthlyIncome", color="lightblue", ax=ax)
ax.set(title="직급이 오르면 소득의 상자가 통째로 올라갑니다", xlabel="직급", ylabel="월 소득")
plt.show()

# %% [markdown]
# 히스토그램의 긴 꼬리가 누구였는지 드러납니다. 표 전체에서는 동떨어져 보이던 고소득자도 4급과 5급 안에서는 평범한 값입니다. 그러니 이상치라고 지우기 전에 묶어서 그려 보세요.

# %% exercise="draw_group_boxes"

# %% [markdown]
# ## 4. 한 그림에 여러 칸
#
# `plt.subplots(행의 수, 열의 수)`는 칸을 여러 개 만들어 배열로 돌려줍니다. 그래프마다 `ax=`로 들어갈 칸을 정해 줍니다. `figsize`는 그림의 가로와 세로(인치)이고, `sharex=True`는 칸들의 가로축을 맞춥니다. 같은 열을 위아래 두 칸에 그려 보겠습니다.

# %%
fig, (top, bottom) = plt.subplots(2, 1, figsize=(6.4, 4.2), sharex=True)
sns.histplot(data=staff, x="TotalWorkingYears", bins=20, ax=top)
sns.boxplot(data=staff, x="TotalWorkingYears", color="lightblue", ax=bottom)
top.set(title="같은 분포를 두 가지로", ylabel="직원 수 (명)")
bottom.set(xlabel="경력 (년)")
plt.show()

# %% [markdown]
# 히스토그램의 오른쪽 꼬리가 상자그림에서는 점으로 나타납니다. 칸을 `fig, axes = ...`처럼 한 이름으로 받았다면 `axes[0]`, `axes[1]`로 꺼내고, 행과 열이 모두 둘 이상이면 `axes[0, 1]`처럼 꺼냅니다.

# %% exercise="repair_two_panels"

# %% [markdown]
# ## 5. 두 열의 관계
#
# 수치형 열 둘의 관계는 산점도로 봅니다. `sns.scatterplot`은 점만 찍고, `sns.jointplot`은 산점도의 위와 오른쪽에 각 열의 히스토그램까지 붙입니다. 칸이 세 개 필요하므로 **`jointplot`은 그림을 스스로 만듭니다.** `ax`를 받지 않고, 크기는 `height`로 정합니다.

# %%
joint = sns.jointplot(data=staff, x="TotalWorkingYears", y="MonthlyIncome", height=4.5, alpha=0.4)
joint.set_axis_labels("경력 (년)", "월 소득")
joint.figure.suptitle("경력이 길수록 소득이 높습니다", y=1.03)
plt.show()

# %% exercise="draw_joint_plot"

# %% [markdown]
# 점들이 직선에 얼마나 가까이 모였는지를 −1부터 1까지의 수로 나타낸 것이 03강에서 본 **상관계수**입니다. 부호는 방향을, 절댓값은 세기를 뜻합니다. `corr`는 모든 열의 짝마다 상관계수를 구하는데, 글자로 된 열이 섞여 있으면 `numeric_only=True`를 주어야 합니다.

# %%
picked = staff[["Department", "Age", "TotalWorkingYears", "MonthlyIncome", "left"]]
picked = picked.set_axis(["부서", "나이", "경력", "월 소득", "퇴사"], axis=1)  # 짧은 열 이름으로
correlations = picked.corr(numeric_only=True)
correlations.round(2)

# %% [markdown]
# 이 표를 색으로 칠한 것이 **히트맵**(heatmap)입니다. `annot=True`는 색 위에 숫자를 적고 `fmt`는 그 자릿수를 정합니다. 색의 범위를 −1부터 1까지로 고정하면 0이 흰색이 되어 부호가 한눈에 보입니다.

# %%
fig, ax = plt.subplots(figsize=(6.4, 4.2))
sns.heatmap(correlations, annot=True, fmt=".2f", cmap="RdBu_r", vmin=-1, vmax=1, ax=ax)
ax.set_title("열 사이의 상관계수")
plt.show()

# %% [markdown]
# 대각선은 자기 자신과의 상관계수라서 늘 1입니다. 그것을 빼면 경력과 소득의 0.77이 가장 강합니다. 퇴사와의 상관계수는 모두 음수인데, 그중 가장 강한 것은 값이 가장 **작은** 경력의 −0.17입니다.

# %% exercise="draw_corr_heatmap"

# %% exercise="strongest_correlation"

# %% [markdown]
# ## 정리
#
# 머리말의 인사팀이 먼저 살필 곳은 퇴사자가 가장 많은 연구개발 부서가 아니라 퇴사율이 가장 높은 영업 부서입니다. 그래프는 열의 종류와 알고 싶은 것에 맞추어 고릅니다.
#
# | 열 | 알고 싶은 것 | 함수 |
# |:--|:--|:--|
# | 범주형 하나(또는 `hue`로 둘) | 개수 | `countplot` |
# | 수치형 하나 | 분포 | `histplot`, `boxplot` |
# | 범주형과 수치형 | 묶음별 평균, 묶음별 분포 | `barplot`, `boxplot` |
# | 수치형 둘 | 관계 | `scatterplot`, `jointplot` |
# | 수치형 여럿 | 상관계수 | `corr`와 `heatmap` |
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | 비율을 묻는데 `countplot` | 행이 많은 묶음이 커 보입니다 | 0과 1의 열로 `barplot` |
# | 칸이 여럿인데 `ax=` 없이 그리기 | 마지막 칸에 겹쳐 그려집니다 | `ax=axes[0]` |
# | `plt.subplots()` 뒤에 `jointplot` | 빈 그림이 하나 더 나옵니다 | `jointplot`만 쓰기 |
# | `sns.heatmap(df)` | 원래 값을 칠하거나 오류가 납니다 | `df.corr(numeric_only=True)` |
# | 상관계수에 바로 `idxmax()` | 자기 자신을 고르거나 음의 상관을 놓칩니다 | `drop`한 뒤 `abs().idxmax()` |
#
# ### 시험에서는
#
# AICE Associate의 예제 문제는 `countplot`과 `jointplot`을 가장 자주 내고, 그래프를 보고 고른 보기의 번호나 값을 `답안04` 같은 변수에 담게 합니다. 함수와 축에 놓을 열을 문제가 정해 주니 그대로 따르세요. 한글 글꼴을 설정하는 셀은 주어집니다. 빅데이터분석기사 실기에서는 그래프를 그릴 수 없으므로 같은 내용을 `value_counts`, `crosstab`, `describe`, `corr`로 봅니다. 모두 응시자들의 공개 후기에 따른 것이므로 최신 공고를 꼭 확인하세요.
#
# 다음 강의 [[13]]에서는 떠날 사람을 미리 맞히는 모델을 만들고, 그 모델을 무엇으로 채점할지 따져 봅니다.
