"""Review 03r: what its pictures must show, and answers as learners write them."""

import pytest
from answers import PASSES, expect, submit

from splitfirst.checking.cell_code import starter_code
from splitfirst.exercises import find
from splitfirst.figures.lesson03r import scores_by_seed

IMPORTS = """
from zlib import crc32
from sklearn.model_selection import train_test_split as split
from sklearn.neighbors import KNeighborsClassifier as KNN
"""
RARE = "def booking_rare_guests(df):\n    return "
GROWING = "def booking_growing_table(df):\n    m = {}\n    return df[~m], df[m]"
CHOOSE = """
def booking_choose_k(X, y, X_test, y_test, ks):
    a, b, c, d = split(X, y, test_size={size}, random_state=1, stratify=y)
    k = max(ks, key=lambda k: KNN(k).fit({fitted}).score({scored}))
    return k, KNN(k).fit({final}).score(X_test, y_test)
"""


def choose(size=0.2, fitted="a, c", scored="b, d", final="X, y"):
    return CHOOSE.format(size=size, fitted=fitted, scored=scored, final=final)


def test_the_report_quotes_a_gap_that_the_same_splits_do_not_show():
    scores = scores_by_seed()
    assert scores["모델 A"].max() > scores["모델 B"][1] + 0.05
    assert (scores["모델 B"] > scores["모델 A"]).mean() > 0.5


def test_the_stub_does_not_name_the_hash():
    assert "crc32" not in starter_code(find("booking_growing_table"))


@pytest.mark.parametrize(
    ("exercise", "code", "mistake"),
    [
        ("booking_mean_total", "df['total'] = pd.to_numeric(df.total.str.replace(',', ''), errors='coerce')\ndf = df.drop_duplicates()\nn_bookings, mean_total = len(df), df.total[df.total >= 0].mean()", PASSES),
        ("booking_usable_columns", "X, y = df[['lead_time', 'nights']], df.parking", None),
        ("booking_rare_guests", RARE + "split(df, train_size=0.75, random_state=7, stratify=df.repeated == 0)", PASSES),
        ("booking_rare_guests", RARE + "split(df, random_state=0)", "no_stratify"),
        ("booking_rare_guests", RARE + "split(df, test_size=0.2, random_state=0, stratify=df.repeated)", None),
        ("booking_coming_months", "train, test = df[df.arrival_date < '2017-06-01'], df[df.arrival_date >= '2017-06-01']", PASSES),
        ("booking_coming_months", "test, train = df[df.arrival_date < '2016-10-01'], df[df.arrival_date >= '2016-10-01']", "future_in_train"),
        ("booking_coming_months", "train, test = df[df.arrival_date < '2017-06-01'], df[df.arrival_date > '2017-06-10']", None),
        ("booking_growing_table", GROWING.format("df.guest_no.map(lambda n: crc32(str(n).encode()) % 100 < 20)"), PASSES),
        ("booking_growing_table", GROWING.format("df.guest_no % 5 == 0"), PASSES),
        ("booking_growing_table", GROWING.format("df.guest_no > 20500"), "not_shuffled"),
        ("booking_growing_table", GROWING.format("df.booking_no % 5 == 0"), "group_on_both_sides"),
        ("booking_growing_table", GROWING.format("df.guest_no.isin(sorted(df.guest_no.unique())[::5])"), "seed_seems_stable"),
        ("booking_score_to_beat", "to_beat = np.mean(test.channel == train.channel.value_counts().idxmax())", PASSES),
        ("booking_choose_k", choose(size=0.1), PASSES),
        ("booking_choose_k", choose(size=0.5), PASSES),
        ("booking_choose_k", choose(scored="X_test, y_test"), "tuned_on_test"),
        ("booking_choose_k", choose(fitted="X, y"), "scored_on_train"),
        ("booking_choose_k", choose(final="a, c"), None),
        ("booking_choose_k", "def booking_choose_k(X, y, X_test, y_test, ks):\n    return ks[-1], KNN(ks[-1]).fit(X, y).score(X_test, y_test)", None),
    ],
)  # fmt: skip
def test_answers(exercise, code, mistake):
    expect(submit(exercise, IMPORTS + code), mistake)
