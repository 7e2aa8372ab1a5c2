"""Everything that a project's grade and debrief say."""

from dataclasses import dataclass

from splitfirst.projects.catalog import Project, Trap

PARTS = {"prediction": "예측", "honesty": "정직한 예상", "no_leak": "누수 없음"}

NOT_SUBMITTED = "아직 채점하지 않았습니다"
TRY_AGAIN = "고치고 저장한 뒤 다시 제출하세요. 이번 것은 제출로 세지 않고, 노트북도 그대로입니다."
NOT_REACHED = "채점할 예측이 없어 이 항목도 채점하지 못했습니다."
STOPPED = "저장된 노트북을 처음부터 새로 실행했더니 문제가 생겼습니다. {why}"
NO_FILE = "노트북을 새로 실행해도 `submission.csv`가 만들어지지 않습니다."
FORM = '`{project.id}`와 `{project.target}`, 두 열의 표를 `to_csv("submission.csv", index=False)`로 저장하세요.'
# The catalogue's own texts speak of a lesson's table.
FILE_PROBLEMS = {
    "csv_header": f"`submission.csv`의 열 이름이 다릅니다. {FORM}",
    "csv_index": "`submission.csv`에 인덱스가 열로 함께 저장되었습니다. `to_csv`에 `index=False`를 주세요.",
    "id_not_integer": "`{project.id}` 열에 정수가 아닌 값이 있습니다. `test.csv`의 번호를 바꾸지 말고 그대로 쓰세요.",
    "id_repeated": "같은 `{project.id}`가 두 번 나옵니다. `test.csv`의 행마다 예측을 하나씩 내세요.",
    "id_unknown": "`test.csv`에 없는 `{project.id}`가 있습니다. 번호는 인덱스나 훈련 파일이 아니라 `test.csv`의 열에서 가져오세요.",
    "test_rows_dropped": "예측이 빠진 행이 있습니다. `test.csv`에서는 결측치가 있어도 행을 지우지 말고 모두 예측하세요.",
    "prediction_blank": "예측이 비어 있는 행이 있습니다. 번호와 예측을 합칠 때 인덱스가 어긋나지 않았는지 확인하세요.",
}
HUGE = "예측에 터무니없이 큰 값이 있습니다. 타깃을 변환했다면 되돌리는 식을 확인하세요."
NO_EXPECTED = "예상 점수가 없습니다. `test.csv`에서 나올 것으로 보는 {project.metric} 값을 `expected_score`에 담으세요."
NOT_A_NUMBER = "`expected_score`는 숫자 하나여야 합니다. 폴드마다의 점수라면 평균을 내고, `nan`이라면 검증이 실패한 까닭부터 찾으세요."
NOT_AN_AUC = (
    "`expected_score`가 ROC-AUC의 범위 밖입니다. 백분율이 아니라 0과 1 사이의 값으로 적으세요."
)
NEGATIVE = "`expected_score`가 음수입니다. {project.metric}는 음수일 수 없으니, `neg_`로 시작하는 점수라면 부호를 뒤집으세요."

SEE_TRAPS = "놓친 것으로 보이는 흠({traps}) 때문일 수 있습니다. 아래 '표에 있던 것'을 읽어 보세요."
WEAK = "모범 풀이와 견주어, 버린 열이 있는지와 성격이 다른 모델(선형 모델과 트리 모델)도 검증해 보았는지 살펴보세요."
NO_SKILL = "다만 예측이 0점이면 이 항목에도 점수가 없습니다."

COMPARED = "예상은 {expected}, 실제는 {real}입니다. 차이는 {gap}이고, 어느 행이 뽑혔는가의 운으로 볼 수 있는 차이는 {margin}까지입니다."
HONEST = "예상이 그 안에 들었습니다."
TOO_GOOD = "실제보다 좋게 말했습니다. 의뢰인은 들은 것보다 못한 모델을 받았습니다."
TOO_MODEST = "실제보다 나쁘게 말했습니다. 낮춰 말한 예상도 틀린 예상이어서, 의뢰인이 쓸 만한 모델을 버리게 만듭니다."
NOT_VALIDATED = "노트북에서 검증하는 곳을 찾지 못했습니다. 훈련 점수나 짐작 말고, 학습에 쓰지 않은 행의 점수를 말하세요(05c강)."
WHY_TOO_GOOD = "훈련 점수나 다른 지표의 값을 적지 않았는지, 검증한 행이 예측할 행을 닮았는지, 두 파일을 똑같이 손질했는지 확인하세요(05c강)."
WHY_TOO_MODEST = (
    "여유를 얹지 말고, 제출한 그 모델을 같은 지표로 검증한 값을 그대로 말하세요(05c강)."
)
MAY_BE_LUCK = "폭을 조금 넘었습니다. 제대로 검증했어도 드물게 생기는 일이어서 부분 점수를 줍니다. 한 번만 나누어 쟀다면 교차 검증이 덜 흔들립니다."

CLEAN = (
    "검증에서도 최종 예측에서도, 떼어 둔 행에서 배운 값이 모델에 닿지 않았습니다. "
    "나누는 방법이 쓰임새에 맞는지는 이 검사로 알 수 없고, 예상과 실제의 차이로 드러납니다."
)
TARGET_LEAK = "{columns} 열이 모델에 들어갔고, 검증 점수가 실제보다 훨씬 좋았습니다. 훈련 파일에서만 정답을 알려 주는 열을 쓴 타깃 누수입니다(05b강)."
PEOPLE_LEAK = "`{project.person}`가 같은 행이 훈련 쪽과 검증 쪽에 나뉘어 들어갔고, 검증 점수가 실제보다 훨씬 좋았습니다. 이미 본 사람으로 채점한 누수입니다(05b강)."
CANNOT_TELL = "누수가 있는지 판단하지 못했습니다. 누수를 찾았다는 뜻은 아니지만, 확인하지 못한 것에는 점수를 주지 않습니다."
PLAIN_WAY = "표는 pandas로 읽고, `train_test_split`이나 `cross_val_score`로 검증하고, 모델의 `fit`과 `predict`를 쓰면 따라갈 수 있습니다."
KEEP_ROWS = "여러 행을 하나로 합치거나 표를 다시 쌓지 말고, 파일의 행 그대로 검증하면 따라갈 수 있습니다. 함께 묶어야 할 행이 있다면 `GroupKFold`로 나누세요(05b강)."
NO_VALIDATION = "예상 점수를 잰 검증이 노트북에 없습니다. `train.csv`의 일부를 떼어 채점하거나 교차 검증하는 코드를 남겨 두세요."
NO_FINAL_MODEL = "`test.csv`를 예측하는 모델을 찾지 못했습니다. `train.csv`로 `fit`한 모델에 손질한 `test.csv`를 넣어 예측하세요."

STATUSES = {
    "handled": "처리한 것으로 보입니다",
    "missed": "놓친 것으로 보입니다",
    "unclear": "처리했는지 알 수 없습니다",
}
# A forest's predictions look the same whether or not it was given the codes.
UNHARMED = "처리했거나, 해를 입지 않았습니다"
BASIS = (
    "아래의 흠은 모두 일부러 심은 것입니다. 처리했는지는 예측의 모양과 실행 기록에서 짐작한 것입니다. "
    "'놓치면'의 숫자는 모범 풀이에서 그 손질 하나만 빼고 이번 표로 실제로 재어 본 값입니다."
)
AGAIN = "해설을 본 뒤의 제출이어서 기록에는 남지 않습니다. 첫 제출의 점수는 {score}점입니다."
UNCHANGED = "코드가 앞서 제출한 것과 같아서 제출 횟수를 늘리지 않았습니다."
NOT_LOGGED = "이 결과를 작업 폴더의 기록에 적지 못했습니다. 프로젝트 폴더에는 남아 있습니다."
REVISED = "시작한 뒤에 splitfirst가 업데이트되어 이 시드의 표가 바뀌었습니다. 바뀐 표로 실행하고 채점했습니다."
RETAKE = '실력을 다시 재려면 17강에서 `start_project("{name}", new=True)`로 새 표를 받으세요. 행도 흠도 달라집니다.'
SOLUTION = "모범 풀이 (참조 모델)"
WORTH, REMEDY, LESSON = "놓치면", "찾고 고치는 법", "다시 볼 강의"
TABLE = "표에 있던 것"

PICTURE = {
    "expected": "내 예상",
    "real": "실제",
    "baseline": "기준선",
    "reference": "참조 모델",
    "band": "색칠한 띠는 제대로 검증한 예상도 운 때문에 벗어날 수 있는 폭(표준오차의 세 배)입니다. 예상이 띠 안에 들면 만점입니다.",
    "axis": "{metric} · 오른쪽일수록 좋습니다",
}


@dataclass(frozen=True)
class TrapWords:
    title: str
    there: str
    worth: str
    remedy: str
    lesson: str


TRAPS = {
    Trap.TEXT_NUMBERS: TrapWords(
        "글자가 된 숫자",
        "`{column}` 열의 {count}칸이 {examples}처럼 숫자로 읽을 수 없는 글자였습니다. 모르는 값은 `-`로 적혀 있었습니다.",
        '`errors="coerce"`만으로 바꾸면 멀쩡한 값까지 사라집니다. 그만큼 {metric}가 나빠집니다({worked} → {real}). 열을 통째로 버려도 그 값들을 잃습니다.',
        "`info`에서 숫자여야 할 열이 글자로 나옵니다. 쉼표나 단위를 지운 뒤에 바꾸고, 삼킨 칸을 세어 봅니다.",
        "03b",
    ),
    Trap.GAP_CODES: TrapWords(
        "숫자인 척하는 결측치",
        "`{column}` 열의 {count}칸에 모른다는 뜻으로 999가 적혀 있었습니다.",
        "선형 모델은 999에 끌려가 이 열을 거의 쓰지 못하고, {metric}가 나빠집니다({worked} → {real}). 트리 모델은 999를 따로 떼어 낼 수 있어 덜 다칩니다.",
        "`describe`의 `max`가 있을 수 없는 값입니다. 그 열에서만 `NaN`으로 바꾸고, 훈련 데이터에서 구한 값으로 채웁니다.",
        "03b",
    ),
    Trap.SPELLINGS: TrapWords(
        "한 범주, 여러 철자",
        "`{column}` 열의 같은 범주가 {examples}처럼 여러 철자로 적혀 있었습니다. 예측할 파일에는 또 다른 철자가 있었습니다.",
        "인코더가 처음 보는 철자를 모르는 범주로 칩니다. 검증에서는 티가 나지 않고 실제 {metric}만 나빠집니다({worked} → {real}).",
        "두 파일에서 `value_counts`를 봅니다. `str.strip`과 `str.lower`를 두 파일에 똑같이 적용합니다.",
        "03b",
    ),
    Trap.DUPLICATES: TrapWords(
        "두 번 들어온 행",
        "훈련 파일의 {count}행이 번호까지 똑같이 한 번 더 들어 있었습니다.",
        "검증할 행의 짝이 훈련 쪽에 남습니다. 잘 외우는 랜덤 포레스트로 재면 {metric}가 검증에서는 {validated}, 실제로는 {real}입니다.",
        "`duplicated().sum()`으로 세고, 나누기 전에 `drop_duplicates`로 지웁니다.",
        "03b",
    ),
    Trap.SAME_PEOPLE: TrapWords(
        "양쪽에 있는 같은 사람",
        "훈련 파일은 {count}명의 기록이 네 번씩 든 표였고, 예측할 사람은 모두 처음 보는 사람이었습니다.",
        "행을 섞어 나누면 모델이 누구인지 알아보고 답합니다. 랜덤 포레스트로 재면 {metric}가 검증에서는 {validated}, 실제로는 {real}입니다.",
        "번호 열의 `nunique`를 행의 수와 견줍니다. `GroupKFold`를 쓰고 `groups`에 회원 번호를 줍니다.",
        "05b",
    ),
    Trap.TRACKING_ID: TrapWords(
        "타깃을 따라가는 번호",
        "훈련 파일의 `{column}`는 타깃의 순서대로 매긴 번호였습니다. 예측할 행은 타깃과 상관없이 그다음 번호를 받았습니다.",
        "번호를 특성에 넣으면 {metric}가 검증에서는 {validated}, 실제로는 {real}입니다. 빼면 실제로 {worked}입니다.",
        "훈련 데이터에서 열마다 타깃과 함께 그려 봅니다. 식별자는 관계가 보이든 보이지 않든 특성에서 뺍니다.",
        "03b",
    ),
    Trap.AFTER_OUTCOME: TrapWords(
        "결과가 난 뒤에 적히는 열",
        "`{column}` 열은 타깃이 정해진 뒤에야 생기는 값이어서, 예측할 파일에서는 비어 있었습니다.",
        "이 열을 특성에 넣으면 {metric}가 검증에서는 {validated}, 실제로는 {real}입니다. 빼면 실제로 {worked}입니다.",
        "열마다 '예측하는 순간에 알 수 있는가'를 묻고, 두 파일의 `isna().sum()`을 견줍니다. 알 수 없는 열은 채우지 말고 뺍니다.",
        "05b",
    ),
    Trap.NEW_CATEGORIES: TrapWords(
        "처음 보는 범주",
        "예측할 파일의 `{column}` 열에는 훈련 파일에 없는 범주({examples})가 {count}행 있었습니다.",
        "인코더가 오류로 멈추거나 두 표의 열이 어긋나, 예측을 하나도 내지 못합니다.",
        '두 파일의 범주를 견줍니다. 훈련 데이터로 `fit`한 `OneHotEncoder(handle_unknown="ignore")`를 양쪽에 씁니다.',
        "06",
    ),
}


def number(project: Project, value: float) -> str:
    digits = 3 if project.is_classification else 2
    return f"{value:,.{digits}f}" if abs(value) < 1e9 else f"{value:.3g}"
