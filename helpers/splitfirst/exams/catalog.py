"""The papers that exist, and their rules. Listing them imports no library."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from splitfirst.errors import unknown_name

if TYPE_CHECKING:
    from splitfirst.exams.paper import Paper

UNOFFICIAL = (
    "이 모의고사는 공식 문제가 아닙니다. 응시자들의 후기를 참고해 새로 만들었으니, "
    "실제 형식과 배점은 최신 시험 공고에서 확인하세요."
)


@dataclass(frozen=True)
class Exam:
    title: str
    minutes: int
    pass_mark: int


AICE = Exam("AICE Associate", 90, 80)
BIGDATA = Exam("빅데이터분석기사 실기", 180, 60)


@dataclass(frozen=True)
class Listing:
    exam: Exam
    topic: str


PAPERS = {
    "aice1": Listing(AICE, "호텔 객실 요금 예측 (회귀)"),
    "aice2": Listing(AICE, "대출 부실 예측 (분류)"),
    "aice3": Listing(AICE, "배달 소요 시간 예측 (회귀)"),
    "bigdata1": Listing(BIGDATA, "호텔 예약 경로 분류 (macro F1), 회귀와 로지스틱 회귀"),
    "bigdata2": Listing(BIGDATA, "콘크리트 강도 예측 (RMSE), t-검정과 변수 선택"),
    "bigdata3": Listing(BIGDATA, "통신 고객 이탈 예측 (ROC-AUC), 카이제곱 검정과 오분류율"),
}
POOLS = {
    "aice": Listing(AICE, "문제 은행에서 매번 새로 뽑는 시험지"),
    "bigdata": Listing(BIGDATA, "문제 은행에서 매번 새로 뽑는 시험지"),
}
LISTINGS = POOLS | PAPERS


def listing(name: str) -> Listing:
    if not isinstance(name, str) or name not in LISTINGS:
        raise unknown_name("모의고사", name, LISTINGS)
    return LISTINGS[name]


def title_of(name: str) -> str:
    title = f"{listing(name).exam.title} 모의고사"
    return title if name in POOLS else f"{title} {name[-1]}회"


@cache
def load_paper(name: str, seed: int) -> "Paper":
    return _module(name).draw(seed)


def lineup(name: str, seed: int) -> list[str]:
    """The items that this seed draws. Only a pool can tell without building the paper."""
    if name in POOLS:
        return _module(name).lineup(seed)
    return [question.item for question in load_paper(name, seed).questions]


def _module(name: str) -> ModuleType:
    listing(name)
    return import_module(f"splitfirst.exams.{'pool' if name in POOLS else 'papers'}.{name}")
