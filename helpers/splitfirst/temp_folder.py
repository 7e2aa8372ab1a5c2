"""Keep `n_jobs` working for users whose account name, and so temporary folder, is in Hangul."""

import os
import tempfile


def give_joblib_an_ascii_folder() -> None:
    """joblib sends its folder's path to its resource tracker as ASCII, and fails otherwise."""
    if (os.environ.get("JOBLIB_TEMP_FOLDER") or tempfile.gettempdir()).isascii():
        return
    for folder in (os.environ.get("PROGRAMDATA"), os.environ.get("PUBLIC"), "/tmp"):
        if folder and folder.isascii() and os.access(folder, os.W_OK):
            os.environ["JOBLIB_TEMP_FOLDER"] = folder
            return
