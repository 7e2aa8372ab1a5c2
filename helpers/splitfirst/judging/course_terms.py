"""How a course's homework and lessons are run. It imports no library, so they warm up early."""

import re
from collections.abc import Sequence
from pathlib import Path

from splitfirst.judging.bench import COMMON_MODULES, Terms
from splitfirst.judging.hidden_seeds import course_secret
from splitfirst.running.worker import Limits

_LOADED = re.compile(rb"\bload\(\W+(\w+)")  # only a guess at what is worth reading ahead


def course_terms(
    course: Path,
    homework: Sequence[Path],
    limits: Limits,
    hidden: Sequence[Path] = (),
    seeds: Sequence[int] = (),
) -> Terms:
    """`homework` are the folders of the declarations that the judge will need, and
    `seeds` those of the data sets that were handed out.
    """
    data = [folder / "data" for folder in homework if (folder / "data").is_dir()]
    texts = [path.read_bytes() for folder in homework for path in folder.glob("*.ipynb")]
    return Terms(
        "splitfirst.judging.coursework:examiners",
        [[str(folder) for folder in homework], course_secret(course), list(seeds)],
        limits,
        files={"data": data[0]} if data else {},
        hidden=[course.resolve(), *hidden],
        modules=COMMON_MODULES,
        datasets=sorted({name.decode() for text in texts for name in _LOADED.findall(text)}),
    )
