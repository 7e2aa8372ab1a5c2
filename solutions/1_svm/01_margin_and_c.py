# %% [markdown]
# 부리만 재어 보고 펭귄의 종을 가려내려 합니다. 잰 값을 종이에 점으로 찍고 두 종 사이에 선을 그으면 될 것 같은데, 그을 수 있는 선이 한둘이 아닙니다. 내일 만날 펭귄까지 잘 맞히려면 그 가운데 어느 선을 골라야 할까요?
#
# **서포트 벡터 머신**(support vector machine, SVM)은 이 질문에 그림 한 장으로 답하는 모델입니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - SVM이 경계를 고르는 기준을 그림으로 설명합니다.
# - `C`를 바꾸면 경계가 어떻게 달라질지 예상하고, 검증 데이터로 `C`를 고릅니다.
# - 열마다 숫자의 크기가 달라서 망가진 SVM을 알아보고 고칩니다.
#
# [[00b]]의 배열과 `fit`, `predict`, `score`를 알고 있어야 하며, 6절까지 50분쯤 걸립니다. 수식은 모두 **7절(선택)** 한곳에 모았습니다. 7절을 건너뛰어도 복습과 뒤의 강의를 따라가는 데 지장이 없습니다. 표를 나누고 다듬는 법은 뒤에서 배우므로, 이번에는 준비해 둔 표를 받아 씁니다.

# %%
import numpy as np
import pandas as pd

from splitfirst import load, setup
from splitfirst.exercises import lesson01 as tables  # 준비해 둔 표
from splitfirst.figures.lesson01 import (
    c_slider,
    plot_accuracies,
    plot_bills,
    plot_least_squares,
    plot_margins,
    plot_regions,
    plot_spreads,
    plot_three_lines,
)

setup()

# %% [markdown]
# ## 1. 선 하나로 가르기
#
# 펭귄은 잠시 미루고, 눈으로 따라갈 수 있게 지어낸 점 여덟 개로 시작합니다. 점마다 특성이 $x_1$, $x_2$ 두 개이고, 맞혀야 할 무리인 **클래스**(class)는 0 아니면 1입니다.

# %%
dots = np.array([[0, 2], [1, 1], [1, 3], [3, 1], [4, 4], [4, 6], [6, 4], [6, 6]])
dot_classes = np.array([0, 0, 0, 0, 1, 1, 1, 1])
plot_three_lines(dots, dot_classes)

# %% [markdown]
# 이렇게 클래스를 가르는 선을 **결정 경계**(decision boundary)라고 합니다. 특성이 셋이면 경계는 공간을 둘로 가르는 평면이 되고, 넷부터는 그릴 수 없지만 하는 일은 같습니다. 이런 곧은 경계를 통틀어 **초평면**(hyperplane)이라고 합니다.
#
# ## 2. 가장 넓은 도로
#
# 그림의 세 직선은 여덟 점에서는 모두 만점입니다. 그러나 (가)와 (다)는 점 바로 옆을 스쳐 가서, 새 점이 조금만 비껴 찍혀도 틀립니다. 양쪽으로 여유가 가장 큰 것은 (나)입니다.
#
# 경계를 중앙선 삼아 점에 닿을 때까지 도로를 넓힌다고 생각해 보세요. 이 도로가 **마진**(margin)이고, SVM은 **마진이 가장 넓어지는 경계**를 고릅니다. scikit-learn의 분류용 SVM은 `SVC`입니다. **선형 커널**(`kernel="linear"`)은 곧은 경계를 그으라는 뜻이고, `C=1000`은 일단 "도로 안에 점을 들이지 말라"로 읽어 두세요.

# %%
from sklearn.svm import SVC

dot_svm = SVC(kernel="linear", C=1000).fit(dots, dot_classes)
print("(2, 2)와 (5, 3)의 예측:", dot_svm.predict([[2, 2], [5, 3]]))
plot_margins("SVM이 찾은 가장 넓은 도로", {"": (dot_svm, dots)}, dot_classes)

# %% [markdown]
# SVM이 찾은 경계는 (나)입니다. 동그라미를 친 세 점은 도로의 가장자리에 닿아 도로가 더 넓어지지 못하게 받치고 있습니다. 이런 점을 **서포트 벡터**(support vector)라고 합니다. 학습을 마친 모델은 그 좌표를 배열로 적어 둡니다.

# %%
dot_svm.support_vectors_

# %% exercise="count_support_vectors"

# %% exercise="predict_far_point_moved"

# %% [markdown]
# 직접 옮겨 봅니다. 견주어 볼 수 있게 서포트 벡터인 (4, 4)를 옮긴 경우도 함께 학습시킵니다.

# %%
far_moved, near_moved = dots.copy(), dots.copy()
far_moved[7] = [12, 6]  # (6, 6)을 옮깁니다
near_moved[4] = [3, 3]  # (4, 4)를 옮깁니다

far_svm = SVC(kernel="linear", C=1000).fit(far_moved, dot_classes)
near_svm = SVC(kernel="linear", C=1000).fit(near_moved, dot_classes)
plot_margins(
    "경계를 움직이는 것은 서포트 벡터뿐입니다",
    {"(6, 6) → (12, 6)": (far_svm, far_moved), "(4, 4) → (3, 3)": (near_svm, near_moved)},
    dot_classes,
)

# %% [markdown]
# 먼 점은 6칸을 옮겨도 경계와 도로가 그대로인데, 서포트 벡터는 대각선으로 한 칸만 옮겨도 도로가 좁아집니다. 서포트 벡터가 아닌 점은 아예 지우고 학습해도 같은 경계가 나옵니다.
#
# 선형 회귀도 직선을 찾지만 기준이 다릅니다. 선형 회귀의 **최소제곱법**(least squares)은 **모든 점**의 오차를 제곱해 더한 값을 가장 작게 합니다. 클래스 0과 1을 숫자로 보고 회귀한 다음, 예측값이 0.5인 곳을 경계로 삼아 같은 실험을 해 보겠습니다.

# %%
from sklearn.linear_model import LinearRegression

line_before = LinearRegression().fit(dots, dot_classes)
line_after = LinearRegression().fit(far_moved, dot_classes)
plot_least_squares(line_before, line_after, dots, far_moved, dot_classes)

# %% [markdown]
# 이미 넉넉히 맞힌 점 하나가 더 멀어졌을 뿐인데 경계의 기울기가 크게 바뀌었습니다. 최소제곱법은 예측값이 1을 훌쩍 넘는 것도 오차로 치기 때문입니다. SVM은 도로 바깥의 제자리에 있는 점에는 관심이 없습니다.
#
# ## 3. 침범에 매기는 값, C
#
# 이제 남극 파머 기지 근처에서 잰 진짜 펭귄입니다. 아델리펭귄(Adelie)과 턱끈펭귄(Chinstrap)의 부리 길이와 두께를 씁니다. 두 열은 평균이 0, 표준편차가 1이 되도록 **표준화**(standardization)해 두었습니다. 그 까닭은 6절에서 봅니다.

# %%
bills, species = tables.two_species()
print("펭귄 수:", len(bills))
plot_bills(bills, species)

# %% [markdown]
# 219마리를 찍어 보니 두 종이 가운데에서 섞여 있습니다. 점을 하나도 들이지 않는 도로, 곧 **하드 마진**(hard margin)은 낼 수가 없습니다. 그래서 실제 SVM은 **소프트 마진**(soft margin)을 씁니다. 점이 제 쪽 가장자리를 넘어오는 것을 허용하되, 깊이 넘어온 만큼 벌점, 곧 **페널티**(penalty)를 매기는 방식입니다.
#
# 모델은 도로를 넓히고도 싶고 페널티를 덜 내고도 싶습니다. `C`는 둘 사이의 저울추로, **침범에 매기는 페널티의 크기**입니다. 이제는 가장자리에 닿은 점뿐 아니라 가장자리를 넘어온 점도 모두 서포트 벡터가 됩니다.

# %% exercise="predict_larger_c"

# %% [markdown]
# 슬라이더를 양쪽 끝까지 움직여 예상과 맞는지 보세요. 슬라이더가 보이지 않으면 아래 셀을 다시 실행하면 됩니다.

# %%
c_slider(bills, species)

# %% [markdown]
# 슬라이더의 왼쪽 끝(`C`는 0.01)에서는 폭이 2.362이고 절반이 넘는 129마리가 경계를 함께 정합니다. 오른쪽 끝(100)에서는 폭이 0.321로 줄고 단 12마리가 경계를 정합니다. **C가 작을수록 너그러워서 마진이 넓고, 클수록 엄격해서 마진이 좁습니다.** 따로 정해 주지 않으면 `C`는 1입니다.

# %% exercise="widen_margin"

# %% [markdown]
# ## 4. 직선으로 안 될 때
#
# 한 클래스가 다른 클래스를 고리처럼 둘러싸고 있으면 어떤 직선도 소용이 없습니다. 이럴 때는 두 점이 얼마나 비슷한지를 재는 방법인 **커널**(kernel)을 바꿉니다. **RBF 커널**은 거리가 가까운 점끼리 비슷하다고 보고, 가까이에 있는 서포트 벡터의 클래스를 따라 경계를 구부립니다. `SVC()`의 기본 커널이 이것입니다.
#
# 구부러지는 경계는 본 점을 통째로 외울 수도 있어서, 학습에 쓴 점으로 채점하면 실력을 알 수 없습니다. 그래서 지어낸 고리 모양의 점을 학습에 쓸 **훈련 데이터**(training set)와 모델을 견주는 데만 쓸 **검증 데이터**(validation set)로 나누어 두었습니다.

# %%
ring_train, ring_valid, side_train, side_valid = tables.noisy_rings()
straight = SVC(kernel="linear").fit(ring_train, side_train)
curved = SVC(kernel="rbf").fit(ring_train, side_train)
print("검증 데이터의 점:", len(side_valid))
print("선형 커널이 틀린 점:", (straight.predict(ring_valid) != side_valid).sum())
print("RBF 커널이 틀린 점:", (curved.predict(ring_valid) != side_valid).sum())

# %%
kernels = {"선형 커널": straight, "RBF 커널": curved}
plot_regions("커널을 바꾸면 경계가 구부러집니다", kernels, ring_train, side_train)

# %% [markdown]
# 직선은 열에 넷을 틀리지만, 안쪽 무리를 둥글게 감싼 RBF 커널은 열에 하나를 틀립니다. 직접 세지 않아도 분류 모델의 `score`가 맞힌 비율인 **정확도**(accuracy)를 알려 줍니다. 서포트 벡터 하나의 영향이 얼마나 멀리 미치는지는 `gamma` 인자가 정하는데, 이 강의에서는 기본값으로 둡니다.

# %% exercise="kernel_accuracies"

# %% [markdown]
# ## 5. C는 검증 데이터로 고른다
#
# 틀리는 점이 적을수록 좋다면 `C`를 한없이 키우면 되지 않을까요? 같은 고리에서 `C`만 바꿔 봅니다.

# %%
ring_svms = {}
for penalty in [0.01, 1, 10000]:
    ring_svm = SVC(C=penalty).fit(ring_train, side_train)
    ring_svms[f"C = {penalty}"] = ring_svm  # 그림에 쓰려고 이름을 붙여 모아 둡니다
    seen, unseen = ring_svm.score(ring_train, side_train), ring_svm.score(ring_valid, side_valid)
    print(f"C={penalty}: 훈련 정확도 {seen:.3f}, 검증 정확도 {unseen:.3f}")

# %%
plot_regions("C가 너무 작을 때, 알맞을 때, 너무 클 때", ring_svms, ring_train, side_train)

# %% [markdown]
# 왼쪽은 페널티가 너무 싸서 경계를 긋지도 않고 한 클래스로만 답합니다. 훈련 데이터조차 못 맞히는 이 상태가 **과소적합**(underfitting)입니다. 오른쪽은 우연히 튄 점까지 맞히려고 경계를 비틀었습니다. 훈련 정확도는 올랐지만 검증 정확도는 떨어진 이 상태가 **과적합**(overfitting)입니다.
#
# `C`처럼 모델이 배우지 않고 사람이 정해 주는 값을 **하이퍼파라미터**(hyperparameter)라고 합니다. 알맞은 값은 데이터마다 달라서, 후보를 10배씩 벌려 놓고 검증 정확도로 고릅니다.

# %% exercise="choose_c_on_valid"

# %% [markdown]
# 후보마다의 정확도는 그림으로 보면 읽기 쉽습니다. 이번에는 부리 길이와 두께, 날개 길이, 몸무게를 모두 써서 암수를 맞히고, 훈련 정확도도 함께 그립니다.

# %%
body_train, body_valid, sex_train, sex_valid = tables.scaled_sides("sex")
penalties = [0.01, 0.1, 1, 10, 100, 1000, 10000]
svm_train, svm_valid = [], []
for penalty in penalties:
    sex_svm = SVC(C=penalty).fit(body_train, sex_train)
    svm_train.append(sex_svm.score(body_train, sex_train))
    svm_valid.append(sex_svm.score(body_valid, sex_valid))

print("훈련 정확도:", np.round(svm_train, 3))
print("검증 정확도:", np.round(svm_valid, 3))
print("검증 정확도가 가장 높은 위치:", np.argmax(svm_valid))  # 0부터 셉니다
plot_accuracies("SVM은 C가 클 때 과적합합니다", "C", penalties, svm_train, svm_valid)

# %% [markdown]
# 훈련 정확도만 보면 만점인 `C=10000`을 고르게 되지만 그 모델의 검증 정확도는 0.826입니다. 검증 정확도가 가장 높은 곳은 위치 3, 곧 `penalties[3]`인 10이고 0.934입니다. 그런데 검증 데이터는 167마리뿐입니다. 펭귄을 다르게 나누어도 10이 이길까요? `seed`를 바꾸면 다르게 나눈 표를 받습니다.

# %%
by_split = []
for state in range(20):
    part_train, part_valid, answer_train, answer_valid = tables.scaled_sides("sex", seed=state)
    fits = [SVC(C=penalty).fit(part_train, answer_train) for penalty in penalties]
    by_split.append([fit.score(part_valid, answer_valid) for fit in fits])
print("C의 후보:", penalties)
print("스무 번의 평균:", np.mean(by_split, axis=0).round(3))

# %% [markdown]
# 평균으로는 `C`가 1일 때 0.897, 10일 때 0.892로 차이가 거의 없습니다. 양 끝이 나쁘다는 결론은 그대로이지만, 10이 홀로 앞선 것과 0.934라는 점수에는 운이 섞여 있었습니다. **여러 후보 가운데 가장 잘 나온 검증 점수는 실력보다 후하기 쉽습니다.** 그래서 보고할 점수는 고르는 데 쓰지 않은 테스트 데이터로 따로 잽니다.
#
# ### KNN의 k와 견주어 보기
#
# KNN에서 이웃의 수 k도 과소적합과 과적합 사이를 오가는 하이퍼파라미터입니다. 그래서 "C는 KNN의 k와 같다"고 외우기도 하는데, 방향까지 같을까요? 같은 표로 확인해 봅니다.

# %%
from sklearn.neighbors import KNeighborsClassifier

neighbors = [1, 3, 7, 15, 31, 75, 151]
knn_train, knn_valid = [], []
for k in neighbors:
    knn = KNeighborsClassifier(n_neighbors=k).fit(body_train, sex_train)
    knn_train.append(knn.score(body_train, sex_train))
    knn_valid.append(knn.score(body_valid, sex_valid))
plot_accuracies("KNN은 k가 작을 때 과적합합니다", "k", neighbors, knn_train, knn_valid)

# %% [markdown]
# 앞의 그래프와 좌우가 뒤집혔습니다. k가 1이면 가장 가까운 한 마리가 답을 정하니 훈련 데이터를 통째로 외우고, k가 아주 크면 누구에게나 비슷한 답을 합니다. 몇 안 되는 점에 휘둘리는 쪽이 SVM에서는 큰 C, KNN에서는 작은 k입니다. **C와 k는 하는 일이 닮았지만 방향은 반대입니다.**

# %% exercise="cure_overfit_c_and_k"

# %% [markdown]
# ## 6. 열마다 숫자의 크기가 다르면
#
# 지금까지 받은 펭귄 표는 모두 표준화한 것이었습니다. 잰 그대로의 값을 넣으면 어떻게 될까요? 젠투펭귄(Gentoo)까지 세 종을 네 가지 측정값으로 가려 보겠습니다. 클래스가 셋 이상이면 `SVC`는 둘씩 짝지어 경계를 긋고 다수결로 답합니다. 특성을 넷이나 주었으니 정확도가 얼마쯤 나올지 어림해 보고 실행하세요.

# %%
raw_train, raw_valid, kind_train, kind_valid = tables.raw_sides("species")
raw_svm = SVC().fit(raw_train, kind_train)
print(f"원래 값의 검증 정확도: {raw_svm.score(raw_valid, kind_valid):.3f}")
raw_train.head(3)

# %% [markdown]
# 네 마리에 한 마리꼴로 틀립니다. 까닭은 표의 숫자에 있습니다. 부리는 몇 mm씩 다른데 몸무게는 몇백 g씩 다릅니다. SVM은 단위를 모르고 숫자로만 거리를 재기 때문에, 부리 길이 10mm의 큰 차이를 몸무게 10g의 차이와 똑같이 칩니다.
#
# 열의 값이 퍼져 있는 크기를 **스케일**(scale), 그것을 열끼리 맞추는 일을 **스케일링**(scaling)이라고 합니다. 표준화는 열마다 평균을 빼고 표준편차로 나누는 스케일링입니다. 지어낸 펭귄 세 마리로 한 단계씩 해 봅니다. 표의 `mean()`과 `std()`는 열마다 값을 하나씩 구하고, 그것을 표에서 빼거나 그것으로 나누면 이름이 같은 열끼리 계산됩니다.

# %%
trio = pd.DataFrame({"bill_mm": [35, 45, 55], "mass_g": [3000, 5000, 4000]})
print("평균:", trio.mean().to_dict(), " 표준편차:", trio.std().to_dict())
centered = trio - trio.mean()
print("평균을 빼면:", centered.to_dict("list"))
centered / trio.std()

# %% [markdown]
# 부리의 10mm와 몸무게의 1000g이 똑같이 1이 되었습니다. 새로 온 펭귄도 **이 세 마리의** 평균과 표준편차로 바꿉니다. 부리가 50mm라면 (50 − 45) ÷ 10, 곧 0.5입니다. 기준을 새로 구하면 같은 50mm가 학습할 때와 다른 숫자가 됩니다.
#
# 훈련 데이터의 평균과 표준편차를 기억해 두었다가 이 계산을 대신해 주는 도구가 **스케일러**(scaler)입니다. 여기서는 만들어 둔 것을 받아 씁니다. `transform`에 표를 넣으면 표준화한 새 표가 나옵니다.

# %%
body_scaler = tables.fitted_scaler(raw_train)
plot_spreads(raw_train, body_scaler.transform(raw_train))

# %% exercise="svm_on_scaled"

# %% [markdown]
# 세 종을 가리는 문제는 얼마나 나아질까요? 나누는 운에 기대지 않도록, 전체를 다섯 묶음으로 나누어 한 묶음씩 돌아가며 채점한 평균으로 견줍니다. 원래 값 그대로 `C`만 키운 경우도 넣었습니다. 이 방법과 코드는 [[05]]에서 배우니 지금은 결과만 보세요.

# %%
from sklearn.model_selection import cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

penguins = load("penguins").dropna(subset=raw_train.columns)
for name, svm in [
    ("원래 값", SVC()),
    ("표준화한 값", make_pipeline(StandardScaler(), SVC())),
    ("원래 값에 C=100", SVC(C=100)),
    ("원래 값에 C=10000", SVC(C=10000)),
]:
    five_scores = cross_val_score(svm, penguins[raw_train.columns], penguins["species"], cv=5)
    print(f"{name}의 평균 정확도: {five_scores.mean():.3f}")

# %% [markdown]
# 모델도 펭귄도 그대로이고 스케일만 바꿨는데 0.728이 0.982가 되었습니다. 원래 값으로도 `C`를 만 배나 키우면 가까이 따라오니, 부리의 정보가 사라진 것은 아니고 몸무게에 묻혀 있었던 것입니다. 그런 `C`를 찾아 헤매기보다 **SVM에는 먼저 스케일링을 합니다.** 빠뜨려도 오류나 경고가 나지 않으니 스스로 챙겨야 합니다. 스케일러를 직접 만드는 법과, 왜 훈련 데이터에서만 배워야 하는지는 [[04]]에서 다룹니다.

# %% exercise="repair_svm_prediction"

# %% [markdown]
# ## 7. 수식으로 보기 (선택)
#
# **여기부터 정리 앞까지는 건너뛰어도 됩니다.** 그림에서 본 경계와 마진을 숫자로 계산해 보고 싶을 때 읽으세요. 연습 세 개를 합쳐 15분쯤 걸립니다. 과제 1을 푼다면 마진의 폭을 묻는 한 문제에 이 절이 필요합니다.
#
# ### 경계의 식
#
# 1절에서 본 (나)의 식은 $0.5x_1 + 0.5x_2 - 3 = 0$입니다. 특성에 곱하는 수 $w = (0.5, 0.5)$가 **가중치**(weight), 끝에 더하는 수 $b = -3$이 **절편**(intercept)입니다. 선형 커널의 `SVC`는 이 둘을 `coef_`와 `intercept_`에 적어 둡니다. 경계가 직선이 아닌 RBF 커널에는 `coef_`가 없습니다.
#
# 식의 왼쪽에 점의 좌표를 넣은 값을 그 점의 **결정값**(decision value)이라고 부르겠습니다. 결정값은 경계 위에서 0이고, 클래스 1 쪽에서는 양수, 클래스 0 쪽에서는 음수입니다. (4, 4)라면 2 + 2 − 3 = 1입니다. 여덟 점을 열 하나씩 계산해 보고, 모델의 `decision_function`과 견줍니다.

# %%
print("w:", dot_svm.coef_[0].round(2), " b:", dot_svm.intercept_[0].round(2))
print("직접 계산:", 0.5 * dots[:, 0] + 0.5 * dots[:, 1] - 3)
print("모델의 값:", dot_svm.decision_function(dots).round(1))
print("@의 예:", np.array([[1, 2], [3, 4]]) @ np.array([10, 1]))

# %% [markdown]
# 특성이 많으면 열마다 적기 번거롭습니다. 마지막 줄처럼 NumPy의 `@`는 행마다 가중치를 곱해서 더해 줍니다. 1 × 10 + 2 × 1이 12입니다.
#
# 서포트 벡터 세 개의 결정값이 −1, −1, 1인 것은 우연이 아닙니다. SVM은 **가장자리의 결정값이 −1과 1이 되도록** $w$와 $b$의 크기를 맞춥니다.

# %% exercise="hyperplane_side"

# %% [markdown]
# ### 도로의 폭
#
# 경계에서 수직으로 거리 1만큼 걸어 나가면 결정값은 $w$의 길이 $\lVert w \rVert$만큼 변합니다. 한쪽 가장자리(−1)에서 반대쪽 가장자리(1)까지는 결정값이 2만큼 변하므로 폭은 다음과 같습니다.
#
# $$\text{마진의 폭} = \frac{2}{\lVert w \rVert}, \qquad \lVert w \rVert = \sqrt{w_1^2 + w_2^2 + \cdots}$$
#
# 길이는 피타고라스 정리대로 제곱해서 더한 값의 제곱근이고, `np.linalg.norm`이 계산해 줍니다.

# %%
print("(3, 4)의 길이:", np.linalg.norm([3, 4]))
print("(0.5, 0.5)의 길이:", np.linalg.norm([0.5, 0.5]).round(3))
print("(2, 2)에서 (4, 4)까지의 거리:", np.linalg.norm([4 - 2, 4 - 2]).round(3))

# %% [markdown]
# 여덟 점의 마진은 공식으로 2 ÷ 0.707, 약 2.83입니다. 도로를 수직으로 가로지르는 (2, 2)에서 (4, 4)까지의 거리와 같습니다. $w$가 분모에 있으니 마진을 넓힌다는 말은 $w$를 짧게 한다는 말입니다. 책에 따라 절반인 $1/\lVert w \rVert$를 마진이라고도 하는데, 이 강좌에서는 늘 전체 폭을 뜻합니다.

# %% exercise="svm_margin"

# %% [markdown]
# ### 소프트 마진의 식
#
# 3절의 저울질을 식으로 쓰면, SVM은 다음 합을 가장 작게 합니다.
#
# $$\frac{1}{2}\lVert w \rVert^2 \;+\; C \times (\text{점들이 제 쪽 가장자리를 넘어온 정도의 합})$$
#
# 앞의 항은 도로가 넓을수록 작아지고, 뒤의 항은 침범이 적을수록 작아집니다. 슬라이더에 나오던 폭도 이제 직접 구할 수 있습니다.

# %%
bills, species = tables.two_species()
for penalty in [0.01, 0.1, 1, 100]:
    bill_svm = SVC(kernel="linear", C=penalty).fit(bills, species)
    bill_width = 2 / np.linalg.norm(bill_svm.coef_)
    print(f"C={penalty}: 폭 {bill_width:.3f}, 서포트 벡터 {len(bill_svm.support_vectors_)}개")

# %% [markdown]
# 어떤 점이 도로 위에 있는지는 결정값으로 알 수 있습니다. 가장자리의 결정값은 폭이 얼마든 −1과 1이기 때문입니다. 여덟 점으로 학습한 모델에 새 점 세 개를 넣어 봅니다. `np.abs`는 절댓값을 구합니다.

# %%
new_dots, new_groups = np.array([[0, 0], [3, 4], [2, 3]]), np.array([0, 1, 1])
print("결정값의 절댓값:", np.abs(dot_svm.decision_function(new_dots)).round(1))
print("틀렸는가:", dot_svm.predict(new_dots) != new_groups)

# %% [markdown]
# 첫 점은 도로 바깥에 있습니다. 나머지 둘은 도로 위에 있는데, 틀린 것은 중앙선까지 넘어간 마지막 점뿐입니다.

# %% exercise="count_inside_margin"

# %% [markdown]
# ## 정리
#
# 머리말의 답은 양쪽으로 여유가 가장 큰 선입니다. SVM은 마진이 가장 넓은 경계를 고르고, 그 경계는 서포트 벡터만으로 정해집니다. 직선으로 가를 수 없는 모양에는 RBF 커널을 씁니다. 클래스가 섞여 있으면 폭과 침범 사이에서 타협해야 하는데, 그 정도를 정하는 `C`는 검증 데이터로 고릅니다.
#
# | | 작은 C | 큰 C |
# |:--|:--|:--|
# | 침범에 | 너그럽습니다 | 엄격합니다 |
# | 마진 | 넓습니다 | 좁습니다 |
# | 서포트 벡터 | 많습니다 | 적습니다 |
# | 지나치면 | 과소적합 | 과적합 |
# | KNN으로 치면 | 큰 k | 작은 k |
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | 마진을 넓히려고 `C=100` | 마진이 오히려 좁아집니다 | `C`를 줄입니다 |
# | 훈련 정확도로 `C` 고르기 | 과적합한 모델이 뽑힙니다 | 검증 정확도로 고릅니다 |
# | 원래 단위 그대로 `fit` | 숫자가 큰 열이 거리를 독차지합니다 | 먼저 스케일링합니다 |
# | 표준화해 학습하고 원래 값으로 `predict` | 모든 행에 같은 답이 나오기 쉽습니다 | 예측할 표도 `transform` |
# | (7절) `1 / np.linalg.norm(w)` | 폭의 절반이 나옵니다 | `2 / np.linalg.norm(w)` |
# | (7절) `SVC()`에서 `coef_` 꺼내기 | 기본 커널이 RBF라 오류가 납니다 | `kernel="linear"` |
#
# ### 시험에서는
#
# 응시자들의 공개 후기에 따르면 AICE Associate의 예제 문제는 SVM보다 의사결정나무와 랜덤 포레스트를 묻고, 빅데이터분석기사 작업형 2는 모델을 자유롭게 고르게 합니다. 그래도 정해 준 하이퍼파라미터로 모델을 만들고, 검증 데이터의 성적으로 두 모델을 견주는 순서는 오늘 한 것과 같습니다. 출제 범위는 최신 공고에서 꼭 확인하세요.
#
# 오늘은 나누어 둔 표를 받아 썼습니다. 다음 강의 [[01r]]에서 처음 보는 표로 혼자 풀어 본 뒤, [[02]]에서 표 하나를 특성과 타깃으로, 다시 훈련 데이터와 테스트 데이터로 직접 나눕니다.
