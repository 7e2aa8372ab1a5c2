# %% [markdown]
# 어느 회사에서 부서별 퇴사자를 막대그래프로 그렸더니 연구개발 부서의 막대가 가장 길었습니다. 인사팀은 이 부서부터 살펴야 할까요?
#
# 그래프는 한 줄이면 그려지지만, 그 한 줄이 무엇을 계산했는지 알아야 바르게 읽을 수 있습니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 열의 종류에 맞는 그래프를 골라 seaborn으로 그리고, 제목과 축 이름을 붙입니다.
# - 한 그림을 여러 칸으로 나누어 원하는 칸에 그립니다.
# - 막대, 상자, 히트맵을 읽고 단답형 물음에 답합니다.
#
# 12강의 사분위수와 12a강의 `groupby`를 알고 있어야 하며, 50분쯤 걸립니다.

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
# 범주형 열이 둘이면 `pd.crosstab`으로 조합마다 행을 셉니다. 그 표를 pandas의 `plot.bar`로 그린 것이 머리말의 그래프입니다. 제목과 축 이름은 `ax.set`으로 한꺼번에 붙일 수도 있습니다.

# %%
headcounts = pd.crosstab(staff["Department"], staff["Attrition"])
fig, ax = plt.subplots()
headcounts.plot.bar(rot=0, ax=ax)
ax.set(title="퇴사자(Yes)는 연구개발 부서에 가장 많습니다", xlabel="부서", ylabel="직원 수 (명)")
plt.show()
headcounts

# %% [markdown]
# seaborn에서는 표를 따로 만들 필요가 없습니다. 거의 모든 함수가 `hue`라는 인자를 받아서, 거기에 준 열의 값마다 색을 나누고 범례를 붙여 줍니다. 그래도 그래프를 보고 답하는 문제는 이렇게 숫자로 검산하는 편이 안전합니다.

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
sns.barplot(data=staff, x="Department", y="left", seed=0, ax=ax)
ax.set(title="퇴사율은 연구개발 부서가 가장 낮습니다", xlabel="부서", ylabel="퇴사한 비율")
plt.show()

# %% [markdown]
# 순위가 뒤집혔습니다. 연구개발 부서의 퇴사율은 13.8%로 셋 가운데 가장 낮고, 영업 부서가 20.6%로 가장 높습니다. 퇴사자가 많았던 것은 직원이 많았기 때문입니다. **`countplot`은 개수를, `barplot`은 평균을 그립니다.** 문제가 "가장 많은"을 묻는지 "비율이 가장 높은"을 묻는지부터 확인하세요.
#
# 막대 끝의 세로선은 그 평균이 표본에 따라 흔들릴 만한 범위(95% 신뢰구간)이고, `errorbar=None`을 주면 사라집니다. 영업과 연구개발의 선은 겹치지 않지만, 직원이 적은 인사 부서의 선은 양쪽에 다 걸쳐서 순위를 말하기 어렵습니다. 부서 안이 고른지도 직무 `JobRole`로 나누어 봅시다.

# %%
by_role = staff.groupby(["Department", "JobRole"])["left"].agg(["mean", "size"])
by_role.nlargest(4, "mean").round(3)

# %% [markdown]
# 영업 부서에서도 영업 사원(`Sales_Representative`)이 39.8%로 유난히 높습니다. 가장 낮다던 연구개발 부서에도 23.9%가 떠난 직무가 있습니다. 막대 하나는 그 안의 차이를 가립니다.

# %% exercise="draw_rate_bars"

# %% [markdown]
# ## 3. 분포를 보는 histplot과 boxplot
#
# 소득처럼 연속된 값은 사람마다 달라서 값 하나하나를 세어도 소용이 없습니다. **히스토그램**(histogram)은 값의 범위를 같은 너비의 구간으로 나누어 구간마다 행을 셉니다. 구간은 아래처럼 너비 `binwidth`로 정하거나, 개수 `bins`로 정합니다.

# %%
print(f"평균 {staff['MonthlyIncome'].mean():,.0f}, 중앙값 {staff['MonthlyIncome'].median():,.0f}")

for width, color in [(5000, "lightgray"), (500, "C0")]:
    sns.histplot(
        staff["MonthlyIncome"],
        binwidth=width,
        binrange=(0, 20000),
        color=color,
        label=f"너비 {width}",
    )
plt.gca().set(title="구간이 넓으면 모양이 뭉개집니다", xlabel="월 소득", ylabel="직원 수 (명)")
plt.legend()
plt.show()

# %% [markdown]
# `ax`를 주지 않으면 이렇게 가장 최근의 칸에 겹쳐 그립니다. 대부분이 왼쪽에 몰려 있고 소득이 높은 소수가 오른쪽으로 길게 이어집니다. 이 꼬리가 평균을 끌어올려서, 평균 6,503이 중앙값 4,919보다 큽니다.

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
# 상자그림은 여러 그룹을 견줄 때 가장 쓸모가 있습니다. `barplot`처럼 범주형 열과 수치형 열을 하나씩 받습니다.

# %% exercise="draw_group_boxes"

# %% [markdown]
# 직원의 소득도 직급 `JobLevel`마다 그려 봅시다. 점선은 표 전체에서 구한 이상치의 경계입니다.

# %%
fig, ax = plt.subplots()
sns.boxplot(data=staff, x="JobLevel", y="MonthlyIncome", color="lightblue", ax=ax)
income_q1, income_q3 = staff["MonthlyIncome"].quantile([0.25, 0.75])
overall_fence = income_q3 + 1.5 * (income_q3 - income_q1)
print(staff.loc[staff["MonthlyIncome"] > overall_fence, "JobLevel"].value_counts().to_dict())
ax.axhline(overall_fence, color="gray", linestyle="--")
ax.set(title="직급이 오르면 소득의 상자가 통째로 올라갑니다", xlabel="직급", ylabel="월 소득")
plt.show()

# %% [markdown]
# 히스토그램의 긴 꼬리가 누구였는지 드러납니다. 표 전체의 경계를 넘는 직원은 모두 4급(45명)이나 5급(69명)이고, 자기 직급 안에서는 수염 안쪽의 평범한 값입니다. 그러니 이상치라고 지우기 전에 묶어서 그려 보세요.
#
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
# 수치형 열 둘의 관계는 산점도 `sns.scatterplot`으로 봅니다. 경력과 소득을 찍고 직급마다 색을 나누었습니다.

# %%
fig, ax = plt.subplots()
sns.scatterplot(
    data=staff, x="TotalWorkingYears", y="MonthlyIncome", hue="JobLevel", palette="viridis", ax=ax
)
ax.set(title="경력이 길수록 소득이 높지만, 한 직급 안에서는 거의 평평합니다")
ax.set(xlabel="경력 (년)", ylabel="월 소득")
ax.legend(title="직급", loc="upper left", bbox_to_anchor=(1, 1))
plt.show()

# %% [markdown]
# 전체로는 오른쪽 위로 올라가지만 같은 색끼리 보면 기울기가 거의 없습니다. 경력과 소득의 관계는 대부분 직급의 차이로 나타납니다.
#
# 시험에 더 자주 나오는 것은 산점도의 위와 오른쪽에 각 열의 히스토그램까지 붙이는 `sns.jointplot`입니다. 표와 두 열은 똑같이 받지만, 칸이 세 개 필요하므로 **그림을 스스로 만듭니다.** 그래서 `plt.subplots()`도 `ax`도 쓰지 않고, 크기는 `height`로 정합니다.

# %% exercise="draw_joint_plot"

# %% [markdown]
# 점들이 직선에 얼마나 가까이 모였는지를 −1부터 1까지의 수로 나타낸 것이 03강에서 본 **상관계수**입니다. 부호는 방향을, 절댓값은 세기를 뜻합니다. `corr`는 모든 열의 짝마다 상관계수를 구하는데, 문자열 열이 섞여 있으면 `numeric_only=True`를 주어야 합니다.

# %%
picked = staff[["Department", "Age", "TotalWorkingYears", "MonthlyIncome", "left"]]
picked = picked.set_axis(["부서", "나이", "경력", "월 소득", "퇴사"], axis=1)  # 짧은 열 이름으로
picked.corr(numeric_only=True).round(2)

# %% [markdown]
# 대각선은 자기 자신과의 상관계수라서 늘 1입니다. 그것을 빼면 경력과 소득의 0.77이 가장 강합니다. 퇴사와의 상관계수는 모두 음수여서, 시험이 가장 강한 것을 물으면 답은 값이 가장 **작은** 경력의 −0.17입니다. 다만 나머지 둘도 −0.16이니 실제로는 셋 다 비슷하게 약한 관계입니다.
#
# 숫자의 표를 색으로 칠한 것이 **히트맵**(heatmap)입니다. `sns.heatmap`은 아무것도 계산하지 않고 **받은 표를 그대로** 칠합니다. `annot=True`는 색 위에 숫자를 적고 `fmt`는 그 꼴을 정합니다. 부서와 직급마다 직원 수를 센 표를 칠해 봅시다.

# %%
fig, ax = plt.subplots(figsize=(6.8, 2.8))
by_level = pd.crosstab(staff["Department"], staff["JobLevel"])
sns.heatmap(by_level, annot=True, fmt="d", cmap="Blues", ax=ax)  # d는 정수, .2f는 소수 둘째 자리
ax.set(
    title="연구개발 부서에는 1급이, 영업 부서에는 2급이 가장 많습니다", xlabel="직급", ylabel="부서"
)
plt.show()

# %% [markdown]
# 상관계수처럼 부호가 있는 값은 `cmap="RdBu_r"`에 `vmin=-1`, `vmax=1`을 주면 0이 흰색이 되어 읽기 쉽습니다.

# %% exercise="draw_corr_heatmap"

# %% exercise="strongest_correlation"

# %% [markdown]
# ## 정리
#
# 머리말의 인사팀이 먼저 살필 곳은 퇴사자가 가장 많은 연구개발 부서가 아니라 퇴사율이 가장 높은 영업 부서, 그중에서도 영업 사원입니다. 그래프는 열의 종류와 알고 싶은 것에 맞추어 고릅니다.
#
# | 열 | 알고 싶은 것 | 함수 |
# |:--|:--|:--|
# | 범주형 하나(또는 `hue`로 둘) | 개수 | `countplot` |
# | 수치형 하나 | 분포 | `histplot`, `boxplot` |
# | 범주형과 수치형 | 그룹별 평균, 그룹별 분포 | `barplot`, `boxplot` |
# | 수치형 둘 | 관계 | `scatterplot`, `jointplot` |
# | 수치형 여럿 | 상관계수 | `corr`와 `heatmap` |
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | 비율을 묻는데 `countplot` | 행이 많은 그룹이 커 보입니다 | 0과 1의 열로 `barplot` |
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
