"""Which earlier variables a cell computed a result from."""

import ast


def sources_of(name: str, code: str) -> set[str]:
    """Through the cell's plain assignments. Empty where they do not tell."""
    try:
        statements = ast.parse(code).body
    except (SyntaxError, ValueError, RecursionError):
        return set()
    sources: dict[str, set[str]] = {}
    for statement in statements:
        nodes = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
        read = {node.id for node in nodes if isinstance(node.ctx, ast.Load)}
        found = {source for each in read for source in sources.get(each, {each})}
        for node in nodes:
            if isinstance(node.ctx, ast.Store):
                sources[node.id] = found if isinstance(statement, ast.Assign) else set()
    return sources.get(name, set())
