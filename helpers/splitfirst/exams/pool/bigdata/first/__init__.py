"""작업형 1: one module for each table, or kind of table, with the questions that are set on it."""

from splitfirst.exams.papers import bigdata1, bigdata2, bigdata3
from splitfirst.exams.pool.bigdata.first import (
    checkups,
    houses,
    libraries,
    orders,
    subscribers,
    untidy,
    wide,
)

TASKS = [
    *bigdata1.FIRST,
    *bigdata2.FIRST,
    *bigdata3.FIRST,
    *checkups.TASKS,
    *houses.TASKS,
    *libraries.TASKS,
    *orders.TASKS,
    *subscribers.TASKS,
    *untidy.TASKS,
    *wide.TASKS,
]
