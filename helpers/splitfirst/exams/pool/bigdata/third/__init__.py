"""작업형 3: tasks of three questions, in the three families that a paper takes two of."""

from splitfirst.exams.papers import bigdata1, bigdata2, bigdata3
from splitfirst.exams.pool.bigdata.third import categories, counts, means, models

LINEAR = [bigdata1.SALARIES, bigdata2.LOANS, *models.LINEAR, categories.LINEAR]
LOGISTIC = [bigdata1.CALLERS, bigdata3.DEFAULTS, *models.LOGISTIC, categories.LOGISTIC]
TESTS = [bigdata2.BATTERIES, bigdata3.OVERTIME, *means.TASKS, counts.TASK]
TASKS = [*LINEAR, *LOGISTIC, *TESTS]
