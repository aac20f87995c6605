"""Finding syntax errors and undefined names in a lab's JavaScript, which is not run for that."""

from functools import reduce
from operator import getitem

import msgspec

from replay.core.errors import ReplayError, did_you_mean
from replay.core.files import read_bytes
from replay.site.labs.keys import LabSpec
from replay.site.output.cache import Cache, digest
from replay.site.output.publication import shipped
from replay.site.source.yaml_nodes import YamlNode

_MAX_LISTED = 30  # MuJoCo's objects have hundreds of fields.


class _CodeMistake(msgspec.Struct, frozen=True):
    """What player/src/lab/build/mistakes.ts reports."""

    path: tuple[str | int, ...]
    line: int
    text: str = ""
    name: str = ""
    choices: tuple[str, ...] = ()

    def message(self, lab: YamlNode) -> str:
        owner, key = reduce(getitem, self.path[:-1], lab), self.path[-1]
        what = f'"{key}" of "{owner["label"].text}"' if owner["label"].text else f'"{key}"'
        problem = f"is not valid JavaScript: {self.text}. Mend it."
        if self.name:
            choices = did_you_mean(self.name, self.choices, "There are")
            if len(self.choices) > _MAX_LISTED:
                choices = choices.partition("There are")[0] or "Check its spelling."
            problem = f'uses "{self.name}", which is not defined. {choices.strip()}'
        return f"{owner[key].line(self.line)}: {what} {problem}"


def _find(spec: LabSpec) -> list[_CodeMistake]:
    import dukpy

    script = read_bytes(shipped("lab-check.js")).decode()
    found = dukpy.evaljs([script, "checkLab(dukpy.lab)"], lab=msgspec.to_builtins(spec))
    return msgspec.convert(found, list[_CodeMistake])


def check_code(spec: LabSpec, lab: YamlNode, cache: Cache) -> None:
    """Raise one error for all the mistakes in the block's code."""
    inputs = digest(msgspec.json.encode(spec))
    if found := cache.get(f"lab code {lab.place}", inputs, list[_CodeMistake], lambda: _find(spec)):
        raise ReplayError("\n".join(mistake.message(lab) for mistake in found))
