"""Projects: a question, a dirty table and an empty notebook, graded for honesty as well."""
