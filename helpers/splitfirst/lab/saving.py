"""What the lab does to a notebook as it saves it. `config/` names this hook."""

from typing import Any

_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def keep_still_pictures(model: dict[str, Any], **_: Any) -> None:
    """A slider dies with its kernel, and reopened it would show "model not found"."""
    if model.get("type") != "notebook":
        return
    for cell in model.get("content", {}).get("cells", []):
        for output in cell.get("outputs", []):
            if "image/png" in output.get("data", {}):
                output["data"].pop(_WIDGET_VIEW, None)
