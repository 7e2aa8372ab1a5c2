# %% [markdown]
# 집값을 예측하는 두 모델을 누수 없이 교차 검증했더니 오차가 55.9와 57.7로 나왔습니다. 앞의 모델이 더 낫다고 말해도 될까요? 그리고 이 모델을 넘겨받을 사람이 "우리 데이터에서는 오차가 얼마쯤 나올까요?" 하고 물으면 무엇이라고 답해야 할까요?
#
# 점수는 어쩌다 손에 들어온 행들로 잰 어림값입니다. 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 점수에 범위를 붙이고, 두 모델의 차이가 그 운보다 큰지 가립니다.
# - 곡선을 읽어, 행을 더 모을지 설정을 바꿀지 정합니다.
# - 설정을 고른 점수가 왜 후한지 알고, 처음 보는 행에서 나올 점수를 정직하게 말합니다.
#
# 05강의 교차 검증과 표준오차를 알고 있어야 하며, 55분쯤 걸립니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import KFold, cross_val_predict, cross_val_score, train_test_split
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from splitfirst import load, setup
from splitfirst.figures.lesson05c import (
    plot_learning_curves,
    plot_paired_folds,
    plot_ranges,
    plot_tuning_luck,
    plot_validation_curve,
)
from splitfirst.figures.style import INK, TEST

setup()

# %% [markdown]
# ## 1. 폴드마다 다른 점수
#
# 다섯 폴드의 오차가 7, 7, 10, 13, 13이었다고 합시다. 평균은 10입니다. 평균에서 벗어난 거리를 제곱해 더하면 36이고, 이것을 5 − 1로 나누어 제곱근을 구한 3이 표준편차입니다. 표준편차는 **폴드 하나**가 흔들리는 폭입니다. 다섯 개의 **평균**은 그보다 덜 흔들려서, 표준오차는 3 ÷ √5, 곧 1.3쯤입니다. 흔히 그 두 배를 붙여 "10 ± 2.7"이라고 적고, 실제 오차가 스무 번에 열아홉 번쯤은 이 안에 있기를 기대합니다.
#
# 정말 그런지는 실제 오차를 알아야 확인할 수 있습니다. 그래서 03강의 캘리포니아 표에서 600구역만 가진 척하겠습니다. 400구역은 훈련 데이터, 200구역은 마지막에 한 번 쓸 테스트 데이터입니다. 나머지 2만여 구역은 현실에는 없는 **답안지**로, 우리의 어림이 맞았는지 볼 때만 펴고 모델을 고르는 데는 쓰지 않습니다.

# %%
districts = load("california")
inputs = districts[["median_income", "housing_median_age", "latitude", "longitude"]]
home_values = districts["median_house_value"] / 1000  # 천 달러
ours_X, world_X, ours_y, world_y = train_test_split(
    inputs, home_values, train_size=600, random_state=0
)
study_X, final_X, study_y, final_y = train_test_split(ours_X, ours_y, test_size=200, random_state=0)

# %%
NEG_MAE = "neg_mean_absolute_error"
five_folds = KFold(n_splits=5, shuffle=True, random_state=0)


def errors_by_fold(estimator, table, target):
    return -cross_val_score(estimator, table, target, cv=five_folds, scoring=NEG_MAE)


def standard_error_of(numbers):
    return np.std(numbers, ddof=1) / np.sqrt(len(numbers))


line_errors = errors_by_fold(LinearRegression(), study_X, study_y)
print("폴드별 MAE:", line_errors.round(1))
print(f"평균 {line_errors.mean():.1f}, 표준오차 {standard_error_of(line_errors):.1f}")

# %% [markdown]
# 다른 400구역을 받았다면 어땠을까요? 답안지를 400구역씩 50묶음으로 잘라 같은 일을 되풀이하고, 묶음마다의 모델을 그 묶음 밖의 구역 전부로 채점해 봅니다.

# %%
centres, margins, actual_errors = [], [], []
for start in range(0, 20000, 400):
    batch_X, batch_y = world_X.iloc[start : start + 400], world_y.iloc[start : start + 400]
    batch_errors = errors_by_fold(LinearRegression(), batch_X, batch_y)
    centres.append(batch_errors.mean())
    margins.append(2 * standard_error_of(batch_errors))
    world_misses = (world_y - LinearRegression().fit(batch_X, batch_y).predict(world_X)).abs()
    actual_errors.append(world_misses.drop(batch_y.index).mean())

print("범위가 맞은 횟수:", (np.abs(np.subtract(centres, actual_errors)) <= margins).sum())
print(
    "세 배로 잡았다면:",
    (np.abs(np.subtract(centres, actual_errors)) <= 1.5 * np.array(margins)).sum(),
)
print(f"폴드로 구한 표준오차: {min(margins) / 2:.1f}부터 {max(margins) / 2:.1f}까지")
print(f"평균이 실제로 흔들린 폭(표준편차): {np.std(centres, ddof=1):.1f}")
plot_ranges(centres, margins, actual_errors, "폴드 5개의 평균 ± 표준오차의 두 배", "실제 오차")

# %% [markdown]
# 50번 가운데 45번 맞았으니 쓸 만하지만, 범위의 길이가 제멋대로입니다. 평균이 실제로 흔들린 폭은 2.8인데 폴드로 구한 표준오차는 0.9부터 4.5까지 나왔고, 우리가 얻은 1.6도 작게 나온 쪽입니다. 폴드의 표준오차가 **거친 어림**인 까닭은 둘입니다.
#
# - 숫자 다섯 개로 구한 표준편차는 그 자체가 크게 흔들립니다. 그래서 폴드가 5개일 때는 두 배가 아니라 세 배 가까이 잡아야 스무 번에 열아홉 번쯤 맞습니다. 위에서도 세 배로 잡은 범위는 50번 모두 맞았습니다.
# - 식은 폴드끼리 서로 무관하다고 치지만, 다섯 모델은 훈련 행을 대부분 함께 씁니다. 시드를 바꿔 폴드를 50개 얻고 √50으로 나누면, 새 행은 하나도 없이 범위만 좁아집니다.
#
# 첫째 문제는 05강에서처럼 폴드 대신 **행마다의 오차**로 표준오차를 구하면 줄어듭니다. 행마다의 값을 평균한 점수라면 무엇에나 쓸 수 있는 방법입니다.

# %% exercise="accuracy_range"

# %% exercise="rows_for_margin"

# %% [markdown]
# ## 2. 두 모델을 같은 폴드에서
#
# 점수가 이만큼 흔들린다면 웬만한 차이는 다 운일까요? 꼭 그렇지는 않습니다. 어려운 구역이 몰린 폴드에서는 어느 모델이나 오차가 크므로, **같은 폴드끼리 빼면** 그 몫이 지워집니다. 두 폴드에서 한 모델이 10과 20, 다른 모델이 11과 21이었다면 점수는 10씩 흔들려도 차이는 늘 1입니다. 이렇게 짝을 지어 견주는 것을 **대응 비교**(paired comparison)라고 합니다. 선형 회귀를 위도와 경도를 뺀 것, 그리고 KNN과 견주어 봅니다.

# %%
neighbors_pipe = make_pipeline(StandardScaler(), KNeighborsRegressor())
without_place = study_X.drop(columns=["latitude", "longitude"])
rival_errors = {
    "선형 회귀": line_errors,
    "위치를 뺀 선형 회귀": errors_by_fold(LinearRegression(), without_place, study_y),
    "KNN": errors_by_fold(neighbors_pipe, study_X, study_y),
}
plot_paired_folds(rival_errors)

# %%
no_place_gaps = rival_errors["위치를 뺀 선형 회귀"] - line_errors
knn_gaps = rival_errors["KNN"] - line_errors
print(f"위치를 빼면: {no_place_gaps.mean():+.1f}, 표준오차 {standard_error_of(no_place_gaps):.1f}")
print(f"KNN으로 바꾸면: {knn_gaps.mean():+.1f}, 표준오차 {standard_error_of(knn_gaps):.1f}")
print(f"KNN의 평균 MAE: {rival_errors['KNN'].mean():.1f}")

# %% [markdown]
# 위치를 빼면 다섯 폴드 모두에서 나빠지고, 차이 4.7은 표준오차의 세 배가 넘습니다. 위치는 쓸모가 있다고 보아도 되겠습니다. 머리말의 55.9와 57.7은 선형 회귀와 KNN이었습니다. 이 차이 1.8은 표준오차 1.4와 비슷하고 폴드에 따라 방향도 바뀝니다. 결론은 "둘이 같다"가 아니라 **이 400구역으로는 가릴 수 없다**입니다. 차이의 표준오차도 거친 어림이니, 두 배를 겨우 넘는 차이는 믿지 마세요.

# %% exercise="clearly_better"

# %% [markdown]
# ## 3. 행을 더 모을까, 설정을 바꿀까
#
# 훈련 행의 수를 늘려 가며 훈련 오차와 검증 오차를 그린 것이 **학습 곡선**(learning curve)입니다. `learning_curve`는 폴드마다 훈련 행을 앞에서부터 `train_sizes`만큼만 써서 학습하고, 크기, 훈련 점수, 검증 점수를 차례로 돌려줍니다. 점수는 행이 크기, 열이 폴드인 배열입니다.

# %%
from sklearn.model_selection import learning_curve

row_counts = [20, 40, 80, 160, 240, 320]
curves = {}
for name, estimator in [("선형 회귀", LinearRegression()), ("KNN", neighbors_pipe)]:
    _, on_train, on_valid = learning_curve(
        estimator, study_X, study_y, train_sizes=row_counts, cv=five_folds, scoring=NEG_MAE
    )
    curves[name] = (-on_train, -on_valid)
print("점수 배열의 모양:", on_valid.shape)
plot_learning_curves(row_counts, curves)

# %% [markdown]
# 선형 회귀는 두 선이 이미 만났습니다(훈련 오차도 운을 타서 잠깐 위로 넘기도 합니다). 배운 행조차 그만큼 틀리니 행을 더 모아도 소용없고, 더 나은 특성이나 더 유연한 모델이 필요합니다. KNN은 두 선이 떨어져 있고 검증 오차가 아직 내려가는 중이어서 행을 더 모을 보람이 있어 보입니다. 답안지에서 6,400구역을 빌려 학습시키고 나머지로 채점해 확인합니다.

# %%
for name, estimator in [("선형 회귀", LinearRegression()), ("KNN", neighbors_pipe)]:
    for table, target in [(study_X, study_y), (world_X.iloc[:6400], world_y.iloc[:6400])]:
        guesses = estimator.fit(table, target).predict(world_X.iloc[6400:])
        print(
            f"{name}, {len(table):,}행: MAE {mean_absolute_error(world_y.iloc[6400:], guesses):.1f}"
        )

# %% [markdown]
# 400행으로 배운 두 모델은 실제로도 엇비슷했습니다. 행이 열여섯 배가 되자 선형 회귀는 제자리이고 KNN만 나아집니다.

# %% exercise="size_that_turns"

# %% [markdown]
# 행의 수는 그대로 두고 하이퍼파라미터 하나를 바꿔 가며 그리면 **검증 곡선**(validation curve)입니다. 파이프라인 안의 설정은 단계 이름과 인자 이름을 **밑줄 두 개**로 이어 가리킵니다.

# %%
from sklearn.model_selection import validation_curve

K_NAME, K_CHOICES = "kneighborsregressor__n_neighbors", [1, 2, 3, 5, 8, 12, 20, 40, 80]
on_train, on_valid = validation_curve(
    neighbors_pipe,
    study_X,
    study_y,
    param_name=K_NAME,
    param_range=K_CHOICES,
    cv=five_folds,
    scoring=NEG_MAE,
)
print("폴드마다 오차가 가장 작은 k:", np.array(K_CHOICES)[on_valid.argmax(axis=0)])
plot_validation_curve(K_CHOICES, -on_train, -on_valid)

# %% [markdown]
# 왼쪽은 훈련 오차만 작은 과적합이고, 오른쪽은 둘 다 큰 과소적합입니다. 바닥인 5, 8, 12는 평균이 거의 같고 폴드에 따라 순위도 바뀌어서, 어느 것이 1등인지에는 큰 뜻이 없습니다.

# %% exercise="simplest_good_k"

# %% [markdown]
# ## 4. 고른 점수는 후합니다
#
# 후보마다 교차 검증해 1등을 고르는 일은 **그리드 탐색**(grid search) 도구인 `GridSearchCV`가 대신해 줍니다. 후보를 `{설정 이름: 값의 목록}`으로 주고 `fit`하면, 1등을 고른 뒤 받은 행 전체로 다시 학습까지 해 둡니다. 그래서 탐색 자체를 `predict`와 `score`가 있는 모델처럼 쓸 수 있습니다.

# %%
from sklearn.model_selection import GridSearchCV

k_search = GridSearchCV(neighbors_pipe, {K_NAME: K_CHOICES}, cv=five_folds, scoring=NEG_MAE)
k_search.fit(study_X, study_y)
print("후보마다의 점수:", k_search.cv_results_["mean_test_score"].round(1))
print("1등:", k_search.best_params_, f"점수 {k_search.best_score_:.1f}")

# %% exercise="search_two_settings"

# %% [markdown]
# 1등의 점수 `best_score_`를 그대로 보고해도 될까요? 누수는 없었습니다.

# %% exercise="predict_best_score"

# %% [markdown]
# 실력이 0.5인 줄 아는 표로 확인합니다. 정직한 점수도 함께 구하겠습니다. 설정을 고르는 일도 학습이므로 폴드마다 새로 해야 합니다. 바깥 폴드의 **훈련 행만으로 탐색**하고, 탐색이 본 적 없는 바깥 폴드의 검증 행으로 채점합니다. 교차 검증 안에 교차 검증이 들어 있어 **중첩 교차 검증**(nested cross-validation)이라고 합니다.

# %%
coin_search = GridSearchCV(KNeighborsClassifier(), {"n_neighbors": [1, 2, 3, 5, 7, 9, 13]}, cv=3)
luck = {"1등의 점수": [], "중첩 교차 검증": [], "새 데이터": []}
rng = np.random.default_rng(0)
for _ in range(15):
    coin_X, coin_y = rng.normal(size=(1040, 5)), rng.permutation([0, 1] * 520)
    few_X, few_y = coin_X[:40], coin_y[:40]  # 가진 것은 40행이고 나머지는 새 데이터입니다
    outer_scores = []
    for outer_train, outer_valid in KFold(4).split(few_X):
        coin_search.fit(few_X[outer_train], few_y[outer_train])
        outer_scores.append(coin_search.score(few_X[outer_valid], few_y[outer_valid]))
    coin_search.fit(few_X, few_y)
    luck["1등의 점수"].append(coin_search.best_score_)
    luck["중첩 교차 검증"].append(np.mean(outer_scores))
    luck["새 데이터"].append(coin_search.score(coin_X[40:], coin_y[40:]))

# %%
for name, accuracies in luck.items():
    print(f"{name}: 평균 {np.mean(accuracies):.2f}, 표준오차 {standard_error_of(accuracies):.3f}")
plot_tuning_luck(luck)

# %% [markdown]
# 후보가 일곱뿐인데도 1등은 동전을 평균 0.62의 정확도로 맞힌다고 합니다. 점수는 실력에 운을 더한 것이고, **1등은 운이 좋았던 후보이기 쉽습니다.** 행이 적고 후보가 많을수록 심해지며, 손으로 이것저것 바꿔 보다가 가장 좋은 것을 남길 때도 똑같습니다. 중첩 교차 검증은 표마다 크게 흔들리기는 해도 그렇게 위로 치우치지는 않습니다.

# %% exercise="score_of_search"

# %% [markdown]
# 캘리포니아의 KNN도 같은 방법으로 잽니다. 중첩 교차 검증은 채점하는 절차일 뿐이어서, 실제로 쓸 설정은 여전히 훈련 데이터 전체로 한 탐색에서 얻습니다.

# %%
nested_errors = errors_by_fold(k_search, study_X, study_y)
print(f"1등의 MAE: {-k_search.best_score_:.1f}, 중첩 교차 검증의 MAE: {nested_errors.mean():.1f}")

# %% [markdown]
# 이번에는 두 값에 차이가 없습니다. 행이 400개이고 후보가 서로 닮아서 고를 운이 적었는데, 그것도 재어 보고서야 알았습니다.
#
# ## 5. 점수를 미리 말하기
#
# 가진 400구역에서는 KNN이 낫다는 증거가 끝내 없으니 단순한 선형 회귀로 정합니다. 이제 테스트 데이터 200구역을 열기 **전에** 점수를 말해 봅시다.
#
# 어긋날 길은 둘입니다. 내 어림값은 400구역의 운을 타고, 테스트 점수는 200구역의 운을 탑니다. 둘 다 행마다 낸 오차의 표준편차를 제 행 수의 제곱근으로 나눈 만큼 흔들립니다. 서로 무관한 두 흔들림은 그냥 더하지 않고 **제곱해서 더한 뒤 제곱근**을 구합니다. 3과 4를 합치면 7이 아니라 5입니다.

# %%
study_misses = (
    study_y - cross_val_predict(LinearRegression(), study_X, study_y, cv=five_folds)
).abs()
print(f"행마다 낸 오차의 평균 {study_misses.mean():.1f}, 표준편차 {study_misses.std():.1f}")

# %% [markdown]
# 표준편차 50을 √400으로 나누면 2.5, √200으로 나누면 3.5이고, 합치면 4.3입니다. 그 두 배를 붙여 이렇게 말합니다.
#
# > 같은 방법으로 뽑은 새 구역 200곳에서 MAE는 **56쯤**, 대개 **47에서 65 사이**일 것입니다. 훈련 데이터 400행을 폴드 5개로 교차 검증해 얻은 값입니다.
#
# 정직한 예상에는 네 가지가 들어갑니다.
#
# 1. **중심**은 고르는 데 쓰지 않은 행의 점수입니다. 훈련 점수나 `best_score_`가 아닙니다. 많이 골랐다면 중첩 교차 검증을 씁니다.
# 2. **폴드**는 채점받을 행을 닮게 나눕니다. 앞날이나 새 사람으로 채점받는다면 05b강의 방법을 씁니다.
# 3. **범위**에는 양쪽의 행 수를 넣습니다. 같은 사람이나 같은 날의 행끼리 닮았다면 실제 폭은 이보다 넓습니다.
# 4. **조건**을 밝힙니다. 다른 지역이나 다른 해의 집값에는 이 범위가 통하지 않습니다.

# %% exercise="expected_mae_range"

# %% [markdown]
# 이렇게 말한 범위는 얼마나 맞을까요? 답안지를 600구역씩 잘라, 400구역으로 예상하고 200구역으로 채점하기를 33번 해 봅니다.

# %%
centres, margins, actual_errors = [], [], []
for start in range(0, 19800, 600):
    batch_X, batch_y = world_X.iloc[start : start + 400], world_y.iloc[start : start + 400]
    batch_misses = (batch_y - cross_val_predict(LinearRegression(), batch_X, batch_y)).abs()
    centres.append(batch_misses.mean())
    margins.append(2 * batch_misses.std() * np.sqrt(1 / 400 + 1 / 200))
    guesses = (
        LinearRegression().fit(batch_X, batch_y).predict(world_X.iloc[start + 400 : start + 600])
    )
    actual_errors.append(mean_absolute_error(world_y.iloc[start + 400 : start + 600], guesses))

print("예상이 맞은 횟수:", (np.abs(np.subtract(centres, actual_errors)) <= margins).sum())
plot_ranges(centres, margins, actual_errors, "미리 말한 범위와 받은 점수", "새 200구역의 MAE")

# %% [markdown]
# 33번 가운데 31번 맞았습니다.
#
# ## 6. 테스트 점수의 부트스트랩 구간
#
# 이제 테스트 데이터를 엽니다. 여기서 나오는 점수는 하나뿐이고, 다른 200구역을 구해 다시 잴 수도 없습니다. 그래서 가진 행을 세상의 축소판으로 삼아, 거기서 **같은 수의 행을 중복을 허용해** 다시 뽑습니다(복원 추출). 이렇게 만든 **재표본**마다 점수를 구해 흔들림을 재는 방법이 **부트스트랩**(bootstrap)입니다. 오차가 1, 2, 3, 10인 네 행으로 먼저 해 봅니다.

# %%
four_misses = np.array([1, 2, 3, 10])
rng = np.random.default_rng(1)
for _ in range(3):
    redrawn = rng.choice(four_misses, size=4, replace=True)
    print(redrawn, "의 평균:", redrawn.mean())

# %% [markdown]
# 10이 몇 번 뽑히느냐에 따라 평균이 달라집니다. 중복을 허용하지 않으면 순서만 바뀌어 평균이 늘 4일 것입니다. 실제 테스트 데이터에서 2,000번 되풀이하고, 양쪽 끝을 2.5%씩 잘라 가운데 95%를 남깁니다. 이것이 95% **신뢰구간**(confidence interval)입니다.

# %%
final_model = LinearRegression().fit(study_X, study_y)
final_misses = (final_y - final_model.predict(final_X)).abs().to_numpy()
redrawn_maes = [rng.choice(final_misses, size=200, replace=True).mean() for _ in range(2000)]
interval = np.quantile(redrawn_maes, [0.025, 0.975])
print(f"테스트 MAE: {final_misses.mean():.1f}, 95% 구간: {interval.round(1)}")
print(f"답안지 전체의 MAE: {mean_absolute_error(world_y, final_model.predict(world_X)):.1f}")

plt.hist(redrawn_maes, bins=40, color=TEST)
plt.vlines(interval, 0, 150, color=INK, linestyle="--", label="가운데 95%")
plt.title("같은 모델이라도 어느 200구역으로 채점하느냐에 따라 이만큼 달라집니다")
plt.xlabel("재표본의 MAE (천 달러)")
plt.ylabel("횟수 (2,000번 중)")
plt.legend()
plt.show()

# %% [markdown]
# 테스트 점수 55.7은 미리 말한 범위 안이고, 답안지의 54.3도 구간 안에 있습니다. 95%는 이런 식으로 만든 구간이 스무 번에 열아홉 번쯤 실제 오차를 품는다는 뜻입니다. 모델은 다시 학습시키지 않았으므로 이 구간은 **채점한 행의 운**만 잽니다. 누수나 치우친 표본은 바로잡아 주지 못하고, 재표본을 늘려도 구간은 좁아지지 않습니다.

# %% exercise="repair_bootstrap"

# %% exercise="bootstrap_gain"

# %% [markdown]
# ## 정리
#
# 머리말의 55.9와 57.7은 400행으로는 가릴 수 없는 차이였습니다. 점수에는 범위를 붙이고, 두 모델은 같은 행에서 잰 차이로 견줍니다. 범위를 좁히는 것은 시드나 재표본이 아니라 새 행입니다.
#
# 학습 곡선은 행을 더 모을 보람이 있는지, 검증 곡선은 설정을 어느 쪽으로 옮길지 알려 줍니다. 여럿 가운데 고른 점수에는 운이 섞여 있으므로, 남에게 말할 점수는 고르는 데 쓰지 않은 행에서 얻습니다.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | 평균이 조금 좋으니 더 낫다고 하기 | 운을 실력으로 읽습니다 | 같은 폴드의 차이를 표준오차와 견주기 |
# | 두 구간이 겹치니 같다고 하기 | 꾸준한 차이를 놓칩니다 | 차이의 구간 구하기 |
# | 폴드를 되풀이해 얻은 개수로 나누기 | 새 행 없이 범위만 좁아집니다 | 행의 수로 표준오차 구하기 |
# | `best_score_`를 보고하기 | 1등의 운이 섞여 있습니다 | 중첩 교차 검증이나 테스트 데이터 |
# | `best_estimator_`를 같은 행으로 교차 검증 | 검증 행이 고르는 데 이미 쓰였습니다 | 탐색을 통째로 교차 검증 |
# | 정답과 예측을 따로 다시 뽑기 | 짝이 어긋나 점수가 무너집니다 | 같은 위치로 둘 다 꺼내기 |
#
# ### 시험에서는
#
# AICE Associate의 예제 문제에는 폴드 5개의 `GridSearchCV`로 설정을 고르는 문제가 있습니다. 시험이 두 점수 가운데 나은 모델을 물으면 숫자 그대로 답하세요. 빅데이터분석기사 작업형 2에서는 검증 점수의 작은 차이를 좇는 데 시간을 쓸 까닭이 없습니다. 응시자들의 공개 후기에 따른 것이므로 최신 공고를 꼭 확인하세요.
#
# 다음 [[05r]]에서는 동료가 낸 점수 하나를 처음부터 끝까지 따져 봅니다.
