"""The terms that every AICE paper draws, and the test that its short answers have no tie."""

from splitfirst.checking.exercise import Values
from splitfirst.exams.drawing import Random, distinct, off_edge, pick


def common_terms(random: Random) -> Values:
    return {
        "RANK": pick(random, [2, 3]),
        "BINS": pick(random, [15, 20, 25, 30]),
        "SEED": pick(random, range(1, 100)),
        "DEPTH": pick(random, [5, 6, 7]),
        "MIN_SPLIT": pick(random, [3, 4, 5, 6]),
        "N_TREES": pick(random, [30, 40, 50]),
        "TOP": pick(random, [7, 8, 10]),
    }


def is_clear(terms: Values) -> bool:
    df = terms["df"]
    if "FOCUS" in terms:
        strongest = df.corr(numeric_only=True)[terms["FOCUS"]].abs().nlargest(3)
        if not (distinct(strongest, 0.005) and off_edge(strongest.iloc[1], 3)):
            return False
    return "CATEGORY" not in terms or distinct(df[terms["CATEGORY"]].value_counts().head(4))
