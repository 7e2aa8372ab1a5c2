# %% [markdown]
# 문제집을 열두 번 푼 학생은 두 번 푼 학생보다 시험을 잘 볼까요? 신경망은 같은 훈련 데이터를 몇 번이고 되풀이해 보면서 배웁니다. 그래서 지금까지의 모델에는 없던 질문이 생깁니다. **언제 그만 배워야 할까요?**
#
# 이 강의를 마치면 다음을 할 수 있습니다.
#
# - 그림을 보고 Keras로 신경망을 쌓고, 타깃에 맞는 출력층과 손실 함수를 고릅니다.
# - 검증 데이터와 함께 학습시키고 학습 곡선을 그립니다.
# - 드롭아웃과 조기 종료로 과적합을 줄입니다.
#
# 04강의 표준화, 12b강의 그래프, 13강의 과적합을 알고 있어야 하며, 60분쯤 걸립니다.
#
# 이 강의에는 따로 설치하는 **TensorFlow**가 필요합니다. 강좌 폴더에서 `python run.py deep`을 한 번 실행하면 됩니다.

# %% [markdown]
# 아래의 `start_keras()`는 TensorFlow를 불러오느라 몇 초 걸리고, 설치되어 있지 않으면 그렇다고 알려 줍니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from splitfirst import load, setup
from splitfirst.checking.networks import start_keras
from splitfirst.figures.lesson15 import plot_activations, plot_network, plot_runs
from splitfirst.figures.style import TEST, TRAIN, VALID

setup()
start_keras()

# %% [markdown]
# ## 1. 곱하고, 더하고, 꺾는다
#
# **신경망**(neural network)의 부품인 **노드**(node)는 작은 선형 회귀입니다. 들어온 값마다 **가중치**(weight)를 곱해 더하고, 절편에 해당하는 **편향**(bias)을 더합니다. 다른 점은 그 결과를 **활성화 함수**(activation function)에 한 번 통과시킨다는 것뿐입니다. 가장 흔한 ReLU는 음수를 0으로 바꿉니다.
#
# 지어낸 숫자로 노드 두 개를 계산해 봅시다. 가중치 표의 열 하나가 노드 하나이고, `@`는 열마다 곱해서 더하는 계산입니다.

# %%
inputs = np.array([1, 2])
weights = np.array([[3, 1], [1, -2]])
summed = inputs @ weights + np.array([-1, 1])
print("곱해서 더한 값:", summed)
print("ReLU를 지난 값:", np.maximum(summed, 0))

# %% [markdown]
# 첫 노드는 1 × 3 + 2 × 1 − 1 = 4를 그대로 내보내고, 둘째 노드는 −2가 나와 0을 내보냅니다. 이렇게 꺾어 주지 않으면 선형 회귀를 아무리 이어 붙여도 결국 선형 회귀 하나와 같습니다. 시험에는 음수를 조금 남기는 selu와, 값을 0과 1 사이로 누르는 sigmoid도 나옵니다.

# %%
plot_activations()

# %% [markdown]
# 노드를 나란히 놓은 것이 **층**(layer)이고, 한 층이 내보낸 값은 다음 층의 입력이 됩니다. 예측을 내는 마지막 층을 **출력층**, 그 앞의 층들을 **은닉층**(hidden layer)이라고 합니다.

# %%
plot_network(
    {"입력 3개": 3, "은닉층\nDense 8, relu": 8, "은닉층\nDense 4, relu": 4, "출력층\nDense 1": 1}
)

# %% exercise="forward_by_hand"

# %% [markdown]
# ## 2. Keras로 쌓고 학습시키기
#
# 위 그림을 TensorFlow에 들어 있는 Keras로 옮깁니다. `Sequential`은 층을 적은 순서대로 쌓고, `Dense`는 앞 층의 모든 노드와 이어진 층입니다. `Input`에는 **특성의 수**를 `(3,)`처럼 튜플로 알려 줍니다. 가중치는 난수로 시작하므로 같은 결과를 다시 얻으려면 시드를 정합니다.

# %%
from tensorflow.keras.layers import Dense, Dropout, Input
from tensorflow.keras.models import Sequential
from tensorflow.keras.utils import set_random_seed

set_random_seed(1)
mass_net = Sequential()
mass_net.add(Input(shape=(3,)))
mass_net.add(Dense(8, activation="relu"))
mass_net.add(Dense(4, activation="relu"))
mass_net.add(Dense(1))
print("층마다 배울 수의 개수:", [layer.count_params() for layer in mass_net.layers])

# %% [markdown]
# 가중치와 편향을 합쳐 **파라미터**(parameter)라고 합니다. 첫 층은 노드 8개가 저마다 가중치 3개와 편향 1개를 가져 32개입니다. `mass_net.summary()`는 같은 내용을 표로 보여 줍니다. 시험 자료에는 `Input` 대신 첫 층에 `Dense(8, input_shape=(3,))`처럼 적은 코드도 많습니다. 뜻은 같고, 요즘 Keras에서는 경고가 한 줄 나옵니다.

# %% exercise="count_network_params"

# %% [markdown]
# 학습시키기 전에 `compile`로 세 가지를 정합니다. **손실 함수**(loss)는 줄이려는 오차, **옵티마이저**(optimizer)는 그 오차가 줄도록 가중치를 고치는 방법, `metrics`는 학습에는 쓰지 않고 기록만 할 평가 지표의 리스트입니다. 펭귄의 몸무게를 맞히는 회귀이므로 평균 제곱 오차(`"mse"`)를 줄이고 평균 절대 오차(`"mae"`)를 기록하겠습니다. 옵티마이저는 보통 `optimizer="adam"`처럼 이름만 적습니다. 여기서는 빨리 끝내려고, 한 번에 고치는 폭인 **학습률**(learning rate)을 기본값보다 크게 주었습니다.

# %%
from tensorflow.keras.optimizers import Adam

mass_net.compile(optimizer=Adam(learning_rate=0.03), loss="mse", metrics=["mae"])

# %% exercise="build_regressor"

# %% [markdown]
# 데이터는 늘 하던 대로 먼저 나눕니다. 신경망은 특성의 스케일에 민감하므로 특성을 표준화하고, 몸무게도 g 대신 kg으로 바꿔 작은 수로 만듭니다.

# %%
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

penguins = load("penguins").dropna()
sizes = penguins[["flipper_length_mm", "bill_length_mm", "bill_depth_mm"]]
kg = penguins["body_mass_g"] / 1000
sizes_train, sizes_test, kg_train, kg_test = train_test_split(sizes, kg, random_state=0)
size_scaler = StandardScaler().fit(sizes_train)
sizes_train, sizes_test = size_scaler.transform(sizes_train), size_scaler.transform(sizes_test)

# %% [markdown]
# 신경망은 훈련 데이터를 **배치**(batch)라는 작은 묶음으로 나누어, 한 묶음을 볼 때마다 가중치를 조금씩 고칩니다. 전체를 한 바퀴 도는 것이 1 **에포크**(epoch)입니다. `validation_data`에 (특성, 타깃)의 짝을 주면 에포크가 끝날 때마다 그 행들로 검증합니다. 여기서는 훈련 데이터의 뒤쪽 20%를 손으로 떼어 주었습니다. `verbose=0`은 진행 막대를 끕니다.

# %%
n_fit = int(len(sizes_train) * 0.8)
last_rows = (sizes_train[n_fit:], kg_train.iloc[n_fit:])
mass_history = mass_net.fit(
    sizes_train[:n_fit],
    kg_train.iloc[:n_fit],
    epochs=10,
    batch_size=8,
    validation_data=last_rows,
    verbose=0,
)
print("기록된 것:", sorted(mass_history.history))
print("기록의 길이:", len(mass_history.history["loss"]))

# %% [markdown]
# 훈련 데이터를 통째로 넣고 `validation_split`에 비율을 주면 Keras가 똑같이 **뒤쪽**을 떼어 줍니다. 섞지 않고 자르므로 정렬된 표에 그대로 쓰면 안 됩니다.
#
# `fit`은 학습 기록을 돌려줍니다. 그 안의 딕셔너리 `.history`에 에포크마다의 손실과 지표가 들어 있고, 검증 데이터에서 잰 것에는 `val_`이 붙습니다. 이제 테스트 데이터를 예측해 봅니다. `predict`의 결과는 열이 하나인 2차원 배열이라 `ravel()`로 폅니다.

# %%
kg_predicted = mass_net.predict(sizes_test, verbose=0).ravel()
plt.scatter(kg_test, kg_predicted, color=TEST, label="테스트 데이터의 펭귄")
plt.axline((4, 4), slope=1, color="gray", linestyle="--", label="정확히 맞힌 자리")
plt.title("난수로 시작한 가중치가 몸무게를 배웠습니다")
plt.gca().set(xlabel="실제 몸무게 (kg)", ylabel="예측한 몸무게 (kg)")
plt.legend()
plt.show()

# %% [markdown]
# 시드가 같아도 컴퓨터와 버전에 따라 신경망의 숫자는 조금씩 다릅니다. 그래서 이 강의는 점수가 아니라 층과 설정, 학습 기록을 보고 채점합니다. 또 scikit-learn과 달리 `fit`을 다시 부르면 **이어서** 학습하므로, 처음부터 하려면 모델을 새로 만들어야 합니다.

# %% exercise="fit_validation_split"

# %% [markdown]
# ## 3. 출력층과 손실 함수는 타깃이 정한다
#
# 은닉층은 자유롭게 고를 수 있지만 마지막 층은 그렇지 않습니다. sigmoid는 값 하나를 확률로 바꾸고, softmax는 값 여럿을 합이 1인 확률로 바꿉니다. 분류의 손실 함수인 **교차 엔트로피**(cross-entropy)는 정답에 낮은 확률을 줄수록 커집니다.
#
# | 타깃 | 출력층 | `loss` |
# |:--|:--|:--|
# | 연속된 값 | `Dense(1)` | `"mse"` |
# | 0 또는 1 | `Dense(1, activation="sigmoid")` | `"binary_crossentropy"` |
# | 정수로 적힌 클래스 k개 | `Dense(k, activation="softmax")` | `"sparse_categorical_crossentropy"` |
# | 원-핫 인코딩한 클래스 k개 | `Dense(k, activation="softmax")` | `"categorical_crossentropy"` |

# %% exercise="repair_output_layer"

# %% [markdown]
# ## 4. 오래 배울수록 좋을까
#
# 통신사 고객 표(IBM이 만든 가상의 고객)에서 600명을 뽑아 이탈을 예측합니다. Keras는 문자열 타깃을 받지 못하므로 `LabelEncoder`로 0과 1로 바꿉니다. 이번에는 검증 데이터를 표준화하기 전에 나눕니다. 그러면 클래스의 비율을 맞출 수 있고, `validation_split` 때와 달리 스케일러도 검증 데이터를 보지 않습니다.

# %%
from sklearn.preprocessing import LabelEncoder

telco = load("telco").dropna().sample(600, random_state=0)
plans = pd.get_dummies(telco.drop(columns="Churn"), dtype=int)
left = LabelEncoder().fit_transform(telco["Churn"])
plans_train, plans_valid, left_train, left_valid = train_test_split(
    plans, left, test_size=0.5, random_state=0, stratify=left
)
plan_scaler = StandardScaler().fit(plans_train)
plans_train, plans_valid = plan_scaler.transform(plans_train), plan_scaler.transform(plans_valid)


# %% [markdown]
# 같은 신경망을 조건만 바꿔 여러 번 학습시킬 것이므로, 은닉층의 목록을 받아 모델을 새로 만드는 함수를 둡니다.


# %%
def churn_net(*hidden):
    net = Sequential([Input(shape=(plans.shape[1],)), *hidden, Dense(1, activation="sigmoid")])
    net.compile(optimizer="adam", loss="binary_crossentropy", metrics=["accuracy"])
    return net


set_random_seed(0)
plain_net = churn_net(Dense(128, activation="relu"), Dense(64, activation="relu"))
print(f"훈련 데이터 {len(plans_train)}행, 파라미터 {plain_net.count_params():,}개")

# %% exercise="predict_long_training"

# %% [markdown]
# 에포크에 따른 손실이나 지표를 그린 그래프가 **학습 곡선**(learning curve)입니다. 예상과 맞는지 봅시다. 견줄 상대로 13강의 로지스틱 회귀도 같은 데이터로 학습시켜 가로선으로 그립니다.

# %%
held_out = (plans_valid, left_valid)
plain_history = plain_net.fit(
    plans_train, left_train, epochs=12, batch_size=16, validation_data=held_out, verbose=0
)

# %%
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

plain_line = LogisticRegression().fit(plans_train, left_train)
line_scores = {
    "loss": log_loss(left_valid, plain_line.predict_proba(plans_valid)),
    "accuracy": plain_line.score(plans_valid, left_valid),
}
print(f"로지스틱 회귀의 검증 손실 {line_scores['loss']:.2f}, 정확도 {line_scores['accuracy']:.2f}")

curves = pd.DataFrame(plain_history.history, index=range(1, 13))
change = curves.iloc[-1] - curves.loc[curves["val_loss"].idxmin()]  # 검증 손실의 바닥에서 끝까지
print("검증 손실이 0.03 넘게 올랐는가:", change["val_loss"] > 0.03)
print("검증 정확도가 0.03 넘게 내렸는가:", change["val_accuracy"] < -0.03)

fig, axes = plt.subplots(1, 2, figsize=(8.4, 3.6))
for ax, key, name in zip(axes, ["loss", "accuracy"], ["손실", "정확도"], strict=True):
    curves[[key, "val_" + key]].plot(ax=ax, style=["-", "--"], color=[TRAIN, VALID])
    ax.axhline(line_scores[key], color="gray", linestyle=":", label="로지스틱 회귀 (검증)")
    ax.set(xlabel="에포크", ylabel=name)
    ax.legend()
fig.suptitle("검증 손실은 다시 오르고, 검증 정확도는 제자리입니다")
plt.show()

# %% [markdown]
# 검증 손실은 처음 몇 에포크 만에 바닥을 찍고, 열두 바퀴를 돈 뒤에는 한 바퀴만 돌았을 때보다도 나쁩니다. 문제집의 답을 외워 버린 **과적합**입니다. 훈련 데이터의 곡선만 보았다면 끝까지 좋아지는 줄 알았을 것입니다.
#
# 그런데 검증 **정확도**는 떨어지지 않았습니다. 틀리는 고객의 수는 비슷한데, 틀린 답에 점점 더 큰 확률을 주어 손실이 커진 것입니다. 이처럼 과적합은 정확도보다 손실에서 먼저 보이곤 합니다. 또 가장 좋을 때에도 신경망은 로지스틱 회귀와 엇비슷합니다. 이렇게 작은 표에서는 신경망이라고 더 잘 맞히지 않습니다.
#
# 시험에서는 기록의 리스트를 `plt.plot(리스트, label="이름")`으로 하나씩 그리고 `plt.legend()`로 범례를 붙입니다.

# %% exercise="plot_learning_curve"

# %% [markdown]
# ## 5. 과적합을 줄이는 두 가지 방법
#
# **드롭아웃**(dropout)은 배치마다 앞 층의 노드 일부를 무작위로 끕니다. `Dropout(0.5)`면 절반을 끕니다. 몇몇 노드에 기대어 답을 외우기 어려워집니다. 학습할 때만 끄고, 검증하거나 예측할 때는 모든 노드를 씁니다.

# %%
set_random_seed(0)
dropout_net = churn_net(
    Dense(128, activation="relu"), Dropout(0.5), Dense(64, activation="relu"), Dropout(0.5)
)
dropout_history = dropout_net.fit(
    plans_train, left_train, epochs=12, batch_size=16, validation_data=held_out, verbose=0
)

# %%
runs = {"드롭아웃 없음": plain_history.history, "Dropout(0.5)": dropout_history.history}
plot_runs("드롭아웃은 과적합을 늦춥니다", runs)

# %% [markdown]
# 훈련 손실은 덜 내려가고 검증 손실은 훨씬 천천히 오릅니다. 다만 별로 표시한 최저점은 비슷합니다. 한 번의 학습으로는 그만한 차이의 우열을 가릴 수 없으니, 여기서 말할 수 있는 것은 드롭아웃이 과적합을 늦추었다는 데까지입니다.

# %% exercise="build_dropout_classifier"

# %% [markdown]
# 그렇다면 별에서 멈추면 됩니다. **조기 종료**(early stopping)는 `monitor`로 정한 값이 `patience` 에포크 동안 최고 기록을 깨지 못하면 학습을 끝냅니다. 멈춘 때는 이미 그만큼 지나친 뒤이므로 `restore_best_weights=True`로 가장 좋았던 가중치를 되찾습니다. 이렇게 학습 도중에 끼어드는 도구를 **콜백**(callback)이라고 하고, `fit`에 리스트로 넘깁니다.

# %%
from tensorflow.keras.callbacks import EarlyStopping

set_random_seed(0)
stopped_net = churn_net(Dense(128, activation="relu"), Dense(64, activation="relu"))
stopper = EarlyStopping(monitor="val_loss", patience=3, restore_best_weights=True)
stopped_history = stopped_net.fit(
    plans_train,
    left_train,
    epochs=12,
    batch_size=16,
    validation_data=held_out,
    callbacks=[stopper],
    verbose=0,
)

# %%
runs = {"끝까지 학습": plain_history.history, "patience=3": stopped_history.history}
plot_runs("조기 종료는 별에서 세 에포크를 더 기다린 뒤 멈춥니다", runs)

# %% [markdown]
# `epochs`는 이제 최대 횟수일 뿐입니다. 멈출 때를 검증 데이터로 골랐으니 그 점수는 조금 후합니다. 최종 성능을 말하려면 테스트 데이터를 따로 남겨 두어야 하고, 그 테스트 데이터를 `validation_data`에 넣어서는 안 됩니다.

# %% exercise="early_stop_by_hand"

# %% exercise="fit_early_stopping"

# %% [markdown]
# ## 6. 확률에서 답으로
#
# 분류 신경망의 `predict`는 클래스가 아니라 확률을 돌려줍니다. sigmoid 출력은 임곗값과 비교하고, softmax 출력은 `argmax(axis=1)`로 행마다 확률이 가장 큰 열의 번호를 고릅니다. 그래야 13강의 `accuracy_score`나 `f1_score`에 넣을 수 있습니다.

# %%
chances = stopped_net.predict(plans_valid, verbose=0)
print("predict의 모양:", chances.shape)
# 일부러 틀리게 썼습니다
print("astype(int)만 하면:", np.unique(chances.astype(int)))
print("argmax(axis=1)을 하면:", np.unique(chances.argmax(axis=1)))

# %% [markdown]
# 둘 다 오류 없이 모든 고객에게 0이라고 답합니다. `astype(int)`는 0.9도 0으로 버리고, 열이 하나뿐인 sigmoid 출력에서 가장 큰 열은 언제나 0번이기 때문입니다.

# %% exercise="network_output_to_labels"

# %% exercise="network_exam_task"

# %% [markdown]
# ## 정리
#
# 문제집을 열두 번 푼 신경망은 몇 번만 푼 신경망보다 처음 보는 문제를 눈에 띄게 더 맞히지도 못하면서, 틀린 답에 자신만 커졌습니다. 그만 배울 때는 훈련 손실이 아니라 검증 손실이 알려 줍니다.
#
# 순서는 늘 같습니다. 나누고 표준화한 뒤, 층을 쌓고, `compile`하고, 검증 데이터와 함께 `fit`하고, 학습 곡선을 봅니다. 출력층과 손실 함수는 타깃이 정합니다.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | `Input(shape=X.shape)` | 행 수까지 입력의 모양이 됩니다 | `shape=(X.shape[1],)` |
# | `Dense(1, activation="softmax")` | 언제나 1이 나옵니다 | 이진 분류는 `"sigmoid"` |
# | `metrics="mse"` | 요즘 Keras에서는 오류가 납니다 | `metrics=["mse"]` |
# | 표준화하지 않은 `validation_data` | `val_loss`가 뜻을 잃습니다 | 같은 스케일러로 `transform` |
# | `EarlyStopping`을 만들기만 하기 | 끝까지 학습합니다 | `callbacks=[...]` |
# | `history["loss"]` | 오류가 납니다 | `history.history["loss"]` |
#
# ### 시험에서는
#
# 응시자들이 공개한 AICE Associate 예제 문제에서는 마지막 두 문제가 신경망과 학습 곡선입니다. 은닉층 두세 개의 구조를 그림이나 글로 주고, 에포크(30에서 50)와 배치 크기, 조기 종료의 조건, 그래프의 제목과 축 이름, 범례를 정해 줍니다. `history.history`의 키는 `metrics`에 적은 철자를 따르니 그리기 전에 `keys()`로 확인하세요. import 셀에 함께 나오는 `ModelCheckpoint`는 학습 중에 모델을 파일로 저장하는 콜백으로, 똑같이 `callbacks`에 넣습니다. 형식은 최신 공고를 꼭 확인하세요.
#
# 이제 시험 범위를 모두 돌았습니다. 다음의 [[15r]]은 14강과 14b강의 통계까지 쓰는 복습입니다. AICE Associate만 준비한다면 [[16]]에서 바로 시간을 재고 풀어 보세요.
