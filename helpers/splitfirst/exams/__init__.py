"""Scored mock exams. docs/exams.md says how a paper is declared and graded."""
