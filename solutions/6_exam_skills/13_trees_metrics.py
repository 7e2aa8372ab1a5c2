# %% [markdown]
# 휴대전화를 해지할 고객을 예측하는 모델을 만들었더니 정확도가 87%입니다. 이 모델을 믿고, 떠날 것 같은 고객에게 할인 쿠폰을 보내도 될까요?
#
# 시험의 모델링 문제는 어떤 모델을 만들지와 함께 무엇으로 채점할지를 정해 줍니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 로지스틱 회귀, 의사결정나무, 랜덤 포레스트, 부스팅을 정해 준 설정대로 학습시킵니다.
# - 혼동 행렬, macro F1, ROC AUC, MAE, RMSE를 구하고 더 나은 모델을 고릅니다.
# - 훈련 파일과 평가용 파일에서 출발해 `result.csv`를 만듭니다.
#
# 05강의 파이프라인과 교차 검증, 06강의 인코딩을 알고 있어야 하며, 60분쯤 걸립니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from splitfirst import load, setup
from splitfirst.figures import lesson13 as figures

setup()

# %% [markdown]
# ## 1. 확률로 답하는 로지스틱 회귀
#
# 가상의 휴대전화 고객 5,000명의 표입니다. 통화 시간과 횟수, 요금제, 고객센터에 전화한 횟수로 해지 여부 `churn`을 예측합니다. 지역 열과, 통화 시간에서 그대로 계산되는 요금 열은 뺍니다. 찾아내려는 쪽인 해지를 1로 두고, 이 클래스를 **양성**(positive)이라고 부릅니다.

# %%
from sklearn.model_selection import train_test_split

phones = load("mobile_churn").drop(columns=["state", "area_code"])
phones = phones.drop(columns=[name for name in phones if name.endswith("charge")])
features = pd.get_dummies(phones.drop(columns="churn"), drop_first=True, dtype=int)
churned = (phones["churn"] == "yes").astype(int)
print(features.shape, f"해지한 비율 {churned.mean():.3f}")

phones_train, phones_valid, churn_train, churn_valid = train_test_split(
    features, churned, test_size=0.3, random_state=42, stratify=churned
)

# %% [markdown]
# **로지스틱 회귀**(logistic regression)는 이름과 달리 분류 모델입니다. 선형 회귀처럼 특성에 계수를 곱해 더한 다음, 그 점수를 S자 곡선에 넣어 확률로 바꿉니다.

# %%
figures.plot_sigmoid()

# %% [markdown]
# scikit-learn의 `LogisticRegression`에는 계수가 너무 커지지 않게 누르는 **규제**(regularization)가 기본으로 걸려 있어서, 특성의 스케일부터 맞춥니다. `predict_proba`는 클래스마다 한 열씩 확률을 돌려주고, 열의 순서는 `classes_`에 적혀 있습니다. `predict`는 그중 확률이 큰 클래스를 고릅니다.

# %%
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

phone_logistic = make_pipeline(StandardScaler(), LogisticRegression()).fit(
    phones_train, churn_train
)
print("클래스:", phone_logistic.classes_)
print(phone_logistic.predict_proba(phones_valid.head(3)).round(3))
linear_guess = phone_logistic.predict(phones_valid)
print("예측:", linear_guess[:3], f"정확도 {accuracy_score(churn_valid, linear_guess):.3f}")

# %% [markdown]
# `accuracy_score` 같은 지표 함수는 모두 `sklearn.metrics`에 있고, 언제나 **실제 값을 먼저, 예측을 나중에** 받습니다. 다음 문제에서는 00b강의 `KNeighborsClassifier`도 함께 씁니다.

# %% exercise="logistic_and_knn"

# %% [markdown]
# ## 2. 정확도가 감추는 것
#
# 머리말의 87%가 이 로지스틱 회귀입니다. 좋은 점수인지 알려면 견줄 상대가 있어야 합니다.

# %% exercise="predict_always_stay"

# %%
from sklearn.metrics import confusion_matrix

always_stay = np.zeros(len(churn_valid), dtype=int)
print(f"모두 유지라고 답할 때의 정확도: {accuracy_score(churn_valid, always_stay):.3f}")
cells = confusion_matrix(churn_valid, linear_guess)
print(cells)
figures.plot_confusion(cells)

# %% [markdown]
# 아무것도 배우지 않은 답이 0.859입니다. 한 클래스가 훨씬 많은 **클래스 불균형**(class imbalance)에서는 정확도가 높아도 드문 클래스를 거의 못 찾을 수 있습니다. 무엇을 틀렸는지는 실제 값(행)과 예측(열)의 조합마다 센 위의 **혼동 행렬**(confusion matrix)에 나옵니다.
#
# 네 칸은 예측이 맞았는지(True, False)와 무엇이라고 예측했는지(Positive, Negative)로 이름을 붙입니다. 찾아낸 해지가 **TP**(참 양성), 헛짚은 것이 **FP**(거짓 양성), 놓친 것이 **FN**(거짓 음성), 맞게 넘긴 것이 **TN**(참 음성)입니다. 해지한 212명 가운데 TP는 38명뿐입니다.
#
# | 지표 | 뜻 | 식 |
# |:--|:--|:--|
# | **재현율**(recall), **민감도**(sensitivity) | 실제 양성 가운데 찾아낸 비율 | TP / (TP + FN) = 38 / (38 + 174) |
# | **정밀도**(precision) | 양성이라고 예측한 것 가운데 맞은 비율 | TP / (TP + FP) = 38 / (38 + 20) |
# | **특이도**(specificity) | 실제 음성 가운데 맞게 넘긴 비율 | TN / (TN + FP) = 1268 / (1268 + 20) |
#
# **F1**은 정밀도와 재현율의 조화평균, 곧 2 × 정밀도 × 재현율 / (정밀도 + 재현율)이어서 어느 하나만 낮아도 낮아집니다. 네 칸에서 직접 구해 봅시다.

# %%
(tn, fp), (fn, tp) = cells
found, right = tp / (tp + fn), tp / (tp + fp)
print(f"민감도 {found:.3f}, 정밀도 {right:.3f}, 특이도 {tn / (tn + fp):.3f}")
print(f"F1 {2 * right * found / (right + found):.3f}")

# %% [markdown]
# 함수로는 `recall_score`, `precision_score`, `f1_score`입니다. 민감도는 재현율의 다른 이름일 뿐이고, 특이도는 `pos_label=0`을 준 재현율입니다. 두 인자의 순서를 바꾸면 오류 없이 재현율 자리에 정밀도가 나옵니다.

# %% exercise="confusion_and_scores"

# %% [markdown]
# F1은 클래스마다 하나씩 구할 수 있습니다. 그것을 클래스의 크기와 상관없이 똑같이 평균한 값이 **macro F1**이고, 클래스가 셋 이상인 문제에서 특히 자주 씁니다. `average=None`을 주면 평균하기 전의 값이 클래스 이름의 순서(숫자는 작은 것부터, 글자는 알파벳순)로 나옵니다.

# %%
from sklearn.metrics import f1_score

print("클래스별 F1:", f1_score(churn_valid, linear_guess, average=None).round(3))
for average in ["macro", "weighted"]:
    print(f"{average}: {f1_score(churn_valid, linear_guess, average=average):.3f}")
print(f"모두 유지라고 답할 때의 macro: {f1_score(churn_valid, always_stay, average='macro'):.3f}")

# %% [markdown]
# 행의 수로 가중한 `"weighted"`는 정확도처럼 많은 쪽 클래스에 끌려갑니다. macro F1은 0.605로, 해지 고객을 놓친 만큼 제대로 깎였습니다. `classification_report`는 클래스별 지표를 표로 보여 줍니다.

# %% exercise="macro_f1_of_grades"

# %% [markdown]
# ## 3. 임곗값과 ROC AUC
#
# `predict`는 확률을 0.5에서 자릅니다. 이 선을 **임곗값**(threshold)이라고 하는데, 꼭 0.5일 까닭은 없습니다. 쿠폰이 싸다면 조금만 의심스러워도 보내는 편이 낫습니다. 불균형을 다루는 또 다른 방법으로, 학습할 때 드문 클래스의 행에 그만큼 큰 비중을 주는 `class_weight="balanced"`도 함께 봅니다.

# %%
from sklearn.metrics import precision_score, recall_score

chance = phone_logistic.predict_proba(phones_valid)[:, 1]  # 모든 행에서 클래스 1의 열
for line in [0.5, 0.3, 0.1]:
    flagged = chance >= line
    found, right = recall_score(churn_valid, flagged), precision_score(churn_valid, flagged)
    print(f"임곗값 {line}: 재현율 {found:.2f}, 정밀도 {right:.2f}")

balanced = make_pipeline(StandardScaler(), LogisticRegression(class_weight="balanced"))
flagged = balanced.fit(phones_train, churn_train).predict(phones_valid)
found, right = recall_score(churn_valid, flagged), precision_score(churn_valid, flagged)
print(f"balanced: 재현율 {found:.2f}, 정밀도 {right:.2f}")

# %% [markdown]
# 임곗값을 낮추면 FN이 줄어드는 대신 FP가 늘어납니다. `class_weight`도 재현율을 얻고 정밀도를 내주기는 마찬가지여서, 여기서는 임곗값을 낮춘 것과 효과가 비슷합니다. 어디서 자를지는 두 실수의 비용을 따져 검증 데이터에서 정합니다.
#
# 임곗값을 1에서 0까지 내리며 민감도를 세로축에, 유지한 고객 가운데 FP의 비율(1 − 특이도)을 가로축에 그린 것이 **ROC 곡선**이고, 그 아래의 넓이가 **AUC**입니다. 해지한 고객과 유지한 고객을 한 명씩 뽑았을 때 해지한 쪽에 더 높은 확률을 줄 가능성과 같아서, 완벽하면 1이고 아무렇게나 찍으면 0.5입니다. 임곗값 세 개의 점을 직접 구해, 모든 임곗값의 점을 구해 주는 `roc_curve`의 곡선 위에 찍어 봅시다.

# %%
from sklearn.metrics import roc_auc_score, roc_curve

fig, ax = plt.subplots(figsize=(5.4, 4.2))
for name, score, dashes in [("확률", chance, "-"), ("0과 1로 자른 예측", linear_guess, "--")]:
    fpr, tpr, _ = roc_curve(churn_valid, score)  # 1 − 특이도, 민감도, 임곗값
    ax.plot(fpr, tpr, dashes, label=name)
for line in [0.5, 0.3, 0.1]:
    tn, fp, fn, tp = confusion_matrix(churn_valid, chance >= line).ravel()
    point = fp / (fp + tn), tp / (tp + fn)
    ax.plot(*point, "o", color="black")
    ax.annotate(str(line), point, xytext=(6, -11), textcoords="offset points")
ax.plot([0, 1], [0, 1], ":", color="gray", label="아무렇게나 찍을 때")
ax.set(
    title="임곗값 하나가 ROC 곡선의 점 하나입니다", xlabel="1 − 특이도", ylabel="민감도 (재현율)"
)
ax.legend(loc="lower right")
plt.show()

print(f"클래스 1의 확률: {roc_auc_score(churn_valid, chance):.3f}")
print(f"0과 1로 자른 예측: {roc_auc_score(churn_valid, linear_guess):.3f}")
print(f"클래스 0의 확률: {roc_auc_score(churn_valid, 1 - chance):.3f}")

# %% [markdown]
# 모델은 하나인데 점수가 셋입니다. 0과 1로 자른 예측을 넣으면 곡선이 점 하나를 지나는 꺾은선으로 주저앉아 0.826이 0.582가 됩니다. 반대쪽 클래스의 확률을 넣으면 줄을 거꾸로 세워 0.174가 됩니다. **AUC에는 양성의 확률을, 정확도와 F1에는 `predict`의 결과를 넣습니다.**

# %% exercise="repair_auc"

# %% [markdown]
# ## 4. 나무 한 그루에서 숲으로
#
# 지표를 갖추었으니 더 나은 모델을 찾아봅시다. **의사결정나무**(decision tree)는 스무고개를 합니다. 행을 둘로 갈랐을 때 양쪽이 가장 한 클래스로 쏠리는 질문을 고르고, 갈라진 쪽마다 같은 일을 되풀이합니다. 클래스가 섞인 정도는 1에서 클래스별 비율의 제곱을 모두 뺀 **지니 불순도**(Gini impurity)로 잽니다. 한 클래스뿐이면 0이고 두 클래스가 반반이면 0.5이며, 나무는 이 값을 가장 많이 줄이는 질문을 고릅니다. 아래 그림의 상자 하나를 **노드**(node), 더 갈라지지 않는 맨 끝의 노드를 **잎**(leaf)이라고 합니다.

# %%
from sklearn.tree import DecisionTreeClassifier

small_tree = DecisionTreeClassifier(max_depth=2, random_state=42).fit(phones_train, churn_train)
gini = 1 - (churn_train.value_counts(normalize=True) ** 2).sum()
print(f"맨 위 노드의 지니 불순도: 식으로 {gini:.3f}, 나무에서 {small_tree.tree_.impurity[0]:.3f}")
figures.plot_questions(small_tree)

# %% [markdown]
# `samples`는 그 노드에 온 훈련 행의 수이고 `value`는 그 가운데 유지와 해지의 수입니다. 새 고객은 질문을 따라 내려가 도착한 잎의 다수결로 예측합니다. 질문이 "이 값 이하인가"뿐이므로 **트리 모델에는 스케일링이 필요 없습니다.**
#
# 질문을 몇 번까지 이어 갈지는 `max_depth`가 정합니다. `min_samples_split`은 행이 그 수보다 적은 노드를 더 나누지 못하게 합니다. 깊이를 늘려 가며 점수를 봅시다.

# %%
by_depth = pd.DataFrame(columns=["훈련", "검증"], dtype=float)
for limit in range(2, 21, 2):
    one_tree = DecisionTreeClassifier(max_depth=limit, random_state=42).fit(
        phones_train, churn_train
    )
    on_train = f1_score(churn_train, one_tree.predict(phones_train), average="macro")
    by_depth.loc[limit] = (
        on_train,
        f1_score(churn_valid, one_tree.predict(phones_valid), average="macro"),
    )
print(f"검증 점수는 깊이 {by_depth['검증'].idxmax()}에서 {by_depth['검증'].max():.3f}")
figures.plot_depths(by_depth)

# %% [markdown]
# 훈련 점수는 1을 향해 오르지만 검증 점수는 도중에 꺾입니다. 잎에 몇 명 남지 않을 때까지 나누면 우연까지 외우는 **과적합**(overfitting)이 일어나기 때문입니다.
#
# 여러 모델의 답을 모으는 방법을 **앙상블**(ensemble)이라고 합니다. 훈련 행을 중복을 허락해 같은 수만큼 다시 뽑는 것이 **부트스트랩**(bootstrap)이고, 그렇게 뽑은 표본마다 모델을 하나씩 학습시켜 답을 평균하는 앙상블이 **배깅**(bagging)입니다. **랜덤 포레스트**(random forest)는 나무를 배깅하면서 질문마다 후보 특성도 일부만 보여 주어, 서로 다른 나무를 `n_estimators`그루 키운 뒤 확률을 평균합니다. 나무마다 외운 우연이 달라서 평균하면 상당 부분 상쇄됩니다.

# %%
from sklearn.ensemble import RandomForestClassifier

woods = RandomForestClassifier(n_estimators=100, random_state=42).fit(phones_train, churn_train)
woods_f1 = f1_score(churn_valid, woods.predict(phones_valid), average="macro")
print(f"끝까지 키운 숲의 macro F1: {woods_f1:.3f}")

# %% [markdown]
# 깊이를 제한하지 않았는데도 0.887로, 깊이를 가장 잘 고른 나무 한 그루의 0.884와 비슷합니다. 한 번 나눈 검증 데이터로 우열을 가리기에는 작은 차이이고, 나무의 점수는 검증 데이터를 보며 고른 최댓값이라 조금 후합니다. 숲은 고르는 수고 없이 기본 설정으로도 잘 맞아서 시험에서 가장 먼저 꺼내 볼 모델입니다.

# %% exercise="tree_and_forest"

# %% [markdown]
# 학습한 트리 모델은 어느 특성의 질문이 훈련 데이터의 지니 불순도를 얼마나 줄였는지를 `feature_importances_`에 적어 둡니다. 이를 **특성 중요도**(feature importance)라고 하고, 모두 더하면 1입니다. 이름 없는 배열이므로 열 이름을 붙여서 봅니다. `plot.barh`는 Series를 가로 막대로 그립니다.

# %%
importances = pd.Series(woods.feature_importances_, index=phones_train.columns)
fig, ax = plt.subplots(figsize=(6.8, 4.0))
importances.plot.barh(ax=ax)
ax.set(title="특성 중요도 (정렬하지 않으면 첫 열이 맨 아래)", xlabel="중요도", ylabel="특성")
plt.show()

# %% [markdown]
# 낮 통화 시간과 고객센터에 전화한 횟수의 막대가 가장 깁니다. 앞의 작은 나무도 이 둘을 물었습니다. 다만 중요도는 모델이 그 열을 얼마나 썼는지일 뿐, 해지를 늘리는지 줄이는지나 해지의 원인인지는 말해 주지 않습니다.

# %% exercise="draw_top_importances"

# %% [markdown]
# 이 중요도에는 치우침이 있습니다. 값의 종류가 많은 열은 자를 자리도 많아서, 훈련 데이터의 우연을 외우는 데 자주 쓰입니다. 해지와 아무 상관 없는 난수 열 `noise`를 넣어 확인해 봅시다. 견줄 상대는 **순열 중요도**(permutation importance)입니다. 검증 데이터에서 한 열의 값만 뒤섞었을 때 점수가 얼마나 떨어지는지를 잽니다.

# %%
from sklearn.inspection import permutation_importance

rng = np.random.default_rng(0)
noisy_train = phones_train.assign(noise=rng.normal(size=len(phones_train)))
noisy_valid = phones_valid.assign(noise=rng.normal(size=len(phones_valid)))
noisy_woods = RandomForestClassifier(random_state=42).fit(noisy_train, churn_train)
shuffled = permutation_importance(
    noisy_woods, noisy_valid, churn_valid, scoring="f1_macro", n_repeats=3, random_state=42
)
both_ways = pd.DataFrame(
    {"불순도 중요도": noisy_woods.feature_importances_, "순열 중요도": shuffled.importances_mean},
    index=noisy_train.columns,
)
both_ways.sort_values("불순도 중요도", ascending=False).round(3)

# %% [markdown]
# 불순도로 재면 `noise`가 0.048로 표의 한가운데에 올라 진짜 열 여럿을 앞섭니다. 값이 둘뿐인 `voice_mail_plan_yes`는 꼴찌입니다. 순열 중요도로 재면 `noise`는 0 근처로 내려가고, `voice_mail_plan_yes`는 0.027로 쓸모가 드러납니다. 시험이 묻는 것은 대개 `feature_importances_`이지만, 그 순위로 열을 버리기 전에는 순열 중요도로 확인하세요. 순열 중요도도 서로 닮은 열이 있으면 하나를 섞어도 다른 하나가 대신하므로 낮게 나올 수 있습니다.
#
# 깊이 같은 하이퍼파라미터는 후보마다 훈련 데이터 안에서 교차 검증해 고릅니다. `scoring`을 주지 않으면 정확도로 재니, 문제의 지표에 맞추어 `"f1_macro"`나 `"roc_auc"`를 줍니다.

# %%
from sklearn.model_selection import cross_val_score

for limit in [3, 10]:
    small_woods = RandomForestClassifier(n_estimators=20, max_depth=limit, random_state=42)
    areas = cross_val_score(small_woods, phones_train, churn_train, cv=5, scoring="roc_auc")
    print(f"깊이 {limit}: 교차 검증 AUC {areas.mean():.3f}")

# %% [markdown]
# 인자가 여럿이면 후보의 모든 조합을 이렇게 재야 합니다. 이 **그리드 탐색**(grid search)은 `GridSearchCV(모델, {"인자의 이름": 후보의 리스트, ...}, cv=..., scoring=...)`가 해 줍니다. `fit`하고 나면 가장 좋은 조합이 `best_params_`에, 그 교차 검증 점수가 `best_score_`에 남고, 그 조합으로 다시 학습해 두므로 바로 `predict`할 수 있습니다.

# %% exercise="search_tree_settings"

# %% [markdown]
# ## 5. 회귀의 지표와 부스팅
#
# 트리 모델은 이름의 `Classifier`를 `Regressor`로 바꾸면 회귀 모델이 되어, 잎에 모인 타깃의 평균으로 답합니다. 회귀는 **MAE**(오차의 절댓값의 평균)나 **RMSE**(오차를 제곱해 평균한 값의 제곱근)로 채점합니다. 둘은 순위를 다르게 매기기도 합니다. 늘 3씩 틀리는 모델과 한 번만 10을 틀리는 모델을 지어내어 견주어 봅시다.

# %%
from sklearn.metrics import mean_absolute_error, mean_squared_error, r2_score

actual = [10, 20, 30, 40]
for name, guess in [("늘 3씩", [13, 17, 33, 37]), ("한 번에 10", [10, 20, 30, 50])]:
    mae, mse = mean_absolute_error(actual, guess), mean_squared_error(actual, guess)
    print(f"{name}: MAE {mae:.1f}, RMSE {mse**0.5:.1f}, R² {r2_score(actual, guess):.3f}")

# %% [markdown]
# MAE로는 둘째가, 큰 실수를 더 무겁게 치는 RMSE로는 첫째가 낫습니다. 그러니 "더 나은 모델"은 문제가 정한 지표로 고릅니다. **오차는 작을수록 좋고**, 평균으로만 답할 때보다 제곱 오차를 얼마나 줄였는지를 뜻하는 결정계수 R²는 클수록 좋습니다. RMSE를 구하는 전용 함수는 버전에 따라 없기도 하니 시험장에서는 위처럼 MSE에 `** 0.5`를 하세요.

# %% exercise="name_better_model"

# %% [markdown]
# 숲이 나무를 따로따로 키워 평균한다면, **그레이디언트 부스팅**(gradient boosting)은 얕은 나무를 차례로 더해 갑니다. 새 나무는 지금까지의 예측이 남긴 오차를 배웁니다. 그 답을 얼마만큼 반영할지가 **학습률**(`learning_rate`)이고, 학습률이 작을수록 나무가 많이 필요합니다. 나무의 수는 숲에서와 같은 인자로 정합니다.

# %%
figures.plot_boosting_steps()

# %% exercise="boost_room_prices"

# %% [markdown]
# 해지 예측에는 분류용 부스팅을 써서 앞의 두 모델과 견줍니다.

# %%
from sklearn.ensemble import GradientBoostingClassifier

boosting = GradientBoostingClassifier(n_estimators=100, learning_rate=0.1, random_state=42)
boosting.fit(phones_train, churn_train)


def report(name, fitted):
    guess, chance = fitted.predict(phones_valid), fitted.predict_proba(phones_valid)[:, 1]
    right, found = accuracy_score(churn_valid, guess), recall_score(churn_valid, guess)
    area = roc_auc_score(churn_valid, chance)
    precise = precision_score(churn_valid, guess)
    print(f"{name}: 정확도 {right:.3f}, 재현율 {found:.3f}, 정밀도 {precise:.3f}, AUC {area:.2f}")


report("로지스틱 회귀", phone_logistic)
report("랜덤 포레스트", woods)
report("그레이디언트 부스팅", boosting)

# %% [markdown]
# 로지스틱 회귀를 부스팅으로 바꾸니 정확도는 0.871에서 0.956으로, 재현율은 0.179에서 0.774로 올랐습니다. 재현율만이라면 임곗값을 낮추어도 올릴 수 있었지만, 이번에는 정밀도와 AUC도 함께 올랐으니 모델이 실제로 나아진 것입니다. 숲과 부스팅의 차이는 한 번 나눈 검증 데이터로 순위를 매기기에는 작습니다.
#
# **LightGBM**과 **XGBoost**는 큰 표에서 훨씬 빠른 부스팅 라이브러리이고, 쓰는 법은 scikit-learn과 같습니다. 회귀에는 `LGBMRegressor`와 `XGBRegressor`를 쓰고, XGBoost의 분류 타깃은 0, 1, 2 같은 정수여야 합니다. 둘 다 **선택 설치**여서 없어도 연습문제를 푸는 데는 지장이 없습니다.

# %% tags=["nbval-ignore-output"]
try:
    from lightgbm import LGBMClassifier
except (ImportError, OSError):
    print("LightGBM을 불러올 수 없어 건너뜁니다. 설치하려면: python run.py deep")
else:
    light = LGBMClassifier(n_estimators=100, random_state=42, verbose=-1)  # 진행 기록을 끕니다
    report("LightGBM", light.fit(phones_train, churn_train))

# %% tags=["nbval-ignore-output"]
try:
    from xgboost import XGBClassifier
except (ImportError, ValueError):
    print("XGBoost를 불러올 수 없어 건너뜁니다. 설치하려면: python run.py deep")
else:
    extreme = XGBClassifier(n_estimators=100, max_depth=3, learning_rate=0.1, random_state=42)
    report("XGBoost", extreme.fit(phones_train, churn_train))

# %% [markdown]
# ## 6. 두 파일에서 result.csv까지
#
# 빅데이터분석기사 작업형 2는 타깃이 있는 훈련 파일과 타깃이 없는 평가용 파일을 주고, 예측을 `result.csv`로 내게 합니다. 고객 표를 둘로 잘라 그 상황을 만들고, 다섯 단계로 풀어 보겠습니다.

# %%
train_file = phones.iloc[:4000]
test_file = phones.iloc[4000:].drop(columns="churn")

# ① 훈련 파일에서 배운 값으로 채우고, 열을 훈련 파일에 맞춥니다
fills = train_file.median(numeric_only=True)
known_X = pd.get_dummies(train_file.drop(columns="churn").fillna(fills))
new_X = pd.get_dummies(test_file.fillna(fills)).reindex(columns=known_X.columns, fill_value=0)
known_y = train_file["churn"]

# %% [markdown]
# 이 표에는 결측치가 없지만 시험에서 받는 파일에는 있을 수 있고, 예전 scikit-learn의 랜덤 포레스트는 결측치를 받지 못합니다. 범주형 열의 결측치는 `get_dummies`가 모두 0인 행으로 만들어 줍니다.
#
# 평가용 파일에는 정답이 없으니 점수는 훈련 파일의 일부를 떼어 가늠합니다. 엄밀히는 중앙값도 떼고 난 뒤에 구해야 하므로, 배우는 단계가 많아지면 05강처럼 파이프라인에 넣으세요.

# %%
# ② 문제의 지표로 검증합니다
fit_X, check_X, fit_y, check_y = train_test_split(
    known_X, known_y, random_state=0, stratify=known_y
)
final = RandomForestClassifier(random_state=0).fit(fit_X, fit_y)
print(f"검증 macro F1: {f1_score(check_y, final.predict(check_X), average='macro'):.3f}")

final.fit(known_X, known_y)  # ③ 훈련 파일 전체로 다시 학습합니다
answer_table = pd.DataFrame({"pred": final.predict(new_X)})  # ④ 지표가 F1이므로 클래스를 냅니다
print(answer_table.shape, len(test_file), final.classes_)
print(answer_table.head(3).to_csv(index=False, lineterminator="\n"))  # ⑤ 저장될 모양입니다

# %% [markdown]
# ⑤에서 `to_csv("result.csv", index=False)`처럼 이름을 주면 파일로 저장됩니다. 저장한 뒤에는 `pd.read_csv`로 다시 읽어 **열은 `pred` 하나인지, 행 수는 평가용 파일과 같은지** 확인하세요.
#
# scikit-learn의 분류 모델은 글자로 된 타깃을 그대로 받아 글자로 답합니다. 타깃을 `LabelEncoder`로 바꾸어 학습했다면 예측을 `inverse_transform`으로 되돌려야 합니다. 지표가 AUC라면 ④에서 확률을 내는데, `classes_`가 알파벳순이라서 문제가 묻는 클래스가 늘 둘째 열인 것은 아닙니다.

# %% exercise="repair_result_table"

# %% exercise="loan_result_csv"

# %% [markdown]
# ## 정리
#
# 머리말의 모델은 정확도가 87%였지만 해지할 고객을 다섯에 하나도 찾지 못했습니다. 점수는 아무것도 배우지 않은 답과 견주고, 문제가 정한 지표에 맞는 예측을 넣어야 뜻이 있습니다.
#
# | 지표 | 넣는 예측 | 좋은 쪽 | `scoring`의 이름 |
# |:--|:--|:--|:--|
# | 정확도 | `predict` | 큰 쪽 | `"accuracy"` |
# | macro F1 | `predict` | 큰 쪽 | `"f1_macro"` |
# | ROC AUC | `predict_proba`의 양성 열 | 큰 쪽 | `"roc_auc"` |
# | MAE | `predict` | 작은 쪽 | `"neg_mean_absolute_error"` |
# | RMSE | `predict` | 작은 쪽 | `"neg_root_mean_squared_error"` |
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | `recall_score(pred, y)` | 정밀도가 나옵니다 | 실제 값을 먼저 |
# | `roc_auc_score(y, model.predict(X))` | 대개 점수가 낮아집니다 | `predict_proba`의 양성 열 |
# | 언제나 `[:, 1]` | 반대 클래스의 확률일 수 있습니다 | `classes_` 확인 |
# | 중요도만 정렬하기 | 이름과 짝이 어긋납니다 | 이름을 붙인 뒤 정렬 |
# | `feature_importances_`만 보고 열 버리기 | 값의 종류가 적은 열을 얕봅니다 | 순열 중요도로 확인 |
# | `test.dropna()` | 예측이 모자랍니다 | 훈련 파일의 값으로 채우기 |
# | `to_csv("result.csv")` | 인덱스 열이 끼어듭니다 | `index=False` |
#
# ### 시험에서는
#
# AICE Associate의 예제 문제는 의사결정나무와 랜덤 포레스트를 정해 준 `max_depth`, `min_samples_split`, `random_state`로 학습시키고, 중요도 상위 10개를 그린 뒤, MAE나 정확도로 더 나은 모델의 이름을 묻습니다. 적혀 있지 않은 인자는 넣지 마세요. 빅데이터분석기사 작업형 2의 지표로는 macro F1과 RMSE가 자주 나왔고, 한 번의 실행이 1분으로 제한되므로 큰 그리드 탐색보다 기본 설정의 랜덤 포레스트로 파일부터 만들어 두는 편이 안전합니다. 모두 응시자들의 공개 후기에 따른 것이므로 최신 공고를 꼭 확인하세요.
#
# 다음 강의 [[14]]에서는 데이터에서 본 차이가 우연인지를 묻습니다. AICE Associate만 준비한다면 [[15]]으로 가세요.
