"""The answer sheet, result.csv and the scripts of a 빅데이터분석기사 paper."""

from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd
import pytest
from exam_answers import solutions

from splitfirst.checking.attempt import call_by_name
from splitfirst.checking.known_errors import known_error, silent_changes
from splitfirst.exams import script
from splitfirst.exams.answer_sheet import entries, value_of
from splitfirst.exams.catalog import load_paper
from splitfirst.exams.grade_tasks import mark_result, mark_typed
from splitfirst.exams.start import start
from splitfirst.exams.submit import submit

on_pandas_3 = pytest.mark.skipif(int(pd.__version__[0]) < 3, reason="the old forms still work")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1-1: 1,234", 1234),
        ("  1 - 1 :  1 234.50  ", 1234.5),
        ("１－１：０．５０", 0.5),
        ("1-1 .5", 0.5),
        ("1-1=−0.5 # 다시 볼 것", -0.5),
        ("\ufeff1-1:\u00a012개", 12),
        ("1-1: np.float64(0.5)", 0.5),
        ("1-1: 3\r\n1-1: 4\r\n1-1:", 4),
        ("1-1:\n  7\n1-2: 8", 7),
        ("1-1: 'Sales_Executive'", "sales_executive"),
        ("1-1: 0,125", "0,125"),
        ("1-1: 12,5", "12,5"),
        ("1-1: 3 4", "34"),
        ("1-1: 169행", 169),
        ("1-1: 169 rows", 169),
        ("1-1: 104.09 μg/m³", 104.09),
        ("1-1: 12.858mmHg", 12.858),
        ("1-1: 약 2.5 배입니다.", 2.5),
        ("1-1: 답: 7", 7),
        ("1-1: 7 (다시 확인)", 7),
        ("1-1: 7 <- 확실함", 7),
        ("1-1: 0.216%", "0.216%"),
        ("1-1: 5만", "5만"),
        ("1-1: 5천 원", "5천원"),
        ("1-1: 7 또는 8", "7또는8"),
        ("1-1번: 7", 7),
        ("1-1 번 답: 7", 7),
        ("문제 1-1번) 7", 7),
        ("[1-1] 7", 7),
        ("(1-1) 7", 7),
        ("- **1-1**: 7", 7),
        ("Q1-1. 7", 7),
        ("1_1 → 7", 7),
        ("1-①: 7", 7),
        ("1-(1): 7", 7),
        ('"1-1","1,234",,', 1234),
        ("1-1\t7", 7),
        ("1-1 -5", -5),
        ("1-1: 7\n1-1 다시 확인하기", 7),
        ("1-1: 7\n1-1: 다시 확인하기", 7),
        ("1-1: 7\n1-1 2번 단계 다시", 7),
        ("1-1: 7\n1-1\n나중에", 7),
        ("1-1: 7\n1-12: 8", 7),
        ("1-1: 7\n1-1 8", 8),
        ("1-1: 7\n1-1: 12,5", "12,5"),
        ("1-1: 7\n1-1: 8%", "8%"),
    ],
)
def test_the_sheet_is_read_as_people_type_it(text, value):
    assert value_of(entries(text)["1-1"]) == value


def test_a_label_of_three_parts_is_not_its_first_two():
    assert entries("3-1-3번: 5\n3-1-(2) 6\n3-1-1 -7") == {"3-1-3": "5", "3-1-2": "6", "3-1-1": "-7"}


def test_a_name_replaces_a_number_and_a_memo_does_not_replace_a_name():
    assert entries("1-2: 5\n1-2: 서울\n1-2 다시 볼 것", names=["1-2"]) == {"1-2": "서울"}


def test_only_the_questions_own_unit_may_change_a_numbers_size():
    assert (value_of("21.6 %", "%"), value_of("300만원", "만 원")) == (21.6, 300)
    question = load_paper("bigdata1", 0).questions[4]
    right = mark_typed(question, None).expected
    mark = mark_typed(question, f"{right}%")
    assert mark.points == 0 and "백분율을 묻지 않으니" in mark.message


def test_a_value_that_is_no_number_gets_the_reason():
    assert (
        "숫자 하나로 읽을 수 없습니다"
        in mark_typed(load_paper("bigdata1", 0).questions[0], "12,5").message
    )


@cache
def predicted(name):
    question = load_paper(name, 0).questions[3]
    return question, pd.DataFrame(
        {"pred": call_by_name(question.exercise.reference, question.givens)}
    )


def clean(table):
    return table.to_csv(index=False, lineterminator="\n")


@pytest.mark.parametrize(
    ("name", "write", "points", "mistake"),
    [
        ("bigdata1", lambda t: t.to_csv(), 0, "csv_index"),
        ("bigdata1", lambda t: clean(t.assign(id=1)), 0, "extra_columns"),
        ("bigdata1", lambda t: clean(t.set_axis([0], axis=1)), 0, "csv_header"),
        ("bigdata1", lambda t: t.to_csv(index=False, header=False), 0, "csv_header"),
        ("bigdata1", lambda t: clean(t[1:]), 0, "wrong_row_count"),
        ("bigdata1", lambda t: clean(t.drop(3).reindex(t.index)), 0, "prediction_blank"),
        (
            "bigdata1",
            lambda t: clean(t.assign(pred=pd.factorize(t.pred)[0])),
            0,
            "labels_not_decoded",
        ),
        ("bigdata1", lambda t: clean(t.assign(pred=0.3)), 0, "probability_for_label"),
        ("bigdata1", lambda t: "", 0, "file_empty"),
        ("bigdata2", lambda t: clean(np.log1p(t)), 0, "log_not_inverted"),
        ("bigdata2", lambda t: clean(t[::-1]), 0, "no_better_than_baseline"),
        ("bigdata2", lambda t: clean(t.assign(pred=np.inf)), 0, None),
        ("bigdata3", lambda t: clean(1 - t), 0, "wrong_class_probability"),
        ("bigdata3", lambda t: clean((t > 0.3).astype(int)), 20, "labels_for_probabilities"),
        ("bigdata3", lambda t: clean(t.assign(pred="no")), 0, "labels_for_probabilities"),
    ],
)
def test_the_classic_losses_are_named(name, write, points, mistake):
    question, table = predicted(name)
    mark = mark_result(question, write(table))
    assert (mark.points, mark.mistake) == (points, mistake)


def test_an_index_column_is_told_its_cost_and_sent_to_the_exercise_on_saving():
    question, table = predicted("bigdata2")
    mark = mark_result(question, table.to_csv())
    assert (mark.points, mark.study) == (0, "loan_result_csv") and " 40점입니다" in mark.message
    assert " 0점입니다" in mark_result(question, table[::-1].to_csv()).message
    assert "점입니다" not in mark_result(question, table[1:].to_csv()).message


def test_a_weaker_model_earns_part_and_is_told_whose_scale_it_is():
    question, table = predicted("bigdata2")
    mark = mark_result(question, clean((table + table.mean()) / 2))
    assert 10 < mark.points < 35 and "이 강좌가 정한 척도" in mark.message


def test_predictions_for_a_sorted_test_file_are_paired_by_its_order_and_told_so(tmp_path):
    sitting = start("bigdata2", 0, None, tmp_path)
    path, result = sitting.folder / "data/task2_test.csv", sitting.folder / "result.csv"
    test, good = pd.read_csv(path).sort_values("water"), predicted("bigdata2")[1]
    test.to_csv(path, index=False)
    result.write_text(clean(good.loc[test.index]), encoding="utf-8")
    mark = submit(sitting).marks[3]
    assert mark.points == 40 and "`data/task2_test.csv`의 행 순서가" in mark.message
    result.write_text(clean(good), encoding="utf-8")  # made before the file was sorted
    assert submit(sitting).marks[3].points == 40
    test[1:].to_csv(path, index=False)
    result.write_text(clean(good[1:]), encoding="utf-8")
    mark = submit(sitting).marks[3]
    assert mark.points == 0 and "시작할 때와 다릅니다" in mark.message


def test_a_loss_names_a_changed_data_file_and_not_one_that_was_only_saved_again(tmp_path):
    sitting = start("bigdata3", 0, None, tmp_path)
    first, third = (sitting.folder / f"data/task1_{n}.csv" for n in (1, 3))
    pd.read_csv(first).dropna().to_csv(first, index=False)
    resaved = pd.read_csv(third).to_csv(index=False, float_format="%g", lineterminator="\r\n")
    third.write_bytes(resaved.encode("cp949"))
    told = ["시작할 때와 다릅니다" in mark.message for mark in submit(sitting).marks[:3]]
    assert told == [True, False, False]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: (text.replace("\n", ",,\r\n") + ",,\r\n" * 3).encode("cp949"),
        lambda text: text.replace("\n", "\t\r\n").encode("utf-16"),
        lambda text: text.replace("2", "２").encode("cp949"),
    ],
)
def test_files_saved_by_excel_or_notepad_score_the_same(save, tmp_path):
    sitting = start("bigdata2", 0, None, tmp_path)
    right = mark_typed(load_paper("bigdata2", 0).questions[0], None).expected
    (sitting.folder / "result.csv").write_bytes(save(clean(predicted("bigdata2")[1].round(6))))
    (sitting.folder / "answers.txt").write_bytes(
        save(f"# 답안지입니다\n1-1: {right}").replace(b",,", b"")
    )
    assert submit(sitting).score == 50


def test_a_script_runs_whole_and_brings_back_its_result(tmp_path):
    sitting = start("bigdata2", 0, None, tmp_path)
    code = (
        solutions(sitting)["2"]
        + "\nprint('끝')\nhelp(len)\nopen('data/task1_1.csv', 'w')\n'unseen'"
    )
    (sitting.folder / "task2.py").write_text(code, encoding="utf-8")
    run = script.run_script(sitting, "task2.py")
    assert (
        run.printed.startswith("끝\n") and "len(obj" in run.printed and "unseen" not in run.printed
    )
    assert (sitting.folder / "data/task1_1.csv").stat().st_size
    assert submit(sitting).score == 40


@on_pandas_3
def test_a_missing_answer_gets_its_scripts_reason(tmp_path, monkeypatch):
    monkeypatch.setattr(script, "LIMITS", replace(script.LIMITS, seconds=1))
    sitting = start("bigdata1", 0, None, tmp_path)
    (sitting.folder / "task1_1.py").write_text("while True: pass", encoding="utf-8")
    assert submit(sitting).marks[0].status == "timeout"
    monkeypatch.undo()
    (sitting.folder / "task1_1.py").unlink()
    with (sitting.folder / "task1_2.py").open("a", encoding="utf-8") as file:
        file.write("print(df.corr())\n")
    mark = submit(sitting).marks[1]
    assert (mark.status, mark.mistake) == ("error", "text_in_statistic")
    assert "numeric_only" in mark.message and "df.corr()" in mark.code


@on_pandas_3
@pytest.mark.parametrize(
    "code",
    [
        "df['t'].value_counts()[0]",
        "df['t'].value_counts().reset_index()['index']",
        "df.set_index(pd.to_datetime(['2020-01-01'] * 2)).resample('M')",
        "pd.to_datetime(pd.Series(['2020-01-02', '3 Jan 2020']))",
        "df.groupby('n').mean()",
        "df.fillna(method='ffill')",
    ],
)
def test_errors_of_newer_libraries_are_named_as_such(code):
    with pytest.raises(Exception) as raised:
        exec(code, {"pd": pd, "df": pd.DataFrame({"t": ["a", "b"], "n": [1, 2]})})
    text = f"{raised.typename}: {raised.value}"
    assert known_error(text).is_about_versions and "예전 " in known_error(text).explanation


@on_pandas_3
@pytest.mark.parametrize(
    ("old", "name", "new"),
    [
        ("df['a'].fillna(0, inplace=True)", "chained_inplace", "df.fillna({'a': 0}, inplace=True)"),
        ("df.a.fillna(0, inplace=True)", "chained_inplace", "# df.a.fillna(0, inplace=True)"),
        ("df['a'][df.b > 1] = 0", "chained_inplace", "df['a'][0] == 0"),
        ("df[c].dtype == 'object'", "dtype_eq_object", "df[c].dtype == 'int64'"),
        ("s.replace({'a': 0})", "replace_stays_object", "s.replace({'a': 'b'})"),
        (
            "s.str.replace('[^0-9]', '')",
            "pattern_as_text",
            "s.str.replace('[^0-9]', '', regex=True)",
        ),
        ("df.stack()", "stack_keeps_nan", "df.stack().dropna()"),
    ],
)
def test_silent_changes_are_named_and_their_cures_are_not(old, name, new):
    assert [found for found, _ in silent_changes(old)] == [name]
    assert silent_changes(new) == []
