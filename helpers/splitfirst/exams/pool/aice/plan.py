"""Which scenario and which items a seed draws. Changing a list here changes papers in progress."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal, TypeVar

T = TypeVar("T")
Target = Literal["number", "two classes", "more classes"]

TARGETS: dict[str, Target] = {
    "house": "number",
    "used_car": "number",
    "power": "number",
    "parking": "two classes",
    "subscription": "two classes",
    "moulding": "two classes",
    "parcel": "more classes",
}

# An item that is listed twice is drawn twice as often: those are the ones in the sample papers.
_IMPORTS = ["import_libraries", "import_plotting", "import_sklearn"]
_READERS = ["read_table", "read_table", "read_and_merge", "read_and_stack"]
_COUNTS = ["count_plot", "count_plot_claims", "count_plot_claims", "hue_count_plot"]
_PLOTS = ["joint_plot", "joint_plot", "two_panels", "box_plot", "heat_map", "group_mean_bars"]
_STATISTICS = ["strongest_correlation", "group_mean_gap", "table_claims"]
_OUTLIERS = ["drop_above", "drop_above", "drop_by_iqr", "drop_outside"]
_GAPS = ["drop_missing", "drop_missing", "fill_then_drop", "fill_by_statistics"]
_GAPS += ["drop_dashes", "drop_dashes", "dashes_to_numbers"]
_SCALINGS = ["scale", "scale_and_measure"]
_NETWORKS = ["network", "network", "saved_network"]


@dataclass(frozen=True)
class _Models:
    """An item that fits two models, and those that can follow it."""

    fitting: str
    looking: Sequence[str]
    comparing: Sequence[str]


@dataclass(frozen=True)
class _Route:
    """The items that depend on the kind of target."""

    encodings: Sequence[str]
    splits: Sequence[str]
    models: Sequence[_Models]
    loading: str


_TREES = _Models("trees", ["importances"], ["compare_errors", "compare_errors", "compare_r2"])
_CLASS_TREES = [
    _Models(name, ["importances", "confusion_heat_map"], ["compare_accuracies", "compare_macro_f1"])
    for name in ("class_trees", "tuned_trees")
]
_CLASS_ENCODINGS = ["encode_with_target", "merge_and_encode", "label_encode"]
_CLASS_SPLITS = ["stratified_split", "stratified_split", "split"]
_ROUTES: dict[Target, _Route] = {
    "number": _Route(
        ["encode", "encode", "merge_rare", "label_encode"],
        ["split"],
        [_TREES, _TREES, _Models("linear_and_boosted", ["boosted_importances"], ["compare_rmse"])],
        "load_and_predict",
    ),
    "two classes": _Route(
        _CLASS_ENCODINGS,
        _CLASS_SPLITS,
        [*_CLASS_TREES, _Models("logistic_and_boosted", ["boosted_importances"], ["compare_auc"])],
        "load_and_cut",
    ),
    "more classes": _Route(_CLASS_ENCODINGS, _CLASS_SPLITS, _CLASS_TREES, "load_and_choose"),
}


@dataclass(frozen=True)
class Plan:
    scenario: str
    analysis: Sequence[str]
    preprocessing: Sequence[str]
    modelling: Sequence[str]

    @property
    def items(self) -> list[str]:
        return [*self.analysis, *self.preprocessing, *self.modelling]

    @property
    def reader(self) -> str:
        return self.analysis[1]

    @property
    def lineup(self) -> list[str]:
        """Reading the table is named with its scenario, so that a history can prefer a new one."""
        return [
            f"aice-{name}-{self.scenario}" if name == self.reader else f"aice-{name}"
            for name in self.items
        ]


def plan_of(seed: int) -> Plan:
    random = Random(seed)

    def pick(options: Sequence[T]) -> T:
        # Python promises the same stream only of `random()`.
        return options[int(random.random() * len(options))]

    scenario = pick(list(TARGETS))
    route = _ROUTES[TARGETS[scenario]]
    analysis = [pick(_IMPORTS), pick(_READERS), pick(_COUNTS), pick(_PLOTS)]
    steps = (_OUTLIERS, _GAPS, route.encodings, route.splits, _SCALINGS)
    preprocessing = [pick(step) for step in steps]
    models, network = pick(route.models), pick(_NETWORKS)
    last = route.loading if network == "saved_network" else "curves"
    modelling = [models.fitting, pick(models.comparing), network, last]
    # Reports conflict on whether the sections have 4, 5 and 5 questions, or 5, 5 and 4.
    if pick([True, False]):
        modelling.insert(1, pick(models.looking))
    else:
        analysis.append(pick(_STATISTICS))
    return Plan(scenario, analysis, preprocessing, modelling)
