"""Drawing code that teaches nothing. A plot that a learner should be able to write is in a cell."""
