"""What a learner looks up: the glossary, and the meanings of the house tables' columns."""
