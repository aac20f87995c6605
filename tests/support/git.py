"""Git, kept from the user's settings and from the repository that the tests run in."""

import os
import subprocess


def git(folder, *args):
    # A hook or a CI job may have set variables that point git at the real repository.
    ours = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    ours |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", *args]
    done = subprocess.run(command, cwd=folder, env=ours, check=True, capture_output=True, text=True)
    return done.stdout.strip()
