"""Declaring exercises and judging answers. docs/authoring.md is the manual."""
