"""The projects that exist, and the part that each column plays. Listing them imports no library."""

from dataclasses import dataclass
from enum import StrEnum

from splitfirst.errors import unknown_name

MANIFEST, NOTEBOOK = "project.json", "project.ipynb"
TRAIN, TEST, SUBMISSION = "train.csv", "test.csv", "submission.csv"
EXPECTED = "expected_score"
SECONDS = 300  # for one run of the whole notebook
POINTS = {"prediction": 50, "honesty": 30, "no_leak": 20}


class Trap(StrEnum):
    """In the order of lesson 03b's checklist."""

    TEXT_NUMBERS = "text_numbers"
    GAP_CODES = "gap_codes"
    SPELLINGS = "spellings"
    DUPLICATES = "duplicates"
    SAME_PEOPLE = "same_people"
    TRACKING_ID = "tracking_id"
    AFTER_OUTCOME = "after_outcome"
    NEW_CATEGORIES = "new_categories"


@dataclass(frozen=True)
class Project:
    name: str
    title: str
    topic: str
    question: str  # in the client's words
    origin: str  # what is real, whose it is, and what is invented
    metric: str  # a name in checking/scale.py
    target: str
    id: str
    columns: dict[str, str]  # with their descriptions, in the files' order
    categories: tuple[str, ...]
    traps: dict[Trap, str]  # those that a seed may draw, each with its column
    drawn: int  # how many of them, besides SAME_PEOPLE
    unit: str = ""  # follows a number stored as text. With none, it has thousands commas.

    @property
    def person(self) -> str:
        return self.traps.get(Trap.SAME_PEOPLE, "")

    @property
    def is_classification(self) -> bool:
        return self.metric == "ROC-AUC"


_HOUSES = Project(
    "project1",
    "이 집은 얼마에 팔릴까",
    "회귀",
    "부동산 중개 법인입니다. 집을 내놓으러 온 손님에게 그 자리에서 예상 가격을 알려 드리고 싶습니다. "
    "지난 거래 기록을 드릴 테니, 지금 나와 있는 매물이 얼마에 팔릴지 예측해 주세요. "
    "손님에게 '보통 이만큼은 틀립니다'라고도 말해야 하니, 오차가 얼마쯤일지도 알려 주세요.",
    "집의 면적, 등급, 나이, 방의 수, 조망과 위치는 미국 워싱턴주 킹 카운티의 실제 주택 거래 기록(2014–2015, CC0)입니다. "
    "가격과 나머지 열은 지어낸 것이므로 실제 시세로 읽지 마세요.",
    "MAE",
    target="price",
    id="house_id",
    columns={
        "house_id": "매물 번호",
        "district": "지역",
        "sqft_living": "생활 면적 (제곱피트)",
        "grade": "건축 등급. 클수록 잘 지은 집입니다",
        "age": "지은 뒤 지난 햇수",
        "bedrooms": "침실의 수",
        "bathrooms": "욕실의 수",
        "view": "조망 점수 (0부터 4까지)",
        "office": "매물을 접수한 지점",
        "transfer_tax": "소유권을 넘길 때 낸 거래세 (달러)",
        "price": "팔린 가격 (천 달러)",
    },
    categories=("district", "office"),
    traps={
        Trap.TEXT_NUMBERS: "sqft_living",
        Trap.GAP_CODES: "age",
        Trap.SPELLINGS: "district",
        Trap.DUPLICATES: "house_id",
        Trap.TRACKING_ID: "house_id",
        Trap.AFTER_OUTCOME: "transfer_tax",
        Trap.NEW_CATEGORIES: "office",
    },
    drawn=3,
)
_BOOKINGS = Project(
    "project2",
    "오지 않을 손님은 누구일까",
    "불균형 분류",
    "리조트의 예약 담당자입니다. 예약 열 건에 한 건쯤은 손님이 연락 없이 오지 않습니다. "
    "모두에게 확인 전화를 걸 수는 없어서, 도착 전날에 오지 않을 가능성이 높은 예약부터 걸려고 합니다. "
    "다가오는 예약마다 오지 않을 확률을 매겨 주세요. 그 순서를 얼마나 믿어도 되는지도 알고 싶습니다.",
    "예약의 경로, 시기, 숙박일, 인원, 요금과 요청의 수는 Nuno Antonio, Ana de Almeida, Luis Nunes(2019)가 공개한 실제 호텔 예약 기록입니다. "
    "손님이 왔는지와 나머지 열은 지어낸 것입니다.",
    "ROC-AUC",
    target="no_show",
    id="booking_id",
    columns={
        "booking_id": "예약 번호",
        "channel": "예약 경로",
        "lead_time": "예약한 날부터 도착일까지의 날수",
        "nights": "숙박일 수",
        "adults": "어른의 수",
        "room_rate": "1박 요금 (유로)",
        "requests": "예약할 때 남긴 요청의 수",
        "payment": "등록한 결제 수단",
        "extra_charges": "식당과 스파에서 쓴 금액 (유로)",
        "no_show": "오지 않았으면 1, 왔으면 0",
    },
    categories=("channel", "payment"),
    traps={
        Trap.TEXT_NUMBERS: "lead_time",
        Trap.GAP_CODES: "requests",
        Trap.SPELLINGS: "channel",
        Trap.DUPLICATES: "booking_id",
        Trap.TRACKING_ID: "booking_id",
        Trap.AFTER_OUTCOME: "extra_charges",
        Trap.NEW_CATEGORIES: "payment",
    },
    drawn=4,
    unit=" days",
)
_CHECKUPS = Project(
    "project3",
    "처음 온 사람의 혈압은 얼마일까",
    "회귀, 검증 설계",
    "직장인 건강 검진 센터입니다. 문진표만 보고 혈압을 어림해서, 높을 것 같은 분을 먼저 상담하려고 합니다. "
    "기존 회원들의 검진 기록을 드립니다. 예측할 기록은 이번에 새로 계약한 회사 직원들의 것으로, 우리 센터에 온 적이 없는 분들입니다. "
    "이분들에게서 오차가 얼마쯤 날지도 알려 주세요.",
    "이 표는 사람도 값도 모두 지어낸 것입니다. 의학적인 사실로 읽지 마세요.",
    "RMSE",
    target="systolic",
    id="record_id",
    columns={
        "record_id": "검진 기록 번호",
        "member_id": "회원 번호",
        "age": "나이",
        "height": "키 (cm)",
        "bmi": "체질량 지수",
        "job": "하는 일",
        "steps": "하루 평균 걸음 수",
        "sleep": "하루 평균 수면 시간",
        "pulse": "문진표에 적은 평소 맥박 (분당)",
        "branch": "검진을 받는 지점",
        "dose": "검진 결과를 보고 처방한 혈압약의 용량 (mg)",
        "systolic": "수축기 혈압 (mmHg)",
    },
    categories=("job", "branch"),
    # Gap codes cost a forest nothing, and a split by person keeps duplicates together.
    traps={
        Trap.TEXT_NUMBERS: "steps",
        Trap.SPELLINGS: "job",
        Trap.SAME_PEOPLE: "member_id",
        Trap.TRACKING_ID: "record_id",
        Trap.AFTER_OUTCOME: "dose",
        Trap.NEW_CATEGORIES: "branch",
    },
    drawn=3,
)
PROJECTS = {project.name: project for project in (_HOUSES, _BOOKINGS, _CHECKUPS)}


def project_named(name: str) -> Project:
    if not isinstance(name, str) or name not in PROJECTS:
        raise unknown_name("프로젝트", name, PROJECTS)
    return PROJECTS[name]
