"""Judge a notebook's answers from outside its kernel, for homework and for exams."""
