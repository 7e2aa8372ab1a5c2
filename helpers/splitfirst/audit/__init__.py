"""The leak audit: run a program, nudge its held-out rows, and see what else moves."""
