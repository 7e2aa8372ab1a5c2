"""The AICE summary's blocks of code, as the answers to a paper that asks for just what they do."""

import html
import re

from answers import ROOT
from sklearn.preprocessing import RobustScaler

from splitfirst.datasets import load
from splitfirst.exams.paper import Paper, csv_text, placed
from splitfirst.exams.papers.aice_items import pose
from splitfirst.exams.papers.network import CLASSIFICATION, curve_terms

PAGE = (ROOT / "docs/ko/summary-aice.html").read_text(encoding="utf-8")
BLOCKS = [html.unescape(block) for block in re.findall(r"<pre>(.*?)</pre>", PAGE, re.DOTALL)]
READING, PLOTS, CLEANING, SPLIT, SCALE, MODELS, BARS, SCORES, NETWORK, LOADING, CURVES = BLOCKS

_CREDIT = load("credit")
_TERMS = {
    **{"FILE": "a.csv", "JSON_FILE": "b.json", "TARGET": "Status", "ID": "Records"},
    **{"CATEGORY": "Home", "HUE": "Status", "LEVEL": "rent", "HUE_LEVEL": "bad"},
    **{"ALONG": "Amount", "SPREAD": "Age", "BINS": 20, "GROUP": "Status", "FOCUS": "Price"},
    **{"MEASURES": [*_CREDIT.select_dtypes("number"), "ID"], "EXTREME": "Price", "WIDTH": 1.5},
    **{"MERGED": "Home", "RARE": [], "NOMINAL": ["Home", "Marital", "Job"]},
    **{"SHARE": 0.2, "SEED": 1, "SCALER": RobustScaler},
    **{"DEPTHS": [3, 5], "DEPTH": 5, "N_TREES": 30, "TOP": 10},
    **{"UNITS_1": 64, "UNITS_2": 32, "ACTIVATION": "relu", "RATE": 0.2, **CLASSIFICATION},
    **{"PATIENCE": 9, "EPOCHS": 3, "BATCH": 128, "SAVED": "best.keras"},
}
_OWN_TERMS = {
    "read_and_merge": {"ID": "ID"},
    "joint_plot": {"TARGET": "Price"},
    "curves": curve_terms("loss"),
}
# By label: the item, and its answer. Only what a prompt asks beyond the summary is added.
STEPS = {
    "1": ("import_plotting", READING.partition("\n\n")[0]),
    "2": ("read_and_merge", READING.replace("# df =", "df =")),
    "3a": (
        "hue_count_plot",
        PLOTS + '\n답안3a = len(df.query(\'Home == "rent" and Status == "bad"\'))',
    ),
    "3b": ("joint_plot", PLOTS),
    "3c": ("two_panels", PLOTS),
    "3d": ("heat_map", PLOTS + "\n답안3d = 'Amount'"),
    "5": ("drop_by_iqr", CLEANING),
    "6": ("drop_missing", CLEANING),
    "7": ("merge_and_encode", CLEANING),
    "8": ("stratified_split", SPLIT),
    "9": ("scale", SCALE),
    "10": ("tuned_trees", MODELS),
    "11": ("importances", BARS),
    "12": ("compare_accuracies", SCORES + "\n답안12 = 'dt' if dt_acc > rf_acc else 'rf'"),
    "13": ("saved_network", NETWORK),
    "14": ("load_and_cut", LOADING),
    "15": ("curves", CURVES),
}


def summary_paper():
    questions = [
        placed(pose(name, _TERMS | _OWN_TERMS.get(name, {})), label, "", 1)
        for label, (name, _) in STEPS.items()
    ]
    table = _CREDIT.head(1200)
    ids = {"ID": range(len(table))}
    files = {
        "a.csv": csv_text(table.iloc[:, 3:].assign(**ids)),
        "b.json": table.iloc[:, :3].assign(**ids).to_json(orient="records"),
    }
    return Paper("", files, questions)
