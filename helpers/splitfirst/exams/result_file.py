"""Read result.csv, as pandas or a spreadsheet saved it, and name what is wrong with its shape."""

import csv
import io
import re

from splitfirst.checking import messages
from splitfirst.checking.exercise import Verdict

HEADER = "pred"
_INDEX = "`result.csv`에 행 번호 열이 함께 저장되었습니다. 제출 파일에는 `pred` 열 하나만 있어야 합니다. `to_csv`에 `index=False`를 주세요."
_EXTRA = (
    "`result.csv`에 열이 {count}개 있습니다({names}). 제출 파일에는 `pred` 열 하나만 있어야 합니다."
)
_WRONG_HEADER = '`result.csv`의 첫 줄이 `pred`가 아니라 {name}입니다. `pd.DataFrame({{"pred": pred}})`처럼 열 이름을 붙여 저장하세요.'
_ROWS = (
    "`result.csv`의 예측은 {count:,}행인데 평가용 데이터는 {wanted:,}행입니다. "
    "평가용 데이터의 행을 지웠거나 검증 데이터를 예측하지 않았는지 확인해 보세요."
)
_BLANKS = "`result.csv`에 값이 빈 행이 {count:,}개 있습니다. 예측을 인덱스가 다른 표에 붙이지 않았는지 확인해 보세요."


def read_rows(text: str) -> list[list[str]]:
    """Without the empty rows and columns that a spreadsheet leaves around the data."""
    lines = re.sub(r"\A\s*sep=.\s*", "", text.lstrip("\ufeff")).strip("\r\n").splitlines()
    header = next((line for line in lines if line.strip(" ,;\t")), "")
    # With one column the header shows no delimiter, and a comma is then part of a value.
    delimiter = next((mark for mark in ",;\t" if mark in header), "\t")
    reader = csv.reader(io.StringIO("\n".join(lines)), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [[cell.strip() for cell in row] for row in reader]
    except csv.Error:
        return []
    used = sorted({column for row in rows for column, cell in enumerate(row) if cell})
    filled = [number for number, row in enumerate(rows) if any(row)]
    rows = rows[filled[0] : filled[-1] + 1] if filled else []
    return [[row[column] if column < len(row) else "" for column in used] for row in rows]


def predictions(rows: list[list[str]], wanted: int) -> list[str] | Verdict:
    if not rows:
        return Verdict("`result.csv`가 비어 있거나 CSV 파일이 아닙니다.", "file_empty")
    header, *body = rows
    if len(header) > 1:
        if header[0] in ("", "index", "Unnamed: 0"):
            return Verdict(_INDEX, "csv_index")
        names = messages.names(header)
        return Verdict(_EXTRA.format(count=len(header), names=names), "extra_columns")
    if header != [HEADER]:
        return Verdict(_WRONG_HEADER.format(name=messages.show(header[0])), "csv_header")
    values = [row[0] for row in body if row[0]]
    if len(values) == wanted:
        return values
    if len(body) == wanted:
        return Verdict(_BLANKS.format(count=wanted - len(values)), "prediction_blank")
    return Verdict(_ROWS.format(count=len(values), wanted=wanted), "wrong_row_count")
