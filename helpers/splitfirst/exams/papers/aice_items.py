"""Every AICE question by name: its type, the exercise that teaches it, and its answer forms."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from splitfirst.checking.exercise import Exercise, Values
from splitfirst.exams.paper import Question, ask, spoken
from splitfirst.exams.papers import analysis, modelling, network, preprocessing


@dataclass(frozen=True)
class Item:
    """Blanks and bugs are as in forms.py, in the solution's order. No two of either overlap."""

    exercise: Exercise
    kind: str
    study: str
    blanks: Sequence[str] = ()
    named_blanks: Sequence[str] = ()  # those that can be filled in only one way
    bugs: Mapping[str, str] = field(default_factory=dict)  # each one alone spoils the answer
    fields: Mapping[str, Any] = field(default_factory=dict)  # others of its Question


_IMPORT, _READ = "라이브러리 불러오기", "파일 읽기와 합치기"
_COUNTS, _SPREAD, _CLAIMS = "범주의 분포 그리기", "수치의 분포 그리기", "틀린 설명 고르기"
_CORRELATION, _GROUPS = "상관계수와 히트맵", "집단별 평균"
_OUTLIERS, _GAPS, _ENCODING = "이상치 제거", "결측치 처리", "인코딩"
_SPLIT, _SCALING = "데이터 나누기", "스케일링"
_TREES, _BOOSTING = "나무와 랜덤 포레스트", "선형 모델과 부스팅"
_IMPORTANCES, _SCORES = "특성 중요도", "모델 평가와 비교"
_NETWORK, _CURVES, _LOADING = "딥러닝 모델", "학습 곡선", "저장한 모델로 예측"

_KERAS = {"needs_keras": True}
_TRAINING = _KERAS | {"provided": network.IMPORTS, "stand_in": network.untrained}
_PLOTTING = _KERAS | {"own_terms": network.recorded_instead}
_RELOADING = _KERAS | {
    "stand_in": lambda: {},
    "stand_in_code": network.SAVED_STAND_IN,
    "other_source": network.predicted_by_the_last_model,
}

_ID_BUG = {"df_temp.drop(columns=": "df_temp.drop(index="}
_DUMMY_BUGS = {"df_na.drop(columns=": "df_na.drop(index=", "pd.get_dummies(": "pd.get_dummy("}
_SPLITTING: dict[str, Any] = {
    "blanks": ["sklearn.«model_selection»", "df_preset.«drop»", "«test_size»=", "«random_state»="],
    "bugs": {
        "sklearn.model_selection": "sklearn.preprocessing",
        "X_train, X_valid, y_train, y_valid": "X_train, y_train, X_valid, y_valid",
        "test_size=": "train_size=",
    },
    "fields": {"stepping_stones": ["X", "y"]},
}
_SCALING_FORMS: dict[str, Any] = {
    "blanks": ["sklearn.«preprocessing»", "scaler.«fit_transform»", "scaler.«transform»"],
    "named_blanks": ["scaler.«fit_transform»", "scaler.«transform»"],
    "bugs": {
        "sklearn.preprocessing": "sklearn.model_selection",
        "scaler.fit_transform(X_train)": "scaler.transform(X_train)",
        "scaler.transform(X_valid)": "scaler.fit_transform(X_valid)",
    },
}
_TREE_FORMS: dict[str, Any] = {
    "blanks": ["sklearn.«ensemble»", "sklearn.«tree»", "«n_estimators»=", "rf.«fit»"],
    "named_blanks": ["sklearn.«ensemble»", "«n_estimators»="],
    "bugs": {
        "sklearn.ensemble": "sklearn.forest",
        "dt.fit(X_train, y_train)": "dt.fit(X_valid, y_valid)",
        "rf.fit(X_train, y_train)": "rf.fit(y_train, X_train)",
    },
}
_BOOSTING_FORMS: dict[str, Any] = {
    "blanks": ["sklearn.«linear_model»", "«n_estimators»=", "«learning_rate»=", "gb.«fit»"],
    "named_blanks": ["sklearn.«linear_model»", "«learning_rate»="],
    "bugs": {
        "sklearn.ensemble": "sklearn.boosting",
        "lr.fit(X_train, y_train)": "lr.fit(X_valid, y_valid)",
        "learning_rate=": "rate=",
    },
}
_NETWORK_BLANKS = ["model.«compile»", "«patience»=", "«validation_data»=", "«callbacks»="]
_CURVE_FORMS: dict[str, Any] = {
    "blanks": ["plt.«title»", "plt.«xlabel»", "plt.«legend»"],
    "bugs": {'history.history["val_': 'history["val_', "plt.xlabel": "plt.set_xlabel"},
    "fields": _PLOTTING,
}


def _tree_comparison(exercise: Exercise, study: str, metric: str, test: str) -> Item:
    """`test` is the solution's comparison of the two scores."""
    bugs = {
        "dt.predict(X_valid)": "dt.predict(X_train)",
        "rf.predict(X_valid)": "rf.fit(X_valid)",
        f'"dt" if {test} else "rf"': f'"rf" if {test} else "dt"',
    }
    blanks = ["sklearn.«metrics»", f"«{metric}»(y_valid, dt", "rf.«predict»"]
    return Item(exercise, _SCORES, study, blanks, bugs=bugs)


_ITEMS = [
    Item(analysis.import_libraries, _IMPORT, "import_with_alias"),
    Item(analysis.import_plotting, _IMPORT, "import_with_alias"),
    Item(analysis.import_sklearn, _IMPORT, "import_with_alias"),
    Item(analysis.read_table, _READ, "read_and_merge"),
    Item(analysis.read_and_merge, _READ, "read_and_merge"),
    Item(analysis.read_and_stack, _READ, "read_and_merge"),
    Item(
        analysis.count_plot,
        _COUNTS,
        "draw_count_bars",
        blanks=["sns.«countplot»", "«value_counts»()"],
    ),
    Item(
        analysis.hue_count_plot,
        _COUNTS,
        "draw_hue_bars",
        named_blanks=["sns.«countplot»", "«hue»="],
        bugs={"hue=": "color=", ") & (": ") | ("},
    ),
    Item(analysis.count_plot_claims, _CLAIMS, "draw_count_bars"),
    Item(analysis.table_claims, _CLAIMS, "repair_cleaning"),
    Item(analysis.joint_plot, _SPREAD, "draw_joint_plot"),
    Item(
        analysis.two_panels,
        _SPREAD,
        "repair_two_panels",
        named_blanks=["plt.«subplots»", "«bins»="],
        bugs={"plt.subplots(1, 2": "plt.subplots(2, 1", "ax=axes[1]": "ax=axes[0]"},
    ),
    Item(analysis.box_plot, _SPREAD, "draw_group_boxes"),
    Item(
        analysis.heat_map,
        _CORRELATION,
        "draw_corr_heatmap",
        blanks=["].«corr»()", "sns.«heatmap»", "«annot»="],
        named_blanks=["].«corr»()", "«annot»="],
    ),
    Item(analysis.strongest_correlation, _CORRELATION, "strongest_correlation"),
    Item(
        analysis.group_mean_bars,
        _GROUPS,
        "draw_rate_bars",
        blanks=["df.«groupby»", "].«mean»()", "means.«idxmin»"],
        bugs={"].mean()": "].sum()", "means.idxmin()": "means.min()"},
    ),
    Item(analysis.group_mean_gap, _GROUPS, "group_fill_and_top"),
    Item(
        preprocessing.drop_above,
        _OUTLIERS,
        "repair_cleaning",
        bugs={'"] < ': '"] <= ', **_ID_BUG},
    ),
    Item(
        preprocessing.drop_by_iqr,
        _OUTLIERS,
        "outliers_two_ways",
        blanks=["«0.75»", "iqr = «q3 - q1»", "df_temp.«drop»"],
        bugs={"quantile(0.25)": "quantile(25)", "iqr = q3 - q1": "iqr = q3 + q1", **_ID_BUG},
    ),
    Item(
        preprocessing.drop_outside,
        _OUTLIERS,
        "count_by_bounds",
        blanks=[") «|» (", "df[«~»outside]", "df_temp.«drop»"],
        bugs={") | (": ") & (", "df[~outside]": "df[outside]", **_ID_BUG},
    ),
    Item(
        preprocessing.drop_missing,
        _GAPS,
        "repair_cleaning",
        blanks=["df_temp.«isna»", "df_temp.«dropna»"],
        named_blanks=["df_temp.«dropna»"],
        bugs={".sum().sum()": ".count().sum()", "dropna(axis=0)": "dropna(axis=1)"},
    ),
    Item(
        preprocessing.fill_then_drop,
        _GAPS,
        "fill_by_meaning",
        named_blanks=["].«fillna»", "df_na.«dropna»"],
        bugs={".fillna(0)": ".fill_na(0)", "df_na = df_na.dropna()": "df_na.dropna()"},
    ),
    Item(
        preprocessing.fill_by_statistics,
        _GAPS,
        "impute_mode",
        blanks=["].«isna»", "].«median»", "].«mode»", "df_temp.«fillna»"],
        named_blanks=["].«median»", "].«mode»"],
        bugs={".isna().sum()": ".isna().count()", ".median()": ".mean()", ".mode()[0]": ".mode()"},
    ),
    Item(
        preprocessing.drop_dashes,
        _GAPS,
        "count_by_bounds",
        blanks=[") «|» (", "has_dash.«sum»", "].«dropna»"],
        bugs={") | (": ") & (", "has_dash.sum()": "has_dash.count()", "[~has_dash]": "[has_dash]"},
    ),
    Item(
        preprocessing.dashes_to_numbers,
        _GAPS,
        "repair_cleaning",
        named_blanks=["pd.«to_numeric»", 'errors="«coerce»"'],
        bugs={'"coerce"': '"raise"', "df_na = df_na.dropna()": "df_na.dropna()"},
    ),
    Item(
        preprocessing.encode,
        _ENCODING,
        "dummies_of_codes",
        named_blanks=["df_na.«drop»", "pd.«get_dummies»"],
        bugs=_DUMMY_BUGS,
    ),
    Item(
        preprocessing.merge_rare,
        _ENCODING,
        "repair_cleaning",
        blanks=["df_na.«drop»", "].«isin»", "pd.«get_dummies»"],
        bugs={**_DUMMY_BUGS, "df_del.loc[": "df_del.iloc["},
    ),
    Item(
        preprocessing.merge_and_encode,
        _ENCODING,
        "exam_order",
        blanks=["].«isin»", "().«fit_transform»", "pd.«get_dummies»"],
        named_blanks=["].«isin»", "().«fit_transform»"],
    ),
    Item(
        preprocessing.encode_with_target,
        _ENCODING,
        "dummies_drop_first",
        named_blanks=["().«fit_transform»", "«drop_first»="],
        bugs={**_DUMMY_BUGS, "().fit_transform": "().transform"},
    ),
    Item(
        preprocessing.label_encode,
        _ENCODING,
        "exam_order",
        blanks=["sklearn.«preprocessing»", "df_na.«drop»", "().«fit_transform»"],
        bugs={"sklearn.preprocessing": "sklearn.encoding", "().fit_transform": "().transform"},
    ),
    Item(
        preprocessing.split,
        _SPLIT,
        "split_seven_three",
        named_blanks=["«test_size»=", "«random_state»="],
        **_SPLITTING,
    ),
    Item(
        preprocessing.stratified_split,
        _SPLIT,
        "split_stratified",
        named_blanks=["«test_size»=", "«stratify»="],
        **_SPLITTING,
    ),
    Item(preprocessing.scale, _SCALING, "scale_after_split", **_SCALING_FORMS),
    Item(preprocessing.scale_and_measure, _SCALING, "scale_by_quartiles", **_SCALING_FORMS),
    Item(modelling.trees, _TREES, "tree_and_forest", **_TREE_FORMS),
    Item(modelling.class_trees, _TREES, "tree_and_forest", **_TREE_FORMS),
    Item(
        modelling.tuned_trees,
        _TREES,
        "search_tree_settings",
        blanks=["sklearn.«model_selection»", "«scoring»=", "gs.«best_estimator_»"],
        named_blanks=["«scoring»=", "gs.«best_estimator_»"],
    ),
    Item(modelling.linear_and_boosted, _BOOSTING, "boost_room_prices", **_BOOSTING_FORMS),
    Item(modelling.logistic_and_boosted, _BOOSTING, "logistic_and_knn", **_BOOSTING_FORMS),
    Item(
        modelling.importances,
        _IMPORTANCES,
        "draw_top_importances",
        blanks=["rf.«feature_importances_»", "ascending=«False»"],
        bugs={
            "feature_importances_": "feature_importance",
            "ascending=False": "ascending=True",
            "x=top.values, y=top.index": "x=top.index, y=top.values",
        },
    ),
    Item(
        modelling.boosted_importances,
        _IMPORTANCES,
        "draw_top_importances",
        blanks=["gb.«feature_importances_»", "importance.«nlargest»", "plot.«barh»"],
        bugs={"X.columns": "X.index", "nlargest": "nsmallest", "top.index[1]": "top.index[2]"},
    ),
    Item(
        modelling.confusion_heat_map,
        _SCORES,
        "confusion_and_scores",
        blanks=["rf.«predict»", "matrix = «confusion_matrix»", "«annot»="],
        bugs={"rf.predict(X_valid)": "rf.predict(X_train)", "annot=True": "annot=False"},
    ),
    _tree_comparison(
        modelling.compare_errors, "name_better_model", "mean_absolute_error", "dt_mae < rf_mae"
    ),
    _tree_comparison(modelling.compare_r2, "name_better_model", "r2_score", "dt_r2 > rf_r2"),
    _tree_comparison(
        modelling.compare_accuracies, "confusion_and_scores", "accuracy_score", "dt_acc > rf_acc"
    ),
    _tree_comparison(modelling.compare_macro_f1, "macro_f1_of_grades", "f1_score", "dt_f1 > rf_f1"),
    Item(
        modelling.compare_rmse,
        _SCORES,
        "name_better_model",
        bugs={
            "lr.predict(X_valid)": "lr.predict(X_train)",
            "gb.predict(X_valid)) ** 0.5": "gb.predict(X_valid)) ** 2",
            "lr_rmse < gb_rmse": "lr_rmse >= gb_rmse",
        },
    ),
    Item(
        modelling.compare_auc,
        _SCORES,
        "repair_auc",
        bugs={
            "lr.predict_proba(X_valid)[:, 1]": "lr.predict(X_valid)",
            "gb.predict_proba(X_valid)[:, 1]": "gb.predict_proba(X_valid)[:, 0]",
            "lr_auc > gb_auc": "lr_auc <= gb_auc",
        },
    ),
    Item(network.network, _NETWORK, "network_exam_task", _NETWORK_BLANKS, fields=_TRAINING),
    Item(
        network.saved_network,
        _NETWORK,
        "fit_early_stopping",
        blanks=["model.«compile»", "«save_best_only»=", "«validation_data»=", "«callbacks»="],
        fields=_TRAINING | {"provided": network.SAVING_IMPORTS},
    ),
    Item(network.curves, _CURVES, "plot_learning_curve", **_CURVE_FORMS),
    Item(network.load_and_predict, _LOADING, "network_exam_task", fields=_RELOADING),
    Item(network.load_and_cut, _LOADING, "network_output_to_labels", fields=_RELOADING),
    Item(network.load_and_choose, _LOADING, "network_output_to_labels", fields=_RELOADING),
]
ITEMS = {item.exercise.id: item for item in _ITEMS}


def pose(name: str, terms: Values) -> Question:
    """As a question whose code is to be written."""
    item = ITEMS[name]
    question = replace(ask(item.exercise, **terms), **item.fields)
    return replace(
        question,
        item=f"aice-{name}",
        kind=item.kind,
        study=item.study,
        stand_in_code=spoken(question.stand_in_code, terms),
    )
