"""`splitfirst lab`: the learner's workspace, and JupyterLab set up for it."""
