"""Open JupyterLab in the learner's workspace."""

import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from splitfirst.checking.history import STATE_FOLDER
from splitfirst.lab.location import remember
from splitfirst.lab.summaries import summaries
from splitfirst.lab.workspace import deliver, deliver_files, last_worked_on
from splitfirst.shipped import shipped_lessons

_FIRST_LESSON = "0_start/00a_start.ipynb"


def launch(workspace: Path, options: Sequence[str]) -> int:
    for path in deliver(shipped_lessons(), workspace):
        print(f"고쳐 둔 노트북은 그대로 두고, 새 판을 그 옆에 놓았습니다: {path.name}")
    deliver_files(summaries(), workspace)
    remember(workspace)
    notebook = (last_worked_on(workspace) or workspace / _FIRST_LESSON).relative_to(workspace)
    print(f"작업 폴더: {workspace}")
    print("JupyterLab을 엽니다. 브라우저가 열리지 않으면 아래의 http로 시작하는 주소를 여세요.")
    print("공부하는 동안 이 창을 닫지 마세요. 끝낼 때는 Ctrl+C를 두 번 누릅니다.", flush=True)

    # Settings come first from our folder, and nothing is written into the user's own Jupyter.
    config = [str(Path(__file__).with_name("config")), os.environ.get("JUPYTER_CONFIG_PATH", "")]
    os.environ.update(
        JUPYTER_CONFIG_PATH=os.pathsep.join(filter(None, config)),
        JUPYTERLAB_SETTINGS_DIR=str(workspace / STATE_FOLDER / "settings"),
        JUPYTERLAB_WORKSPACES_DIR=str(workspace / STATE_FOLDER / "layout"),
        JUPYTER_PREFER_ENV_PATH="1",  # this environment's kernel, not another "python3"
        PYTHONUTF8="1",
        PYTHONSTARTUP=str(Path(__file__).with_name("config") / "kernel_start.py"),
    )
    os.chdir(workspace)

    from jupyterlab.labapp import LabApp

    url = f"/lab/tree/{quote(os.fsencode(notebook.as_posix()))}"
    ours = {"--ServerApp.root_dir": ".", "--LabApp.default_url": url}
    given = {option.partition("=")[0] for option in options}
    LabApp.launch_instance([f"{k}={v}" for k, v in ours.items() if k not in given] + list(options))
    return 0
