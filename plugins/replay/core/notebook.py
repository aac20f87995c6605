"""How a recording shows itself in a notebook."""

from collections.abc import Callable
from typing import Any

to_html: Callable[[Any], str]
"""The package's root sets this, since the data knows nothing of pages."""
