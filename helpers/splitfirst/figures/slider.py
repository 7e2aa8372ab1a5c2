"""A figure with one knob. Where no kernel is running, it shows as a still picture."""

import io
from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import ipywidgets as widgets
from matplotlib.figure import Figure


class Slider(widgets.VBox):
    """Calls `draw(figure, value)` on an empty figure for each value that the learner picks."""

    def __init__(
        self,
        draw: Callable[[Figure, float], None],
        label: str,
        values: Sequence[float],
        start: float,
        size: tuple[float, float] = (6.4, 4.0),
    ) -> None:
        self._draw, self._size = draw, size
        self._places: list[Any] = []
        self._png = cache(self._render)
        self.knob = widgets.SelectionSlider(
            options=[(f"{value:g}", value) for value in values],
            value=start,
            description=label,
            layout={"width": "480px", "max_width": "100%"},
        )
        self.picture = widgets.Image(
            value=self._png(start), layout={"width": f"{size[0] * 100:g}px", "max_width": "100%"}
        )
        self.knob.observe(self._redraw, "value")
        super().__init__([self.knob, self.picture])

    def _redraw(self, change: Any) -> None:
        self.picture.value = self._png(change["new"])

    def _render(self, value: float) -> bytes:
        # Laid out once: that halves a redraw, and keeps the axes still while the knob moves.
        figure = Figure(figsize=self._size)
        figure.set_layout_engine("none" if self._places else "constrained")
        self._draw(figure, value)
        for ax, place in zip(figure.axes, self._places, strict=False):
            ax.set_position(place)
        png = io.BytesIO()
        figure.savefig(png, format="png", pil_kwargs={"compress_level": 3})
        self._places = [ax.get_position() for ax in figure.axes]
        return png.getvalue()

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        still = b64encode(self.picture.value).decode()
        text = f"<{self.knob.description} 슬라이더>"
        return super()._repr_mimebundle_(**kwargs) | {"image/png": still, "text/plain": text}
