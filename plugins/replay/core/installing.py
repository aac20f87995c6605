"""The command that adds an extra. This package is on no index, so its name alone will not do."""

import os
import re
import shlex
import shutil
import sys
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit

from replay.core.distributions import OURS, origin_of

_SCP = re.compile(r"([\w.-]+@[\w.-]+):(?!//)/?(.+)")


def public_url(url: str) -> str:
    """The URL with no token or password in it. Empty if it leads only to this machine."""
    parts = urlsplit(_SCP.sub(r"ssh://\1/\2", url) if _SCP.fullmatch(url) else url)
    if parts.scheme.removeprefix("git+") not in ("http", "https", "ssh", "git"):
        return ""
    login, _, host = parts.netloc.rpartition("@")
    user = login.partition(":")[0] if parts.scheme.endswith("ssh") else ""
    return parts._replace(netloc=f"{user}@{host}" if user else host, query="").geturl()


def _quoted(word: str) -> str:
    """In double quotes where they will do, since the shells of Windows take them too."""
    if re.search(r'["$`!]', word):
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w./:-]+", word) else f'"{word}"'


def _installer(ours: metadata.Distribution) -> list[str]:
    """The start of a command that installs into this environment, whichever is active."""
    if (ours.read_text("INSTALLER") or "").strip() == "uv":
        is_active = os.getenv("VIRTUAL_ENV") == sys.prefix
        return ["uv", "pip", "install", *["--python", sys.executable] * (not is_active)]
    pip = shutil.which("pip")
    is_active = pip is not None and Path(pip).parent == Path(sys.executable).parent
    return [*[sys.executable, "-m"] * (not is_active), "pip", "install"]


def _from_origin(ours: metadata.Distribution, extra: str) -> list[str]:
    """This package with the extra, from where it came. Empty if that is unknown or gone."""
    origin = origin_of(ours)
    if (path := origin.path) and not origin.vcs:
        return [*["-e"] * origin.editable, f"{path}[{extra}]"] if path.exists() else []
    url = origin.url if path and path.exists() else public_url(origin.url)
    return [origin.requirement(f"{OURS}[{extra}]", url)] if url else []


def _packages_of(ours: metadata.Distribution, extra: str) -> list[str]:
    lines = (line.partition(";") for line in ours.requires or ())
    return [name.strip() for name, _, when in lines if re.search(f"extra == .{extra}.$", when)]


def install_command(extra: str, *, public: bool = False) -> str:
    """What to type to get this extra, for the way that this package was installed.

    Args:
        public: The text may be stored or published, so it names no place on this machine.
    """
    ours = metadata.distribution(OURS)
    if public:
        words = ["pip", "install", *_packages_of(ours, extra)]
    else:
        words = _installer(ours) + (_from_origin(ours, extra) or _packages_of(ours, extra))
    return " ".join(map(_quoted, words))
