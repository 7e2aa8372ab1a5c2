"""Everything that the audit says."""

from dataclasses import dataclass

INPUT = {
    "missing": "파일을 찾을 수 없습니다: {}",
    "folder": "폴더가 아니라 노트북(.ipynb)이나 스크립트(.py) 파일 하나를 지정해 주세요: {}",
    "suffix": "노트북(.ipynb)이나 스크립트(.py)만 검사할 수 있습니다: {}",
    "encoding": "파일의 글자를 읽을 수 없습니다. UTF-8로 다시 저장해 주세요: {}",
    "no_code": "검사할 코드가 없습니다.",
    "arguments": '파일 이름이나 코드 가운데 하나를 넣어 주세요. 예: check_leaks("my.ipynb"), check_leaks(code="...")',
    "seconds": "제한 시간은 0보다 큰 수(초)로 적어 주세요.",
}

TITLES = {
    "clean": "○ 누수를 찾지 못했습니다",
    "leak": "× 누수를 {count}곳에서 찾았습니다",
    "unknown": "? 판단할 수 없습니다",
}

REASONS = {
    "error": "{place}코드가 오류로 멈췄습니다. 처음부터 끝까지 실행되도록 고친 뒤 다시 검사하세요. ({error})",
    "syntax": "{place}문법 오류가 있어 실행하지 못했습니다. 고친 뒤 다시 검사하세요.",
    "timeout": "{place}{error}초 안에 끝나지 않았습니다. 끝나지 않는 반복문이 없다면 제한 시간(--seconds)을 늘려 주세요.",
    "memory": "{place}메모리를 너무 많이 써서 멈췄습니다.",
    "crash": "{place}실행하는 도중에 커널이 꺼졌습니다.",
    "input": "{place}`input()`으로 입력을 기다렸습니다. 검사할 때는 값을 코드에 직접 적어 주세요.",
    "write": "{place}절대 경로에 파일을 쓰려 했습니다. 검사는 원본을 건드리지 않으므로 상대 경로로 바꿔 주세요.",
    "no_split": "훈련에 쓰지 않은 행으로 평가하거나 예측하는 곳을 찾지 못했습니다. 데이터를 나눈 뒤 다시 검사하세요.",
    "unused_split": "데이터를 나누었지만, 훈련 데이터로만 학습한 모델을 떼어 둔 행에 쓰는 곳이 없습니다.",
    "lost": "모델에 들어간 행이 불러온 데이터의 어느 행인지 따라가지 못했습니다. 집계하거나 한 행씩 다시 쌓은 표에서 생기는 일입니다.",
    "differs": "떼어 둔 행의 값을 바꿔 다시 실행했더니 두 실행을 견줄 수 없었습니다. 실행할 때마다 달라지는 값이 있는지 확인해 보세요.",
    "too_many": "데이터를 나누는 방법이 너무 많아 모두 검사하지 못했습니다. 파일을 나누어 검사해 주세요.",
    "internal": "검사기가 이 코드를 따라가지 못했습니다. ({error})",
    "needs_older": "`df[열].fillna(값, inplace=True)`처럼 pandas 2에서만 되는 코드가 있는데 예전 라이브러리를 설치하지 못했습니다. 인터넷에 연결해 다시 검사하거나, 결과를 열에 다시 대입하도록 고치세요.",
    "nested": "검사받는 코드 안에서는 검사를 다시 시작하지 않습니다.",
}

CELL, LINE, NTH = "{}번째 코드 셀", "{}번째 줄", "{}번째"

FINDINGS = {
    "learned": "이 줄이 {held_side} {held_rows_seen:,}행까지 보고 배웠습니다.",
    "applied": "이 줄이 {held_side}에서 배운 값을 썼습니다.",
    "refit": "이 줄이 {held_side}에서 따로 배웠습니다. {held_side}에는 훈련 데이터에서 배운 값을 적용만 해야 합니다.",
    "same_rows": "같은 행 {rows:,}개가 학습에도 평가에도 들어갑니다. 이미 본 행으로 잰 점수는 실제보다 높게 나옵니다.",
    "repeated_rows": "파일에 똑같은 행이 여러 번 들어 있어, {held_side} {held:,}행 가운데 {rows:,}행이 훈련 데이터에도 있습니다. 우연으로 보기에는 너무 많습니다.",
    "target": "X의 {column} 열이 타깃과 같습니다(일치도 {closeness:.3f}). 모델이 정답을 보고 학습합니다.",
    "made_from_target": "X의 {column} 열이 타깃과 같은 열에서 나왔습니다. 모델이 정답을 보고 학습합니다.",
}
NOTES = {
    "categories": "나누기 전의 표에서 범주의 목록을 정했습니다. 누수로 치지는 않지만, 처음 보는 범주에 대비하는 법은 06 강의에 있습니다.",
    "gentle": "범주와 클래스까지 바꾸면 실행을 견줄 수 없어, 연속형 숫자 열만 바꿔 검사했습니다.",
    "few_repeats": "떼어 둔 {held:,}행 가운데 {rows:,}행과 똑같은 행이 훈련 데이터에도 있습니다. 수가 적어 누수로 치지는 않지만, 파일에 같은 기록이 두 번 들어갔는지 확인해 보세요.",
    "strong_feature": "X의 {column} 열이 타깃을 매우 가깝게 따라갑니다(일치도 {closeness:.3f}). 이 코드가 타깃으로 만든 열은 아닙니다. 예측할 때에도 알 수 있는 값인지 확인해 보세요.",
    "stopped": "코드가 오류로 멈춰 그 앞까지만 검사했습니다. ({error})",
    "skipped": "오류가 났지만 데이터나 모델을 바꾸는 줄이 아니어서 건너뛰었습니다. ({error})",
    "beside": "`{asked}` 경로가 이 컴퓨터에 없어, 가까이 있는 `{found}` 파일을 대신 읽었습니다.",
    "older": "예전 방식으로 쓴 코드가 있어 Colab과 같은 예전 라이브러리(pandas 2)로 실행했습니다.",
}
HELD = {"cv": "검증 폴드", "other": "떼어 둔 데이터"}
SIDES = {"train": "훈련 행", "other": "바꾸지 않은 다른 행"}

PROOF = "근거: 떼어 둔 행의 값만 바꿔 다시 실행하자, {place}에서 "
PROOFS = {
    "values": "{side}의 값이 달라졌습니다. 예: {column} 열의 {before} → {after}",
    "rows": "{side} {rows:,}개가 빠지거나 새로 들어왔습니다.",
    "columns": "열이 달라졌습니다: {columns}",
}
UNMOVED = "근거: 이 줄의 `{step}`에 떼어 둔 행이 들어갔고, 그 결과가 {place}에 쓰입니다."
ELSEWHERE = {
    "fitted_at": "근거: {}의 `fit`에 이 행들이 들어갔습니다.",
    "used_at": "쓰이는 곳: {}",
}


@dataclass(frozen=True)
class Advice:
    lesson: str
    plain: str
    for_estimator: str = ""


# By the kind of finding, or else by how the rows were held out.
ADVICE = {
    "refit": Advice(
        "04",
        "훈련 데이터에서 구한 값을 변수에 담아 두고, 떼어 둔 데이터에도 그 값을 쓰세요.",
        "훈련 데이터로 `fit`한 것을 그대로 두고 `transform`만 하세요.",
    ),
    "same_rows": Advice("02", "먼저 나누고, 학습은 훈련 데이터로만 하세요."),
    "copied": Advice("05b", "먼저 나누고, 행을 복제하는 오버샘플링은 훈련 데이터에만 하세요."),
    "repeated_rows": Advice("03b", "나누기 전에 `drop_duplicates`로 중복된 행을 지우세요."),
    "target": Advice("02", "예측할 때 알 수 없는 열은 X에서 빼세요."),
    "cv": Advice(
        "05",
        "같은 일을 하는 변환기를 `Pipeline`에 넣거나, 폴드마다 훈련 쪽 행에서 다시 구하세요.",
        "이 단계를 `Pipeline`에 넣어 폴드마다 새로 배우게 하세요.",
    ),
    "joined": Advice("08", "두 표를 합치지 말고, 훈련 표에서 구한 값을 양쪽에 쓰세요."),
    "other": Advice(
        "04",
        "먼저 나누고, 훈련 데이터에서 구한 값을 양쪽에 쓰세요.",
        "먼저 나누고, 훈련 데이터로만 `fit`한 것을 양쪽에 쓰세요.",
    ),
}
REPAIR = "고치는 법: {} (강의 「{}」)"
AGAIN = "고친 뒤 다시 검사해 확인하세요."
SAVED = "{month}월 {day}일 {time}에 저장된 파일을 읽었습니다. 그 뒤에 고쳤다면 저장하고 다시 검사하세요."
SO_FAR = "실행된 부분에서는 누수를 찾지 못했습니다."
NOTE = "참고: "

SPLIT_AT = "나눈 곳: {}"
CHECKED = {
    "predict": "검사한 곳: {place}. 훈련 {train:,}행으로 학습한 모델을 떼어 둔 {held:,}행에 씁니다.",
    "cv": "검사한 곳: {place}. 교차 검증에 들어가는 행 가운데 {held:,}행을 검증 폴드로 삼았습니다.",
    "split": "검사한 곳: {place}. 예측하는 곳이 없어, 훈련 {train:,}행과 떼어 둔 {held:,}행의 전처리 결과를 보았습니다.",
}
CLEAN = "떼어 둔 행에서 배운 값은 모델에 닿지 않았습니다. 코드가 양쪽에 함께 넣은 행도, 타깃으로 만든 특성도 없습니다."
UNSEEN = "실행으로는 알 수 없는 것: 시간 순서를 어긴 분할, 여러 행에 걸친 같은 사람, 예측할 때는 모르는 특성, 손으로 옮겨 적은 값."

PICTURE = "단계마다 본 행 (채운 부분이 본 행입니다)"
PICTURE_HEAD = ("단계", "훈련 데이터", "떼어 둔 데이터")
ROLES = {"learns": "배움", "applies": "적용"}
ROWS = "{:,}행"
