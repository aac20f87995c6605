"""Which of a project's files may be handed to readers."""

import os
import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from replay.core.git import GitError, ignored_among, ignored_by_files, ignores, top_of
from replay.core.paths import relative

_SECRET_NAME = re.compile(
    r"""
      \. | id_(rsa|dsa|ecdsa|ed25519) | _netrc$ | kaggle\.json$
    | .*\.(env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|gpg|lic)$
    | (.*[_.-])?(secrets?|credentials?|passwords?|passwd|token|private|mjkey
        |(api|access|ssh)[_-]?keys?|service[_-]?account)([_.-]|$)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SECRET_CONTENT = re.compile(
    rb"PRIVATE KEY(?: BLOCK)?-----|PuTTY-User-Key-File|\bhf_[A-Za-z0-9]{30}|\bgh[pousr]_\w{30}"
    rb"|github_pat_\w{30}|\bAKIA[A-Z0-9]{16}\b"
    # As JSON, TOML and Python give one, and as a file of variables does.
    rb"""|(?i:token|secret|password|api[_-]?key)["']? *[:=] *["'][^\s"']{8,}["']"""
    rb"|(?:TOKEN|SECRET|PASSWORD|API_KEY)=[\w-]{8}"
)


def holds_a_key(content: bytes) -> bool:
    """Whether this has a private key, a password or an access token in it."""
    return bool(_SECRET_CONTENT.search(content))


def _ignored(top: Path, paths: Collection[Path]) -> set[Path]:
    """By git's own word; or by the `.gitignore` files, in an unpacked archive or a submodule."""
    if (top / ".git").exists():
        with suppress(GitError):  # Also how git says that it ignores none.
            return ignored_among(top, paths)
    return set(filter(ignored_by_files(top), paths))


def public_among(root: Path, paths: Collection[Path]) -> set[Path]:
    """Those that lie in the project's repository, and are not ignored, hidden or named as secrets.

    A link must be public itself, and so must what it leads to.
    """
    real_root = root.resolve()
    try:
        top = top_of(root) or real_root
    except GitError:
        top = real_root
    if top != real_root and ignores(top, real_root):
        top = real_root  # The repository around it is not this project's.

    def is_plain(path: Path) -> bool:
        parts = Path(relative(path, real_root)).parts
        secret = any(_SECRET_NAME.match(part) for part in parts if part != "..")
        return path.is_relative_to(top) and not secret

    real = {path: path.resolve() for path in paths}
    named = {p: Path(os.path.normpath(real_root / os.path.relpath(p, root))) for p in paths}
    plain = [path for path in paths if is_plain(real[path]) and is_plain(named[path])]
    ignored = _ignored(top, [real[path] for path in plain]) if plain else set()
    return {path for path in plain if real[path] not in ignored}
