# %% [markdown]
# 부리가 긴 펭귄은 몸무게도 많이 나갑니다. 그런데 날개 길이가 같은 펭귄끼리 비교해도 그럴까요?
#
# 이런 질문에는 예측 점수가 아니라 **계수**가 답합니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - statsmodels의 요약표에서 계수, 유의확률, 결정계수를 읽고 꺼냅니다.
# - 잔차 그림과 VIF로 계수를 믿어도 되는지 살핍니다.
# - 유의한 특성만으로 다시 적합하고, 새 행과 테스트 데이터를 예측합니다.
# - 로지스틱 회귀의 오즈비, 잔차 이탈도, 오분류율과 민감도를 구합니다.
#
# 13강의 로지스틱 회귀와 RMSE, 14강의 유의확률을 알고 있어야 하며, 60분쯤 걸립니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import seaborn as sns
import statsmodels.api as sm
import statsmodels.formula.api as smf

from splitfirst import load, setup
from splitfirst.figures.lesson14b import odds_slider, plot_codes, plot_intervals, show_summary
from splitfirst.figures.style import TEST, TRAIN

setup()

# %% [markdown]
# ## 1. 식으로 쓰는 회귀
#
# 14강의 `sm.OLS`는 절편 열을 직접 붙여야 했습니다. `smf.ols`는 `"타깃 ~ 특성 + 특성"` 꼴의 **식**(formula)을 받고 절편을 알아서 넣습니다. `y = 10 + 2a − 3b`가 되도록 지어낸 네 행에서 그 계수를 되찾는지 봅시다. 통계에서는 모델을 학습시키는 일을 **적합**(fit)한다고 하고, 특성을 **독립변수**(independent variable), 타깃을 **종속변수**(dependent variable)라고 부릅니다. 시험 문제도 이 말을 씁니다.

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
plt.title("부리가 길고 무거운 펭귄은 대개 날개도 깁니다")
plt.gca().set(xlabel="부리 길이 (mm)", ylabel="몸무게 (g)")
plt.show()

# %% [markdown]
# 1mm에 86.8g이던 계수가 3.3g으로 줄었습니다. 부리가 긴 펭귄은 대개 날개도 길어서, 혼자 넣은 부리 길이의 계수에는 날개 길이의 몫이 섞여 있었습니다. `rsquared`는 **결정계수**(R²)로, 타깃의 흩어짐 가운데 모델이 설명하는 비율입니다.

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
# 95% **신뢰구간**(confidence interval)은 유의수준 0.05에서 기각되지 않는 계수 값의 범위입니다. 부리 길이는 유의확률이 0.540이고 구간이 0에 걸쳐 있습니다. 유의확률이 유의수준보다 작은 특성을 **유의하다**(significant)고 하는데, 여기서는 날개 길이뿐입니다. `Intercept` 줄은 절편이므로 특성으로 세지 않습니다.
#
# 그러면 부리 길이는 몸무게와 상관이 없을까요? 표가 말하는 것은 **이 세 독립변수를 넣은 모델에서** 계수가 0과 구별되지 않는다는 데까지입니다. 이 모델이 알맞은지는 4절에서 따져 봅니다.

# %% exercise="ols_read_pvalues"

# %% [markdown]
# 시험은 이어서 "유의한 변수만으로 다시 적합하시오"라고 묻곤 합니다. 여기서는 날개 길이 하나만 남습니다. 남는 것이 여럿이면 `" + ".join(["a", "b"])`이 `"a + b"`가 되는 것을 써서 식을 만듭니다.

# %%
mass_smaller = smf.ols("mass ~ flipper_length", data=penguins).fit()
pd.DataFrame({"처음": mass_model.params, "다시 적합": mass_smaller.params}).round(2)

# %% [markdown]
# 날개 길이의 계수도 50.76에서 50.15로 달라졌습니다. 처음 모델에서 몇 줄만 골라 읽는 것과 다시 적합하는 것은 답이 다릅니다.
#
# 시험에서는 시키는 대로 하되, 좋은 모델을 찾는 방법으로 여기지는 마세요. 유의하지 않다고 계수가 0인 것은 아니어서 필요한 독립변수를 버릴 수 있고(4절), 같은 데이터로 고르고 검정하므로 다시 적합한 모델의 유의확률은 실제보다 좋아 보입니다(5절).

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
# ## 4. 이 계수를 믿어도 될까
#
# 요약표는 식이 알맞다고 가정하고 계산한 것입니다. 그 가정은 실제 값에서 예측을 뺀 **잔차**(residual)로 살핍니다. 예측을 가로축에, 잔차를 세로축에 놓은 **잔차 그림**(residual plot)에서 점들은 0을 중심으로 무늬 없이 흩어져야 합니다. 휘어 있으면 관계가 직선이 아니고, 깔때기처럼 벌어지면 분산이 일정하지 않으며, 집단마다 위아래로 갈리면 그 집단을 식에서 빠뜨린 것입니다. 2절의 모델과, 거기에 종을 더한 모델을 그려 봅시다.

# %%
sizes_only = "mass ~ flipper_length + bill_length + bill_depth"
with_species = smf.ols(sizes_only + " + species", data=penguins).fit()
fig, axes = plt.subplots(1, 2, figsize=(8.4, 3.6), sharex=True, sharey=True)
for ax, name, fitted in zip(
    axes, ["종 없이", "종을 넣고"], [mass_model, with_species], strict=True
):
    kinds = penguins["species"]
    sns.scatterplot(
        x=fitted.fittedvalues, y=fitted.resid, hue=kinds, style=kinds, legend=ax is axes[1], ax=ax
    )
    ax.axhline(0, color="black", linestyle="--")
    ax.set(title=name, xlabel="예측한 몸무게 (g)", ylabel="잔차 (g)")
sns.move_legend(axes[1], "upper left", bbox_to_anchor=(1, 1), title="종")
fig.suptitle("종을 빠뜨리면 턱끈펭귄(Chinstrap)의 잔차가 아래로 쏠립니다")
plt.show()
mass_model.resid.groupby(penguins["species"]).mean().round()

# %% [markdown]
# 종을 모르는 모델은 턱끈펭귄의 몸무게를 평균 251g 높게 예측합니다. 부리는 길지만 몸은 가벼운 종이기 때문입니다. 종을 넣으면 부리 길이의 계수는 어떻게 될까요? 몸집을 가르는 또 하나의 열인 성별도 이어서 넣어 봅니다.

# %%
with_sex = smf.ols(sizes_only + " + species + sex", data=penguins).fit()
for name, fitted in [("종 없이", mass_model), ("종", with_species), ("종과 성별", with_sex)]:
    coef, p = fitted.params["bill_length"], fitted.pvalues["bill_length"]
    print(f"{name}: 부리 길이의 계수 {coef:.1f}, 유의확률 {p:.2g}, 결정계수 {fitted.rsquared:.3f}")

# %% [markdown]
# 결론이 뒤집혔습니다. **같은 종끼리** 비교하면, 날개 길이와 부리 두께가 같아도 부리가 1mm 긴 펭귄이 평균 39.7g 무겁습니다. 부리가 길고 가벼운 턱끈펭귄이 섞여서 이 관계를 가리고 있었습니다. 종처럼 독립변수와 종속변수 양쪽에 얽혀 관계를 달라 보이게 하는 변수를 **교란 변수**(confounder)라고 합니다. 성별까지 같게 두면 18.2g으로 줄지만 여전히 유의합니다. 2절에서 유의하지 않다고 버린 부리 길이는 필요한 독립변수였습니다.
#
# 계수를 흔드는 것이 하나 더 있습니다. 독립변수끼리 강하게 얽혀 있는 **다중공선성**(multicollinearity)입니다. 한 독립변수를 나머지 독립변수로 회귀했을 때의 결정계수로 1 ÷ (1 − R²)을 구한 **분산 팽창 계수**(VIF)로 잽니다. 전혀 얽히지 않았으면 1이고, 흔히 10을 넘으면 문제로 봅니다. 날개 길이에 1mm쯤의 오차를 더해 "반대쪽 날개"라는 열을 지어내어 넣어 봅시다.

# %%
from statsmodels.stats.outliers_influence import variance_inflation_factor

wobble = np.random.default_rng(0).normal(0, 1, len(penguins))
two_wings = penguins.assign(other_flipper=penguins["flipper_length"] + wobble)
for extra in ["", " + other_flipper"]:
    fitted = smf.ols(sizes_only + extra, data=two_wings).fit()
    design = fitted.model.exog  # 독립변수의 배열이고, 0번 열은 절편입니다
    for place, name in [(1, "flipper_length"), (2, "bill_length")]:
        print(
            f"{name}: 계수 {fitted.params[name]:.1f}, 표준오차 {fitted.bse[name]:.1f},",
            f"VIF {variance_inflation_factor(design, place):.1f}",
        )
    print(f"결정계수 {fitted.rsquared:.3f}\n")

explained = smf.ols("flipper_length ~ bill_length + bill_depth", data=penguins).fit().rsquared
print(f"식대로 구한 날개 길이의 VIF: 1 ÷ (1 − {explained:.3f}) = {1 / (1 - explained):.1f}")

# %% [markdown]
# `variance_inflation_factor`는 절편 열까지 든 배열과 열의 번호를 받아 그 열 하나의 VIF를 돌려줍니다. 처음 모델에서 부리 길이의 VIF는 1.9이니, 그 계수가 유의하지 않았던 것을 다중공선성 탓으로 돌리기는 어렵습니다. 거의 같은 열을 하나 더 넣자 날개 길이의 VIF가 199.2로 뛰고, 표준오차는 2.5에서 21.7로 커졌습니다. 두 열이 늘 함께 움직여서 어느 쪽의 몫인지 가릴 수 없기 때문입니다. 그런데도 결정계수는 그대로입니다. 다중공선성은 예측보다 **계수의 해석**을 해칩니다. 같은 것을 재는 열은 하나만 남기거나 합치세요.

# %% exercise="most_inflated_feature"

# %% [markdown]
# ## 5. 예측하기
#
# 예측은 절편에 계수 × 값을 모두 더한 것입니다. 식으로 적합한 모델은 같은 이름의 열이 있는 표를 `predict`에 넣으면 됩니다. `sm.OLS`로 적합했다면 새 행도 **같은 열을 같은 순서로** 갖추어야 합니다. 한 행짜리 표는 모든 열이 상수처럼 보여서 `add_constant`가 절편 열을 붙이지 않으므로 `has_constant="add"`를 줍니다.

# %%
new_bird = pd.DataFrame({"flipper_length": [210]})
by_arrays = sm.OLS(penguins["mass"], sm.add_constant(penguins[["flipper_length"]])).fit()
by_hand = mass_smaller.params["Intercept"] + 210 * mass_smaller.params["flipper_length"]
print(f"계수로 직접: {by_hand:.0f}g")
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
# 유의한 것만 남기면 난수 열이 걸러질까요? 난수 열 30개를 새로 뽑아, 유의한 것만 골라 다시 적합하는 일을 200번 되풀이해 봅시다.

# %%
rng, fooled = np.random.default_rng(0), []
for _ in range(200):
    candidates = np.column_stack([by_arrays.model.exog, rng.normal(size=(len(penguins), 30))])
    passed = sm.OLS(penguins["mass"].to_numpy(), candidates).fit().pvalues < 0.05
    passed[:2] = True  # 절편과 날개 길이는 늘 남깁니다
    refitted = sm.OLS(penguins["mass"].to_numpy(), candidates[:, passed]).fit()
    fooled.append((refitted.pvalues[2:] < 0.05).any())
print(f"다시 적합한 모델에 유의한 난수 열이 있는 비율: {np.mean(fooled):.0%}")

# %% [markdown]
# 되풀이한 것의 70%에서 아무 뜻 없는 열이 유의한 독립변수로 남았습니다. 열마다 제1종 오류의 확률이 5%이니 30개를 검정하면 평균 한두 개가 걸리고, 같은 데이터로 다시 적합하면 그 우연도 대개 따라옵니다. 그런데 마지막 요약표에는 후보가 30개였다는 사실이 적혀 있지 않습니다. 계수를 해석하려면 넣을 독립변수를 미리 정하고, 예측이 목적이면 교차 검증으로 고르세요.
#
# ## 6. 로지스틱 회귀와 오즈비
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
telco_known, unseen = telco.iloc[:300], telco.iloc[300:500]
churn_model = smf.logit("churn ~ tenure + MonthlyCharges + SeniorCitizen", data=telco_known).fit(
    disp=0
)
show_summary(churn_model)

# %%
with_contract = smf.logit(churn_model.model.formula + " + Contract", data=telco_known).fit(disp=0)
print(f"계약 종류까지 넣었을 때 tenure의 오즈비: {np.exp(with_contract.params['tenure']):.3f}")
np.exp(churn_model.params.drop("Intercept")).round(3)

# %% [markdown]
# `t` 열이 `z`로 바뀌었을 뿐 계수를 읽는 자리는 같습니다. 다른 조건이 같을 때 가입 기간이 한 달 길면 이탈의 오즈는 0.957배입니다. 오즈비가 1보다 작으면 그 독립변수가 큰 고객일수록 확률이 낮고, 1보다 크면 높습니다. 여기서도 "다른 조건"은 식에 넣은 것만을 뜻해서, 계약 종류 `Contract`까지 같게 두면 0.976배로 1에 가까워집니다. 또 `SeniorCitizen`처럼 유의하지 않은 계수의 오즈비에서는 방향을 읽지 않습니다.
#
# 13강에서 쓴 scikit-learn의 `LogisticRegression`으로도 계수를 구할 수 있습니다. 이름이 같은 모델이니 오즈비도 같게 나올까요?

# %% exercise="repair_odds_ratio"

# %% [markdown]
# 통신사 고객으로 돌아가서, 가입 기간이 한 달이 아니라 1년 길면 어떨까요? 가입 기간만 다른 두 고객을 지어내어 확률과 오즈를 직접 구해 봅시다. statsmodels의 `predict`는 scikit-learn과 달리 0과 1이 아니라 **확률**을 돌려줍니다.

# %%
twins = pd.DataFrame({"tenure": [6, 18], "MonthlyCharges": 70, "SeniorCitizen": 0})
twin_risk = churn_model.predict(twins)
twin_odds = twin_risk / (1 - twin_risk)
print("확률:", twin_risk.round(3).tolist(), " 오즈:", twin_odds.round(3).tolist())
print(f"오즈의 비: {twin_odds[1] / twin_odds[0]:.3f}")

# %% [markdown]
# 한 달마다 0.957이 곱해지니 열두 달이면 그것을 열두 번 곱한 0.587배입니다. 로그 오즈에 계수가 열두 번 더해진 셈입니다. 첫 달이든 몇 년 뒤의 한 달이든 오즈비가 같다는 것은 데이터에서 확인한 사실이 아니라 이 모델의 가정입니다.

# %% exercise="odds_ratio_for_steps"

# %% exercise="odds_ratio_meaning"

# %% [markdown]
# ## 7. 로지스틱 회귀의 성적
#
# 행마다 모델이 실제 결과에 준 확률을 구하고, 그 로그를 모두 더한 것을 **로그 우도**(log-likelihood)라고 합니다. 요약표의 `Log-Likelihood`이고 속성으로는 `llf`입니다. 여기에 −2를 곱한 **잔차 이탈도**(residual deviance)는 선형 회귀의 오차 제곱합에 해당하며, 작을수록 잘 맞은 것입니다. 지어낸 세 명으로 계산해 봅시다.

# %%
# 이탈 확률을 0.8, 0.3, 0.6으로 예측했는데 첫 고객만 이탈했습니다
log_likelihood = np.log(0.8) + np.log(1 - 0.3) + np.log(1 - 0.6)
print(f"로그 우도: {log_likelihood:.3f}, 잔차 이탈도: {-2 * log_likelihood:.3f}")

# %% exercise="logit_deviance"

# %%
print(f"통신사 모델의 잔차 이탈도: {-2 * churn_model.llf:.2f}")
print(f"절편만 있는 모델의 이탈도: {-2 * churn_model.llnull:.2f}")

# %% [markdown]
# 통신사 모델은 독립변수 셋으로 이탈도를 330.65에서 279.44로 줄였습니다.
#
# `predict`가 돌려준 확률은 임곗값과 비교해야 예측이 되고, 그 예측이 틀린 비율이 **오분류율**(error rate), 곧 1 − 정확도입니다. 적합에 쓰지 않은 200명으로 재어 봅니다. 클래스가 불균형하므로 13강에서처럼 아무것도 배우지 않은 답과 견줍니다.

# %%
risk = churn_model.predict(unseen)
outcomes = pd.crosstab(unseen["churn"], risk >= 0.5, rownames=["실제"], colnames=["이탈로 예측"])
print(outcomes)
n_wrong = outcomes.iloc[0, 1] + outcomes.iloc[1, 0]
print(f"오분류: {n_wrong}명, 오분류율 {n_wrong / 200:.3f}")
print(f"모두 남는다고 답할 때의 오분류율: {unseen['churn'].mean():.3f}")

# %%
bins = np.linspace(0, 1, 21)
plt.hist(risk[unseen["churn"] == 0], bins, alpha=0.6, label="남은 고객")
plt.hist(risk[unseen["churn"] == 1], bins, alpha=0.6, hatch="//", label="이탈한 고객")
plt.axvline(0.5, color="black", linestyle="--", label="임곗값 0.5")
plt.title("선 왼쪽의 이탈 고객과 오른쪽의 남은 고객이 오분류입니다")
plt.gca().set(xlabel="예측한 이탈 확률", ylabel="고객 수 (명)")
plt.legend()
plt.show()

# %% [markdown]
# 오분류율 0.235는 모두 남는다고 답할 때의 0.255와 별 차이가 없습니다. 이탈한 고객의 상당수가 선 왼쪽에 있기 때문입니다. 계수가 유의하다는 것과 임곗값 0.5에서 분류를 잘한다는 것은 다른 이야기입니다. 그래서 시험은 오분류율과 함께 13강의 민감도와 특이도도 묻습니다.

# %% exercise="logit_error_rate"

# %% exercise="sensitivity_at_cut"

# %% [markdown]
# ## 정리
#
# 날개 길이와 부리 두께가 같아도, 같은 종 안에서는 부리가 긴 펭귄이 더 무거웠습니다. 종을 빠뜨린 모델에서는 이 관계가 보이지 않았습니다. 계수는 언제나 함께 넣은 독립변수가 같을 때의 차이이므로, 결론을 내리기 전에 잔차 그림으로 빠뜨린 것이 없는지 살핍니다. 선형 회귀의 계수는 타깃에 더해지는 양이고, 로지스틱 회귀의 계수는 `exp`를 씌우면 오즈에 곱해지는 배수가 됩니다.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | `sm.OLS(y, X)`, `sm.Logit(y, X)` | 절편이 없습니다 | 식으로 쓰거나 `add_constant` |
# | `(model.pvalues < 0.05).sum()` | 절편까지 셉니다 | `drop("Intercept")` |
# | 유의하지 않으니 "관계가 없다" | 교란 변수나 다중공선성에 가려졌을 수 있습니다 | 잔차 그림과 VIF 확인 |
# | 번호로 된 범주를 그대로 넣기 | 크기가 있는 숫자로 읽습니다 | `C(열)` |
# | `get_dummies`의 결과를 `sm.OLS`에 넣기 | 버전에 따라 bool 열에서 오류가 납니다 | `dtype=int` |
# | `LogisticRegression()`으로 오즈비 구하기 | 규제 때문에 값이 다릅니다 | `smf.logit` |
# | `k * np.exp(계수)` | k단위의 오즈비가 아닙니다 | `np.exp(k * 계수)` |
#
# ### 시험에서는
#
# 응시자들의 공개 후기로 복원된 빅데이터분석기사 작업형 3에는 다중 회귀가 거의 매번, 로지스틱 회귀와 오즈비가 그다음으로 자주 나옵니다. 작은 문제 셋이 이어지는데, 그때마다 **어느 행으로, 어느 특성을 넣어** 적합하라는지가 바뀌곤 하니 식과 `data=`부터 확인하세요. 계수의 합에 절편을 넣는지도 문제마다 읽어야 합니다. 형식은 최신 공고를 꼭 확인하세요.
#
# 다음 강의 [[15]]에서는 AICE Associate의 마지막 두 문제인 신경망을 만듭니다. 빅데이터분석기사만 준비한다면 [[15r]]으로 가세요.
