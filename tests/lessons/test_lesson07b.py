"""Lesson 07b: the figures that it must show, its claims, and answers as learners write them."""

import pytest
from answers import expect, shown, submit
from example_cells import cells

from splitfirst.checking.cell_code import solution_code, starter_code
from splitfirst.exercises import find


@pytest.mark.parametrize(
    "line",
    [
        "결측치가 없는 행: 0",
        "아직 비어 있는 열: LotFrontage Electrical",
        "차고가 있는 집만: 1년에 0.0083\n0으로 채움: 1년에 0.0003",
        "표시 열을 더함: 1년에 0.0083",
        "나중에 온 집에서만 비어 있는 열: Electrical",
        "다시 읽은 뒤의 결측치: 1451",
        "그냥 읽었을 때의 결측치: 872",
        "'NA': 8}\nLotFrontage가 수치형? False",
        "(1456, 78) 결측치: 0\n(1459, 78) 결측치: 0",
        "반듯한 땅 8%, 반듯하지 않은 땅 35%",
    ],
)
def test_figures(line):
    assert line in shown("07b")


def test_the_columns_of_one_facility_are_missing_together():
    houses = cells("07b")["kept_houses"]
    gaps = houses.isna()
    assert gaps.filter(like="Garage").sum(axis=1).value_counts().to_dict() == {0: 1375, 5: 81}
    assert gaps["PoolQC"].equals(houses["PoolArea"] == 0)
    assert gaps.loc[gaps["MasVnrArea"], "MasVnrType"].tolist() == [True] * 8


def test_the_neighbourhood_beats_one_median_on_every_split_but_is_not_the_best():
    errors = cells("07b")["fill_errors"]
    assert (errors["Neighborhood"] < errors["묶지 않음"]).tolist() == [True] * 10
    assert errors.mean().idxmin() == "MSSubClass"


def frontage(body):
    """`fill_frontage`, with what it should learn already at hand."""
    lines = [
        "L, N = 'LotFrontage', 'Neighborhood'",
        "medians, overall = a.groupby(N)[L].median(), a[L].median()",
        *body.split("\n"),
    ]
    return "def fill_frontage(a, b):\n" + "".join(f"    {line}\n" for line in lines)


def both(expression):
    return frontage(f"return [t.assign(LotFrontage={expression}) for t in (a, b)]")


def changed(exercise, old, new, cell=solution_code):
    code = cell(find(exercise))
    assert old in code
    return exercise, code.replace(old, new)


RIGHT = [
    ("repair_mode_fill", "from sklearn.impute import SimpleImputer\ndef repair_mode_fill(a, b):\n    step = SimpleImputer(strategy='most_frequent')\n    return step.fit_transform(a), step.transform(b)"),
    ("fill_frontage", both("t[L].fillna(t[N].map(medians.to_dict()).fillna(overall))")),
    ("fill_frontage", both("np.where(t[L].isna(), medians.reindex(t[N]).fillna(overall), t[L])")),
    ("fill_frontage", both("t[L].fillna(t.join(medians, on=N, rsuffix='_m')[L + '_m']).fillna(overall)")),
    ("fill_frontage", both("t.groupby(N, group_keys=False)[L].apply(lambda s: s.fillna(medians.get(s.name, overall))).fillna(overall)")),
    ("fill_frontage", frontage("a[L] = a[L].fillna(a.groupby(N)[L].transform('median')).fillna(overall)\nb.loc[b[L].isna(), L] = b[N].map(medians)\nb.fillna({L: overall}, inplace=True)\nreturn a, b")),
    ("fill_frontage", frontage("t = pd.concat([a, b], ignore_index=True)\nt[L] = t[L].fillna(t[N].map(medians)).fillna(overall)\nreturn t[:len(a)], t[len(a):].set_axis(b.index)")),
    ("fill_frontage", frontage("t = pd.concat([a, b], ignore_index=True)\nt[L] = t[L].fillna(t[N].map(medians)).fillna(overall)\nreturn t[:len(a)], t[len(a):]")),
    changed("group_median_fill", 'penguins.groupby("species")["body_mass_g"].transform("median")', 'penguins.species.map(penguins.groupby("species").body_mass_g.median())'),
    ("fill_by_meaning", "houses.fillna({'Alley': 'None', 'GarageType': 'None', 'GarageYrBlt': 0}, inplace=True)\nhouses_filled = houses"),
    changed("fill_two_kinds", 'train["TotalBsmtSF"] == 0', 'train.BsmtExposure.isna() & (train.TotalBsmtSF < 1)'),
    changed("grouping_errors", "valid[column].map(medians).fillna(overall)", "medians.reindex(valid[column]).fillna(overall).values"),
]  # fmt: skip

WRONG = [
    ("fill_frontage", frontage("return [t.fillna({L: t[N].map(medians).fillna(overall)}).sort_values([N, L], ignore_index=True) for t in (a, b)]"), "rows_reordered"),
    (*changed("missing_report", 'report["count"]', "report.count"), "method_for_column"),
    ("fill_frontage", both("t[L].fillna(medians)"), "group_median_unaligned"),
    ("fill_frontage", both("t[L].fillna(medians).fillna(overall)"), "group_ignored"),
    ("fill_frontage", both("t[L].fillna(t[N].map(medians))"), "no_fallback"),
    ("fill_frontage", both("t[N].map(medians).fillna(overall)"), "observed_overwritten"),
    ("fill_frontage", both("t[L].fillna(t.groupby(N)[L].transform('median')).fillna(overall)"), "refit_on_test"),
    ("fill_frontage", both("t[L].fillna(t[N].map(medians)).fillna(t[L].median())"), "refit_on_test"),
    ("fill_frontage", both("t[L].fillna(t[N].map(pd.concat([a, b]).groupby(N)[L].median())).fillna(overall)"), "fit_before_split"),
    ("fill_frontage", both("t[L].fillna(t.merge(medians.reset_index(), on=N, how='left')[L + '_y']).fillna(overall)"), "index_lost"),
    ("fill_frontage", both("t.groupby(N)[L].apply(lambda s: s.fillna(s.median()))"), "group_apply_wipes"),
    ("fill_frontage", frontage("for t in (a, b):\n    t[L] = t[L].fillna(t[N].map(medians))\n    t[L] = t[L].fillna(a[L].median())\nreturn a, b"), "fallback_after_fill"),
    (*changed("fill_by_meaning", '"None"', "np.nan"), "fillna_none"),
    ("fill_by_meaning", "houses_filled = houses.fillna({c: 'None' for c in ['Alley', 'GarageType', 'Electrical']} | {'GarageYrBlt': 0})", "unknown_as_absent"),
    (*changed("repair_mode_fill", ".mode()[0]", ".mode()"), "mode_series"),
    (*changed("repair_mode_fill", ".mode()", ".mode()[0]", starter_code), "test_rows_dropped"),
    (*changed("repair_mode_fill", ".dropna()", "", starter_code), "mode_series"),
    (*changed("repair_median_merge", '"Neighborhood"', '"Neighborhood", how="left"', starter_code), "observed_overwritten"),
    (*changed("repair_median_merge", ', how="left"', ""), "test_rows_dropped"),
    (*changed("read_none_text", "keep_default_na=False, ", ""), "none_read_as_nan"),
    (*changed("read_none_text", '"NA", ', ""), "na_values_incomplete"),
    (*changed("group_median_fill", 'transform("median")', "median()"), "group_median_unaligned"),
    ("group_median_fill", "penguins['body_mass_g'] = penguins.groupby('species').body_mass_g.apply(lambda s: s.fillna(s.median()))\npenguins_filled = penguins", "group_apply_wipes"),
    (*changed("fill_two_kinds", ": most_common}", ': train["BsmtExposure"].mode()[0]}'), "unknown_as_absent"),
    (*changed("grouping_errors", ".fillna(overall)", ""), "no_fallback"),
    (*changed("grouping_errors", "train.groupby", "valid.groupby"), "refit_on_test"),
    (*changed("grouping_errors", "valid[", "train["), "scored_on_train"),
]  # fmt: skip


@pytest.mark.parametrize("seed", [0, 5])
@pytest.mark.parametrize(("exercise", "code"), RIGHT)
def test_right_answers(exercise, code, seed):
    expect(submit(exercise, code, seed))


@pytest.mark.parametrize("seed", [0, 5])
@pytest.mark.parametrize(("exercise", "code", "mistake"), WRONG)
def test_wrong_answers(exercise, code, mistake, seed):
    expect(submit(exercise, code, seed), mistake)
