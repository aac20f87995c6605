"""Converting MJCF and URDF to each other, to SDF and to USD."""

from replay.models.convert.conversion import Conversion, convert, translate
from replay.models.convert.report import Note, Report

__all__ = ["Conversion", "Note", "Report", "convert", "translate"]
