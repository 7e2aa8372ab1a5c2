# %% [markdown]
# 대출 신청서 1,600행을 받아 신용이 불량할 신청을 가려내는 모델을 만듭니다. 배운 대로 층화해서 나누고, 테스트 데이터로 한 번만 채점했더니 점수도 좋습니다. 그런데 이 표의 평균 나이는 예순에 가깝고, 신청 금액은 평균을 구할 수조차 없습니다. 그 점수는 믿어도 될까요?
#
# 실제로 받는 표는 대개 이렇습니다. 그리고 흠의 대부분은 오류를 내지 않습니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 처음 받은 표를 정해진 순서로 훑어, 글자가 된 숫자, 숨은 결측치, 제각각인 철자, 중복, 타깃을 따라가는 번호를 찾습니다.
# - 고치는 동안 멀쩡한 값을 잃지 않았는지 세어서 확인합니다.
# - 나누기 전에 해도 되는 손질과 안 되는 손질을 가립니다.
#
# [[03]]의 층화 추출과 기준 모델을 알고 있어야 하며, 60분쯤 걸립니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split

from splitfirst import setup
from splitfirst.datasets.dirty_loans import dirty_loans
from splitfirst.figures.lesson03b import (
    plot_cleaning_order,
    plot_marked_cells,
    plot_scores,
    plot_spellings,
    plot_twins,
)
from splitfirst.figures.style import GRAY, LEAK, PURPLE, SKY

setup()

# %% [markdown]
# ## 1. 크기와 자료형부터: info
#
# 지어낸 여섯 행으로 시작합니다. 행이 이만큼이면 흠을 눈으로 찾을 수 있습니다.

# %%
slips = pd.DataFrame(
    {
        "no": [1, 2, 3, 4, 5, 1],
        "age": [30, 40, 999, 50, 20, 30],
        "job": ["fixed", "fixed", "others", "fixed", "Fixed ", "fixed"],
        "amount": ["800", "1,200", "500", "-", "700", "800"],
    }
)
flaws = {
    (1, "amount"): "쉼표 때문에 글자가 된 숫자",
    (2, "age"): "모른다는 뜻으로 적은 숫자",
    (3, "amount"): "모른다는 뜻으로 적은 글자",
    (4, "job"): "같은 범주의 다른 철자",
    (5, "no"): "두 번 들어온 행",
}
plot_marked_cells(slips, flaws)

# %% [markdown]
# 1,600행에서는 그럴 수 없으니 표에게 물어야 합니다. 오늘의 표는 Lluís Belanche Muñoz가 공개한 실제 대출 신청 기록의 일부에, **흠을 일부러 심은 것**입니다. 신청 번호 `ApplyNo`도 지어냈습니다. 나머지 열은 나이, 근속 연수, 고용 형태, 소득, 신청 금액, 대출 기간이고, 타깃 `Status`는 신용이 양호(`good`)한지 불량(`bad`)한지입니다.

# %%
loans = dirty_loans()
loans.head()

# %% [markdown]
# `head`는 맨 위 몇 행만 보여 줍니다. 표 전체는 `info`로 봅니다. 열마다 값이 든 칸의 수(`Non-Null Count`)와 **자료형**(`Dtype`)이 나옵니다. `int64`는 정수, `float64`는 소수이고, 글자는 `str`(pandas 2까지는 `object`)입니다.

# %%
loans.info(memory_usage=False)

# %% [markdown]
# 두 가지를 읽습니다. 첫째, 값이 든 칸이 1,600보다 적은 `Income`과 `Amount`에는 빈칸, 곧 **결측치**(missing value, 결측값)가 있습니다. pandas는 결측치를 `NaN`으로 적습니다. 둘째, 금액인 `Amount`가 글자입니다. 숫자로 읽을 수 없는 칸이 **하나만** 있어도 pandas는 그 열 전체를 글자로 읽습니다.
#
# 연습에서는 다른 표를 씁니다. 새크라멘토의 실제 주택 거래에 문제마다 다른 흠을 심었습니다.

# %% exercise="find_text_numbers"

# %% [markdown]
# ## 2. 글자가 된 숫자
#
# 글자를 숫자로 바꾸는 함수는 `pd.to_numeric`입니다. 바꿀 수 없는 칸을 만나면 오류를 내는데, `errors="coerce"`를 주면 그런 칸을 `NaN`으로 만들고 넘어갑니다. `isna()`는 결측치인 칸에서, `notna()`는 값이 든 칸에서 `True`입니다.

# %%
written = pd.Series(["800", "1,200", "-", None])
pd.DataFrame(
    {
        "원래 값": written,
        "원래 notna": written.notna(),
        "바꾼 값": pd.to_numeric(written, errors="coerce"),
    }
)

# %% [markdown]
# `NaN`이 셋인데 사연은 저마다 다릅니다. 마지막 칸은 원래 비어 있었고, `-`는 모른다는 표시였으니 `NaN`이 맞습니다. 그러나 `1,200`은 **멀쩡한 값을 잃은 것**입니다. `coerce`는 이 셋을 구별하지 않고 알려 주지도 않습니다. 그러니 쓸 때마다 무엇을 삼켰는지 세어 봅니다.

# %% exercise="count_swallowed_cells"

# %% [markdown]
# 대출 표에서는 몇 칸이 사라지고, 거기에는 무엇이 적혀 있었을까요? `loc[조건, 열]`은 조건이 `True`인 행에서 그 열만 꺼내고, `dropna()`는 결측치를 뺍니다.

# %%
hasty = pd.to_numeric(loans["Amount"], errors="coerce")
swallowed = loans.loc[hasty.isna(), "Amount"].dropna()
print("삼킨 칸:", len(swallowed))
print("많은 것부터:", swallowed.value_counts().head(5).to_dict())

# %% [markdown]
# 절반이 넘는 칸이 사라졌고, 거의 모두 쉼표가 든 값입니다. 글자 열에 `.str`을 붙이면 칸마다 문자열을 다룰 수 있습니다. `.str.replace(찾을 글자, 바꿀 글자)`로 쉼표를 지우고 다시 바꿉니다.

# %%
careful = pd.to_numeric(loans["Amount"].str.replace(",", ""), errors="coerce")
print("이번에 삼킨 것:", loans.loc[careful.isna(), "Amount"].value_counts().to_dict())
print(f"평균: 그냥 바꾸면 {hasty.mean():.0f}, 쉼표를 지우고 바꾸면 {careful.mean():.0f}")

amount_edges = np.arange(0, 5001, 200)
plt.hist(careful.dropna(), bins=amount_edges, color=LEAK, alpha=0.6, label="그냥 바꾸면 잃는 값")
plt.hist(hasty.dropna(), bins=amount_edges, color=SKY, label="그냥 바꿔도 남는 값")
plt.title("coerce는 큰 금액만 골라서 삼켰습니다")
plt.xlabel("신청 금액")
plt.ylabel("행 수")
plt.legend()
plt.show()

# %% [markdown]
# 쉼표는 네 자리 수부터 붙으므로, 잃은 값은 아무 값이나가 아니라 **큰 값 전부**였습니다. 그대로 두었다면 평균부터 크게 틀렸을 것입니다. 이제 삼킨 것은 `-`뿐입니다. 삼킨 목록에 "모름"을 뜻하는 표시만 남으면 끝난 것입니다.

# %% exercise="repair_price_change"

# %% [markdown]
# ## 3. 숫자인 척하는 결측치: describe
#
# 모르는 값을 999나 −1, 0 같은 숫자로 적는 곳도 많습니다. 자료형도 숫자이고 `NaN`도 없으니 `info`에는 걸리지 않습니다. `describe`는 수치형 열마다 개수, 평균, 표준편차, 최솟값, 최댓값과, 작은 쪽부터 25%, 50%, 75% 자리의 값을 보여 줍니다. 50% 자리의 값이 **중앙값**(median)입니다. **`min`과 `max`부터** 읽으세요.

# %%
tidy = loans.copy()  # 받은 표는 그대로 두고 복사본을 고칩니다
tidy["Amount"] = pd.to_numeric(tidy["Amount"].str.replace(",", ""), errors="coerce")
tidy.describe().round(1)

# %%
plt.hist(tidy["Age"], bins=100, color=GRAY)
plt.title("무리에서 멀리 떨어진 한 값에 여러 행이 쌓여 있습니다")
plt.xlabel("나이 (세)")
plt.ylabel("행 수")
plt.show()

print(f"고치기 전: 평균 {tidy['Age'].mean():.1f}, 중앙값 {tidy['Age'].median():.0f}")
print("999인 행:", (tidy["Age"] == 999).sum())
tidy["Age"] = tidy["Age"].replace(999, np.nan)  # .str이 없는 replace는 칸의 값 전체를 바꿉니다
print(f"고친 뒤: 평균 {tidy['Age'].mean():.1f}, 중앙값 {tidy['Age'].median():.0f}")

# %% [markdown]
# 몇십 행의 999가 평균 나이를 스무 살 넘게 올려놓았습니다. 중앙값은 거의 움직이지 않았으니, 평균과 중앙값이 크게 다른 것도 들여다볼 신호입니다. 나이만 모를 뿐 다른 열은 멀쩡하므로 행은 지우지 않고 그 칸만 `NaN`으로 바꿉니다.
#
# **드문 값과 있을 수 없는 값은 다릅니다.** 소득의 최댓값도 평균의 몇 배이지만 그런 사람은 있을 수 있고, 근속 연수 0은 갓 입사한 사람입니다. 같은 999도 나이라면 표시이지만 금액이라면 진짜일 수 있습니다. 열의 뜻을 보고 열마다 판단하고, 모르겠으면 표를 만든 사람에게 물어야 합니다.

# %% exercise="blank_impossible_values"

# %% [markdown]
# ## 4. 한 범주, 여러 철자
#
# 고용 형태처럼 몇 가지 가운데 하나를 적는 열을 **범주형**(categorical) 열이라고 합니다. 이런 열은 `value_counts`로 값을 모두 늘어놓아 봅니다. 공백은 눈에 보이지 않으니 딕셔너리나 리스트로 바꾸어 따옴표와 함께 봅니다. 고치는 도구는 셋입니다.

# %%
typed = pd.Series(["Fixed", " fixed ", "part-time"])
print("양 끝의 공백 지우기:", typed.str.strip().tolist())
print("소문자로 바꾸기:", typed.str.lower().tolist())
print("적어 준 값만 바꾸기:", typed.replace({"part-time": "partime"}).tolist())

# %% [markdown]
# 공백과 대소문자는 규칙으로 맞출 수 있지만, `part-time`과 `partime`이 같은 뜻이라는 것은 사람이 알려 주어야 합니다. 규칙을 먼저 적용하면 직접 적을 것이 줄어듭니다.

# %% exercise="unify_type_spellings"

# %%
tidy["Job"] = tidy["Job"].str.strip().str.lower().replace({"part-time": "partime"})
plot_spellings(loans["Job"], tidy["Job"])

# %% [markdown]
# 열두 가지로 보이던 고용 형태가 네 가지였습니다. 맞추기 전에 `Job == "fixed"`로 걸렀다면 열에 넷쯤을 놓쳤을 것입니다. 타깃이 글자라면 타깃의 철자도 같은 방법으로 확인하세요.
#
# ## 5. 두 번 들어온 행
#
# 파일을 이어 붙이거나 같은 신청을 다시 입력하면 **중복**(duplicate)이 생깁니다. `duplicated()`는 앞에 똑같은 행이 있는 행에서 `True`이고, `drop_duplicates()`는 그런 행을 뺀 새 표를 돌려줍니다. `subset`에 열을 적으면 그 열만 견줍니다.

# %%
print("여섯 행의 표:", slips.duplicated().tolist())
print("받은 표에서 모든 열이 같은 행:", loans.duplicated().sum())
print("고친 표에서 모든 열이 같은 행:", tidy.duplicated().sum())
print("신청 번호가 같은 행:", tidy.duplicated(subset=["ApplyNo"]).sum())

# %% [markdown]
# 받은 표에서는 중복의 절반도 찾지 못합니다. 같은 신청인데 철자가 달랐기 때문입니다. 그래서 **중복은 칸을 고친 뒤에** 찾습니다. 고친 표에서는 400행이고, 신청 번호가 같은 행의 수와도 맞습니다.
#
# 두 수가 다르면 까닭을 알아내야 합니다. 번호만 같고 내용이 다르면 고쳐 쓴 기록일 수 있고, 내용만 같고 번호가 다르면 다시 접수된 것일 수 있습니다. 또 열이 몇 개 없는 표에서는 서로 다른 사람의 값이 우연히 같기도 합니다. 기준은 값이 같은가가 아니라 **같은 대상의 같은 기록인가**입니다.

# %% exercise="drop_relisted_houses"

# %% [markdown]
# ### 중복을 둔 채 나누면
#
# 같은 내용이 한 번 더 들어 있을 뿐이니 해롭지 않아 보입니다.

# %% exercise="predict_score_with_twins"

# %% [markdown]
# 02강에서 본 랜덤 포레스트로, 중복을 둔 표와 없앤 표를 열 번씩 나누어 채점합니다. 이 모델은 `NaN`이 있어도 학습할 수 있습니다(scikit-learn 1.4부터).

# %%
from sklearn.ensemble import RandomForestClassifier

clues = ["Age", "Seniority", "Income", "Amount", "Time"]
distinct_loans = tidy.drop_duplicates()

accuracy_by_table = {"중복을 둔 표": [], "중복을 없앤 표": []}
for label, table in [("중복을 둔 표", tidy), ("중복을 없앤 표", distinct_loans)]:
    for state in range(10):
        taught, hidden = train_test_split(
            table, test_size=0.2, random_state=state, stratify=table["Status"]
        )
        forest = RandomForestClassifier(n_estimators=30, random_state=0)
        forest.fit(taught[clues], taught["Status"])
        accuracy_by_table[label].append(forest.score(hidden[clues], hidden["Status"]))
    print(f"{label}: {len(table)}행, 평균 정확도 {np.mean(accuracy_by_table[label]):.3f}")

always_good = (distinct_loans["Status"] == "good").mean()
print(f"모두 good이라고 답하는 기준 모델: {always_good:.3f}")
plot_scores(accuracy_by_table, always_good)

# %% [markdown]
# 중복을 둔 표에서는 평균 0.840으로 기준 모델의 0.704를 훌쩍 넘습니다. 중복을 없애면 0.719로, 기준 모델과 거의 다르지 않습니다. 점수는 분할마다 꽤 흔들리지만, 그림에서 보듯 두 표의 차이는 그 운으로 설명되지 않습니다. 좋아 보이던 점수는 대부분 중복이 만든 것이었습니다.
#
# 까닭은 섞을 때 한 쌍이 양쪽으로 갈라지는 데 있습니다. 번호 여덟 개 가운데 넷이 두 번씩 든 열두 행을 나누어 봅니다. `a.isin(b)`는 `a`의 값마다 그것이 `b`에 들어 있는지를 알려 줍니다.

# %%
tickets = pd.Series([1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4])
early, late = train_test_split(tickets, test_size=4, random_state=0)
print("테스트 쪽의 번호:", late.tolist(), " 훈련 쪽에도 있는가:", late.isin(early).tolist())
plot_twins(early.tolist(), late.tolist())

# %% exercise="score_without_twins"

# %% [markdown]
# 대출 표에서도 테스트 행을 둘로 갈라 채점하면, 오른 점수가 어디에서 왔는지 보입니다.

# %%
twin_records = []
for state in range(10):
    taught, hidden = train_test_split(
        tidy, test_size=0.2, random_state=state, stratify=tidy["Status"]
    )
    forest = RandomForestClassifier(n_estimators=30, random_state=0)
    forest.fit(taught[clues], taught["Status"])
    has_twin = hidden["ApplyNo"].isin(taught["ApplyNo"])
    is_right = forest.predict(hidden[clues]) == hidden["Status"]
    twin_records.append([has_twin.mean(), is_right[has_twin].mean(), is_right[~has_twin].mean()])
twin_share, on_twins, on_strangers = np.mean(twin_records, axis=0)
print(f"훈련 쪽에 짝이 있는 테스트 행: {twin_share:.0%}")
print(f"열 번의 평균 정확도: 짝이 있는 행 {on_twins:.3f}, 처음 보는 행 {on_strangers:.3f}")

# %% [markdown]
# 훈련 쪽에 짝이 있는 행은 거의 다 맞히고, 처음 보는 행에서는 중복을 없앤 표의 점수와 비슷합니다. 잘 외우는 모델일수록 이 덕을 크게 봅니다. 나눈 뒤에 양쪽에서 따로 중복을 지워도 갈라진 쌍은 남으므로, **중복은 나누기 전에 없앱니다.**
#
# ## 6. 타깃을 따라가는 번호
#
# 여기까지의 손질은 칸의 **형식**만 보는 일이어서 표 전체를 보아도 되었습니다. 방금의 채점은 중복의 해를 보이려는 실험일 뿐, 실제 작업에서는 하지 않습니다. 이제 **타깃과의 관계**를 볼 차례이니 먼저 나누고, 훈련 데이터만 봅니다. 02강에서 식별자는 특성에서 뺀다고 했습니다. 깜빡 잊어도 테스트 점수가 알려 주지 않을까요? 훈련 데이터에서 검증 데이터를 떼어 확인합니다.

# %%
loan_train, loan_test = train_test_split(
    distinct_loans, test_size=0.2, random_state=0, stratify=distinct_loans["Status"]
)
taught, hidden = train_test_split(loan_train, random_state=0, stratify=loan_train["Status"])
for label, used in [("번호 없이", clues), ("번호를 넣고", [*clues, "ApplyNo"])]:
    forest = RandomForestClassifier(n_estimators=30, random_state=0)
    forest.fit(taught[used], taught["Status"])
    print(f"{label}: 검증 정확도 {forest.score(hidden[used], hidden['Status']):.3f}")

# %%
for status, colour, marker in [("good", SKY, "o"), ("bad", PURPLE, "^")]:
    same = loan_train[loan_train["Status"] == status]
    plt.scatter(same["ApplyNo"], same["Age"], s=12, color=colour, marker=marker, label=status)
plt.title("훈련 데이터: 신청 번호만 알면 타깃을 압니다")
plt.xlabel("신청 번호")
plt.ylabel("나이 (세)")
plt.legend(loc="upper left", bbox_to_anchor=(1, 1))
plt.show()

# %% [markdown]
# 중복도 없고 제대로 나누었는데 만점입니다. 이 표의 번호는 양호한 신청의 파일 뒤에 불량한 신청의 파일을 붙이고 나서 매긴 것처럼 심었습니다. 행이 섞여 있어 `head`로는 보이지 않고, 떼어 둔 행의 번호도 같은 방식으로 매겨졌으니 **어떤 무작위 분할로도 드러나지 않습니다.** 내일 들어올 신청은 더 큰 번호를 받아 모두 불량으로 예측될 것입니다.
#
# 점수가 믿기 어려울 만큼 좋으면 열을 하나씩 타깃과 함께 그려 보세요. 그리고 열마다 **"예측하는 시점에 이 값을 알 수 있는가"** 하고 물으세요. 독촉장을 보낸 횟수처럼 결과가 난 뒤에 적히는 열도 같은 까닭으로 뺍니다. 식별자는 중복을 찾는 데까지만 쓰고, 타깃과 관계가 보이든 보이지 않든 특성에는 넣지 않습니다.

# %% exercise="find_tracking_number"

# %% [markdown]
# ## 7. 나누기 전인가, 뒤인가
#
# 2절부터 4절까지의 손질은 나누기 전에 했습니다. `1,200`을 1200으로 읽는 데에는 그 칸 하나만 있으면 되기 때문입니다. **내일 신청서 한 장만 들어와도 똑같이 할 수 있는 손질**은 다른 행에서 배우는 것이 없으므로, 나누기 전에 하든 뒤에 하든 결과가 같습니다. 중복 제거는 행끼리 견주기는 하지만 어떤 값도 배우지 않고, 앞에서 보았듯 나누기 전에 해야 합니다.
#
# 남은 `NaN`을 채우는 일은 다릅니다. `fillna(값)`은 결측치를 그 값으로 채우는데, 채울 중앙값은 여러 행을 보아야 나옵니다.

# %%
train_ages, test_ages = pd.Series([20, 30, 40]), pd.Series([60, 70, np.nan])
pooled_median = pd.concat([train_ages, test_ages]).median()
print("훈련 데이터의 중앙값으로:", test_ages.fillna(train_ages.median()).tolist())
print("전체의 중앙값으로:", test_ages.fillna(pooled_median).tolist())
plot_cleaning_order()

# %% [markdown]
# 전체의 중앙값 40에는 숨겨 두기로 한 60과 70이 들어가 있습니다. **여러 행에서 값이나 기준을 구하는 손질은 나눈 뒤에, 훈련 데이터에서만 구해서** 양쪽에 씁니다. 이것이 [[04]]의 주제입니다.

# %% exercise="repairs_before_split"

# %% exercise="repair_cleaning_order"

# %% exercise="clean_listing_table"

# %% [markdown]
# ## 정리
#
# 머리말의 점수는 믿을 수 없었습니다. 중복은 점수를 부풀렸고, 번호는 정답을 알려 주고 있었습니다. 어느 것도 오류를 내지 않았습니다. 새 표를 받으면 아래 순서로 살펴보세요.
#
# ### 처음 받은 표의 점검표
#
# | | 무엇으로 | 이런 것이 보이면 | 이렇게 합니다 |
# |:-:|:--|:--|:--|
# | 1 | `head`, `info` | 숫자여야 할 열이 글자 | 쉼표와 단위를 지우고 `to_numeric` |
# | 2 | 삼킨 칸의 `value_counts` | `-` 같은 "모름" 말고 다른 값 | 1로 돌아가 살려 냅니다 |
# | 3 | `describe`, 히스토그램 | 999, −1처럼 있을 수 없는 값 | 그 열에서만 `NaN`으로 |
# | 4 | 범주형 열의 `value_counts` | 공백, 대소문자, 다른 이름 | `str.strip`, `str.lower`, `replace` |
# | 5 | `duplicated`를 모든 열로, 식별자만으로, 식별자를 빼고 | 같은 대상의 같은 기록 | `drop_duplicates` |
# | 6 | 타깃의 `value_counts`, 날짜 열 | 불균형, 앞날을 맞히는 문제 | 층화하거나 시간순으로 **나눕니다** |
# | 7 | 훈련 데이터에서 열마다 타깃과 그림 | 식별자, 결과가 난 뒤에 적히는 열 | 특성에서 뺍니다 |
# | 8 | 훈련 데이터의 `isna().sum()` | 남은 결측치 | 훈련 데이터에서 구한 값으로 채웁니다 |
#
# 1부터 4까지는 함수 하나로 묶어 두고, 예측할 새 표에도 똑같이 적용하세요. 다만 행마다 예측을 내야 하는 평가 데이터에서는 중복이 있어도 행을 지우지 않습니다.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | `errors="coerce"`만 쓰고 끝 | 쉼표가 든 값이 말없이 사라집니다 | 삼킨 칸을 세어 봅니다 |
# | `.str.replace("-", "")` | 음수의 부호까지 지워집니다 | `-`뿐인 칸은 `coerce`에 맡깁니다 |
# | `df.replace(999, np.nan)` | 다른 열의 진짜 999도 지워집니다 | 열을 골라서 바꿉니다 |
# | 철자를 맞추기 전에 `drop_duplicates` | 중복의 일부만 없어집니다 | 칸을 먼저 고칩니다 |
# | 나눈 뒤에 `drop_duplicates` | 갈라진 쌍이 점수를 부풀립니다 | 나누기 전에 없앱니다 |
# | 나누기 전에 중앙값으로 채움 | 테스트 데이터가 학습에 섞입니다 | 나눈 뒤 훈련 데이터에서 구합니다 |
#
# ### 시험에서는
#
# 응시자들의 공개 후기에 따르면 AICE Associate의 예제에는 `'-'`가 든 행을 지우는 문제와 식별자 열을 지우는 문제가, 빅데이터분석기사 작업형 1에는 `to_numeric`으로 값을 고쳐 읽는 문제가 나왔습니다. 문제가 처리 방법과 순서를 정해 주면 그대로 따르고, 시키지 않은 중복 제거는 하지 마세요. 답이 달라집니다. 방법이 자유인 작업형 2는 두 파일의 `info`와 `describe`로 시작하면 됩니다. 출제 범위는 최신 공고에서 꼭 확인하세요.
#
# 다음 강의 [[03r]]에서는 호텔의 예약 기록으로 이 단원을 혼자 풀어 봅니다. 시험 경로를 따른다면 [[04]]로 가세요.
