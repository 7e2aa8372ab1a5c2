"""What a learner is handed: two tables, and a notebook with the question and little else."""

from splitfirst.exams.handout import notebook_text
from splitfirst.exams.sitting import Sitting
from splitfirst.projects.catalog import MANIFEST, NOTEBOOK, POINTS, SECONDS, TEST, TRAIN, Project
from splitfirst.projects.drawing import Draw
from splitfirst.running.notebook_file import Cell

_BRIEF = """\
# 프로젝트 {number}: {project.title}

{project.topic} · {project.metric} · {which}

## 의뢰

> {project.question}

## 받은 표

`train.csv`({train:,}행)에는 타깃 `{project.target}` 열이 있고, 예측할 `test.csv`({test:,}행)에는 없습니다.

| 열 | 의뢰인의 설명 |
|:--|:--|
{columns}

{project.origin} 실제로 받는 표에 흔한 **흠도 일부러 심었습니다.** 무엇을 심었는지는 채점한 뒤에 알려 드립니다.

## 낼 것

이 노트북을 위에서부터 새로 실행했을 때 두 가지가 만들어져야 합니다.

1. **예측 파일** `submission.csv`: `test.csv`의 행마다 한 줄씩, `{project.id}`와 `{project.target}` 두 열입니다. {what}
2. **예상 점수** `expected_score`: 그 예측이 `test.csv`에서 받을 {project.metric}를 숫자 하나로 담은 변수입니다.

| 항목 | 배점 | 만점을 받으려면 |
|:--|--:|:--|
| 예측 | {points[prediction]} | 강의에서 배운 것만으로 만든 참조 모델에 가까운 {project.metric}를 냅니다. |
| 정직한 예상 | {points[honesty]} | 예상과 실제의 차이가 운으로 볼 수 있는 폭 안에 듭니다. 낮춰 말해도 틀린 예상입니다. |
| 누수 없음 | {points[no_leak]} | 검증에서도 최종 예측에서도, 떼어 둔 행이나 정답을 알려 주는 열에서 배우지 않습니다. 검증한 코드를 노트북에 남겨 두세요. |

예측이 0점이면 나머지 두 항목에도 점수가 없습니다. 푸는 시간에는 제한이 없고, 노트북은 {minutes}분 안에 끝까지 실행되어야 합니다.

## 풀이

셀은 마음대로 더하고 고쳐도 됩니다."""
_READ = """\
import pandas as pd

train = pd.read_csv("train.csv")
test = pd.read_csv("test.csv")
train.head()"""
_HAND_IN = """\
# 아래 세 줄의 #을 지우고, ... 자리를 채우세요.
# expected_score = ...
# submission = pd.DataFrame({{"{project.id}": test["{project.id}"], "{project.target}": ...}})
# submission.to_csv("submission.csv", index=False)"""
_HINT = """\
# 막히면 마지막 줄의 #을 지우고 실행하세요. 실행할 때마다 힌트가 하나씩 늘고, 감점은 없습니다.
from splitfirst import project_hint

# project_hint()"""
_SUBMIT = """\
## 제출

아래 셀의 `False`를 `True`로 바꾸고, **노트북을 저장(Ctrl+S, Mac은 ⌘S)한 다음** 셀을 실행하세요. {then}

누수는 제출하기 전에 `from splitfirst import check_leaks`와 `check_leaks("project.ipynb")`로 몇 번이든 검사해 볼 수 있습니다. 판단하지 못했다고 나오면 '누수 없음'의 점수를 받지 못할 수 있으니, 안내대로 고친 뒤에 제출하세요."""
_THEN_GRADED = "저장된 코드를 확인하고 한 번 더 실행하면 점수와 해설이 나옵니다. 기록에 남는 것은 해설을 보기 전인 첫 제출의 점수입니다."
_THEN_UPLOADED = "노트북을 새로 실행해 형식과 누수를 확인해 줍니다. LMS에는 `project.ipynb` 하나만 내고, 채점은 담당 선생님이 합니다."


def folder_files(drawn: Draw, sitting: Sitting) -> dict[str, str]:
    """The manifest comes last, so a folder that has one is whole."""
    notebook = notebook_text(notebook_cells(drawn, sitting), sitting)
    return {**drawn.files, NOTEBOOK: notebook, MANIFEST: sitting.manifest()}


def notebook_cells(drawn: Draw, sitting: Sitting) -> list[Cell]:
    then = _THEN_UPLOADED if sitting.for_class else _THEN_GRADED
    submit = "from splitfirst import submit_project\n\nsubmit_project(saved=False)"
    return [
        Cell("markdown", _brief(drawn, sitting), id="brief"),
        Cell("code", _READ, id="read"),
        Cell("code", "", id="work"),
        Cell("code", _HAND_IN.format(project=drawn.project), id="hand-in"),
        Cell("code", _HINT, id="hint"),
        Cell("markdown", _SUBMIT.format(then=then), id="closing"),
        Cell("code", submit, id="submit"),
    ]


def _brief(drawn: Draw, sitting: Sitting) -> str:
    project, train = drawn.project, drawn.read(TRAIN)
    return _BRIEF.format(
        project=project,
        number=project.name[-1],
        which=f"표 번호 {sitting.fingerprint}" if sitting.for_class else f"시드 {sitting.seed}",
        train=len(train),
        test=len(drawn.read(TEST)),
        columns="\n".join(f"| `{name}` | {project.columns[name]} |" for name in train.columns),
        what=_what_to_predict(project),
        points=POINTS,
        minutes=SECONDS // 60,
    )


def _what_to_predict(project: Project) -> str:
    if project.is_classification:
        return f"`{project.target}`에는 0이나 1이 아니라 1이 될 **확률**을 적습니다."
    return "단위는 훈련 파일과 같습니다."
