"""The one checker of prediction files, and the scale. test_submission.py has files with ids."""

import numpy as np
import pandas as pd
import pytest

from splitfirst.checking import scale
from splitfirst.checking.prediction_file import (
    Layout,
    check_file,
    check_rows,
    check_table,
    spreadsheet_rows,
)

THREE = Layout("pred", 3)


def mistakes(found):
    return [problem.mistake for problem in found.problems]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("pred\n1\n2\n3\n", []),
        ("\npred\n\n1\n\n2\n\n3\n\n", []),
        ("pred\n", ["file_empty"]),
        ("Pred\n1\n2\n3\n", ["csv_header"]),
        (",pred\n0,1\n1,2\n2,3\n", ["csv_index"]),
        (",0\n0,1\n1,2\n2,3\n", ["csv_index"]),
        ("id,pred\n0,1\n1,2\n2,3\n", ["extra_columns"]),
        ("pred\n1\n2\n", ["wrong_row_count"]),
        ("pred\n1\n2\n3\n4\n", ["wrong_row_count"]),
        ('pred\n1\n""\n3\n', ["prediction_blank"]),
        ('pred\n1\n2\n""\n', ["prediction_blank"]),
        ("pred\n1\nNaN\n3\n", ["prediction_blank"]),
        (",pred\n0,1\n1,\n", ["csv_index", "wrong_row_count", "prediction_blank"]),
    ],
)
def test_a_file_and_a_spreadsheets_text_get_the_same_verdict(text, expected, tmp_path):
    (tmp_path / "result.csv").write_text(text, encoding="utf-8")
    assert mistakes(check_file(tmp_path / "result.csv", THREE)) == expected
    assert mistakes(check_rows(spreadsheet_rows(text), THREE)) == expected


def test_a_table_is_checked_as_the_file_that_it_would_be():
    assert list(check_table(pd.DataFrame({"pred": list("abc")}), THREE).values) == list("abc")
    assert mistakes(check_table(pd.DataFrame({"pred": [1, None, 3]}), THREE)) == [
        "prediction_blank"
    ]
    assert mistakes(check_table([1, 2, 3], THREE)) == ["csv_header"]


def test_another_tables_ids_pair_its_rows():
    layout = Layout("rent", 2, pd.Series([7, 9], name="room"))
    assert mistakes(check_rows([["rent", "room"], ["1", "9"], ["2", "7"]], layout)) == []
    [problem] = check_rows([["room", "rent"], ["9", "1"]], layout).problems
    assert (problem.mistake, problem.shown) == ("test_rows_dropped", "빠진 room: 7 (모두 1개)")


@pytest.mark.parametrize(
    ("progress", "points", "mistake"),
    [
        (-0.2, 0, "no_better_than_baseline"),
        (0.14, 0, "no_better_than_baseline"),
        (0.53, 20, "score_too_low"),
        (0.91, 40, None),
    ],
)
@pytest.mark.parametrize("metric", [scale.RMSE, scale.MAE])
def test_points_rise_in_a_line_and_a_useless_prediction_has_none(metric, progress, points, mistake):
    truth = pd.Series([100.0, 300.0])
    guess = 200 + progress * (truth - 200)
    verdict = scale.judge(list(map(str, guess)), metric, truth, truth, lambda: truth, 40)
    assert (verdict.share * 40, verdict.mistake) == (points, mistake)


def test_classes_drawn_at_random_earn_nothing():
    """They score twice the macro F1 of one class for every row, which is why that is no baseline."""
    truth = pd.Series(list("abc") * 300)
    guess = np.random.RandomState(0).permutation(truth)
    verdict = scale.judge(list(guess), scale.MACRO_F1, truth, truth, lambda: truth, 40)
    assert (verdict.share, verdict.mistake) == (0, "no_better_than_baseline")
