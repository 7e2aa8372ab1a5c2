"""The terms of a drawn paper, and the test that they leave no answer in doubt."""

from collections.abc import Callable

from pandas import DataFrame
from sklearn.preprocessing import MinMaxScaler, RobustScaler, StandardScaler

from splitfirst.checking.exercise import Values
from splitfirst.exams.drawing import Random, distinct, off_edge, pick
from splitfirst.exams.papers import network
from splitfirst.exams.papers.aice_terms import common_terms
from splitfirst.exams.papers.analysis import box_options
from splitfirst.exams.pool.aice.plan import TARGETS, Plan
from splitfirst.exams.pool.aice.scenario import Scenario


def terms_of(plan: Plan, scenario: Scenario, df: DataFrame, extreme: str, random: Random) -> Values:
    analysis = _analysis_terms(scenario, df, random)
    return {
        "ID": scenario.identifier,
        "TARGET": scenario.target,
        **common_terms(random),
        **analysis,
        **_count_claims(df, analysis["CATEGORY"], random),
        **_table_claims(df, analysis["SPREAD"], analysis["GROUP"], random),
        **_preprocessing_terms(plan, scenario, df, extreme, random),
        **_model_terms(plan, scenario, df, random),
    }


def _analysis_terms(scenario: Scenario, df: DataFrame, random: Random) -> Values:
    category = pick(random, scenario.categories)
    group, focus = pick(random, scenario.compared)
    row = df.iloc[random.randint(len(df))]
    return {
        "CATEGORY": category,
        "HUE": scenario.flag,
        "LEVEL": row[category],
        "HUE_LEVEL": row[scenario.flag],
        "GROUP": group,
        "FOCUS": focus,
        "ALONG": pick(random, [name for name in scenario.measures if name != focus]),
        "SPREAD": pick(random, scenario.skewed),
        "MEASURES": list(scenario.measures),
        **box_options(sorted(set(df[group]))),
    }


def _count_claims(df: DataFrame, category: str, random: Random) -> Values:
    """Four true claims, and then one of them made false."""
    ranked = list(df[category].value_counts().index)
    true = {"MOST": ranked[0], "LEAST": ranked[-1], "KINDS": len(ranked)}
    true |= {"MORE": ranked[1], "FEWER": ranked[2]}
    false: list[Values] = [
        {"MOST": ranked[1]},
        {"LEAST": ranked[-2]},
        {"KINDS": len(ranked) + pick(random, [-1, 1])},
        {"MORE": ranked[2], "FEWER": ranked[1]},
    ]
    return true | pick(random, false)


def _table_claims(df: DataFrame, spread: str, group: str, random: Random) -> Values:
    median, n_gappy, n_groups = df[spread].median(), int(df.isna().any().sum()), df[group].nunique()
    true = {"N_ROWS": len(df), "N_GAPPY": n_gappy, "N_GROUPS": int(n_groups)}
    true["MIDDLE"] = int(0.9 * median)
    false = [
        {"N_ROWS": len(df) + pick(random, [-100, 100])},
        {"N_GAPPY": n_gappy + pick(random, [-1, 1])},
        {"MIDDLE": int(1.1 * median) + 1},
        {"N_GROUPS": int(n_groups) + pick(random, [-1, 1])},
    ]
    return true | pick(random, false)


def _preprocessing_terms(
    plan: Plan, scenario: Scenario, df: DataFrame, extreme: str, random: Random
) -> Values:
    # Limits are values that occur, so that 이상 and 초과 differ.
    values = sorted(df.loc[df[extreme] >= 0, extreme])
    limit = int(values[-round(len(values) * random.uniform(0.005, 0.02))])
    has_classes = TARGETS[plan.scenario] != "number"
    # That item drops no column, so it must encode them all.
    also_encoded = scenario.unused if "merge_and_encode" in plan.items else []
    return {
        "EXTREME": extreme,
        "LIMIT": limit,
        "LOW": int(values[len(values) // 500]),
        "HIGH": limit,
        "WIDTH": pick(random, [1.5, 2]),
        "ZEROS": [scenario.zero],
        "GAPPY_NUMBER": scenario.gappy_number,
        "GAPPY_TEXT": scenario.gappy_text,
        "DASHED": scenario.unused[0],
        "UNUSED": list(scenario.unused),
        "NOMINAL": [*also_encoded, *scenario.nominal],
        "TEXTS": [*scenario.nominal, *([scenario.target] if has_classes else [])],
        "MERGED": scenario.rare[0],
        "RARE": list(scenario.rare[1]),
        "SHARE": pick(random, [0.2, 0.3]),
        "SCALER": pick(random, [RobustScaler, StandardScaler, MinMaxScaler]),
    }


def _model_terms(plan: Plan, scenario: Scenario, df: DataFrame, random: Random) -> Values:
    output = {
        "number": network.REGRESSION | network.curve_terms(pick(random, ["mse", "mae"])),
        "two classes": network.CLASSIFICATION,
        "more classes": network.MULTICLASS | {"OUTPUTS": int(df[scenario.target].nunique())},
    }
    return {
        **network.network_terms(random, output[TARGETS[plan.scenario]]),
        "N_TREES": pick(random, [20, 25, 30]),  # few, since the judge grows them again
        "DEPTHS": pick(random, [[2, 4, 6], [3, 5, 7], [3, 4, 8]]),
        "SHALLOW": pick(random, [2, 3, 4]),
        "STEP": pick(random, [0.15, 0.2, 0.3]),
        "INVERSE": pick(random, [0.1, 0.5, 2]),
        "FEW": pick(random, [4, 5, 6]),
        "SAVED": pick(random, ["best_model.keras", "my_model.keras", "checkpoint.keras"]),
    }


def is_clear(plan: Plan, df: DataFrame, terms: Values) -> bool:
    return all(_CLEAR[name](df, terms) for name in plan.items if name in _CLEAR)


def _counts_differ(df: DataFrame, terms: Values) -> bool:
    """To the eye, since the answer may be read off the bars."""
    counts = df[terms["CATEGORY"]].value_counts()
    return len(counts) >= 4 and distinct(counts, 0.005 * counts.max())


def _one_box_is_highest(df: DataFrame, terms: Values) -> bool:
    medians = df.groupby(terms["GROUP"])[terms["FOCUS"]].median()
    return distinct(medians.nlargest(2), 0.05 * df[terms["FOCUS"]].std())


def _one_mean_is_lowest(df: DataFrame, terms: Values) -> bool:
    means = df.groupby(terms["GROUP"])[terms["FOCUS"]].mean()
    return distinct(means.nsmallest(2), 0.01 * means.max())


def _gap_rounds_one_way(df: DataFrame, terms: Values) -> bool:
    groups = df.groupby(terms["GROUP"])[terms["FOCUS"]]
    gap, of_medians = (s.max() - s.min() for s in (groups.mean(), groups.median()))
    return off_edge(gap, 2) and distinct([gap, round(gap, 2), round(of_medians, 2)])


def _one_cell_is_strongest(df: DataFrame, terms: Values) -> bool:
    """Also at the two places that a heatmap shows."""
    return distinct(df[terms["MEASURES"]].corr()[terms["FOCUS"]].abs().nlargest(3), 0.015)


def _one_correlation_is_strongest(df: DataFrame, terms: Values) -> bool:
    strongest = df.corr(numeric_only=True)[terms["FOCUS"]].abs().nlargest(3)
    return distinct(strongest, 0.005) and off_edge(strongest.iloc[1], 3)


def _fences_differ(df: DataFrame, terms: Values) -> bool:
    """Each multiple of the IQR keeps other rows."""
    values = df[terms["EXTREME"]]
    q1, q3 = values.quantile([0.25, 0.75])
    return distinct([0, *((values > q3 + width * (q3 - q1)).sum() for width in (1.5, 2))])


def _fills_are_plain(df: DataFrame, terms: Values) -> bool:
    """By a margin, since outliers are dropped first."""
    first, second = df[terms["GAPPY_TEXT"]].value_counts().iloc[:2]
    numbers = df[terms["GAPPY_NUMBER"]]
    return first > 1.2 * second and abs(numbers.mean() - numbers.median()) > 0.03 * numbers.std()


_CLEAR: dict[str, Callable[[DataFrame, Values], bool]] = {
    "count_plot": _counts_differ,
    "count_plot_claims": _counts_differ,
    "box_plot": _one_box_is_highest,
    "group_mean_bars": _one_mean_is_lowest,
    "group_mean_gap": _gap_rounds_one_way,
    "heat_map": _one_cell_is_strongest,
    "strongest_correlation": _one_correlation_is_strongest,
    "drop_by_iqr": _fences_differ,
    "fill_by_statistics": _fills_are_plain,
}
