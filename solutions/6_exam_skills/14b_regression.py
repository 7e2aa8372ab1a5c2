# %% [markdown]
# # 14b 다중 회귀와 로지스틱 회귀
#
# 부리가 긴 펭귄은 몸무게도 많이 나갑니다. 그런데 날개 길이가 같은 펭귄끼리 비교해도 그럴까요?
#
# 이런 질문에는 예측 점수가 아니라 **계수**가 답합니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - statsmodels의 요약표에서 계수, 유의확률, 결정계수를 읽고 꺼냅니다.
# - 유의한 특성만으로 다시 적합하고, 새 행과 테스트 데이터를 예측합니다.
# - 로지스틱 회귀의 오즈비, 잔차 이탈도, 오분류율을 구합니다.
#
# 13강의 로지스틱 회귀와 RMSE, 14강의 유의확률을 알고 있어야 하며, 60분쯤 걸립니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import statsmodels.api as sm
import statsmodels.formula.api as smf

from splitfirst import load, setup
from splitfirst.figures.lesson14b import odds_slider, plot_codes, plot_intervals, show_summary
from splitfirst.figures.style import TEST, TRAIN

setup()

# %% [markdown]
# ## 1. 식으로 쓰는 회귀
#
# 14강의 `sm.OLS`는 절편 열을 직접 붙여야 했습니다. `smf.ols`는 `"타깃 ~ 특성 + 특성"` 꼴의 **식**(formula)을 받고 절편을 알아서 넣습니다. `y = 10 + 2a − 3b`가 되도록 지어낸 네 행에서 그 계수를 되찾는지 봅시다. 통계에서는 모델을 학습시키는 일을 **적합**(fit)한다고 하고, 시험 문제는 특성을 독립변수, 타깃을 종속변수라고 부릅니다.

# %%
tiny = pd.DataFrame({"a": [0, 1, 0, 2], "b": [0, 0, 1, 1], "y": [10, 12, 7, 11]})
smf.ols("y ~ a + b", data=tiny).fit().params.round(2)

# %% [markdown]
# 첫째 행과 둘째 행은 `b`가 같고 `a`만 1 차이인데 `y`가 2 큽니다. **다중 회귀**(multiple regression)의 계수는 이처럼 **다른 특성이 같을 때** 그 특성이 1 크면 타깃이 얼마나 다른지를 나타냅니다.
#
# 이제 펭귄입니다. 식이 짧아지도록 열 이름을 줄이고, 부리 길이만 넣었을 때와 날개 길이, 부리 두께를 함께 넣었을 때를 비교합니다. 부리 길이의 계수가 얼마나 달라질지 예상해 보세요.

# %%
penguins = load("penguins").dropna().rename(columns={"body_mass_g": "mass"})
penguins.columns = penguins.columns.str.replace("_mm", "")
alone = smf.ols("mass ~ bill_length", data=penguins).fit()
mass_model = smf.ols("mass ~ flipper_length + bill_length + bill_depth", data=penguins).fit()
for name, fitted in [("혼자", alone), ("함께", mass_model)]:
    print(
        f"{name}: 부리 길이의 계수 {fitted.params['bill_length']:.1f}, 결정계수 {fitted.rsquared:.3f}"
    )

# %%
plt.scatter(penguins["bill_length"], penguins["mass"], c=penguins["flipper_length"], s=18)
plt.colorbar(label="날개 길이 (mm)")
plt.title("색이 같은 펭귄끼리는 부리가 길어도 몸무게가 비슷합니다")
plt.gca().set(xlabel="부리 길이 (mm)", ylabel="몸무게 (g)")
plt.show()

# %% [markdown]
# 1mm에 86.8g이던 계수가 3.3g으로 줄었습니다. 부리가 긴 펭귄이 무거웠던 것은 대개 날개도 긴 큰 펭귄이었기 때문입니다. `rsquared`는 **결정계수**(R²)로, 타깃의 흩어짐 가운데 모델이 설명하는 비율입니다.

# %% exercise="ols_by_formula"

# %% [markdown]
# ## 2. 요약표 읽기
#
# 3.3g은 0과 다르다고 할 만한 값일까요? 답은 요약표에 있습니다. 시험에서는 `print(mass_model.summary())`로 봅니다. 여기서는 같은 표에서 실행한 날짜와 시각, 아래쪽의 진단 값만 뺀 `show_summary`를 쓰겠습니다.

# %%
show_summary(mass_model)

# %% [markdown]
# 위쪽은 모델 전체의 성적이고, 아래쪽은 계수마다 한 줄입니다. 줄마다 귀무가설 "이 계수는 0이다"의 t-검정이 들어 있습니다. 표의 숫자는 반올림한 것이어서 `0.000`도 정말 0은 아닙니다. 답을 낼 때는 속성으로 꺼내세요.
#
# | 요약표 | 뜻 | 속성 |
# |:--|:--|:--|
# | `coef` | 계수 | `params` |
# | `std err`, `t` | 계수의 표준오차, 계수 ÷ 표준오차 | `bse`, `tvalues` |
# | `t` 오른쪽의 `P` 열 | 계수의 유의확률 | `pvalues` |
# | `[0.025`, `0.975]` | 계수의 95% 신뢰구간 | `conf_int()` |
# | `R-squared` | 결정계수 | `rsquared` |
# | `Adj. R-squared` | 특성의 수만큼 깎은 수정 결정계수 | `rsquared_adj` |
# | `Prob (F-statistic)` | "특성의 계수가 모두 0이다"의 유의확률 | `f_pvalue` |

# %%
plot_intervals(mass_model, unit="1mm당 g")

# %% [markdown]
# 95% **신뢰구간**(confidence interval)은 유의수준 0.05에서 기각되지 않는 계수 값의 범위입니다. 부리 길이는 유의확률이 0.540이고 구간이 0에 걸쳐 있습니다. 날개 길이와 부리 두께가 같다면 부리가 길다고 더 무겁다는 증거는 없습니다. 유의확률이 유의수준보다 작은 특성을 **유의하다**(significant)고 하는데, 여기서는 날개 길이뿐입니다. `Intercept` 줄은 절편이므로 특성으로 세지 않습니다.

# %% exercise="ols_read_pvalues"

# %% [markdown]
# 시험은 이어서 "유의한 변수만으로 다시 적합하시오"라고 묻곤 합니다. 이름의 목록을 `" + ".join`으로 이으면 새 식이 됩니다.

# %%
is_significant = mass_model.pvalues.drop("Intercept") < 0.05
kept = list(is_significant[is_significant].index)
mass_smaller = smf.ols("mass ~ " + " + ".join(kept), data=penguins).fit()
pd.DataFrame({"처음": mass_model.params, "다시 적합": mass_smaller.params}).round(2)

# %% [markdown]
# 날개 길이의 계수도 50.76에서 50.15로 달라졌습니다. 처음 모델에서 몇 줄만 골라 읽는 것과 다시 적합하는 것은 답이 다릅니다.

# %% exercise="ols_select_refit"

# %% [markdown]
# ## 3. 숫자로 적힌 범주
#
# 식은 문자열 열을 만나면 알아서 원-핫 인코딩을 합니다. 하지만 범주가 1, 2, 3 같은 번호로 적혀 있으면 크기가 있는 숫자로 읽습니다. 이때는 `C()`로 감싸 범주형임을 알려 줍니다. 종에 번호를 붙여 비교해 봅시다.

# %%
penguins["code"] = penguins["species"].map({"Adelie": 1, "Gentoo": 2, "Chinstrap": 3})
as_number = smf.ols("mass ~ code", data=penguins).fit()
as_category = smf.ols("mass ~ C(code)", data=penguins).fit()
print(f"결정계수: code {as_number.rsquared:.2f}, C(code) {as_category.rsquared:.2f}")
as_category.params.round()

# %%
plot_codes(penguins["code"], penguins["mass"], as_number, as_category)

# %% [markdown]
# 첫 범주인 1번이 기준이 되어 절편에 들어가고, `C(code)[T.2]`는 2번 종이 기준보다 평균 1,386g 무겁다는 뜻입니다. 범주형 특성 하나만 넣은 이 회귀는 14강의 분산 분석과 같은 검정이어서, `anova_lm`으로 분산 분석표를 뽑으면 그때와 같은 F가 나옵니다.

# %%
sm.stats.anova_lm(as_category)[["df", "F"]].round(1)

# %% exercise="ols_coded_category"

# %% [markdown]
# ## 4. 예측하기
#
# 식으로 적합한 모델은 같은 이름의 열이 있는 표를 `predict`에 넣으면 됩니다. `sm.OLS`로 적합했다면 새 행도 **같은 열을 같은 순서로** 갖추어야 합니다. 한 행짜리 표는 모든 열이 상수처럼 보여서 `add_constant`가 절편 열을 붙이지 않으므로 `has_constant="add"`를 줍니다.

# %%
new_bird = pd.DataFrame([{"flipper_length": 210}])
by_arrays = sm.OLS(penguins["mass"], sm.add_constant(penguins[["flipper_length"]])).fit()
print(f"식: {mass_smaller.predict(new_bird).iloc[0]:.0f}g")
print(f"sm.OLS: {by_arrays.predict(sm.add_constant(new_bird, has_constant='add')).iloc[0]:.0f}g")

# %% exercise="ols_predict_row"

# %% [markdown]
# 요약표의 결정계수는 적합에 쓴 행에서 잰 값입니다. 이 값이 높으면 예측도 잘할까요? 펭귄 40마리만 훈련 데이터로 두고, 몸무게와 아무 상관 없는 난수 열을 세 개씩 30개까지 더해 보겠습니다. 결정계수와 테스트 데이터의 RMSE가 각각 어느 쪽으로 움직일지 예상해 보세요.

# %%
noise_names = [f"noise{i}" for i in range(30)]
noisy = penguins[["mass", "flipper_length"]].sample(frac=1, random_state=0)
noisy[noise_names] = np.random.default_rng(0).normal(size=(len(noisy), 30))
birds_train, birds_test = noisy.iloc[:40], noisy.iloc[40:]

# %%
scores = pd.DataFrame(columns=["결정계수", "테스트 RMSE"], dtype=float)
for count in range(0, 31, 3):
    formula = "mass ~ " + " + ".join(["flipper_length", *noise_names[:count]])
    fitted = smf.ols(formula, data=birds_train).fit()
    misses = birds_test["mass"] - fitted.predict(birds_test)
    scores.loc[count] = fitted.rsquared, (misses**2).mean() ** 0.5
scores.loc[[0, 30]].round(2)

# %%
fig, axes = plt.subplots(1, 2, figsize=(8.0, 3.2))
scores["결정계수"].plot(ax=axes[0], style="o-", color=TRAIN, ylabel="훈련 데이터의 결정계수")
scores["테스트 RMSE"].plot(ax=axes[1], style="s--", color=TEST, ylabel="테스트 데이터의 RMSE (g)")
plt.setp(axes, xlabel="더한 난수 열의 수")
fig.suptitle("결정계수는 오르는데 예측은 나빠집니다")
plt.show()

# %% [markdown]
# 결정계수는 어떤 열을 더해도 내려가지 않습니다. 쓸모없는 열로도 훈련 데이터의 우연한 굴곡은 맞출 수 있기 때문입니다. 예측 성능은 statsmodels에서도 **먼저 나누고, 훈련 데이터로만 적합해서** 재야 합니다.

# %% exercise="repair_ols_test_rmse"

# %% [markdown]
# ## 5. 로지스틱 회귀와 오즈비
#
# 타깃이 0과 1이면 로지스틱 회귀를 씁니다. 그 계수를 읽으려면 **오즈**(odds)를 알아야 합니다. 오즈는 일어날 확률을 일어나지 않을 확률로 나눈 값으로, 확률이 0.8이면 0.8 ÷ 0.2 = 4입니다. 로지스틱 회귀는 오즈의 자연로그를 직선으로 나타냅니다.
#
# $$\log(\text{오즈}) = \beta_0 + \beta_1 x_1 + \beta_2 x_2 + \cdots$$
#
# 그래서 특성이 1 커지면 오즈에는 exp(계수)가 **곱해집니다**. 이 배수가 **오즈비**(odds ratio)입니다. 계수를 0과 음수로 옮기면 오즈비가 어떻게 되는지 보세요.

# %%
odds_slider()

# %% [markdown]
# 통신사 고객 표(IBM이 만든 가상의 고객)에서 300명을 뽑아 이탈 여부를 가입 개월 수, 월 요금, 고령자 여부로 설명해 봅니다. `ols`를 `logit`으로 바꾸면 되고, 타깃은 0과 1로 된 숫자여야 합니다. `disp=0`은 계산 과정의 출력을 끕니다. 식 없이 쓰는 `sm.Logit(y, X)`에는 `sm.OLS`처럼 `add_constant`가 필요합니다.

# %%
telco = load("telco").sample(frac=1, random_state=0)
telco["churn"] = (telco["Churn"] == "Yes").astype(int)
known, unseen = telco.iloc[:300], telco.iloc[300:500]
churn_model = smf.logit("churn ~ tenure + MonthlyCharges + SeniorCitizen", data=known).fit(disp=0)
show_summary(churn_model)

# %%
np.exp(churn_model.params.drop("Intercept")).round(3)

# %% [markdown]
# `t` 열이 `z`로 바뀌었을 뿐 계수를 읽는 자리는 같습니다. 다른 조건이 같을 때 가입 기간이 한 달 길면 이탈의 오즈는 0.957배입니다. 오즈비가 1보다 작으면 확률을 낮추는 쪽, 크면 높이는 쪽입니다.
#
# 13강에서 쓴 scikit-learn의 `LogisticRegression`으로도 계수를 구할 수 있습니다. 이름이 같은 모델이니 오즈비도 같게 나올까요?

# %% exercise="repair_odds_ratio"

# %% [markdown]
# 통신사 고객으로 돌아가서, 가입 기간이 한 달이 아니라 1년 길면 어떨까요? 0.957이 열두 번 곱해집니다.

# %%
tenure_coef = churn_model.params["tenure"]
print(f"exp(12 × 계수) = {np.exp(12 * tenure_coef):.3f}")
print(f"한 달 오즈비의 12제곱 = {np.exp(tenure_coef) ** 12:.3f}")

# %% exercise="odds_ratio_for_steps"

# %% exercise="odds_ratio_meaning"

# %% [markdown]
# ## 6. 로지스틱 회귀의 성적
#
# 행마다 모델이 실제 결과에 준 확률을 구하고, 그 로그를 모두 더한 것을 **로그 우도**(log-likelihood)라고 합니다. 요약표의 `Log-Likelihood`이고 속성으로는 `llf`입니다. 여기에 −2를 곱한 **잔차 이탈도**(residual deviance)는 선형 회귀의 오차 제곱합에 해당하며, 작을수록 잘 맞은 것입니다. 절편만 있는 모델의 로그 우도 `llnull`과 비교해 봅시다.

# %%
print(f"잔차 이탈도: {-2 * churn_model.llf:.2f}")
print(f"절편만 있는 모델의 이탈도: {-2 * churn_model.llnull:.2f}")

# %% exercise="logit_deviance"

# %% [markdown]
# scikit-learn과 달리 statsmodels의 `predict`는 0과 1이 아니라 **확률**을 돌려줍니다. 임곗값과 비교해야 예측이 되고, 그 예측이 틀린 비율이 **오분류율**(error rate), 곧 1 − 정확도입니다. 적합에 쓰지 않은 200명으로 재어 봅니다.

# %%
risk = churn_model.predict(unseen)
is_wrong = (risk >= 0.5).astype(int) != unseen["churn"]
print(f"오분류: {is_wrong.sum()}명, 오분류율 {is_wrong.mean():.3f}")
print(f"이탈 확률이 0.3 이상인 고객: {(risk >= 0.3).sum()}명")

# %%
bins = np.linspace(0, 1, 21)
plt.hist(risk[unseen["churn"] == 0], bins, alpha=0.6, label="남은 고객")
plt.hist(risk[unseen["churn"] == 1], bins, alpha=0.6, hatch="//", label="이탈한 고객")
plt.axvline(0.5, color="black", linestyle="--", label="임곗값 0.5")
plt.title("선 왼쪽의 이탈 고객과 오른쪽의 남은 고객이 오분류입니다")
plt.gca().set(xlabel="예측한 이탈 확률", ylabel="고객 수 (명)")
plt.legend()
plt.show()

# %% exercise="logit_error_rate"

# %% [markdown]
# ## 정리
#
# 날개 길이와 부리 두께가 같다면, 부리가 긴 펭귄이 더 무겁다는 증거는 없었습니다. 계수는 언제나 함께 넣은 특성이 같을 때의 차이이므로, 특성을 넣거나 빼면 다시 적합해야 합니다. 선형 회귀의 계수는 타깃에 더해지는 양이고, 로지스틱 회귀의 계수는 `exp`를 씌우면 오즈에 곱해지는 배수가 됩니다.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | `sm.OLS(y, X)`, `sm.Logit(y, X)` | 절편이 없습니다 | 식으로 쓰거나 `add_constant` |
# | `(model.pvalues < 0.05).sum()` | 절편까지 셉니다 | `drop("Intercept")` |
# | 번호로 된 범주를 그대로 넣기 | 크기가 있는 숫자로 읽습니다 | `C(열)` |
# | `get_dummies`의 결과를 `sm.OLS`에 넣기 | 버전에 따라 bool 열에서 오류가 납니다 | `dtype=int` |
# | `LogisticRegression()`으로 오즈비 구하기 | 규제 때문에 값이 다릅니다 | `smf.logit` |
# | `k * np.exp(계수)` | k단위의 오즈비가 아닙니다 | `np.exp(k * 계수)` |
#
# ### 시험에서는
#
# 응시자들의 공개 후기로 복원된 빅데이터분석기사 작업형 3에는 다중 회귀가 거의 매번, 로지스틱 회귀와 오즈비가 그다음으로 자주 나옵니다. 작은 문제 셋이 이어지는데, 그때마다 **어느 행으로, 어느 특성을 넣어** 적합하라는지가 바뀌곤 하니 식과 `data=`부터 확인하세요. 계수의 합에 절편을 넣는지도 문제마다 읽어야 합니다. 형식은 최신 공고를 꼭 확인하세요.
#
# 다음 강의 [15 첫 신경망](15_first_network.ipynb)에서는 AICE Associate의 마지막 두 문제인 신경망을 만듭니다. 빅데이터분석기사만 준비한다면 [16 모의고사](16_mock_exams.ipynb)로 바로 가도 됩니다.
