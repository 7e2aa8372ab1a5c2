"""Short names for contents, the same on every machine."""

import hashlib
import json
from typing import Any


def digest(*parts: Any) -> str:
    """Of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]


def content_digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
