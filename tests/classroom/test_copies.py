"""Copies in made-up classes. The honest answers are model-written and model-labelled."""

import ast
import random
import re
import unicodedata
from functools import cache
from itertools import combinations

import pytest
from answers import ROOT

from splitfirst.checking import cell_code
from splitfirst.checking.exercise import Written
from splitfirst.classroom.copies import SOLUTION, Likeness, Task, find_copies
from splitfirst.classroom.pieces import code_pieces
from splitfirst.exercises.homework import declarations

FOLDERS = {f"hw{n}": ROOT / "solutions" / f"hw{n}" for n in range(1, 5)}
FOLDERS["quiz"] = ROOT / "helpers/splitfirst/classroom/starter"

# Ways to answer other than the key's, right and wrong. <a|b> is a choice that each student makes.
FILL = [
    "imp = SimpleImputer(strategy='median')\nA = pd.DataFrame(imp.fit_transform(TR), columns=TR.columns, index=TR.index)\nB = pd.DataFrame(imp.transform(TE), columns=TE.columns, index=TE.index)",
    "A = TR.fillna(TR.median(<|numeric_only=True>))\nB = TE.fillna(TR.median())",
    "imp = SimpleImputer(strategy='median').set_output(transform='pandas')\nA = imp.fit_transform(TR)\nB = imp.transform(TE)",
    "A = TR.copy()\nB = TE.copy()\nfor c in <TR.columns|TR>:\n    m = TR[c].median()\n    A[c] = A[c].fillna(m)\n    B[c] = B[c].fillna(m)",
    "A = TR.fillna(TR.median())\nB = TE.fillna(TE.median())",
    "imp = SimpleImputer(strategy='median')\nimp.fit(TR)\nA, B = TR.copy(), TE.copy()\nA[:] = imp.transform(TR)\nB[:] = imp.transform(TE)",
    "m = {c: TR[c].median() for c in TR.columns}\nA = TR.fillna(<|value=>m)\nB = TE.fillna(m)",
    "m = TR.quantile(0.5)\nA, B = (t.fillna(m) for t in <(TR, TE)|[TR, TE]>)",
    "A = TR.apply(lambda s: s.fillna(s.median()))\nB = TE.apply(lambda s: s.fillna(TR[s.name].median()))",
]
SPLIT = "X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=5, stratify=y)\n"
STEPS = "SimpleImputer(strategy='median'), StandardScaler(), KNeighborsClassifier(<n_neighbors=|>9)"
NAMED = "[('<imputer|imp|fill>', SimpleImputer(strategy='median')), ('<scaler|scale>', StandardScaler()), ('<knn|model|clf>', KNeighborsClassifier(n_neighbors=9))]"
FOLDS = "cv = KFold(<n_splits=|>n_folds, shuffle=True, random_state=1)\n"
RIDGE = "pipe = make_pipeline(SimpleImputer(<strategy='mean'|>), Ridge())\n"
MAE = "scoring='neg_mean_absolute_error'"
KNN = "pipe = make_pipeline(StandardScaler(), KNeighborsClassifier(<n_neighbors=|>3))\n"
MEDIAN, MODE = "SimpleImputer(strategy='median')", "SimpleImputer(strategy='most_frequent')"
READY = "\n<filler.fit(X_train)|a = filler.fit_transform(X_train)>\ntest_ready = filler.transform(X_test)"
STYLES = {
    "split_cafe": [
        "train, test = train_test_split(df, test_size=0.3, stratify=df.sold_out, random_state=0)",
        "y = df['sold_out']\ntrain, test = train_test_split(df, test_size=0.3, stratify=y, random_state=0)",
        "train, test = train_test_split(df, train_size=0.7, stratify=df['sold_out'], random_state=0)",
        "train, test = train_test_split(df, test_size=0.3, random_state=<0|42>)",
        "train, test = train_test_split(df, test_size=0.3, shuffle=True, stratify=df['sold_out'], random_state=0)",
        "X = df.drop(<columns='sold_out'|'sold_out', axis=1>)\ny = df['sold_out']\ntrain, test, a, b = train_test_split(X, y, test_size=0.3, stratify=y, random_state=0)",
        "parts = train_test_split(df, test_size=3 / 10, stratify=df['sold_out'], random_state=0)\ntrain = parts[0]\ntest = parts[1]",
        "train = df.groupby('sold_out').sample(frac=0.7, random_state=0)\ntest = df.drop(train.index)",
        "s = StratifiedShuffleSplit(n_splits=1, test_size=0.3, random_state=0)\nfor i, j in s.split(df, df['sold_out']):\n    train = df.iloc[i]\n    test = df.iloc[j]",
    ],
    "fill_median": [s.replace("TR", "train").replace("TE", "test") + "\nreturn A, B" for s in FILL],
    "credit_filled_tables": [s.replace("TR", "X_train").replace("TE", "X_test") for s in FILL],
    "credit_fill_mixed": [
        "a = train['Income'].mean()\nb = train['Home'].mode()<[0]|.iloc[0]>\ntrain = train.copy()\ntest = test.copy()\ntrain['Income'] = train['Income'].fillna(a)\ntest['Income'] = test['Income'].fillna(a)\ntrain['Home'] = train['Home'].fillna(b)\ntest['Home'] = test['Home'].fillna(b)\nreturn train, test",
        "a = train['Income'].mean()\nb = train['Home'].mode()<[0]|.iloc[0]>\nv = {'Income': a, 'Home': b}\nreturn train.fillna(v), test.fillna(v)",
        f"a = SimpleImputer(strategy='mean')\nb = {MODE}\ntrain[['Income']] = a.fit_transform(train[['Income']])\ntest[['Income']] = a.transform(test[['Income']])\ntrain[['Home']] = b.fit_transform(train[['Home']])\ntest[['Home']] = b.transform(test[['Home']])\nreturn train, test",
        "a, b = train.Income.mean(), train.Home.value_counts().<idxmax()|index[0]>\nfor t in <[train, test]|(train, test)>:\n    t['Income'] = t['Income'].fillna(a)\n    t['Home'] = t['Home'].fillna(b)\nreturn train, test",
        "for t in (train, test):\n    t['Income'].fillna(train['Income'].mean(), inplace=True)\n    t['Home'].fillna(train['Home'].mode()[0], inplace=True)\nreturn train, test",
        "def fill(t):\n    return t.assign(Income=t.Income.fillna(train.Income.mean()), Home=t.Home.fillna(train.Home.mode()[0]))\nreturn fill(train), fill(test)",
        "v = dict(Income=train.Income.mean(), Home=train.Home.mode()[0])\nreturn [t.fillna(v) for t in (train, test)]",
        "a = train['Income'].mean()\nb = train['Home'].mode().values[0]\nout = []\nfor t in [train, test]:\n    t = t.copy()\n    t.loc[t['Income'].<isna|isnull>(), 'Income'] = a\n    t.loc[t['Home'].isna(), 'Home'] = b\n    out.append(t)\nreturn <tuple(out)|out[0], out[1]>",
        "v = {}\nv['Income'] = np.nanmean(train['Income'])\nv['Home'] = train['Home'].mode()\nreturn train.fillna(value=v), test.fillna(value=v)",
    ],
    "credit_cap_assets": [
        "a = train.quantile(0.25)\nb = train.quantile(0.75)\niqr = b - a\ntop = b + <k * iqr|iqr * k>\nreturn train.clip(upper=top), test.clip(upper=top)",
        "a, b = train.quantile([0.25, 0.75])\ntop = b + k * (b - a)\nreturn train.clip(<upper=|None, >top), test.clip(upper=top)",
        "a, b = np.percentile(train, [25, 75])\ntop = b + k * (b - a)\nreturn np.minimum(train, top), np.minimum(test, top)",
        "a = train.quantile(0.25)\nb = train.quantile(0.75)\ntop = b + (b - a) * k\nA = train.copy()\nB = test.copy()\nA[A > top] = top\nB[B > top] = top\nreturn A, B",
        "a, b = np.quantile(train, 0.25), np.quantile(train, 0.75)\ntop = b + k * (b - a)\nreturn np.where(train > top, top, train), np.where(test > top, top, test)",
        "d = train.describe()\ntop = d['75%'] + k * (d['75%'] - d['25%'])\nreturn train.mask(train > top, top), test.mask(test > top, top)",
        "iqr = train.quantile(0.75) - train.quantile(0.25)\ntop = train.quantile(0.75) + <k|1.5> * iqr\nreturn train.<apply|map>(lambda v: min(v, top)), test.apply(lambda v: min(v, top))",
        "def cap(s):\n    q = s.quantile([0.25, 0.75])\n    return s.clip(upper=q[0.75] + k * (q[0.75] - q[0.25]))\nreturn cap(train), cap(test)",
        "a, b = train.quantile([0.25, 0.75]).values\niqr = b - a\nlow, top = b - k * iqr, b + k * iqr\nreturn train.clip(low, top), test.clip(low, top)",
    ],
    "credit_repair_order": [
        SPLIT + style
        for style in [
            "imp = SimpleImputer(<strategy='mean'|>)\nX_train = imp.fit_transform(X_train)\nX_test = imp.transform(X_test)\ns = MinMaxScaler()\nX_train = s.fit_transform(X_train)\nX_test = s.transform(X_test)",
            "m = X_train.mean()\nX_train = X_train.fillna(m)\nX_test = X_test.fillna(m)\ns = MinMaxScaler()\nX_train = s.fit_transform(X_train)\nX_test = s.transform(X_test)",
            "p = make_pipeline(SimpleImputer(<strategy='mean'|>), MinMaxScaler())\nX_train = p.fit_transform(X_train)\nX_test = p.transform(X_test)",
            "a = X_train.fillna(X_train.mean())\nb = X_test.fillna(X_train.mean())\ns = MinMaxScaler().fit(a)\nX_train, X_test = s.transform(a), s.transform(b)",
            "p = Pipeline([('<imputer|fill>', SimpleImputer()), ('<scaler|mm>', MinMaxScaler())])\np.fit(X_train)\nX_train = p.transform(X_train)\nX_test = p.transform(X_test)",
            "X_train = MinMaxScaler().fit_transform(X_train.fillna(X_train.mean()))\nX_test = MinMaxScaler().fit_transform(X_test.fillna(X_test.mean()))",
            "m = X_train.mean()\na, b = X_train.fillna(m), X_test.fillna(m)\nlow, top = a.min(), a.max()\nX_train = (a - low) / (top - low)\nX_test = (b - low) / (top - low)",
            "for s in [SimpleImputer(), MinMaxScaler()]:\n    X_train = s.fit_transform(X_train)\n    X_test = s.transform(X_test)",
            "m = X_train.mean(axis=0)\ns = MinMaxScaler()\nX_train = pd.DataFrame(s.fit_transform(X_train.fillna(m)), columns=X.columns)\nX_test = pd.DataFrame(s.transform(X_test.fillna(m)), columns=X.columns)",
        ]
    ],
    "credit_pipeline": [
        f"screener = Pipeline(<steps=|>{NAMED})\nscreener.fit(X_train, y_train)\naccuracy = screener.score(X_test, y_test)",
        f"screener = make_pipeline({STEPS}).fit(X_train, y_train)\naccuracy = screener.score(X_test, y_test)",
        f"screener = make_pipeline({STEPS})\nscreener.fit(X_train, y_train)\np = screener.predict(X_test)\naccuracy = accuracy_score(y_test, p)",
        f"screener = Pipeline({NAMED})\nscreener.fit(X_train, y_train)\naccuracy = accuracy_score(y_test, screener.predict(X_test))",
        f"a = {MEDIAN}\nb = StandardScaler()\nc = KNeighborsClassifier(n_neighbors=9)\nscreener = make_pipeline(a, b, c)\nscreener.fit(X_train, y_train)\naccuracy = screener.score(X_test, y_test)",
        f"screener = make_pipeline({STEPS})\nscreener.fit(X_train, y_train)\naccuracy = (screener.predict(X_test) == y_test).mean()",
        f"steps = {NAMED}\nscreener = Pipeline(steps)\naccuracy = screener.fit(X_train, y_train).score(X_test, y_test)",
        "screener = make_pipeline(SimpleImputer(), StandardScaler(), KNeighborsClassifier())\nscreener.fit(X_train, y_train)\naccuracy = screener.score(X_train, y_train)",
        f"steps = [{STEPS}]\nscreener = make_pipeline(*steps).fit(X_train, y_train)\naccuracy = float(np.mean(screener.predict(X_test) == y_test))",
    ],
    "credit_fold_errors": [
        f"{RIDGE}{FOLDS}s = cross_val_score(pipe, X, y, cv=cv, {MAE})\nreturn <-s|s * -1|np.abs(s)>",
        f"pipe = Pipeline([('<imputer|imp>', SimpleImputer(strategy='mean')), ('<ridge|model>', Ridge())])\n{FOLDS}s = cross_val_score(pipe, X, y, cv=cv, {MAE})\nreturn -s",
        f"{RIDGE}{FOLDS}r = cross_validate(pipe, X, y, cv=cv, {MAE})\nreturn -r['test_score']",
        f"{FOLDS}out = []\nfor i, j in cv.split(X):\n    {RIDGE}    pipe.fit(X.iloc[i], y.iloc[i])\n    out.append(mean_absolute_error(y.iloc[j], pipe.predict(X.iloc[j])))\nreturn <out|np.array(out)>",
        f"{RIDGE}{FOLDS}return cross_val_score(pipe, X, y, cv=cv, {MAE})",
        f"{FOLDS}out = []\nfor i, j in cv.split(X):\n    a, b = X.iloc[i], X.iloc[j]\n    c, d = y.iloc[i], y.iloc[j]\n    imp = SimpleImputer(strategy='mean')\n    a = imp.fit_transform(a)\n    b = imp.transform(b)\n    m = Ridge()\n    m.fit(a, c)\n    p = m.predict(b)\n    out.append(<mean_absolute_error(d, p)|np.mean(np.abs(d - p))>)\nreturn out",
        f"{FOLDS}X = X.fillna(X.mean())\nreturn list(-cross_val_score(Ridge(), X, y, cv=cv, {MAE}))",
        f"{RIDGE}{FOLDS}return cross_val_score(pipe, X, y, cv=cv, scoring=make_scorer(mean_absolute_error))",
        f"{RIDGE}{FOLDS}p = cross_val_predict(pipe, X, y, cv=cv)\ne = abs(y - p)\nreturn [e.iloc[j].mean() for i, j in cv.split(X)]",
    ],
    "credit_new_people_score": [
        f"{KNN}cv = GroupKFold(n_splits=3)\ns = cross_val_score(pipe, X, y, cv=cv, groups=applicant)\nreturn <s.mean()|np.mean(s)|float(s.mean())>",
        f"{KNN}return cross_val_score(pipe, X, y, cv=GroupKFold(<n_splits=|>3), groups=applicant).mean()",
        "pipe = Pipeline([('<scaler|sc>', StandardScaler()), ('<knn|model>', KNeighborsClassifier(n_neighbors=3))])\ncv = GroupKFold(n_splits=3)\ns = cross_val_score(pipe, X, y, cv=cv, groups=applicant, scoring='accuracy')\nreturn s.mean()",
        f"{KNN}r = cross_validate(pipe, X, y, cv=GroupKFold(3), groups=applicant)\nreturn r['test_score'].mean()",
        f"{KNN}cv = StratifiedKFold(n_splits=3)\nreturn cross_val_score(pipe, X, y, cv=cv).mean()",
        f"{KNN}out = []\nfor i, j in GroupKFold(n_splits=3).split(X, y, <groups=|>applicant):\n    pipe.fit(X.iloc[i], y.iloc[i])\n    out.append(pipe.score(X.iloc[j], y.iloc[j]))\nreturn <np.mean(out)|sum(out) / len(out)>",
        "Z = StandardScaler().fit_transform(X)\nm = KNeighborsClassifier(n_neighbors=3)\nreturn cross_val_score(m, Z, y, cv=GroupKFold(3), groups=applicant).mean()",
        f"{KNN}cv = GroupKFold(3).split(X, y, applicant)\nreturn np.mean(cross_val_score(pipe, X, y, cv=cv))",
        f"{KNN}cv = StratifiedGroupKFold(n_splits=3)\ns = cross_val_score(estimator=pipe, X=X, y=y, cv=cv, groups=applicant)\nreturn sum(s) / 3",
    ],
    "credit_column_imputer": [
        style + READY
        for style in [
            f"filler = ColumnTransformer(<transformers=|>[('num', {MEDIAN}, ['Income', 'Assets']), ('cat', {MODE}, ['Job'])], remainder='passthrough')",
            f"filler = ColumnTransformer([('<median|med>', {MEDIAN}, ['Income', 'Assets']), ('<mode|freq>', {MODE}, ['Job']), ('<age|keep>', 'passthrough', ['Age'])])",
            f"filler = make_column_transformer(({MEDIAN}, ['Income', 'Assets']), ({MODE}, ['Job']), remainder='passthrough')",
            f"a = ['Income', 'Assets']\nb = ['Job']\nfiller = ColumnTransformer([('num', {MEDIAN}, a), ('cat', {MODE}, b)], remainder='passthrough')",
            f"a = {MEDIAN}\nb = {MODE}\nfiller = ColumnTransformer([('num', a, ['Income', 'Assets']), ('cat', b, ['Job'])], remainder='passthrough')",
            f"filler = ColumnTransformer([('num', {MEDIAN}, ['Income', 'Assets']), ('cat', {MODE}, ['Job'])])",
            f"filler = ColumnTransformer([('income', {MEDIAN}, ['Income']), ('assets', {MEDIAN}, ['Assets']), ('job', {MODE}, ['Job'])], remainder='passthrough')",
            f"a = Pipeline([('imputer', {MEDIAN})])\nb = Pipeline([('imputer', {MODE})])\nfiller = ColumnTransformer([('num', a, ['Income', 'Assets']), ('cat', b, ['Job'])], remainder='passthrough')",
            f"steps = [('a', {MEDIAN}, [2, 3]), ('b', {MODE}, [1])]\nfiller = ColumnTransformer(steps, remainder='passthrough', verbose_feature_names_out=False)",
        ]
    ],
}
ON_TOPIC = [
    "표 전체의 중앙값에는 테스트 데이터의 값도 들어 있습니다. 그 값으로 훈련 데이터의 빈칸을 채우면 테스트 정보가 학습에 새어 들어가 점수가 실제보다 좋게 나올 수 있습니다.",
    "테스트 데이터는 모델이 본 적 없는 미래의 데이터여야 한다. 전체로 중앙값을 구하면 테스트 데이터의 정보가 훈련 데이터에 섞여 데이터 누수가 발생한다. 따라서 먼저 나누어야 한다.",
    "전체 데이터의 중앙값을 쓰면 테스트 데이터의 정보가 훈련 과정에 포함되어 데이터 누수가 발생합니다. 그러면 모델의 성능을 정확하게 평가할 수 없으므로 훈련 데이터의 중앙값만 써야 합니다.",
    "중앙값을 구하는 것도 일종의 학습이기 때문입니다. 테스트 데이터는 앞으로 올 데이터를 흉내 내는 것인데, 미리 들여다보면 공정한 평가가 되지 않습니다.",
    "나누기 전에 채우면 시험 문제를 미리 보고 공부하는 셈이다. 실제 서비스에서는 내일 들어올 손님의 값을 알 수 없으니 오늘까지의 자료로만 채울 값을 정해야 한다.",
    "데이터 누수가 발생하기 때문입니다. 테스트 데이터의 정보가 중앙값에 반영되어 모델의 성능이 과대평가됩니다. 훈련 데이터에서 구한 중앙값으로 양쪽을 채워야 합니다.",
    "중앙값 계산에 test 행이 들어가면 train이 test의 분포를 간접적으로 알게 됩니다. 이러면 test 점수가 새로운 데이터에 대한 성능을 대표하지 못합니다.",
    "빈칸을 채우는 값도 데이터에서 배우는 값이므로 훈련 데이터에서만 구해야 합니다. 테스트 데이터까지 쓰면 아직 모르는 정보를 쓴 것이 되어 평가를 믿을 수 없습니다.",
    "테스트 데이터의 정보가 훈련 데이터에 섞여 데이터 누수가 발생하기 때문입니다.",
    "테스트 데이터의 정보가 훈련 데이터에 섞여 데이터 누수가 발생하기 때문입니다.",
]
DISTINCTIVE = """
def fill_median(train, test):
    def middle(column):
        ordered = sorted(v for v in column.tolist() if v == v)
        half, odd = divmod(len(ordered), 2)
        if odd == 1:
            return ordered[half]
        return 0.5 * (ordered[half - 1] + ordered[half])
    both = pd.concat([train, test], keys=["tr", "te"])
    for position in range(both.shape[1]):
        holes = np.flatnonzero(both.iloc[:, position].isnull().to_numpy())
        if holes.size > 0:
            both.iloc[holes, position] = middle(train.iloc[:, position])
    return both.xs("tr", level=0), both.xs("te", level=0)
"""


@cache
def questions_of(name):
    found = declarations(FOLDERS[name])
    return {key: q for key, q in found.items() if isinstance(q, Written) or q.kind != "choice"}


@cache
def tasks_of(name):
    tasks = {}
    for key, q in questions_of(name).items():
        if isinstance(q, Written):
            tasks[key] = Task(True, q.model_answer, [q.prompt])
        else:
            given = [q.prompt, cell_code.starter_code(q), cell_code.prepare_code(q)]
            tasks[key] = Task(False, cell_code.solution_code(q), given)
    return tasks


def honest_code(name, rng, skew=1):
    """The key's own way is the most common, and the n-th way is 1/n as common."""
    work = {}
    for key, question in questions_of(name).items():
        if key in STYLES:
            styles = [None, *STYLES[key]]
            [style] = rng.choices(styles, [rank**-skew for rank in range(1, len(styles) + 1)])
            if style is None:
                work[key] = tasks_of(name)[key].solution
                continue
            code = re.sub(r"<([^<>\n]*\|[^<>\n]*)>", lambda m: rng.choice(m[1].split("|")), style)
            if question.kind == "function":
                head = f"def {key}({', '.join(question.parameters)}):"
                code = "\n    ".join([head, *code.splitlines()])
            work[key] = code
    return work


def honest_class(name, size, seed):
    rng = random.Random(seed)
    return {f"s{number:04}": honest_code(name, rng) for number in range(size)}


def disguised(code, rng):
    """Other names, quotes, imports and keyword order, with a docstring, a comment and a print."""
    tree = ast.parse(code)
    tree.body = [s for s in tree.body if not isinstance(s, ast.Import | ast.ImportFrom)]
    nodes = list(ast.walk(tree))
    own = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    own |= {n.arg for n in nodes if isinstance(n, ast.arg)}
    own |= {n.name for n in nodes if isinstance(n, ast.FunctionDef)}
    names = {name: f"v{rng.randrange(10**9)}" for name in sorted(own)}
    for node in nodes:
        if isinstance(node, ast.Name):
            node.id = names.get(node.id, node.id)
        elif isinstance(node, ast.arg):
            node.arg = names[node.arg]
        elif isinstance(node, ast.Call):
            rng.shuffle(node.keywords)
        elif isinstance(node, ast.FunctionDef):
            node.name = names[node.name]
            node.body[:0] = ast.parse('"""직접 풀었습니다."""\nprint("시작", len([]))').body
    return f"import os\n\n# 내 풀이\n{ast.unparse(tree)}\nprint({rng.random()})\n"


def reworded(text):
    for old, new in [("습니다", "어요"), ("합니다", "해요"), ("전체", "모두"), ("때문", "까닭")]:
        text = text.replace(old, new)
    return "제 생각에는 " + text


def copy_of(work, tasks, rng):
    return {
        key: reworded(text) if tasks[key].is_written else disguised(text, rng)
        for key, text in work.items()
    }


def pairs(answers, name, is_published=False):
    found = find_copies(answers, tasks_of(name), is_published=is_published)
    return [(likeness.first, likeness.second) for likeness in found]


def test_a_disguise_leaves_the_pieces_as_they_are():
    rng = random.Random(0)
    for work in honest_class("hw2", 10, 0).values():
        for code in work.values():
            assert code_pieces(disguised(code, rng)) == code_pieces(code)


@pytest.mark.parametrize(
    "other",
    [
        "b = KFold(3)\na = X.mean()",
        "from sklearn.model_selection import KFold as K\na = X.mean()\nb = K(3)",
        "import sklearn.model_selection as ms\na: float = X.mean()\nb = ms.KFold(3)\nX.head()\nb",
        "%%time\n!ls\na = X.mean()\nb = KFold(\n    3\n)",
        "    a = X.mean()\n  b = KFold(3)\nc = (",
    ],
)
def test_order_imports_magics_and_errors_hide_nothing(other):
    assert code_pieces(other) == code_pieces("a = X.mean()\nb = KFold(3)")


@pytest.mark.parametrize("name", ["quiz", "hw2"])
@pytest.mark.parametrize("size", [0, 1, 4, 6, 40, 120])
def test_honest_classes(name, size):
    assert pairs(honest_class(name, size, size), name) == []


@pytest.mark.parametrize(("size", "ring"), [(2, 2), (4, 2), (40, 2), (40, 5), (1200, 5)])
def test_one_distinctive_answer_is_enough(size, ring):
    answers, rng = honest_class("quiz", size, 1), random.Random(1)
    members = list(answers)[:ring]
    for student in members:
        answers[student]["fill_median"] = disguised(DISTINCTIVE, rng)
    assert pairs(answers, "quiz") == list(combinations(members, 2))


def test_what_many_share_is_not_a_copy():
    answers = {f"s{number}": {"fill_median": DISTINCTIVE} for number in range(30)}
    assert pairs(answers, "quiz") == []


def test_uncommon_answers_add_up_in_any_order_of_the_class():
    answers = honest_class("hw2", 40, 2)
    rng = random.Random(2)
    answers["source"] = honest_code("hw2", rng, skew=-3)
    answers["twin"] = copy_of(answers["source"], tasks_of("hw2"), rng)
    assert pairs(answers, "hw2") == [("source", "twin")]
    assert pairs(dict(reversed(answers.items())), "hw2") == [("source", "twin")]


def test_prose_that_is_short_on_topic_or_quoted_is_not_a_copy():
    [prompt] = tasks_of("quiz")["why_split_first"].given
    for one, other in combinations(ON_TOPIC, 2):
        answers = {"a": {"why_split_first": prompt + one}, "b": {"why_split_first": prompt + other}}
        assert pairs(answers, "quiz") == []


@pytest.mark.parametrize("edit", [str, reworded, lambda text: unicodedata.normalize("NFD", text)])
def test_copied_prose(edit):
    answers = {f"s{n}": {"why_split_first": text} for n, text in enumerate(ON_TOPIC)}
    answers["twin"] = {"why_split_first": edit(ON_TOPIC[0])}
    found = find_copies(answers, tasks_of("quiz"), is_published=False)
    assert found == [Likeness("s0", "twin", ("why_split_first",))]


@pytest.mark.parametrize("name", ["hw1", "hw2", "hw3", "hw4"])
def test_the_published_solution(name):
    tasks, rng = tasks_of(name), random.Random(3)
    key = {question: task.solution for question, task in tasks.items() if not task.is_written}
    answers = {student: copy_of(key, tasks, rng) for student in "ab"}
    answers["c"] = dict(list(key.items())[:3])
    assert pairs(answers, name, is_published=True) == [("a", SOLUTION), ("b", SOLUTION)]
    assert pairs(answers, name) == []


def test_an_unpublished_key_shows_only_in_the_written_answer():
    tasks = tasks_of("quiz")
    key = {question: task.solution for question, task in tasks.items()}
    found = find_copies({"a": key, "b": key, "c": {}}, tasks, is_published=False)
    assert found == [Likeness(student, SOLUTION, ("why_split_first",)) for student in "ab"]


def test_no_answer_raises():
    texts = ["", "\0", "x = '\ud800'", "x = '\\d'", "(" * 200_000, "x = " + "-" * 20_000 + "1"]
    texts += ["x = a" + ".b()" * 900, "x = " + "1+" * 100_000 + "1", "x = 0x" + "f" * 9_000]
    texts += ["if a: pass\n" + "elif a: pass\n" * 900, "f(**a)(*b)[0]()\nx = f'{a!r:>{b}}'"]
    tasks = tasks_of("quiz")
    answers = {str(number): dict.fromkeys(tasks, text) for number, text in enumerate(texts)}
    assert find_copies(answers, tasks, is_published=True) == []
