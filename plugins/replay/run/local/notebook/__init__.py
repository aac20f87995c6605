"""Running a notebook in IPython, inside the process that would run a script."""
