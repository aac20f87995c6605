"""IPython, with what it would send to Jupyter going to a notebook's outputs."""

import re
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from IPython.core.compilerop import CachingCompiler
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from replay.run.local.notebook.outputs import Outputs

_DOWNLOADS = re.compile(r"\b(git\s+clone|wget|curl|gdown|gsutil)\b")


def _is_artist(value: object) -> bool:
    """What a call of Matplotlib returns, which Jupyter prints for want of a semicolon."""
    first = value[0] if isinstance(value, list) and value else value
    artists = sys.modules.get("matplotlib.artist")
    return bool(artists and isinstance(first, artists.Artist)) and not hasattr(first, "savefig")


class _Result(DisplayHook):  # type: ignore[misc]
    def __call__(self, result: object = None) -> None:
        super().__call__(None if _is_artist(result) else result)

    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: Mapping[str, Any], md_dict: object = None) -> None:
        self.shell.outputs.display(format_dict)

    def finish_displayhook(self) -> None:
        self._is_active = False


class _Publisher(DisplayPublisher):  # type: ignore[misc]
    def publish(self, data: Mapping[str, Any], *_: Any, **__: Any) -> None:
        self.shell.outputs.display(data)

    def clear_output(self, wait: bool = False) -> None:
        self.shell.outputs.clear(wait)


class _Compiler(CachingCompiler):  # type: ignore[misc]
    cell = ""

    def get_code_name(self, *_: object) -> str:
        return self.cell


class NotebookShell(InteractiveShell):  # type: ignore[misc]
    """It keeps no history or profile, and leaves errors to its caller.

    Attributes:
        failed_download: Whether a command to download has failed since this was last cleared.
    """

    outputs: Outputs
    failed_download = False

    @classmethod
    def start(cls, outputs: Outputs, scratch: Path) -> "NotebookShell":
        """The one shell of this process."""
        (home := scratch / "ipython").mkdir(exist_ok=True)
        shell: NotebookShell = cls.instance(
            config=Config({"HistoryManager": {"enabled": False}}),
            ipython_dir=str(home),
            compiler_class=_Compiler,
            displayhook_class=_Result,
            display_pub_class=_Publisher,
            xmode="Minimal",
            cache_size=0,
        )
        shell.outputs = outputs
        return shell

    def run(self, source: str, name: str) -> BaseException | None:
        """Run a cell as the file `name`, and return what it raised."""
        self.compile.cell = name
        # IPython drops a cell's first lines if they are blank, and a message would miss by those.
        blank = source[: len(source) - len(source.lstrip())].count("\n")
        self.input_transformers_post[:] = [lambda lines: ["\n"] * blank + lines]
        result = self.run_cell(source, store_history=True)
        error: BaseException | None = result.error_before_exec or result.error_in_exec
        return error

    def system(self, cmd: str) -> None:
        command = self.var_expand(cmd, depth=1)
        sys.stdout.flush()
        code = self.user_ns["_exit_code"] = subprocess.call(command, shell=True)
        self.failed_download |= bool(code and _DOWNLOADS.search(command))

    def enable_matplotlib(self, gui: str | None = None) -> tuple[None, str]:
        return None, "inline"  # Figures are always shown under their cell.

    def init_virtualenv(self) -> None:
        """The run has its environment already."""

    def showtraceback(self, *_: Any, **__: Any) -> None:
        pass

    showsyntaxerror = showindentationerror = showtraceback
