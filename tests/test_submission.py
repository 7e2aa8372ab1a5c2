"""`check_submission`: files as learners, Windows and spreadsheets write them."""

import gzip
import time

import numpy as np
import pandas as pd
import pytest

from splitfirst import check_submission, load
from splitfirst.exercises.submission import MANSION_NOTE, message_for

HOUSES = load("house_prices_test")
GOOD = pd.DataFrame({"Id": HOUSES["Id"], "SalePrice": 115.25 * HOUSES["GrLivArea"]})


def text(table=GOOD, **options):
    return table.to_csv(**{"index": False, "lineterminator": "\n", **options})


def priced(prices):
    return text(GOOD.assign(SalePrice=prices))


def with_one(price):
    return priced(GOOD["SalePrice"].astype(object).mask(GOOD["Id"] == 1470, price))


@pytest.fixture
def check(tmp_path):
    def write_and_check(content):
        path = tmp_path / "제출 파일.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return check_submission(path)

    return write_and_check


RIGHT = {
    "plain": text(),
    "id as index": GOOD.set_index("Id").to_csv(),
    "bom": "\ufeff" + text(),
    "crlf": text(lineterminator="\r\n"),
    "doubled line ends": text(lineterminator="\r\r\n"),
    "no last line end": text().rstrip(),
    "quoted": text(quoting=1),
    "exponents": text(float_format="%.6e"),
    "rows in another order": text(GOOD.sample(frac=1, random_state=0)),
    "columns in another order": text(GOOD.iloc[:, ::-1]),
    "whole dollars": priced(GOOD["SalePrice"].astype(int)),
    "a weak model": priced(1400 * HOUSES["YearBuilt"] - 2_580_000),
}
WRONG = [
    ("file_empty", ""),
    ("file_empty", "Id,SalePrice\n\n"),
    ("file_not_csv", text().encode("utf-16")),
    ("file_not_csv", gzip.compress(text().encode())),
    ("file_not_csv", 'Id,SalePrice\n"' + "9" * 200_000),
    ("csv_separator", text(sep=";", decimal=",")),
    ("csv_separator", text(sep="\t")),
    ("csv_separator", text(sep=" ")),
    ("csv_index", text(index=True)),
    ("csv_index", text(GOOD.reset_index())),
    ("csv_index", text(GOOD.set_index("Id", drop=False), index=True)),
    ("csv_index", text(GOOD.reset_index(names="Unnamed: 0"), index=True)),
    ("csv_header", text(header=False)),
    ("csv_header", text(header=["id", "saleprice"])),
    ("csv_header", text(header=["Id", " SalePrice"])),
    ("csv_header", text(GOOD[["SalePrice"]], index=True)),
    ("csv_header", text(GOOD.assign(pred=1))),
    ("csv_header", text().replace("\n", ",\n")),
    ("csv_ragged", text().replace("\n1470,", "\n1470,1,")),
    ("id_not_integer", text(GOOD.astype(float))),
    ("id_not_integer", text() + ",\n"),
    ("id_repeated", text(pd.concat([GOOD, GOOD.tail(1)]))),
    ("id_repeated", text().replace("\n1470,", "\n1471,")),
    ("id_unknown", text(GOOD.assign(Id=GOOD.index))),
    ("id_unknown", text(GOOD.assign(Id=GOOD["Id"] + 1))),
    ("test_rows_dropped", text(GOOD[HOUSES["GrLivArea"] <= 4000])),
    ("test_rows_dropped", text(GOOD.head(1))),
    ("prediction_blank", with_one("")),
    ("prediction_blank", with_one("NaN")),
    ("prediction_blank", priced(np.nan)),
    ("price_not_number", with_one("$120000")),
    ("price_not_number", with_one("120,000")),
    ("price_not_number", with_one("[120000.]")),
    ("price_not_number", with_one("120_000")),
    ("log_not_inverted", priced(np.log1p(GOOD["SalePrice"]))),
    ("log_not_inverted", priced(np.log10(GOOD["SalePrice"]))),
    ("log_not_inverted", priced(np.log1p(np.log1p(GOOD["SalePrice"])))),
    ("price_not_positive", with_one(0)),
    ("price_not_positive", with_one(-3200.5)),
    ("price_absurd", with_one(4e9)),
    ("price_absurd", with_one(12.1)),
    ("price_absurd", priced(np.inf)),
    ("price_absurd", priced(GOOD["SalePrice"] / 1000)),
    ("price_absurd", priced(GOOD["SalePrice"] * 5)),
    ("price_constant", priced(180921.2)),
    ("price_unpaired", priced(np.sort(GOOD["SalePrice"]))),
]


@pytest.mark.parametrize("name", RIGHT)
def test_accepts(check, name):
    result = check(RIGHT[name])
    assert result.passed and result.mistake is None, result.message


@pytest.mark.parametrize(("mistake", "content"), WRONG, ids=[name for name, _ in WRONG])
def test_names_the_problem(check, mistake, content):
    result = check(content)
    assert (result.passed, result.mistake) == (False, mistake), result.message
    assert result.message.startswith(message_for(mistake)) and len(result.message) < 700


def test_shows_the_prices_that_it_read(check):
    low, middle, high = GOOD["SalePrice"].agg(["min", "median", "max"])
    assert (
        check(text()).code == f"가격의 최솟값 {low:,.0f}, 중앙값 {middle:,.0f}, 최댓값 {high:,.0f}"
    )


def test_points_to_the_line_and_escapes_it(check):
    result = check("\n" + with_one("<b>모름</b>"))
    assert result.code.startswith("12번째 줄: 1470,<b>모름</b>")
    assert "<b>" not in result._repr_mimebundle_()[0]["text/html"]


def test_names_several_problems_at_once(check):
    message = check(text(GOOD.assign(SalePrice=12.0).head(900), index=True)).message
    for name in ("csv_index", "test_rows_dropped", "log_not_inverted"):
        assert message_for(name) in message


def test_one_far_prediction_passes_with_a_note(check):
    result = check(with_one(1_700_000))
    assert result.passed and MANSION_NOTE in result.message
    assert MANSION_NOTE not in check(text()).message


def test_what_is_not_a_file(tmp_path):
    for path in (tmp_path / "nothing.csv", tmp_path, "", "a\0b", "x" * 5000):
        assert check_submission(path).mistake == "file_missing"
    for value in (GOOD, None, 0):
        assert check_submission(value).mistake == "not_a_path"


def test_refuses_a_huge_file_unread(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(200_000_000)
    start = time.process_time()
    assert check_submission(tmp_path / "huge.csv").mistake == "file_too_large"
    assert time.process_time() - start < 0.1


def test_reads_the_working_folder_and_gives_nbgrader_no_score(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    GOOD.to_csv("submission.csv", index=False)
    data, metadata = check_submission()._repr_mimebundle_()
    assert data["text/plain"].startswith("○ 제출할 수 있는 파일입니다") and not metadata
