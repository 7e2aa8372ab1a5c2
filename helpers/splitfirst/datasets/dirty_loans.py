"""Lesson 03b's table: real loan applications, with the faults of a careless export planted in them."""

from io import StringIO

import numpy as np
import pandas as pd

from splitfirst.datasets import load

_COLUMNS = ["Age", "Seniority", "Job", "Income", "Amount", "Time", "Status"]
_APPLICATIONS, _ENTERED_TWICE = 1200, 400


def dirty_loans() -> pd.DataFrame:
    """실제 대출 신청 1,200건에 흔한 흠을 일부러 심은 표를 돌려줍니다. 신청 번호는 지어낸 것입니다."""
    stream = np.random.RandomState(0)
    loans = load("credit")[_COLUMNS].dropna(subset="Job").drop_duplicates()
    loans = loans.sample(_APPLICATIONS, random_state=stream)

    # As if the good and the bad loans had been two files, numbered after they were joined.
    loans = loans.sort_values("Status", ascending=False, kind="stable", ignore_index=True)
    loans.insert(0, "ApplyNo", 10_001 + loans.index)

    loans.loc[stream.choice(len(loans), 30, replace=False), "Age"] = 999
    loans["Amount"] = loans["Amount"].map("{:,}".format)
    unknown = stream.choice(len(loans), 40, replace=False)
    loans.loc[unknown[:30], "Amount"] = "-"
    loans.loc[unknown[30:], "Amount"] = ""

    loans = pd.concat([loans, loans.sample(_ENTERED_TWICE, random_state=stream)])
    loans["Job"] = [_misspelt(job, stream) for job in loans["Job"]]

    # Through a file, so that the dtypes are the ones that a learner's read_csv would choose.
    return pd.read_csv(StringIO(loans.sample(frac=1, random_state=stream).to_csv(index=False)))


def _misspelt(job: str, stream: np.random.RandomState) -> str:
    other = "part-time" if job == "partime" else job + " "
    return str(stream.choice([job, job.capitalize(), other], p=[0.6, 0.2, 0.2]))
