"""Homework for a class: start one, release it, and grade what comes back."""
