# -*- coding: utf-8 -*-
"""Start here: `python run.py`, `python run.py test`, or `python run.py COMMAND ...`.

This file is written so that any Python can read it. scripts/bootstrap.py does the work.
"""

import os
import runpy
import sys

if sys.version_info < (3, 11) or sys.maxsize < 2**32:
    found = "%d.%d, %d" % (sys.version_info[0], sys.version_info[1], 32 << (sys.maxsize > 2**32))
    sys.stderr.write(
        "Python 3.11 이상(64비트)이 필요합니다. 지금은 " + found + "비트입니다. "
        "https://www.python.org/downloads/ 에서 새 버전을 설치해 주세요.\n"
    )
    sys.exit(2)

here = os.path.dirname(os.path.abspath(__file__))
runpy.run_path(os.path.join(here, "scripts", "bootstrap.py"), run_name="__main__")
