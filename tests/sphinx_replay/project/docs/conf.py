import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "library"))

project = "Falling things"
extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx_replay"]
html_theme = "furo"
html_static_path = ["_static"]
html_context = {"default_mode": "auto"}
mathjax_path = "no-mathjax.js"
exclude_patterns = ["_build", "parts/*"]
myst_enable_extensions = ["colon_fence", "dollarmath"]
rst_epilog = ".. |ball| replace:: the *rubber* ball"
replay_timeout = 120
