"""이 과제의 문제와 정답입니다. 학생에게는 가지 않습니다.

함수의 이름이 문제의 이름, 설명 글이 문제, 본문이 정답입니다.
여기서 만든 문제는 옆의 .py 파일에 `# %% exercise="이름"` 한 줄로 놓습니다.
"""

from typing import Any

import pandas as pd
from sklearn.model_selection import train_test_split

from splitfirst.checking.exercise import function, variables, written


# 주어지는 값을 만드는 함수입니다. 본문이 그대로 학생의 준비 셀이 되니 정답은 넣지 마세요.
# seed에 따라 데이터가 달라지면 release --variants로 학생마다 다른 데이터를 줄 수 있습니다.
def cafe_table(seed: int) -> dict[str, Any]:
    df = pd.read_csv("data/cafe.csv").sample(frac=1, random_state=seed)
    return {"df": df}


# 변수 문제: 마지막 줄의 return이 학생이 만들어야 할 변수를 정합니다.
@variables("비율을 지켜 나누기", points=30, givens=cafe_table, lesson="03")
def split_cafe(df: pd.DataFrame) -> Any:
    """`df`를 7:3으로 나누어 `train`과 `test`에 담으세요. `random_state=0`이고, `sold_out`의 비율을 유지합니다."""
    train, test = train_test_split(df, test_size=0.3, random_state=0, stratify=df["sold_out"])
    return train, test


# 실수는 실제로 돌아가는 오답입니다. 학생의 값이 이것과 같으면 이 진단이 나갑니다.
@split_cafe.mistake(
    "no_stratify", "품절 여부의 비율을 맞추지 않고 나누었습니다. `stratify` 인자를 확인해 보세요."
)
def _(df: pd.DataFrame) -> Any:
    return train_test_split(df, test_size=0.3, random_state=0)


@split_cafe.mistake("test_size_swapped")
def _(df: pd.DataFrame) -> Any:
    return train_test_split(df, test_size=0.7, random_state=0, stratify=df["sold_out"])


# 함수 문제는 학생이 본 적 없는 seed로 채점하므로, seed에 따라 데이터가 달라져야 합니다.
def cafe_sides(seed: int) -> dict[str, Any]:
    days = pd.read_csv("data/cafe.csv").drop(columns="sold_out").sample(100, random_state=seed)
    return {"train": days.head(60), "test": days.tail(40)}


@function(
    "중앙값으로 채우기",
    points=50,
    givens=cafe_sides,
    returns=("train_filled", "test_filled"),
    held_out="test",  # 아래에 적지 않은 누수도 찾아 줍니다
    lesson="04",
)
def fill_median(train: pd.DataFrame, test: pd.DataFrame) -> Any:
    """두 표의 빈칸을 누수 없이 열마다 중앙값으로 채워, 받은 순서대로 돌려주는 함수 `fill_median(train, test)`를 만드세요."""
    medians = train.median()
    return train.fillna(medians), test.fillna(medians)


@fill_median.mistake(
    "refit_on_test",
    "테스트 데이터를 테스트 데이터의 중앙값으로 채웠습니다. 채울 값은 훈련 데이터에서만 구하세요.",
)
def _(train: pd.DataFrame, test: pd.DataFrame) -> Any:
    return train.fillna(train.median()), test.fillna(test.median())


# 서술형: 본문은 예시 답안이고, 배점은 채점 기준의 합입니다.
@written(
    "먼저 나누는 이유",
    rubric={
        "테스트 데이터가 앞으로 올 데이터의 대역임을 밝힌다": 10,
        "중앙값도 학습임을 밝힌다": 10,
    },
    lesson="04",
)
def why_split_first() -> str:
    """표 전체의 중앙값으로 빈칸을 채운 뒤에 나누면 왜 안 되는지 두세 문장으로 설명하세요."""
    return "테스트 데이터는 앞으로 들어올 데이터를 대신합니다. 중앙값도 데이터에서 배우는 값이어서, 전체에서 구하면 아직 알 수 없는 값이 학습에 섞입니다."
