"""A project's hints. They are the same for every seed, so they never say which traps were drawn."""

from splitfirst.projects.catalog import Project

_LOOK = [
    "모델보다 표가 먼저입니다. 03b강 끝의 점검표를 1번부터 따라가세요. `train`만이 아니라 `test`에도 `info()`와 `describe()`를 해서 둘을 견줍니다.",
    "숫자여야 하는데 글자인 열, 있을 수 없는 최댓값, 철자만 다른 범주(`unique()`), 똑같은 행(`duplicated()`)을 찾으세요. 칸을 고치는 일은 함수 하나로 묶어 두 표에 똑같이 적용합니다.",
    "열의 설명을 다시 읽으며 '의뢰인이 예측을 쓰는 순간에 이 값을 알까?' 하고 물으세요. 알 수 없는 열과 번호는 특성에서 뺍니다(05b강).",
    '채우기, 표준화, 인코딩은 모델과 함께 파이프라인에 넣습니다(05강, 06강). `test`에만 있는 범주에는 `OneHotEncoder(handle_unknown="ignore")`로 대비합니다.',
]
_VALIDATE = {
    "project1": '`Ridge` 같은 단순한 모델부터 `cross_val_score(..., scoring="neg_mean_absolute_error")`로 재세요. 그 평균의 부호를 뒤집은 것이 예상 점수입니다(05c강).',
    "project2": '오지 않는 손님이 드물어 정확도는 쓸모가 없습니다. `LogisticRegression`부터 `StratifiedKFold`와 `scoring="roc_auc"`로 재세요. 낼 것은 0과 1이 아니라 `predict_proba(...)[:, 1]`입니다(13강).',
    "project3": '한 회원이 몇 행에 나오는지, 예측할 회원이 훈련 파일에도 있는지 세어 보세요. 검증도 그와 닮게 `GroupKFold`와 `groups`로 나눕니다(05b강). `scoring="neg_root_mean_squared_error"`로 선형 모델과 랜덤 포레스트를 견주어 보세요.',
}
_FINISH = "고른 파이프라인을 훈련 파일 전체로 `fit`하고 `test`의 모든 행을 예측해 저장하세요. 커널을 다시 시작해 처음부터 실행되는지 보고 제출합니다."


def hints(project: Project) -> list[str]:
    return [*_LOOK, _VALIDATE[project.name], _FINISH]
