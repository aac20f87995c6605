"""Recording a script that knows nothing of us. Importing this imports no engine."""

from replay.capture.model_file import run_model
from replay.capture.script import capturing

__all__ = ["capturing", "run_model"]
