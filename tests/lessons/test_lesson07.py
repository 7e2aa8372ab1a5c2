"""Lesson 07: the figures that it must show, and answers as learners write them."""

import pytest
from answers import expect, shown, submit

from splitfirst.checking.cell_code import solution_code, starter_code
from splitfirst.exercises import find


@pytest.mark.parametrize(
    "line",
    [
        "(1460, 81) → (1456, 81)",
        "exp로 되돌리면: 200,001달러",
        "테스트 데이터에서만 비어 있는 열: 15개",
        "다시 읽은 뒤의 빈칸: 1451",
        "기본값: 빈칸 872개",
        "기본 목록을 끔: 빈칸 0개, LotFrontage가 수치형? False",
        "끄고 NA만 지정: 빈칸 8개",
        "(1456, 78) 빈칸: 0\n(1459, 78) 빈칸: 0",
    ],
)
def test_figures(line):
    assert line in shown("07")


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
    changed("target_and_ids", 'np.log1p(train["SalePrice"])', 'np.log(1 + train["SalePrice"]).astype("float32")'),
    changed("prices_with_ids", "np.expm1(log_pred)", "(np.exp(log_pred) - 1).round(2)"),
    changed("group_median_fill", 'penguins.groupby("species")["body_mass_g"].transform("median")', 'penguins.species.map(penguins.groupby("species").body_mass_g.median())'),
    ("fill_by_meaning", "houses.fillna({'Alley': 'None', 'GarageType': 'None', 'GarageYrBlt': 0}, inplace=True)\nhouses_filled = houses"),
    ("drop_cheap_mansions", "train_kept = train.query('GrLivArea <= @area_limit or SalePrice >= @price_limit')"),
]  # fmt: skip

WRONG = [
    ("fill_frontage", frontage("return [t.fillna({L: t[N].map(medians).fillna(overall)}).sort_values([N, L], ignore_index=True) for t in (a, b)]"), "rows_reordered"),
    ("drop_cheap_mansions", "train_kept = train[~((train.GrLivArea >= area_limit) & (train.SalePrice < price_limit))]", "bounds_included"),
    ("drop_cheap_mansions", "train_kept = train[~((train.GrLivArea > area_limit) & (train.SalePrice <= price_limit))]", "bounds_included"),
    ("drop_cheap_mansions", "train_kept = train[~(train.GrLivArea > area_limit) & (train.SalePrice < price_limit)]", "negation_scope"),
    (*changed("missing_report", 'report["count"]', "report.count"), "method_for_column"),
    (*changed("prices_with_ids", "(log_pred)})", "(log_pred)}).sort_values('Id')"), None),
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
    (*changed("target_and_ids", "np.log1p", "np.log"), "log_for_log1p"),
    (*changed("prices_with_ids", "np.expm1", "np.exp"), "exp_for_expm1"),
    (*changed("prices_with_ids", "np.expm1", ""), "log_not_inverted"),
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
]  # fmt: skip


@pytest.mark.parametrize("seed", [0, 5])
@pytest.mark.parametrize(("exercise", "code"), RIGHT)
def test_right_answers(exercise, code, seed):
    expect(submit(exercise, code, seed))


@pytest.mark.parametrize("seed", [0, 5])
@pytest.mark.parametrize(("exercise", "code", "mistake"), WRONG)
def test_wrong_answers(exercise, code, mistake, seed):
    expect(submit(exercise, code, seed), mistake)
