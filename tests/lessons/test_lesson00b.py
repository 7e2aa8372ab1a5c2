"""Lesson 00b: the figures that it must show, and answers as learners write them."""

import matplotlib.pyplot as plt
import pytest
from answers import expect, shown, submit

from splitfirst.checking import cell_code
from splitfirst.exercises import contents, find

IMPORTS = """
import matplotlib.pyplot as plt, seaborn as sns
from sklearn.linear_model import LinearRegression
from sklearn.neighbors import KNeighborsClassifier
"""
LABELS = "\nplt.xlabel('길이'); plt.ylabel('두께')"
LINE = "X, y = ['bill_length_mm'], 'flipper_length_mm'\nm = LinearRegression().fit(train[X], train[y])\n"
SCORES = "valid_scores = [KNeighborsClassifier(k).fit(X_train, y_train).score(X_valid, y_valid) for k in ks]\n"


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


@pytest.mark.parametrize(
    "line",
    [
        "① ['0.25', '0.50']\n② (8, 9)\n③ (3,)",
        "④ 2 1 (3, 1)\n⑤ 1 2\n⑥ 1.0",
        "NumPy: 15.81\nNumPy, ddof=1: 18.26\npandas: 18.26",
        "괄호를 빠뜨리면 0행",
        "기울기 48.3,",
        "ValueError: Expected a 2-dimensional container",
        "Adelie만 보면 31.1\n  Chinstrap만 보면 27.3\n  Gentoo만 보면 72.4",
        "119마리 가운데 88마리",
        "k = 1: 훈련 1.000, 검증 0.947 (6마리 틀림)\nk = 5: 훈련 0.972, 검증 0.956 (5마리 틀림)",
        "k = 75: 훈련 0.734",
    ],
)
def test_figures(line):
    assert line in shown("00b")


@pytest.mark.parametrize("name", [e.id for e in contents().values() if e.module == "lesson00b"])
def test_solution_passes_on_other_seeds(name):
    for seed in range(1, 7):
        result = submit(name, cell_code.solution_code(find(name)), seed)
        expect(result)


def test_checking_a_figure_draws_no_other():
    submit("draw_bill_scatter", IMPORTS + "fig = plt.figure()\nplt.scatter([1], [2])")
    assert len(plt.get_fignums()) == 1


@pytest.mark.parametrize(
    ("exercise", "code"),
    [
        ("loop_to_kilograms", "kilograms = [g / 1000 for g in grams]"),
        ("accuracy_sentence", "report = f'정확도 {round(n_right / n_total, 3)}'"),
        ("mean_and_spread", "def mean_and_spread(v):\n    v = sorted(v)\n    return sum(v) / len(v), v[-1] - v[0]"),
        ("array_column_summary", "means, sds = np.mean(measures, 0), np.std(measures, 0, ddof=1).tolist()"),
        ("pick_by_label_and_position", "mass, top_rows = df['body_mass_g'][4], df[0:3]"),
        ("filter_two_conditions", "a = df[df.year == 2009]\nselected = a.loc[a.flipper_length_mm >= 210]"),
        ("island_species_shares", "s = df[df.island == 'Dream'].species\nshares = s.value_counts() / len(s)"),
        ("island_species_shares", "shares = df[df.island == 'Dream'][['species']].value_counts(normalize=True)"),
        ("draw_bill_scatter", "fig = plt.scatter(df.bill_length_mm, df.bill_depth_mm)" + LABELS),
        ("draw_bill_scatter", "fig = df.plot.scatter('bill_length_mm', 'bill_depth_mm')"),
        ("draw_bill_scatter", "fig = plt.figure()\nsns.scatterplot(df, x='bill_length_mm', y='bill_depth_mm', hue='species')"),
        ("draw_bill_scatter", "fig, ax = plt.subplots()\nfor _, g in df.groupby('species'):\n    ax.scatter(g.bill_length_mm, g.bill_depth_mm)" + LABELS),
        ("first_regression", LINE + "predictions, test_r2 = list(m.predict(test[X])), m.score(test[X], test[[y]])"),
        ("choose_k_on_validation", SCORES + "best_k = ks[valid_scores.index(max(valid_scores))]"),
    ],
)  # fmt: skip
def test_right_answers(exercise, code):
    expect(submit(exercise, IMPORTS + code))


@pytest.mark.parametrize(
    ("exercise", "code", "mistake"),
    [
        ("loop_to_kilograms", "for g in grams:\n    kilograms = g / 1000", "only_last_kept"),
        ("loop_to_kilograms", "for g in grams:\n    kilograms = []\n    kilograms.append(g / 1000)", "only_last_kept"),
        ("accuracy_sentence", "report = f'정확도 {n_right / n_total:3f}'", "decimal_places"),
        ("accuracy_sentence", "report = f'정확도 {n_total / n_right:.2f}'", None),
        ("mean_and_spread", "def mean_and_spread(v):\n    print(sum(v) / len(v), max(v) - min(v))", "print_for_return"),
        ("repair_heavy_share", "def repair_heavy_share(m, limit):\n    return 1 / len[m]", "brackets_for_call"),
        ("array_column_summary", "means, sds = measures.mean(0), np.std(measures, axis=0)", "ddof"),
        ("array_column_summary", "means, sds = measures.mean(0), measures.std(ddof=1)", "axis_missing"),
        ("pick_by_label_and_position", "mass, top_rows = df.iloc[4, 2], df.head(3)", "position_for_label"),
        ("pick_by_label_and_position", "mass, top_rows = df.loc[4, 'body_mass_g'], df.loc[0:2]", "label_for_position"),
        ("pick_by_label_and_position", "mass, top_rows = df.loc[4, 'body_mass_g'], df.iloc[:2]", "slice_end"),
        ("filter_two_conditions", "selected = df[(df.year == year) & df.flipper_length_mm >= limit]", "filter_parens"),
        ("filter_two_conditions", "selected = df[df.year == year & (df.flipper_length_mm >= limit)]", "filter_parens"),
        ("filter_two_conditions", "selected = df[df.flipper_length_mm >= limit & df.year == year]", "filter_parens"),
        ("filter_two_conditions", "selected = df[(df.year == year) and (df.flipper_length_mm >= limit)]", "filter_parens"),
        ("filter_two_conditions", "selected = df[df.year == year]", None),
        ("draw_bill_scatter", "fig = plt.figure()\nplt.plot(df.bill_length_mm, df.bill_depth_mm, 'o-')" + LABELS, "line_for_scatter"),
        ("draw_bill_scatter", "fig = plt.figure()\nplt.scatter(df.bill_length_mm, df.body_mass_g)" + LABELS, None),
        ("draw_bill_scatter", "plt.scatter(df.bill_length_mm, df.bill_depth_mm)\nfig = plt.figure()" + LABELS, None),
        ("first_regression", LINE + "predictions = m.predict(test['bill_length_mm'])", "x_1d"),
        ("first_regression", LINE + "predictions = m.predict(test['bill_length_mm'].values)", "x_1d"),
        ("first_regression", LINE + "predictions = m.predict(test[X])\ntest_r2 = m.score(test[X], predictions)", "scored_against_predictions"),
        ("choose_k_on_validation", SCORES + "best_k = np.argmax(valid_scores)", "position_for_value"),
        ("choose_k_on_validation", SCORES + "best_k = max(ks)", None),
        ("accuracy_sentence", "report = f'정확도: {n_right / n_total:.3f}'", "text_format"),
        ("repair_heavy_share", "def repair_heavy_share(masses, limit):\n    count = 0\n    for mass in masses:\n        count += mass >= limit\n        return count / len(masses)", "count_stays_zero"),
        ("pick_by_label_and_position", "mass, top_rows = df.loc[4, 'body_mass_g'], df.loc[2]", "one_row_for_slice"),
        ("first_regression", "X, y = ['flipper_length_mm'], 'bill_length_mm'\nm = LinearRegression().fit(train[X], train[y])\npredictions, test_r2 = m.predict(test[X]), m.score(test[X], test[y])", "xy_reversed"),
    ],
)  # fmt: skip
def test_wrong_answers(exercise, code, mistake):
    expect(submit(exercise, IMPORTS + code), mistake)
