# %% [markdown]
# 200g이라고 적힌 과자를 공장이 덜 담는다는 의심이 들어, 다섯 봉지를 사서 달아 보니 평균이 197g이었습니다. 정말 덜 담는 걸까요, 우연히 가벼운 봉지만 집은 걸까요?
#
# 지금까지는 예측이 잘 맞는지를 물었다면, 이번에는 **눈에 보이는 차이가 우연으로도 생길 만한지**를 묻습니다. 빅데이터분석기사 작업형 3의 주제입니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 검정통계량과 유의확률, 신뢰구간을 구하고, 그 뜻과 검정이 틀리는 두 가지 경우를 설명합니다.
# - 데이터의 생김새를 보고 t-검정, 분산 분석, 카이제곱 검정 가운데 알맞은 것을 고릅니다.
# - 두 열의 관계를 상관계수와 회귀 직선으로 나타냅니다.
#
# 12강의 행 거르기와 12a강의 `groupby`를 알고 있어야 하며, 60분쯤 걸립니다. 특성이 여럿인 회귀는 14b강에서 이어집니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
from scipy import stats

from splitfirst import load, setup
from splitfirst.figures.lesson14 import plot_mean_intervals, plot_pairs, tail_slider

setup()

# %% [markdown]
# ## 1. 우연으로 보기에는 너무 먼가
#
# 검정은 "아무 일도 없다"는 가정에서 출발합니다. 공장이 만드는 모든 봉지의 평균, 곧 모평균이 200g이라는 이 가정이 **귀무가설**(null hypothesis)이고, 200g보다 작다는 우리의 의심이 **대립가설**(alternative hypothesis)입니다.
#
# 3g이 큰 차이인지는 평균이 평소에 얼마나 흔들리는지에 달려 있습니다. 그 폭을 **표준오차**(standard error)라고 하며, 표본 표준편차 $s$를 표본 크기 $n$의 제곱근으로 나누어 구합니다. 차이를 표준오차로 나눈 값이 **검정통계량**(test statistic) $t$입니다. 지어낸 다섯 봉지로 계산해 봅시다.
#
# $$t = \frac{\text{표본 평균} - \text{기준값}}{s / \sqrt{n}}$$

# %%
bags = pd.Series([196, 199, 194, 201, 195])
squares = (bags - 197) ** 2  # 평균 197에서 벗어난 양의 제곱
bag_sd = (squares.sum() / 4) ** 0.5  # 다섯 봉지이므로 n − 1은 4
bag_error = bag_sd / 5**0.5
bag_t = -3 / bag_error
print(f"표준편차 {bag_sd:.2f}, 표준오차 {bag_error:.2f}, t = {bag_t:.2f}")
print(f"표준편차: pandas {bags.std():.2f}, NumPy {bags.to_numpy().std():.2f}")

# %% [markdown]
# 평균이 기준보다 표준오차의 2.30배만큼 아래에 있습니다. 둘째 줄도 눈여겨보세요. pandas의 `std`는 n − 1로 나누고 NumPy의 `std`는 n으로 나눕니다. 검정에 쓰는 것은 n − 1로 나눈 쪽이므로, 배열에는 `ddof=1`을 주어야 합니다.

# %% exercise="t_statistic_by_hand"

# %% [markdown]
# 귀무가설이 참이어도 t는 표본을 뽑을 때마다 달라집니다. 무게가 정규분포를 따른다면 t는 **자유도**(degrees of freedom)가 n − 1인 t 분포를 따릅니다. 자유도가 작을수록 꼬리가 두꺼운 분포입니다. 여기서 지금만큼 또는 더 극단적인 값이 나올 확률이 **유의확률**(p-value)입니다. 어느 쪽이 극단인지는 대립가설이 정합니다. "200g과 다르다"를 물으면 양쪽 꼬리를 모두 세고(**양측 검정**), "200g보다 작다"를 물으면 왼쪽 꼬리만 셉니다(**단측 검정**). 아래 그림은 양측 검정입니다. 슬라이더로 t를 0에서 멀리 옮기면서 넓이가 어떻게 되는지 보세요.

# %%
tail_slider(bag_t, dof=4)

# %% [markdown]
# 여기까지를 한 줄로 해 주는 것이 **단일 표본 t-검정** `ttest_1samp`입니다. 결과에서 `.statistic`과 `.pvalue`를 꺼내도 되고, 두 변수에 차례로 받아도 됩니다. 따로 정하지 않으면 양측 검정이고, "작다"는 `alternative="less"`로, "크다"는 `"greater"`로 묻습니다.

# %%
from scipy import stats  # 답에서 stats를 변수 이름으로 썼을 수도 있어 다시 불러옵니다

bag_less = stats.ttest_1samp(bags, 200, alternative="less")
both_tails = stats.t.cdf(bag_t, 4) + stats.t.sf(-bag_t, 4)  # 그림의 왼쪽 꼬리와 오른쪽 꼬리
print(f"다른가 (양측): t = {bag_t:.2f}, 유의확률 = {both_tails:.3f}")
print(f"작은가 (단측): t = {bag_less.statistic:.2f}, 유의확률 = {bag_less.pvalue:.3f}")

# %% [markdown]
# 유의확률이 미리 정한 **유의수준**(significance level)보다 작을 때만 귀무가설을 **기각**합니다. 흔히 0.05를 씁니다. 우리의 질문은 "덜 담는가"였으므로 답은 둘째 줄입니다. 공장이 정직하다면 t가 이만큼 낮게 나오는 일은 100번에 4번쯤이니, 귀무가설을 기각하고 덜 담는다고 판단합니다.
#
# "다른가"를 물었다면 0.083이어서 기각하지 못합니다. 그렇더라도 공장이 정직하다고 밝혀진 것은 아니고, 증거가 모자랄 뿐입니다. 시험에서는 이 경우를 "채택"이라고 적게 하기도 합니다. 같은 데이터에서 결론이 갈리므로 **대립가설은 데이터를 보기 전에 정합니다.** 결과를 보고 나서 유리한 쪽을 고르면 유의수준을 몰래 두 배로 늘리는 셈입니다.

# %% exercise="ttest_one_sample"

# %% exercise="p_value_meaning"

# %% [markdown]
# 검정의 결론은 두 가지로 틀릴 수 있습니다. 정직한 공장을 덜 담는다고 몰아세우듯 참인 귀무가설을 기각하는 것이 **제1종 오류**(type I error)이고, 덜 담는 공장을 놓치듯 거짓인 귀무가설을 기각하지 못하는 것이 **제2종 오류**(type II error)입니다. 모평균을 아는 공장을 지어내어 만 번씩 검정해 봅시다. 봉지 무게의 표준편차는 3g으로 둡니다.

# %%
from scipy import stats

rng = np.random.default_rng(0)
for true_mean, n_bags in [(200, 5), (197, 5), (197, 10)]:
    draws = rng.normal(true_mean, 3, size=(10000, n_bags))  # 한 행이 표본 하나입니다
    rejected = stats.ttest_1samp(draws, 200, axis=1, alternative="less").pvalue < 0.05
    print(f"모평균 {true_mean}g, {n_bags}봉지: 기각 {rejected.mean():.0%}")

# %% [markdown]
# 정직한 공장도 5%는 기각됩니다. 유의수준은 귀무가설이 참일 때 제1종 오류를 저지를 확률입니다. 3g을 덜 담는 공장은 다섯 봉지로는 58%만 잡아내고 나머지는 놓칩니다. 이렇게 거짓인 귀무가설을 기각할 확률을 **검정력**(power)이라고 하며, 1에서 제2종 오류의 확률을 뺀 값입니다. 유의수준을 낮추면 제1종 오류가 줄어드는 대신 제2종 오류가 늘어납니다. 유의수준을 그대로 두고 덜 놓치려면 표본을 늘려야 합니다. 열 봉지를 달면 검정력이 90%로 오릅니다.
#
# 검정은 덜 담는지만 알려 줍니다. 얼마나 덜 담는지는 이 데이터로 기각되지 않는 모평균의 범위, 곧 **신뢰구간**(confidence interval)으로 답합니다. 95% 양측 구간은 남는 5%를 양쪽에 반씩 나누고, **단측 신뢰구간**은 한쪽에 몰아 줍니다. `stats.t.ppf(넓이, 자유도)`는 왼쪽 넓이가 그만큼이 되는 t이고, 여기에 표준오차를 곱한 만큼 평균에서 떨어진 곳이 구간의 끝입니다.

# %%
from scipy import stats

print(f"식으로 구한 단측 상한: {bags.mean() + stats.t.ppf(0.95, 4) * bag_error:.2f}")
intervals = {}
for side in ["two-sided", "less"]:
    intervals[side] = stats.ttest_1samp(bags, 200, alternative=side).confidence_interval(0.95)
    print(f"{side}: {intervals[side].low:.2f}부터 {intervals[side].high:.2f}까지")
plot_mean_intervals(intervals, bags.mean(), 200)

# %% [markdown]
# "작다"를 묻는 검정의 구간에는 **상한**만 있습니다. 신뢰수준 95%에서 모평균은 많아야 199.78g이고, 200이 구간 밖에 있는 것은 단측 검정이 기각한 것과 같은 말입니다. 양측 구간은 200을 품으므로 양측 검정은 기각하지 못했습니다. 95%란 이렇게 만든 구간이 백 번에 아흔다섯 번쯤 모평균을 품는다는 뜻입니다.

# %% exercise="one_sided_bound"

# %% [markdown]
# ## 2. 같은 대상을 두 번 쟀을 때
#
# 여섯 명이 한 달 동안 운동하고 몸무게를 다시 쟀습니다. 역시 지어낸 숫자입니다.

# %%
weight_before = np.array([58, 64, 71, 77, 85, 92])
weight_after = np.array([56, 63, 68, 75, 84, 89])
plot_pairs(weight_before, weight_after)

# %% [markdown]
# 오른쪽처럼 값이 둘씩 짝을 이루는 데이터를 **대응 표본**(paired samples)이라고 합니다. 사람마다 차이를 구하면 표본이 하나가 되므로, 그 평균이 0인지 검정하면 됩니다. **대응 표본 t-검정** `ttest_rel`이 하는 일이 바로 이것입니다.

# %%
from scipy import stats

by_change = stats.ttest_1samp(weight_after - weight_before, 0)
by_pairs = stats.ttest_rel(weight_after, weight_before)
print(f"차이를 직접 구해서: t = {by_change.statistic:.2f}, 유의확률 = {by_change.pvalue:.4f}")
print(f"ttest_rel로: t = {by_pairs.statistic:.2f}, 유의확률 = {by_pairs.pvalue:.4f}")

# %% [markdown]
# t의 부호는 첫째 인자에서 둘째 인자를 뺀 차이를 따릅니다. 순서를 바꾸면 부호만 뒤집히고 이 유의확률은 그대로입니다.
#
# 그림의 왼쪽처럼 짝을 무시하고 서로 무관한 두 집단으로 검정하는 함수는 `ttest_ind`입니다. 숫자가 똑같으니 결론도 비슷할까요? 유의확률이 커질지 작아질지 예상한 뒤 다음 문제에서 직접 확인하세요.

# %% exercise="repair_paired_ttest"

# %% [markdown]
# ## 3. 서로 다른 두 집단
#
# 이번에는 정말로 짝이 없는 **독립 표본**입니다. 남극 파머 군도에서 잰 펭귄 데이터로, 아델리펭귄(Adelie)과 턱끈펭귄(Chinstrap)의 평균 몸무게가 다른지 알아봅니다. 결측치가 하나라도 있으면 검정 결과가 `nan`이 되므로 먼저 지웁니다. 여기서는 끝까지 같은 펭귄들을 쓰려고 어느 열에든 결측치가 있는 행을 모두 지우지만, 검정 하나만 할 때는 `dropna(subset=...)`로 쓰는 열만 살펴야 멀쩡한 값을 잃지 않습니다.

# %%
penguins = load("penguins").dropna()
sns.boxplot(data=penguins, x="species", y="body_mass_g", width=0.5, fill=False)
plt.title("젠투펭귄만 눈에 띄게 무겁습니다")
plt.xlabel("종")
plt.ylabel("몸무게 (g)")
plt.show()

# %% [markdown]
# 독립 표본 t-검정은 두 집단의 분산이 같다고 보느냐에 따라 계산이 갈립니다. 그래서 시험 문제는 분산부터 비교하게 하곤 합니다. **F-검정**은 두 집단이 정규분포를 따른다고 가정합니다. 검정통계량은 두 표본 분산의 비이고, 함수 하나로 되지 않아 직접 계산합니다. `stats.f.cdf(F, 분자의 자유도, 분모의 자유도)`는 F 분포의 왼쪽 꼬리 넓이, `stats.f.sf`는 오른쪽 꼬리 넓이입니다. 양측 검정에서는 둘 가운데 작은 쪽을 두 배 합니다. 아래는 작은 분산을 분자에 두어 F가 1보다 작은 경우이고, 시험은 흔히 큰 쪽을 분자에 두라고 합니다.

# %%
from scipy import stats

adelie = penguins.loc[penguins["species"] == "Adelie", "body_mass_g"]
chinstrap = penguins.loc[penguins["species"] == "Chinstrap", "body_mass_g"]
ratio = chinstrap.var() / adelie.var()
left_tail = stats.f.cdf(ratio, len(chinstrap) - 1, len(adelie) - 1)
print(f"마리 수: 아델리 {len(adelie)}, 턱끈 {len(chinstrap)}")
print(f"분산: 아델리 {adelie.var():,.0f}, 턱끈 {chinstrap.var():,.0f}")
print(f"F = {ratio:.2f}, 유의확률 = {2 * left_tail:.3f}")

# %% exercise="variance_f_test"

# %% [markdown]
# 펭귄의 F-검정은 유의확률이 0.105라서 분산이 같다는 가설을 기각하지 못했습니다. 시험 문제는 이럴 때 분산이 같다고 보고, 두 분산을 자유도만큼의 비중으로 평균해 하나로 쓰게 합니다. 이것이 **합동 분산**(pooled variance)입니다.
#
# $$s_p^2 = \frac{(n_1 - 1)s_1^2 + (n_2 - 1)s_2^2}{n_1 + n_2 - 2}, \qquad t = \frac{\bar{x}_1 - \bar{x}_2}{\sqrt{s_p^2\,(1/n_1 + 1/n_2)}}$$

# %%
from scipy import stats

pooled = (145 * 210_332 + 67 * 147_713) / 212  # 위에서 출력한 마리 수와 분산으로
by_formula = (adelie.mean() - chinstrap.mean()) / np.sqrt(pooled * (1 / 146 + 1 / 68))
mass_test = stats.ttest_ind(adelie, chinstrap)
print(f"합동 분산 {pooled:,.0f}, 식으로 구한 t = {by_formula:.3f}")
print(f"ttest_ind의 t = {mass_test.statistic:.3f}, 유의확률 = {mass_test.pvalue:.3f}")
low, high = mass_test.confidence_interval()
print(f"평균의 차이(아델리 − 턱끈): {low:.0f}g부터 {high:.0f}g까지")

# %% [markdown]
# 두 t가 같습니다. `ttest_ind`는 따로 정하지 않으면 등분산을 가정한다는 뜻입니다. 유의확률이 0.675이니 두 종의 평균 몸무게가 다르다는 증거는 없습니다. 같다는 뜻은 아닙니다. 마지막 줄은 차이의 95% 신뢰구간입니다. 아델리펭귄이 153g 가벼울 가능성부터 99g 무거울 가능성까지 남아 있습니다.

# %% exercise="ttest_pooled"

# %% [markdown]
# 그런데 F-검정이 기각하지 못한 것도 분산이 같다는 증명은 아닙니다. 표본이 작으면 분산이 꽤 달라도 놓칩니다. 처음부터 분산이 같다고 보지 않는 방법이 **웰치의 t-검정**(Welch's t-test)이고, `equal_var=False`를 주면 됩니다. 평균은 같고 표준편차가 2와 1인 두 집단에서 6개와 30개씩 뽑기를 만 번 되풀이해, 제1종 오류가 약속한 5%를 지키는지 봅시다.

# %%
from scipy import stats

rng = np.random.default_rng(0)
few, many = rng.normal(0, 2, size=(10000, 6)), rng.normal(0, 1, size=(10000, 30))
f_tail = stats.f.sf(few.var(axis=1, ddof=1) / many.var(axis=1, ddof=1), 6 - 1, 30 - 1)
looks_equal = 2 * np.minimum(f_tail, 1 - f_tail) >= 0.05
p_pooled = stats.ttest_ind(few, many, axis=1).pvalue
p_welch = stats.ttest_ind(few, many, axis=1, equal_var=False).pvalue
p_chosen = np.where(looks_equal, p_pooled, p_welch)
print(f"F-검정이 분산의 차이를 놓친 비율: {looks_equal.mean():.0%}")
for way, found in [
    ("늘 합동 분산", p_pooled),
    ("F-검정으로 골라서", p_chosen),
    ("늘 웰치", p_welch),
]:
    print(f"{way}: 제1종 오류 {(found < 0.05).mean():.0%}")

# %% [markdown]
# 작은 집단의 분산이 더 클 때 합동 분산을 쓰면, 없는 차이를 있다고 하는 비율이 20%나 됩니다. F-검정이 분산의 차이를 42%나 놓치므로 그 결과로 골라 써도 11%이고, 웰치의 검정만 5% 안팎을 지킵니다. F-검정은 데이터가 정규분포에서 벗어나면 그 자체로도 부정확합니다. **시험에서는 문제가 시키는 순서를 따르고, 직접 분석할 때는 처음부터 웰치의 검정을 쓰세요.**
#
# 펭귄도 웰치의 검정으로 다시 봅니다. 세 t-검정 함수가 모두 `alternative`를 받으며, 방향은 **첫째 인자를 주어로** 읽습니다.

# %%
from scipy import stats

for side, claim in [("two-sided", "≠"), ("less", "<"), ("greater", ">")]:
    welch = stats.ttest_ind(adelie, chinstrap, equal_var=False, alternative=side)
    print(f"대립가설 아델리 {claim} 턱끈 ({side}): 유의확률 {welch.pvalue:.3f}")

# %% [markdown]
# 펭귄에서는 웰치의 검정으로도 결론이 같습니다. 데이터가 가리키는 쪽의 단측 유의확률은 양측의 절반이고, 반대쪽은 1에서 그 값을 뺀 것입니다.

# %% exercise="ttest_one_sided"

# %% [markdown]
# ## 4. 집단이 셋 이상일 때
#
# 둘씩 짝지어 t-검정을 되풀이하면 그 가운데 하나쯤에서 제1종 오류가 나기 쉽습니다. **일원 분산 분석**(one-way ANOVA)은 "모든 집단의 평균이 같다"를 한 번에 검정합니다. 검정통계량 F는 집단 사이의 흩어짐을 집단 안의 흩어짐으로 나눈 값입니다. `f_oneway`는 집단마다 인자 하나를 받는데, 목록 앞에 `*`를 붙이면 항목이 하나씩 풀려 들어갑니다. 평균이 2, 3, 7인 세 집단을 지어내어 식과 맞춰 봅시다.

# %%
from scipy import stats

trios = [[1, 2, 3], [2, 3, 4], [6, 7, 8]]  # 전체 평균은 4입니다
between = 3 * ((2 - 4) ** 2 + (3 - 4) ** 2 + (7 - 4) ** 2) / 2  # 자유도는 집단의 수 − 1
within = (2 + 2 + 2) / 6  # 집단마다 제곱합이 2이고, 자유도는 값의 수 − 집단의 수
print(f"F: 식으로 {between / within:.1f}, 함수로 {stats.f_oneway(*trios).statistic:.1f}")

# %% exercise="anova_one_way"

# %%
from scipy import stats
from statsmodels.stats.oneway import anova_oneway

gentoo = penguins.loc[penguins["species"] == "Gentoo", "body_mass_g"]
masses = [adelie, chinstrap, gentoo]
anova = stats.f_oneway(*masses)
print(f"펭귄 세 종의 몸무게: F = {anova.statistic:.1f}, 유의확률 = {anova.pvalue:.1e}")
print(f"레빈 검정의 유의확률 = {stats.levene(*masses).pvalue:.3f}")
print(f"웰치의 분산 분석의 유의확률 = {anova_oneway(masses, use_var='unequal').pvalue:.1e}")

# %% [markdown]
# 펭귄 세 종의 유의확률 `3.7e-81`은 3.7 × 10⁻⁸¹으로, 사실상 0입니다. 그렇다고 세 종이 모두 다르다는 뜻은 아닙니다. 적어도 하나가 다르다는 뜻이고, 상자그림을 보면 젠투펭귄(Gentoo)입니다. 어느 쌍이 다른지까지 검정하는 일은 **사후 검정**(post hoc test)이라고 합니다.
#
# 분산 분석은 집단들의 분산이 같다고 가정하며, 둘째 줄의 `levene`이 그 가정을 검정합니다. 여기서는 그 가정이 기각되었으니 분산 분석의 유의확률을 그대로 믿기는 어렵습니다. 그래서 등분산을 가정하지 않는 웰치의 분산 분석을 셋째 줄에서 해 보았습니다. 평균의 차이가 워낙 커서 결론은 같습니다.

# %% [markdown]
# ## 5. 평균이 없는 범주형 데이터
#
# 범주형 데이터는 평균 대신 개수를 비교합니다. 실제로 센 **관측 빈도**가 귀무가설대로라면 나왔을 **기대 빈도**에서 얼마나 벗어났는지를 재는 것이 **카이제곱 검정**(chi-square test)입니다. 범주마다 (관측 − 기대)² ÷ 기대를 구해 모두 더합니다. 기대 빈도가 5보다 작은 칸이 많으면 유의확률이 부정확해집니다.
#
# 한 열이 정해진 비율을 따르는지 보는 것을 **적합도 검정**이라고 합니다. 이 지역 펭귄이 아델리 40%, 턱끈 20%, 젠투 40%라는 주장이 있다고 해 봅시다.

# %%
from scipy import stats

claimed = pd.Series({"Adelie": 0.4, "Chinstrap": 0.2, "Gentoo": 0.4})
seen = penguins["species"].value_counts()
counts = pd.DataFrame({"관측": seen, "기대": claimed * len(penguins)})
by_cell = (counts["관측"] - counts["기대"]) ** 2 / counts["기대"]
print(f"식으로: 카이제곱 = {by_cell.sum():.2f}, 유의확률 = {stats.chi2.sf(by_cell.sum(), 2):.3f}")
mispaired = stats.chisquare(seen, claimed * len(penguins))  # 일부러 틀리게 썼습니다
print(f"chisquare: 카이제곱 = {mispaired.statistic:.2f}, 관측의 순서 {list(seen.index)}")

bars = counts.plot.bar(rot=0, title="관측 빈도가 기대 빈도에서 크게 벗어나지 않습니다")
plt.setp(bars.containers[1], hatch="//")
bars.set(xlabel="종", ylabel="마리 수")
bars.legend()
plt.show()

# %% [markdown]
# 이 정도 어긋남은 우연으로도 흔합니다. 그런데 같은 계산을 해 주는 `chisquare(관측, 기대)`는 전혀 다른 값을 냈습니다. 이 함수는 두 목록을 이름표가 아니라 **놓인 순서대로** 짝짓는데, `value_counts()`는 많은 순서로 정렬하기 때문입니다. 순서를 맞추어 넣어야 하고, 기대 빈도는 비율이 아니라 **개수**여야 합니다.

# %% exercise="chi2_goodness_of_fit"

# %% [markdown]
# 두 범주형 열이 서로 관련이 있는지는 **독립성 검정**으로 봅니다. 통신사 고객 표(IBM이 만든 가상의 고객)에서 300명을 뽑아, 전자 청구서 사용 여부와 이탈 여부의 교차표를 `pd.crosstab`으로 만듭니다.

# %%
customers = load("telco").sample(300, random_state=0)
billing = pd.crosstab(customers["PaperlessBilling"], customers["Churn"])
billing

# %% [markdown]
# 귀무가설은 "두 열이 독립이다", 곧 어느 청구서를 받든 이탈률이 같다는 것입니다. `chi2_contingency`는 검정통계량, 유의확률, 자유도, 기대 빈도표를 차례로 돌려줍니다. 자유도는 교차표의 (행 수 − 1) × (열 수 − 1)입니다.

# %%
from scipy import stats

chi2, p, degrees, if_independent = stats.chi2_contingency(billing)
print(f"함수로: 카이제곱 {chi2:.2f}, 유의확률 {p:.4f}, 자유도 {degrees}")
print(f"식으로: 카이제곱 {((billing - if_independent) ** 2 / if_independent).sum().sum():.2f}")
print(if_independent.round())

# %% [markdown]
# 독립이라면 전자 청구서를 받는 고객 가운데 42명이 이탈했을 텐데 실제로는 55명이고, 귀무가설은 기각됩니다. 검정통계량은 11.75와 12.71, 두 가지로 나왔습니다. 2 × 2 표에는 **연속성 보정**(예이츠 보정)이 기본으로 들어가서 식대로 구한 값보다 작아집니다. 문제가 보정 없는 값을 물으면 `correction=False`를 줍니다.

# %% exercise="chi2_independence"

# %% [markdown]
# ## 6. 두 수치형 열의 관계
#
# **피어슨 상관계수**(Pearson correlation coefficient) r은 점들이 직선에 얼마나 가까이 모였는지를 −1과 1 사이의 수로 나타냅니다. 부호는 방향이고 절댓값은 세기입니다. `corr()`는 모든 열 쌍의 r을 표로 주고, `pearsonr`는 한 쌍의 r과 함께 귀무가설 "상관계수가 0이다"의 유의확률을 줍니다.

# %%
from scipy import stats

bill_r, bill_p = stats.pearsonr(penguins["bill_length_mm"], penguins["bill_depth_mm"])
print(f"부리 길이와 두께: r = {bill_r:.3f}, 유의확률 = {bill_p:.5f}")

# %% [markdown]
# 부리가 길수록 얇다는 결과이고 유의확률도 아주 작습니다. 그러면 아델리펭귄끼리만 비교해도 부리가 긴 쪽이 더 얇을까요? 예상한 뒤 그림을 보세요.

# %%
sns.scatterplot(
    data=penguins, x="bill_length_mm", y="bill_depth_mm", hue="species", style="species"
)
plt.title("전체로는 내려가지만 종마다 보면 올라갑니다")
plt.xlabel("부리 길이 (mm)")
plt.ylabel("부리 두께 (mm)")
plt.legend(title="종", loc="upper left", bbox_to_anchor=(1, 1))
plt.show()

for species, birds in penguins.groupby("species"):
    print(f"{species}: r = {birds['bill_length_mm'].corr(birds['bill_depth_mm']):.2f}")
    for sex, alike in birds.groupby("sex"):
        length, thickness = alike["bill_length_mm"], alike["bill_depth_mm"]
        means = f"평균 길이 {length.mean():.1f}, 평균 두께 {thickness.mean():.1f}"
        print(f"  {sex}: r = {length.corr(thickness):.2f} ({means})")

# %% [markdown]
# 세 종 모두 양의 상관입니다. 음의 상관은 부리가 길고 얇은 젠투펭귄이 섞여서 생긴 것이었습니다. 이렇게 집단을 합치면 관계의 방향이 뒤집히는 일을 **심슨의 역설**(Simpson's paradox)이라고 합니다. 성별까지 나누면 종 안의 상관도 약해져서, 아델리펭귄에서는 거의 남지 않습니다. 수컷의 부리가 더 길고 두꺼운 탓이 섞여 있었던 것입니다. 작은 유의확률은 우연으로 보기 어렵다는 것만 알려 줄 뿐, 그 관계가 **왜** 생겼는지는 알려 주지 않습니다.

# %% exercise="pearson_strongest"

# %% [markdown]
# 날개가 1mm 길면 몸무게가 몇 g 더 나가는지까지 알고 싶다면 직선을 구합니다. 오차의 제곱합이 가장 작은 직선을 찾는 **최소제곱법**(OLS)으로, scikit-learn의 `LinearRegression`과 같은 계산입니다. 다만 계수의 유의확률까지 구해 주는 것은 statsmodels입니다.
#
# `sm.OLS`는 scikit-learn과 두 가지가 다릅니다. **타깃을 먼저** 받고, **절편**(intercept)을 스스로 넣지 않습니다. 값이 모두 1인 열을 `add_constant`로 붙여 주어야 합니다.

# %%
import statsmodels.api as sm

flipper, body_mass = penguins[["flipper_length_mm"]], penguins["body_mass_g"]
with_constant = sm.OLS(body_mass, sm.add_constant(flipper)).fit()
without_constant = sm.OLS(body_mass, flipper).fit()  # 일부러 틀리게 썼습니다
pd.DataFrame({"절편 있음": with_constant.params, "절편 없음": without_constant.params}).round(1)

# %%
plt.scatter(flipper, body_mass, s=10, color="gray")
ends = flipper["flipper_length_mm"].agg(["idxmin", "idxmax"])
plt.plot(flipper.loc[ends], with_constant.fittedvalues[ends], label="절편 있음")
plt.plot(flipper.loc[ends], without_constant.fittedvalues[ends], "--", label="절편 없음")
plt.gca().set(
    title="절편을 빠뜨리면 기울기도 틀립니다", xlabel="날개 길이 (mm)", ylabel="몸무게 (g)"
)
plt.legend()
plt.show()

# %% [markdown]
# `params`에 계수가 들어 있습니다. 날개가 1mm 긴 펭귄은 평균 50.2g 더 무겁습니다. 절편을 빠뜨린 직선은 원점을 지나야 해서 기울기가 절반도 안 되는데, 오류도 경고도 나지 않습니다.

# %% exercise="repair_ols_constant"

# %% [markdown]
# ## 정리
#
# 공장이 덜 담는다는 의심은 단측 검정에서 유의확률 0.041로 뒷받침되었습니다. 다만 기준을 겨우 넘긴 다섯 봉지의 결과이니, 공장에 따지기 전에 새 표본으로 확인하는 편이 좋습니다. 어느 검정이든 순서는 같습니다. 데이터를 보기 전에 두 가설을 세우고, 데이터가 귀무가설에서 벗어난 정도를 검정통계량으로 재고, 유의확률이 유의수준보다 작으면 기각합니다. 달라지는 것은 데이터의 생김새에 맞는 함수뿐입니다.
#
# | 묻는 것 | 귀무가설 | `scipy.stats`의 함수 |
# |:--|:--|:--|
# | 한 집단의 평균 | 기준값과 같다 | `ttest_1samp(x, 기준값)` |
# | 같은 대상의 전과 후 | 차이의 평균이 0이다 | `ttest_rel(후, 전)` |
# | 두 집단의 분산 | 같다 | 분산의 비와 `f.sf` |
# | 두 집단의 평균 | 같다 | `ttest_ind(a, b)`, 웰치는 `equal_var=False` |
# | 셋 이상의 평균 | 모두 같다 | `f_oneway(a, b, c)` |
# | 한 범주형 열 | 정해진 비율을 따른다 | `chisquare(관측, 기대)` |
# | 두 범주형 열 | 독립이다 | `chi2_contingency(교차표)` |
# | 두 수치형 열 | 상관계수가 0이다 | `pearsonr(x, y)` |
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | `np.std(x)`, `np.var(x)` | n으로 나눕니다 | `ddof=1` |
# | "작은가"를 `alternative` 없이 검정 | 양측 유의확률이 나옵니다 | `alternative="less"` |
# | 95% 단측 구간에 `ppf(0.975)` | 양측 구간의 끝이 나옵니다 | `ppf(0.95)` |
# | 기각하지 못했으니 "같다" | 제2종 오류일 수 있습니다 | "다르다는 증거가 모자란다" |
# | 전후 비교에 `ttest_ind` | 개인차에 효과가 묻힙니다 | `ttest_rel` |
# | `chisquare(관측, 비율)` | 합이 달라 오류가 납니다 | 비율에 전체 개수를 곱합니다 |
# | 2 × 2 표에 `chi2_contingency(표)` | 보정한 값이 나옵니다 | 보정 없는 값은 `correction=False` |
# | `sm.OLS(y, X)` | 절편이 없습니다 | `sm.add_constant(X)` |
#
# ### 시험에서는
#
# 빅데이터분석기사 작업형 3은 검정통계량이나 유의확률을 정해진 자리까지 반올림해 적게 합니다. 중간 값은 그대로 두고 마지막에 한 번만 반올림하세요. 함수 이름이 떠오르지 않으면 `dir(stats)`에서 찾고, 인자는 `help(stats.ttest_ind)`로 확인합니다. 응시자들의 공개 후기에 따르면 상관계수, 적합도 검정, t-검정과 단측 신뢰구간은 실제로 나왔고, F-검정은 예시 문제에 있습니다. 형식은 최신 공고를 꼭 확인하세요.
#
# 후기에서 가장 자주 보이는 것은 회귀 분석입니다. 다음 강의 [[14b]]에서 이어 갑니다.
