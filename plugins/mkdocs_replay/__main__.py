"""`python -m mkdocs_replay` is the `replay` command."""

from replay.cli import main

if __name__ == "__main__":
    main(prog_name="replay")
