# %% [markdown]
# 펭귄의 날개 길이만 재고 몸무게를 맞힐 수 있을까요? 부리만 보고 종을 알아낼 수는 있을까요? 이 강의의 끝에서 두 질문에 답하는 모델을 만듭니다. 가는 길에 뒤의 강의에서 실제로 쓰는 파이썬만 골라 익힙니다.
#
# - 반복문과 함수를 쓰고, 오류 메시지를 읽어 코드를 고칩니다.
# - 배열과 표의 모양을 읽고, 필요한 행과 열을 골라 그림으로 봅니다.
# - 모델을 `fit`으로 학습시키고 `predict`와 `score`로 써 봅니다.
#
# [[00a]]만 마쳤으면 됩니다. 파이썬이 처음이라면 90분쯤 걸리니 4절까지 하고 한 번 쉬어도 좋습니다.

# %% [markdown]
# 먼저 아래 셀을 실행하세요. `import`는 남이 만들어 둔 도구 모음인 **라이브러리**(library)를 불러오고, `as`는 짧은 별명을 붙입니다.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.neighbors import KNeighborsClassifier

from splitfirst import load, setup
from splitfirst.figures.lesson00b import plot_axis_means, plot_knn_regions
from splitfirst.figures.style import TEST, TRAIN

setup()

# %% [markdown]
# ## 자가 진단: 건너뛰어도 될까
#
# 파이썬이 처음이라면 바로 1절로 가세요. 써 본 적이 있다면 아래 두 셀을 **실행하기 전에** 여섯 줄의 출력을 적어 보고, 실행해서 맞춰 보세요.


# %%
def ends(items):
    return items[0], items[-1]


print("①", [f"{n / 4:.2f}" for n in range(1, 3)])
print("②", ends([7, 8, 9][1:]))
print("③", np.zeros((4, 3)).mean(axis=0).shape)

# %%
quiz = pd.DataFrame({"a": [1, 2, 3], "b": [10, 20, 20]}, index=[2, 0, 1])
print("④", quiz.loc[0, "a"], quiz.iloc[0, 0], quiz[["a"]].shape)
print("⑤", len(quiz[(quiz["a"] < 3) & (quiz["b"] == 20)]), quiz["b"].value_counts().max())
nearest = KNeighborsClassifier(n_neighbors=1).fit(quiz[["a"]], quiz["b"])
print("⑥", nearest.score(quiz[["a"]], quiz["b"]))

# %% [markdown]
# 모두 맞혔다면 [[01]]나 자기 경로의 다음 강의로 넘어가세요. 틀린 줄이 있으면 그 절만 보면 됩니다. ①은 1절, ②는 1절과 2절, ③은 4절, ④와 ⑤는 5절, ⑥은 7절과 8절입니다. 절 하나만 볼 때는 그 절의 첫 셀을 클릭하고 **실행 → 위의 모든 셀 실행**부터 하세요.
#
# ## 1. 리스트, 반복, 문자열
#
# 여러 값을 순서대로 묶은 것을 **리스트**(list)라고 합니다. 값은 대괄호에 위치를 적어 꺼내는데, 위치는 **0부터** 세고 `-1`은 맨 끝입니다. `[시작:끝]`으로 자르면 끝 위치의 바로 앞까지 나옵니다. 날개 길이 네 개를 지어내어 해 봅니다.

# %%
flippers = [180, 210, 190, 220]
print(flippers[0], flippers[-1], flippers[1:3], flippers[:2])
print(len(flippers), sum(flippers), min(flippers), max(flippers))  # 개수, 합계, 최솟값, 최댓값

# %% [markdown]
# `for`는 리스트의 값을 하나씩 꺼내 같은 일을 되풀이합니다. 되풀이할 줄은 콜론(`:`) 아래에 **네 칸 들여 써서** 표시합니다. `if`도 같은 꼴로, 조건이 맞을 때만 들여 쓴 줄을 실행합니다. 맞지 않을 때 할 일은 `else:` 아래에 씁니다. 빈 리스트를 만들고 `append`로 하나씩 붙이는 아래의 틀은 강좌 내내 나옵니다.

# %%
long_flippers = []
for flipper in flippers:
    if flipper >= 200:  # >=는 이상, >는 초과, ==는 같다, !=는 다르다
        long_flippers.append(flipper)
print(long_flippers)  # 들여 쓰지 않았으므로 반복이 끝난 뒤 한 번만 실행됩니다

# %% exercise="loop_to_kilograms"

# %% [markdown]
# 이 틀은 `[식 for 값 in 리스트]`처럼 한 줄로 줄여 쓸 수 있습니다. 함께 자주 쓰는 `range(3)`은 0, 1, 2를 차례로 내주고, `zip`은 두 리스트의 값을 짝지어 줍니다.

# %%
print([n * 10 for n in range(3)])
for flipper, weight in zip([180, 210], [3500, 4800]):
    print(flipper, weight)

# %% [markdown]
# 따옴표로 감싼 글자는 **문자열**(string)입니다. 따옴표 앞에 `f`를 붙인 **f-문자열**(f-string)은 중괄호 안의 변수나 계산식을 값으로 바꾸어 그 자리에 넣습니다. 중괄호 안에서 콜론(`:`) 뒤에는 그 값을 적는 방식을 정합니다. 점 뒤의 수가 무엇을 바꾸는지 보세요.

# %%
inches = 180 / 25.4
print("f가 없으면 {inches}", f"f가 있으면 {inches}")
print(f"{inches:.0f}", f"{inches:.1f}", f"{inches:.4f}")  # 그 자리까지 반올림해 적습니다

# %% exercise="accuracy_sentence"

# %% [markdown]
# ## 2. 함수
#
# 여러 번 쓸 계산에는 `def`로 이름을 붙여 **함수**(function)로 만듭니다. 괄호 안에 넣어 주는 값을 **인자**(argument)라고 하고, 결과는 `return`으로 돌려줍니다. 쉼표로 이으면 값을 여러 개 돌려줄 수 있고, 받는 쪽도 **같은 순서로** 받습니다.


# %%
def low_and_high(numbers):
    return min(numbers), max(numbers)


low, high = low_and_high(flippers)
print(low, high)

# %% [markdown]
# `return` 대신 `print`를 쓰면 화면에는 값이 보이지만, 함수를 부른 쪽은 "아무것도 없음"을 뜻하는 `None`을 받습니다. 아래에서는 인자에 기본값을 두고, 부를 때 `digits=1`처럼 이름을 적어 바꾸는 방법도 함께 보세요.


# %%
def show_inches(mm, digits=2):
    print(round(mm / 25.4, digits))


received = show_inches(180, digits=1)
print("받은 값:", received)

# %% exercise="mean_and_spread"

# %% [markdown]
# ## 3. 오류 메시지 읽기
#
# 오류 메시지는 길어도 **맨 아랫줄부터** 읽으면 됩니다. 거기에 오류의 종류와 까닭이 적혀 있습니다. 그다음 위로 올라가며 화살표(`---->`)가 가리키는 줄 가운데 내가 쓴 줄을 찾습니다. 아래 셀은 노트북이 멈추지 않도록 `try`와 `except`로 오류를 받아 맨 아랫줄만 보여 줍니다.

# %%
try:
    flippers[4]
except IndexError as error:
    print("IndexError:", error)

# %% [markdown]
# "리스트의 위치가 범위를 벗어났다"는 뜻입니다. 값이 네 개이니 위치는 3까지입니다. 자주 만나는 오류는 몇 가지 되지 않습니다.
#
# | 종류 | 뜻 | 먼저 볼 곳 |
# |:--|:--|:--|
# | `NameError` | 그런 이름이 없습니다 | 철자와 대소문자, 실행하지 않은 위쪽 셀 |
# | `SyntaxError`, `IndentationError` | 문법이 틀렸습니다 | 괄호와 따옴표의 짝, 콜론, 들여쓰기 |
# | `TypeError` | 그 종류의 값으로는 할 수 없는 일입니다 | 괄호의 모양, 숫자에 붙인 따옴표 |
# | `IndexError`, `KeyError` | 그런 위치나 이름표가 없습니다 | 0부터 세었는지, 열 이름의 철자 |
# | `ValueError` | 값의 내용이나 모양이 맞지 않습니다 | 넣은 데이터의 모양 |

# %% exercise="repair_heavy_share"

# %% [markdown]
# ## 4. 배열과 모양
#
# NumPy의 **배열**(array)은 반복문 없이 모든 값을 한꺼번에 계산합니다. 비교도 값마다 해서 `True`(참)와 `False`(거짓)를 내놓는데, 계산할 때는 각각 1과 0이므로 그 평균이 곧 비율입니다. 아래의 `.mean()`처럼 값 뒤에 점을 찍고 부르는 함수를 **메서드**(method)라고 합니다.

# %%
flipper_array = np.array(flippers)
print(flipper_array / 10)
print(flipper_array >= 200, (flipper_array >= 200).mean())
print(np.argmax(flipper_array))  # 가장 큰 값이 있는 위치

# %% [markdown]
# 배열의 **모양**은 `shape`으로 봅니다. 값이 한 줄로 늘어선 1차원 배열은 `(4,)`처럼 수가 하나이고, 행과 열이 있는 2차원 배열은 `(행 수, 열 수)`입니다. 값 네 개가 똑같아도 `(4,)`와 `(4, 1)`은 다른 모양입니다. 7절에서 이 차이가 문제가 됩니다.

# %%
grid = np.array([[1, 2, 6], [3, 8, 10]])
print(flipper_array.shape, flipper_array.reshape(-1, 1).shape)  # -1은 "나머지는 알아서"
print(grid.shape, grid[0, 2], grid[:, 0])  # [행, 열]로 꺼내고, :만 쓰면 "모두"
print(grid.mean(), grid.mean(axis=0), grid.mean(axis=1))

# %%
plot_axis_means(grid)

# %% [markdown]
# `axis`를 주지 않으면 모든 칸의 평균 하나가, `axis=0`이면 열마다, `axis=1`이면 행마다 평균이 나옵니다.
#
# 값이 평균에서 얼마나 흩어져 있는지는 **표준편차**(standard deviation)로 재고, `std`로 구합니다. 평균과의 차이를 제곱해 더한 뒤 개수 n으로 나누어 제곱근을 취한 값인데, n 대신 n − 1로 나눈 것을 **표본 표준편차**라고 합니다. `ddof`는 n에서 뺄 수입니다. NumPy와 곧 배울 pandas는 그 기본값이 서로 다릅니다.

# %%
print(f"NumPy: {flipper_array.std():.2f}")
print(f"NumPy, ddof=1: {flipper_array.std(ddof=1):.2f}")
print(f"pandas: {pd.Series(flippers).std():.2f}")

# %% exercise="array_column_summary"

# %% [markdown]
# ## 5. 표에서 고르고 거르기
#
# pandas의 **DataFrame**은 행과 열에 이름표가 붙은 표입니다. 남극 파머 군도에서 조사한 펭귄의 기록을 불러옵니다. 쓰지 않을 성별 열과, 측정값이 비어 있는 행은 빼겠습니다. 셀의 마지막 줄에 적은 값은 `print` 없이도 보입니다.

# %%
penguins = load("penguins").drop(columns="sex").dropna()
print(penguins.shape)
penguins.head(4)  # 위에서부터 네 행

# %% [markdown]
# 한 행이 펭귄 한 마리로, 모두 342마리입니다. 열은 차례로 종, 섬, 부리 길이, 부리 두께, 날개 길이, 몸무게, 조사한 해입니다. 맨 왼쪽의 굵은 숫자는 행의 이름표인 **인덱스**(index)입니다. 빈 행을 뺀 자리라서 3이 없습니다.
#
# 대괄호에 열 이름을 넣으면 1차원인 **Series**가 나옵니다. 열 이름의 **리스트**를 넣으면, 즉 대괄호가 두 겹이면 열이 하나여도 2차원인 DataFrame이 나옵니다.

# %%
print(penguins["body_mass_g"].shape)
print(penguins[["body_mass_g"]].shape)
print(penguins[["species", "body_mass_g"]].shape)

# %% [markdown]
# 행을 고르는 방법은 두 가지입니다. `loc`은 **이름표**로, `iloc`은 0부터 센 **위치**로 고릅니다. 행을 지우거나 섞은 표에서는 둘이 어긋납니다. 배열처럼 `[행, 열]`을 적으면 칸 하나가 나오고, `iloc`은 리스트처럼 자를 수도 있습니다. 작은 표를 지어내어 둘이 어긋나는 것을 봅시다. 중괄호로 쓴 `{이름: 값}`은 이름으로 값을 찾는 **딕셔너리**(dictionary)입니다.

# %%
trio = pd.DataFrame({"name": ["가", "나", "다"], "mass": [3500, 4200, 5100]}, index=[2, 0, 1])
print("이름표가 0인 행:", trio.loc[0].to_dict())
print("위치가 0인 행:", trio.iloc[0].to_dict())
trio

# %% exercise="pick_by_label_and_position"

# %% [markdown]
# 조건을 대괄호에 넣으면 `True`인 행만 남은 표가 새로 나오고, 원래 표는 그대로입니다. 조건 둘은 `&`(그리고)나 `|`(또는)로 잇습니다. 한 값에 쓰는 `and`와 `or`는 열에는 쓸 수 없습니다. 먼저 조건에 이름을 붙여 이어 보고, 같은 조건을 괄호 하나 없이 한 줄에 적어 봅니다.

# %%
is_heavy = penguins["body_mass_g"] > 5000
in_2008 = penguins["year"] == 2008
print(f"무거운 펭귄 {len(penguins[is_heavy])}행, 2008년의 펭귄 {len(penguins[in_2008])}행")
print(f"둘 다 맞는 행 {(is_heavy & in_2008).sum()}, 하나라도 맞는 행 {(is_heavy | in_2008).sum()}")
wrong = penguins[is_heavy & penguins["year"] == 2008]  # 일부러 틀리게 썼습니다
print(f"괄호를 빠뜨리면 {len(wrong)}행")

# %% [markdown]
# 마지막 줄은 오류도 없이 0행이 나왔습니다. `&`가 `==`보다 먼저 계산되어 엉뚱한 값을 2008과 비교했기 때문입니다. 한 줄에 적을 때는 **조건마다 소괄호를 치세요.**

# %% exercise="filter_two_conditions"

# %% [markdown]
# 어떤 값이 몇 번 나오는지는 `value_counts`로 셉니다. 많은 것부터 나오고, `normalize=True`를 주면 개수 대신 비율이 나옵니다.

# %%
print(penguins["species"].value_counts().to_dict())  # 한 줄로 보려고 딕셔너리로 바꿨습니다
penguins["species"].value_counts(normalize=True).round(2)

# %% exercise="island_species_shares"

# %% [markdown]
# ## 6. 그림 한 장 그리기
#
# 그림은 그리고, 제목과 축의 이름을 붙이고, `plt.show()`로 마치는 세 단계입니다. 한 열의 값이 어디에 몰려 있는지는 **히스토그램**(histogram)으로 봅니다.
#
# 두 열의 관계를 보려면 첫 줄만 바꿉니다. `plt.scatter`는 행 하나를 점 하나로 찍은 **산점도**(scatter plot)를, `plt.plot`은 점을 차례로 이은 선을 그립니다. 둘 다 가로축의 값과 세로축의 값을 이 순서로 받습니다.

# %%
plt.hist(penguins["flipper_length_mm"], bins=12)  # bins는 막대의 개수
plt.title("날개 길이의 봉우리는 둘입니다")
plt.xlabel("날개 길이 (mm)")
plt.ylabel("펭귄의 수 (마리)")
plt.show()

# %% exercise="draw_bill_scatter"

# %% [markdown]
# ## 7. 첫 모델: 선형 회귀
#
# 날개 길이로 몸무게를 예측해 봅시다. 예측에 쓰는 열을 **특성**(feature), 맞히려는 열을 **타깃**(target)이라고 하고, 코드에서는 `X`와 `y`로 적습니다.
#
# 모델은 **훈련 데이터**(training set)에서 배우고, 배울 때 보지 않은 **테스트 데이터**(test set)로 채점받습니다. 나누는 법은 [[02]]에서 배우니 여기서는 조사한 해에 따라 나눕니다. 2008년의 펭귄은 8절에서 씁니다.

# %%
penguins_2007 = penguins[penguins["year"] == 2007]
penguins_2008 = penguins[penguins["year"] == 2008]
penguins_2009 = penguins[penguins["year"] == 2009]
print(len(penguins_2007), len(penguins_2008), len(penguins_2009))

plt.scatter(penguins_2007["flipper_length_mm"], penguins_2007["body_mass_g"], s=14)  # s는 점의 크기
plt.title("훈련 데이터(2007년): 날개가 긴 펭귄이 대체로 더 무겁습니다")
plt.xlabel("날개 길이 (mm)")
plt.ylabel("몸무게 (g)")
plt.show()

# %% [markdown]
# 점들이 직선 둘레에 모여 있습니다. **선형 회귀**(linear regression)는 점에서 직선까지의 세로 거리를 제곱해 더한 값이 가장 작은 직선을 찾아, 기울기를 `coef_`에, 절편을 `intercept_`에 적어 둡니다.
#
# scikit-learn의 모델은 쓰는 법이 모두 같습니다. `fit(X, y)`로 학습하고, `predict(X)`는 특성만 받아 예측을 내놓고, `score(X, y)`는 그 예측을 실제 타깃과 견주어 점수를 냅니다. 답을 아는 세 점, 곧 $y = 2x + 1$ 위의 점으로 먼저 해 봅니다.

# %%
from sklearn.linear_model import LinearRegression

toy = LinearRegression()
toy.fit([[1], [2], [3]], [3, 5, 7])  # X는 세 행 한 열, y는 값 세 개
print(f"기울기 {toy.coef_[0]:.1f}, 절편 {toy.intercept_:.1f}")
print("x가 4, 5일 때의 예측:", toy.predict([[4], [5]]).round(1))
print(f"실제 값이 9, 11이면 {toy.score([[4], [5]], [9, 11]):.2f}점")
print(f"실제 값이 8, 12이면 {toy.score([[4], [5]], [8, 12]):.2f}점")

# %% [markdown]
# 숫자를 예측하는 일을 **회귀**(regression)라고 하고, 이때의 `score`는 **결정계수**(R²)입니다. 모두 정확히 맞히면 1, 채점하는 행들의 평균만 답하는 것과 같으면 0이고, 그보다 못하면 음수입니다.
#
# `X`의 대괄호가 두 겹인 데에는 까닭이 있습니다. `X`는 행마다 특성이 여러 개일 수 있어서 언제나 2차원이어야 합니다. 표에서 1차원인 Series를 꺼내 넣으면 이렇게 됩니다.

# %%
try:
    LinearRegression().fit(penguins_2007["flipper_length_mm"], penguins_2007["body_mass_g"])
except ValueError as error:
    print("ValueError:", str(error).split(" but")[0])  # 긴 메시지의 앞부분만 봅니다

# %% exercise="first_regression"

# %% [markdown]
# 같은 순서로 머리말의 첫 질문에 답합니다. 세 종이 섞인 표이므로 종마다 따로 구한 기울기도 함께 봅니다.

# %%
wing = ["flipper_length_mm"]
line = LinearRegression().fit(penguins_2007[wing], penguins_2007["body_mass_g"])
print(f"기울기 {line.coef_[0]:.1f}, 절편 {line.intercept_:.0f}")
for kind in ["Adelie", "Chinstrap", "Gentoo"]:
    one_kind = penguins_2007[penguins_2007["species"] == kind]
    slope = LinearRegression().fit(one_kind[wing], one_kind["body_mass_g"]).coef_[0]
    print(f"  {kind}만 보면 {slope:.1f}")

# %%
new_X, new_y = penguins_2009[wing], penguins_2009["body_mass_g"]
guesses = line.predict(new_X)
print(f"테스트 데이터의 점수: {line.score(new_X, new_y):.2f}")
print(f"예측보다 가벼운 펭귄: {len(new_y)}마리 가운데 {(new_y < guesses).sum()}마리")

plt.scatter(new_X, new_y, s=14, color=TEST, label="테스트 데이터 (2009년)")
plt.plot(new_X, guesses, color=TRAIN, label="훈련 데이터(2007년)에서 배운 직선")
plt.title("훈련 데이터에서 배운 직선과 처음 보는 펭귄들")
plt.xlabel("날개 길이 (mm)")
plt.ylabel("몸무게 (g)")
plt.legend()  # label에 적은 이름을 범례로 보여 줍니다
plt.show()

# %% [markdown]
# 날개 길이 하나로 결정계수 0.73을 얻었습니다. 기울기 48.3은 날개가 1mm 더 긴 펭귄을 48.3g 더 무겁게 예측한다는 뜻입니다. 종마다 따로 구하면 27.3에서 72.4까지 벌어지니, 어느 펭귄에게나 통하는 법칙으로 읽으면 안 됩니다.
#
# 또 119마리 가운데 88마리가 직선 아래에 있습니다. 2007년의 펭귄에게서 배운 관계가 2009년에 꼭 들어맞지는 않는 것입니다. 이런 어긋남은 배울 때 보지 않은 데이터로 채점해야 드러납니다.

# %% [markdown]
# ## 8. 둘째 모델: 가까운 이웃에게 묻기
#
# 종처럼 정해진 몇 가지 가운데 하나를 맞히는 일은 **분류**(classification)라고 하고, 그 하나하나를 **클래스**(class)라고 합니다. **k-최근접 이웃**(KNN)은 훈련 데이터에서 측정값이 가장 가까운 k마리를 찾아 다수결로 답합니다. 가까운 다섯 마리 가운데 셋이 Gentoo이면 답은 Gentoo입니다.
#
# k는 모델이 배우는 값이 아니라 우리가 정해 주는 값으로, 이런 값을 **하이퍼파라미터**(hyperparameter)라고 합니다. 여러 k를 견줄 때는 테스트 데이터를 아껴 두고 따로 떼어 둔 **검증 데이터**(validation set)를 씁니다. 2008년의 펭귄이 그 몫입니다. 분류의 `score`는 맞힌 비율인 **정확도**(accuracy)입니다.

# %%
bill = ["bill_length_mm", "bill_depth_mm"]
knn = KNeighborsClassifier(n_neighbors=5)  # k = 5
knn.fit(penguins_2007[bill], penguins_2007["species"])
print("처음 세 마리의 예측:", list(knn.predict(penguins_2008[bill].head(3))))
print(f"검증 정확도: {knn.score(penguins_2008[bill], penguins_2008['species']):.3f}")

# %% exercise="predict_one_neighbor"

# %% [markdown]
# 예상이 맞는지 k를 바꿔 가며 확인합니다.

# %%
for neighbors in [1, 5, 75]:
    knn = KNeighborsClassifier(n_neighbors=neighbors).fit(
        penguins_2007[bill], penguins_2007["species"]
    )
    on_train = knn.score(penguins_2007[bill], penguins_2007["species"])
    on_valid = knn.score(penguins_2008[bill], penguins_2008["species"])
    misses = round((1 - on_valid) * len(penguins_2008))
    print(f"k = {neighbors}: 훈련 {on_train:.3f}, 검증 {on_valid:.3f} ({misses}마리 틀림)")

# %%
plot_knn_regions(penguins_2007[bill], penguins_2007["species"], [1, 5, 75])

# %% [markdown]
# k = 1은 훈련 데이터에서 만점이지만 검증 데이터에서는 0.947로 내려옵니다. k = 5의 0.956과는 114마리 가운데 한 마리 차이여서, 어느 쪽이 낫다고 말할 수 없습니다. 만점은 실력이 아니었던 것입니다. 왼쪽 그림에서는 모든 점이 자기 색 바탕 위에 있고, 오른쪽 끝에 홀로 떨어진 한 마리까지 제 영역을 차지했습니다. 이렇게 훈련 데이터의 우연한 생김새까지 외우는 것을 **과적합**(overfitting)이라고 합니다. **훈련 데이터의 점수로는 모델을 고를 수 없습니다.**
#
# 반대로 k = 75는 109마리 가운데 75마리에게 물으니, 수가 가장 적은 Chinstrap이 다수결에서 밀려납니다. 모델이 너무 단순해서 훈련 데이터조차 잘 맞히지 못하는 것은 **과소적합**(underfitting)입니다. 알맞은 k는 데이터마다 달라서, 후보를 여럿 놓고 검증 데이터로 견줍니다.

# %% exercise="choose_k_on_validation"

# %% [markdown]
# ## 정리
#
# 날개 길이만으로도 몸무게를 어림할 수 있었고, 부리만 보고도 검증 데이터의 펭귄을 열에 아홉 넘게 맞혔습니다. 두 모델은 원리가 전혀 다르지만 쓰는 법은 같았습니다. 2차원인 `X`와 1차원인 `y`로 `fit`하고, 배울 때 보지 않은 행으로 `predict`와 `score`를 합니다.
#
# ### 자주 하는 실수
#
# | 이렇게 쓰면 | 이런 일이 생깁니다 | 이렇게 고칩니다 |
# |:--|:--|:--|
# | 함수 끝에 `print(결과)` | 부른 쪽은 `None`을 받습니다 | `return 결과` |
# | 표본 표준편차를 `np.std(x)`로 | n으로 나눈 값이 나옵니다 | `np.std(x, ddof=1)` |
# | 첫 행을 `df.loc[0]`으로 | 이름표가 0인 행이 나옵니다 | `df.iloc[0]` |
# | `df[(조건) & df["b"] == 2]` | 오류 없이 엉뚱하게 걸러집니다 | 조건마다 소괄호 |
# | `model.fit(df["a"], y)` | `X`가 1차원이라 오류가 납니다 | `df[["a"]]` |
# | 훈련 데이터의 `score`로 k 고르기 | 외운 모델이 뽑힙니다 | 검증 데이터의 `score` |
#
# ### 시험에서는
#
# 응시자들의 공개 후기에 따르면 빅데이터분석기사 작업형 1에는 조건으로 행을 거른 뒤 개수나 평균을 구하는 문제가 자주 나옵니다. "이상"과 "초과"를 구별하고, 표준편차는 어느 라이브러리로 구하는지 살피세요. AICE Associate에는 라이브러리를 정해 준 별명으로 불러오는 문제와 틀린 코드를 고치는 문제가 나옵니다.
#
# 다음 강의 [[01]]에서는 펭귄 두 종을 직선 하나로 가르고, k와 닮은 하이퍼파라미터 C를 만납니다. 시험 경로를 따른다면 [[02]]로 가세요.
