"""AICE Associate 2: bad loans, a classification from two files. Points are 30, 30 and 40."""

from sklearn.preprocessing import StandardScaler

from splitfirst.checking.exercise import Values
from splitfirst.exams.drawing import Random, first_clear, identifiers, pick, rows_of
from splitfirst.exams.forms import in_sections, with_blanks, with_bugs
from splitfirst.exams.paper import Paper, column_list, csv_text
from splitfirst.exams.papers.aice_items import pose
from splitfirst.exams.papers.aice_terms import common_terms, is_clear
from splitfirst.exams.papers.network import CLASSIFICATION, network_terms

_APPLICANTS = {
    "ApplicantID": "신청자 번호",
    "Age": "나이",
    "Marital": "혼인 상태",
    "Home": "주거 형태",
    "Job": "고용 형태",
    "Seniority": "근속 연수",
    "Income": "소득",
    "Expenses": "지출",
    "Assets": "자산",
    "Debt": "부채",
}
_LOANS = {
    "ApplicantID": "신청자 번호",
    "Records": "연체 기록이 있는지(yes, no)",
    "Time": "상환 기간(개월)",
    "Amount": "대출 신청액",
    "Price": "사려는 물건의 가격",
    "Status": "신용 상태(good은 정상, bad는 부실). 예측할 타깃",
}
_INTRO = f"""\
## 대출 부실 예측

한 할부 금융 회사는 대출 심사에 드는 시간을 줄이려고 합니다. \
신청자 정보와 지난 대출의 결과를 분석해, 새 신청이 부실로 이어질지 예측하는 모델을 만들려고 합니다. \
데이터는 공개된 신용 평가 자료에서 뽑았고, 연습을 위해 두 파일로 나누었습니다.

`applicants.json`

{column_list(_APPLICANTS)}

`loans.csv`

{column_list(_LOANS)}"""


def _terms(random: Random) -> Values:
    table = rows_of("credit", 2600, random)
    table["ApplicantID"] = identifiers("A", len(table), random)
    # Each file has rows that the other lacks, so the kind of join matters.
    applicants = table[list(_APPLICANTS)].iloc[:-40]
    loans = table[list(_LOANS)].iloc[60:].sort_values("ApplicantID")
    return {
        "applicants": applicants,
        "loans": loans,
        "df": applicants.merge(loans),
        "JSON_FILE": "applicants.json",
        "FILE": "loans.csv",
        "ID": "ApplicantID",
        "TARGET": "Status",
        "CATEGORY": pick(random, ["Home", "Job"]),
        "SPREAD": pick(random, ["Age", "Amount", "Seniority"]),
        "GROUP": "Status",
        "FOCUS": pick(random, ["Amount", "Seniority", "Time"]),
        "EXTREME": pick(random, ["Price", "Amount"]),
        "WIDTH": pick(random, [1.5, 2]),
        "ZEROS": ["Assets", "Debt"],
        "MERGED": "Home",
        "RARE": ["ignore", "priv"],
        "NOMINAL": ["Marital", "Home", "Job", "Records"],
        "SHARE": 0.3,
        "SCALER": StandardScaler,
        "DEPTHS": pick(random, [[2, 4, 6], [3, 5, 7], [3, 4, 8]]),
        **common_terms(random),
        **network_terms(random, CLASSIFICATION),
    }


def draw(seed: int) -> Paper:
    terms = first_clear(_terms, is_clear, seed)
    del terms["df"]
    files = {
        terms["JSON_FILE"]: terms.pop("applicants").to_json(orient="records"),
        terms["FILE"]: csv_text(terms.pop("loans")),
    }
    exploring = [
        "import_libraries",
        "read_and_merge",
        "count_plot",
        "two_panels",
        "strongest_correlation",
    ]
    scaling = {
        "sklearn.preprocessing": "sklearn.model_selection",
        "scaler.transform(X_valid)": "scaler.fit_transform(X_valid)",
    }
    preparing = [
        with_blanks(pose("drop_by_iqr", terms), "«0.75»", "iqr = «q3 - q1»", "df_temp.«drop»"),
        pose("fill_then_drop", terms),
        pose("merge_and_encode", terms),
        pose("stratified_split", terms),
        with_bugs(pose("scale", terms), scaling),
    ]
    learning = [
        pose("tuned_trees", terms),
        pose("compare_accuracies", terms),
        pose("network", terms),
        pose("curves", terms),
    ]
    questions = in_sections(
        (6, [pose(name, terms) for name in exploring]), (6, preparing), (10, learning)
    )
    return Paper(_INTRO, files, questions, added_terms=["OUTPUTS"])
