"""What a candidate does with the mock exams: the commands, the notebook's controls, the history."""
