"""Exceptions that learners meet anywhere: (pattern, mistake name, explanation). First match wins.

An empty explanation stands for the catalogue's.
"""

import re
from dataclasses import dataclass
from importlib.metadata import version

from splitfirst.checking.catalogue import default_message
from splitfirst.checking.networks import NO_KERAS

_VERSION = "예전 버전에서는 되던 코드지만 지금 버전에서는 오류가 납니다. "

# Code from older books, from Colab and from the exam rooms' libraries
_OLDER_CODE: list[tuple[str, str | None, str]] = [
    (r"unexpected keyword argument 'normalize'", "removed_keyword", _VERSION + "`normalize` 인자는 없어졌으니 `StandardScaler`를 모델 앞에 두세요."),
    (r"unexpected keyword argument 'squared'", "removed_keyword", _VERSION + "`squared` 인자는 없어졌으니 `root_mean_squared_error`를 쓰거나 MSE에 `** 0.5`를 하세요."),
    (r"unexpected keyword argument 'sparse'", "removed_keyword", _VERSION + "`sparse` 인자의 이름이 `sparse_output`으로 바뀌었습니다."),
    (r"fillna\(\) got an unexpected keyword argument 'method'", "removed_keyword", _VERSION + "`fillna(method=...)` 대신 `ffill()`이나 `bfill()`을 쓰세요."),
    (r"unexpected keyword argument 'multi_class'", "removed_keyword", _VERSION + "`multi_class` 인자는 없어졌으니 빼고 쓰세요."),
    (r"'(DataFrame|Series)' object has no attribute 'append'", "removed_method", _VERSION + "`append` 대신 `pd.concat([a, b])`를 쓰세요."),
    (r"has no attribute 'applymap'", "removed_method", _VERSION + "`applymap` 대신 `map`을 쓰세요."),
    (r"has no attribute 'get_feature_names'", "removed_method", _VERSION + "`get_feature_names` 대신 `get_feature_names_out`을 쓰세요."),
    (r"cannot import name 'Imputer'", "removed_method", _VERSION + "`Imputer` 대신 `sklearn.impute`의 `SimpleImputer`를 쓰세요."),
    (r"No module named 'sklearn\.(cross_validation|grid_search)'", "removed_method", _VERSION + "`sklearn.model_selection`에서 가져오세요."),
    (r"`np\.NaN` was removed|module 'numpy' has no attribute '(NaN|float|int)'", "removed_method", _VERSION + "`np.nan`, `float`, `int`를 쓰세요."),
    (r"Invalid value .* for dtype", "loc_wrong_dtype", _VERSION + "`.loc`으로는 열의 자료형에 맞지 않는 값을 넣을 수 없습니다. `df['열'] = 값`처럼 열을 통째로 바꾸세요."),
    (r"Cannot perform reduction '\w+' with string dtype|dtype 'str' does not support operation|Could not convert .* to numeric", "text_in_statistic", "문자열 열까지 넣어 통계량을 구하려 했습니다. 예전 pandas는 이런 열을 알아서 건너뛰었지만 지금은 오류가 납니다. 수치형 열만 고르거나 `numeric_only=True`를 주세요."),
    (r"could not convert string to float.*\.corr\(\)", "text_in_statistic", _VERSION + "`corr`는 이제 문자열 열을 건너뛰지 않으니 `numeric_only=True`를 주세요."),
    (r"'\w+' is no longer supported for offsets|Invalid frequency: [MQYAHT]\b", "removed_keyword", _VERSION + "주기의 이름이 `'M'`에서 `'ME'`처럼 바뀌었습니다. `dt.to_period('M')`으로 묶으면 어느 버전에서나 됩니다."),
    (r"time data .* doesn't match format|unconverted data remains when parsing", "date_format", ""),
    (r"'liblinear' solver does not support multiclass", "removed_keyword", _VERSION + "클래스가 셋 이상이면 `solver`를 기본값으로 두세요."),
    (r"Expected `metrics` argument to be a list", "metrics_not_a_list", _VERSION + "`metrics=['mse']`처럼 리스트로 주세요."),
    (r"Invalid classes inferred from unique values of `y`", "labels_not_encoded", _VERSION + "XGBoost의 타깃은 `LabelEncoder`로 0부터 시작하는 정수로 바꿔 주세요."),
    (r"Argument\(s\) not recognized: \{'lr'", "removed_keyword", _VERSION + "`lr` 인자의 이름이 `learning_rate`로 바뀌었습니다."),
    (r"The filepath provided must end in", "checkpoint_suffix", _VERSION + "모델을 저장할 파일의 이름은 `.keras`로 끝나야 합니다."),
    (r"^KeyError: -?\d+\b", None, "그런 이름표가 붙은 행이나 열이 없습니다. 예전 pandas는 인덱스가 문자열이면 `s[0]`을 위치로 읽어 주었지만 지금은 오류가 납니다. 위치로 고를 때는 `.iloc`을 쓰세요."),
    (r"^KeyError: 'index'", None, "`index`라는 열이 없습니다. 예전 pandas는 `value_counts().reset_index()`의 첫 열을 그렇게 불렀지만 지금은 원래 열 이름과 `count`가 됩니다. `columns`를 출력해 보세요."),
]  # fmt: skip

# The exam halls have these, and the course installs them only when asked.
_MISSING_EXTRAS: list[tuple[str, str | None, str]] = [
    (r"No module named '(tensorflow|keras)'", None, NO_KERAS),
    (r"No module named '(lightgbm|xgboost)'", None, "LightGBM과 XGBoost는 따로 설치합니다. 강좌 폴더에서 `python run.py deep`을 실행한 뒤 다시 해 보세요."),
]  # fmt: skip

KNOWN_ERRORS: list[tuple[str, str | None, str]] = [
    (r"ellipsis|Ellipsis", None, "아직 채우지 않은 `...`이 남아 있습니다. `...`을 모두 코드로 바꿔 주세요."),
    *_MISSING_EXTRAS,
    *_OLDER_CODE,
    # scikit-learn
    (r"Expected (a 2-dimensional container|2D array)", "x_1d", "특성 자리에 1차원 값을 넣었습니다. scikit-learn의 `X`는 열이 하나여도 2차원 표여야 합니다. `df['a']` 대신 `df[['a']]`처럼 대괄호를 두 겹으로 쓰세요."),
    (r"The 'stratify' parameter", "stratify_true", "`stratify`에 `True` 같은 값을 넣었습니다. 이 인자는 켜고 끄는 스위치가 아니라 비율을 맞출 기준을 받습니다. `stratify=y`처럼 클래스가 든 열을 주세요."),
    (r"least populated class", "stratify_continuous", "층화의 기준에 행이 하나뿐인 값이 있습니다. 가격처럼 연속된 값은 거의 모든 행이 제각각이라 양쪽에 나눠 담을 수 없습니다. 클래스나 `pd.cut`으로 만든 구간을 기준으로 주세요."),
    (r"Stratified train/test split is not implemented for shuffle=False", "stratify_unshuffled", ""),
    (r"Setting a random_state has no effect since shuffle is False", "seed_without_shuffle", ""),
    (r"Found unknown categor|previously unseen labels", "unseen_category", ""),
    (r"feature names should match|has \d+ features, but \w+ is expecting", "columns_differ", ""),
    (r"NotFittedError|has no attribute '(statistics|coef|mean|support|support_vectors|n_support|best_params|best_estimator|best_score|alpha)_'", "not_fitted", ""),
    (r"coef_ is only available when using a linear kernel", "kernel_not_linear", "`coef_`는 선형 커널에만 있습니다. `SVC`의 기본 커널은 RBF이니 `kernel='linear'`를 주었는지 확인해 보세요."),
    (r"Input (X |y )?contains NaN", "nan_in_model", ""),
    (r"could not convert string to float|Cannot use \w+ strategy with non-numeric data", "text_in_model", ""),
    (r"inconsistent numbers of samples", "lengths_differ", ""),
    (r"y should be a 1d array", "y_not_1d", ""),
    (r"Unknown label type", "classifier_for_regression", ""),
    (r"The 'scoring' parameter", "scoring_name", ""),
    (r"missing 1 required positional argument: '(self|X)'|Cannot clone object.*instead of a class", None, "필요한 인자가 빠졌거나, 클래스 이름 뒤에 괄호를 붙이지 않았습니다. `SimpleImputer()`처럼 객체를 먼저 만든 뒤 데이터를 넣으세요."),
    (r"Invalid parameter '\w+' for estimator Pipeline", "grid_key", ""),
    (r"InvalidParameterError", None, "인자에 허용되지 않는 값을 주었습니다. 오류 메시지에 어느 인자가 어떤 값을 받는지 적혀 있습니다."),
    # pandas and NumPy
    (r"truth value of (a|an) \w+", "filter_parens", "조건을 `and`, `or`로 이었거나, `&`로 이으면서 괄호를 빠뜨렸습니다. 조건은 `(조건1) & (조건2)`처럼 하나씩 괄호로 감싸고 `&`나 `|`로 이으세요."),
    (r"not found in axis", None, "지우려는 이름을 찾지 못했습니다. 열을 지울 때는 `drop(columns=...)`처럼 열이라고 알려 주어야 합니다. 철자가 맞는지, 이미 지운 열은 아닌지도 확인해 보세요."),
    (r"'numpy.ndarray' object has no attribute", None, "NumPy 배열에 없는 기능을 불렀습니다. scikit-learn의 `transform`과 `predict`는 DataFrame이 아니라 배열을 돌려줍니다."),
    (r"^KeyError", None, "그런 이름의 열이나 행이 없습니다. 철자와 대소문자를 확인해 보세요. 열을 여럿 고를 때는 대괄호가 두 겹이고, 행을 위치로 고를 때는 `.iloc`을 씁니다."),
    # Python
    (r"'NoneType' object", None, "`None`이 든 변수를 썼습니다. `inplace=True`를 준 결과나 `return`이 없는 함수의 결과를 변수에 담지 않았는지 확인해 보세요."),
    (r"values to unpack", "unpack_count", ""),
    (r"^(NameError|UnboundLocalError)", None, "아직 만들지 않은 이름을 썼습니다. 철자와 대소문자가 맞는지, `import`와 준비 셀을 실행했는지 확인해 보세요."),
    (r"IndentationError|TabError", None, "들여쓰기가 맞지 않습니다. `def`, `for`, `if` 아래의 줄은 똑같이 네 칸씩 들여 쓰세요."),
    (r"SyntaxError|IncompleteInputError", None, "파이썬 문법에 맞지 않는 줄이 있습니다. 괄호와 따옴표의 짝, 쉼표, 줄 끝의 콜론(`:`)을 확인해 보세요."),
    (r"unexpected keyword argument", None, "함수에 없는 인자 이름을 썼습니다. 철자를 확인하거나 `help(함수)`로 인자 목록을 살펴보세요."),
]  # fmt: skip

_SILENT = "예전 버전에서는 되던 코드지만 지금 버전에서는 오류 없이 다른 결과를 냅니다. "

# Patterns of source code that pandas 3 runs without complaint, to another effect than pandas 1 or 2.
_SILENT_CHANGES = [
    (r"(\[['\"][^\[\]]*\]|\bdf\w*\.\w+)\.(fillna|replace|clip|ffill|bfill|interpolate|where|mask)\(.*inplace *= *True", "chained_inplace", "`df['열'].fillna(..., inplace=True)`처럼 꺼낸 열을 고치면 표는 그대로입니다. `df['열'] = df['열'].fillna(...)`처럼 다시 담으세요."),
    (r"^ *\w+\[['\"][^\]]*\](\.i?loc)?\[.*\] *=(?!=)", "chained_inplace", "`df['열'][조건] = 값`은 표를 바꾸지 못합니다. `df.loc[조건, '열'] = 값`으로 쓰세요."),
    (r"dtypes? *[=!]= *(object|['\"](object|O)['\"])", "dtype_eq_object", "문자열 열의 자료형은 이제 `object`가 아니라 `str`입니다. `select_dtypes(exclude='number')`로 고르세요."),
    (r"\.replace\(\{ *['\"][^'\"]*['\"] *: *\d", "replace_stays_object", "`replace`로 문자열을 숫자로 바꿔도 열은 수치형이 되지 않습니다. `map`을 쓰세요."),
    (r"\.str\.replace\(r?['\"](\[.+\]|\\+[dswDSW])(?!.*regex)", "pattern_as_text", "`str.replace`는 이제 패턴을 글자 그대로 찾습니다. 정규 표현식이면 `regex=True`를 주세요."),
    (r"astype\(['\"]?str['\"]?\)[\s\S]*['\"]nan['\"]", "nan_as_text", "`astype(str)`을 해도 결측치는 `'nan'`이 되지 않고 결측치로 남습니다. 먼저 `fillna`로 채우세요."),
    (r"np\.(array_)?split\(", "split_drops_labels", "`np.split`에 표를 넣으면 이제 열 이름이 없는 배열이 나옵니다. `iloc`으로 나누세요."),
    (r"\.stack\(\)(?!\.dropna)", "stack_keeps_nan", "`stack()`은 이제 결측치를 버리지 않습니다. 버려야 한다면 `dropna()`를 이어 쓰세요."),
    (r"astype\(.*int.*\) *//? *(10 *\*\* *9|1e9)", "datetime_unit", "날짜를 정수로 바꾼 값의 단위가 이제 나노초가 아닙니다. 날짜끼리 뺀 뒤 `dt.total_seconds()`를 쓰세요."),
]  # fmt: skip


@dataclass(frozen=True)
class KnownError:
    mistake: str | None
    explanation: str
    is_about_versions: bool  # older libraries are known to run such code without complaint
    is_missing_extra: bool


def known_error(text: str) -> KnownError | None:
    """`text` starts with the exception's name."""
    for row in KNOWN_ERRORS:
        pattern, name, message = row
        if re.search(pattern, text[:20_000], re.DOTALL):
            explanation = message or default_message(str(name))
            return KnownError(name, explanation, row in _OLDER_CODE, row in _MISSING_EXTRAS)
    return None


def silent_changes(source: str) -> list[tuple[str, str]]:
    """Names and explanations. They word a loss and never decide one, since they read the source."""
    if int(version("pandas").partition(".")[0]) < 3:
        return []
    code = re.sub(r"(?m)^\s*#.*", "", source[:20_000])
    return [
        (name, _SILENT + message)
        for pattern, name, message in _SILENT_CHANGES
        if re.search(pattern, code, re.MULTILINE)
    ]
