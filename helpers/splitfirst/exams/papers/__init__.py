"""One module a paper, each with `draw(seed)`, and the questions that papers share."""
