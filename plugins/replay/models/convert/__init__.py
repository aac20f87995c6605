"""Converting MJCF and URDF to each other, to SDF and to USD."""

from replay.models.convert.conversion import Conversion, convert, translate
from replay.models.convert.report import ConversionNote, Report

__all__ = ["Conversion", "ConversionNote", "Report", "convert", "translate"]
