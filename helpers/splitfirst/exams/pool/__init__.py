"""The pools that papers are drawn from, one package for each exam.

Each offers `draw(seed) -> Paper` and `lineup(seed) -> list[str]`, the `Question.item`s of that paper.
A lineup builds no data, since choosing a seed for a candidate looks at hundreds of them.
"""
