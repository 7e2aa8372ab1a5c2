"""Make submissions from a released homework, and grade them through the command line."""

import csv
import json
import os
import subprocess
import sys
from copy import deepcopy


def splitfirst(*arguments, cwd=None, status=0, **env):
    done = subprocess.run(
        [sys.executable, "-m", "splitfirst", *map(str, arguments)],
        cwd=cwd,
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | env,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == status and "Traceback" not in done.stderr, done.stdout + done.stderr
    return done


def grades(out):
    with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["student_id"]: row for row in csv.DictReader(file)}


def code_cell(source, **metadata):
    cell = {"cell_type": "code", "metadata": metadata, "source": source}
    return cell | {"outputs": [], "execution_count": None}


class Copy:
    """A student's copy of a homework, with every automatically graded answer right."""

    def __init__(self, course, name):
        self.notebook, solution = (
            json.loads((course / tree / name / f"{name}.ipynb").read_bytes())
            for tree in ("notebooks", "solutions")
        )
        self.cells = self.notebook["cells"]
        self.blank = deepcopy(self.notebook)
        self.questions = []
        for cell, solved in zip(self.cells, solution["cells"], strict=True):
            is_answer = cell["cell_type"] == "code" and "splitfirst" in solved["metadata"]
            cell["source"] = "".join((solved if is_answer else cell)["source"])
            self.questions += [cell["id"]] * is_answer
            if cell["cell_type"] == "markdown" and "splitfirst" in solved["metadata"]:
                self.essay = cell["id"]

    def __getitem__(self, cell_id):
        return next(cell for cell in self.cells if cell.get("id") == cell_id)

    def write(self, cell_id, source):
        """`{}` stands for what the cell held."""
        self[cell_id]["source"] = source.replace("{}", self[cell_id]["source"])
        return self

    def unanswer(self, cell_id):
        [stub] = [cell for cell in self.blank["cells"] if cell["id"] == cell_id]
        self[cell_id]["source"] = "".join(stub["source"])
        return self

    def insert(self, cell, *, after):
        self.cells.insert(self.cells.index(self[after]) + 1, cell)
        return self

    def remove(self, cell_id):
        self.cells.remove(self[cell_id])
        return self

    def move(self, cell_id, *, after):
        cell = self[cell_id]
        return self.remove(cell_id).insert(cell, after=after)

    def strip(self):
        for cell in self.cells:
            cell["metadata"] = {}
            cell.pop("id", None)
        return self

    def __bytes__(self):
        return json.dumps(self.notebook, ensure_ascii=False, indent=1).encode()
