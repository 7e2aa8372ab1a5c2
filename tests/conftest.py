import os
from pathlib import Path

import pytest
from hypothesis import settings

# The tests already use every core, and the tables are too small for threads to help.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
# As nbgrader_config.py does, so that nbval can run the homework's solutions.
os.environ["SPLITFIRST_SOLUTIONS"] = str(Path(__file__).parents[1] / "solutions")

collect_ignore = ["audit_programs"]  # inputs of the audit, and not notebooks for nbval

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """nbval makes a test of each cell, and one notebook's cells must share a worker."""
    for item in items:
        if item.path.suffix == ".ipynb":
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
