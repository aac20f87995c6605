"""From an author's keys to the one form that the browser takes, with the checks between keys."""

import re
from functools import partial
from typing import get_args

from msgspec.structs import replace

from replay.core.errors import did_you_mean, gather
from replay.format.fields import converted
from replay.models.names import Names
from replay.site.labs.keys import Control, LabKeys, LabPlot, LabSpec, Overlay
from replay.site.source.yaml_nodes import YamlNode

_OF_A_SLIDER = ("min", "max", "step", "digits", "unit")


def slug(text: str) -> str:
    """Words as they can stand in a link."""
    return re.sub(r"[\W_]+", "-", text.casefold()).strip("-")


def _refuse_keys(data: YamlNode, keys: tuple[str, ...], kind: str) -> None:
    for key in keys:
        if key in data:
            raise data[key].error(f'"{key}" has no meaning for {kind}. Remove it.')


def _check_slider(control: Control, data: YamlNode) -> None:
    least, greatest, value = control.min, control.max, control.value
    if least is None or greatest is None:
        raise data.error(
            f'the slider "{control.label}" needs "min" and "max". A select has "options" '
            'instead, and a button "run".'
        )
    if least >= greatest:
        raise data["max"].error(f'"max" must be above "min", which is {least:g}.')
    if value is not None and (isinstance(value, bool | str) or not least <= value <= greatest):
        raise data["value"].error(
            f'"value" must be a number from {least:g} to {greatest:g}, not "{data["value"].text}".'
        )


def _check_select(control: Control, data: YamlNode) -> None:
    _refuse_keys(data, ("min", "max", "step"), 'a select, which "options" makes this')
    values = [value for _, value in control.options or ()]
    if not values:
        raise data["options"].error('"options" is empty. List pairs, as in [[Soft, 0.2]].')
    if control.value is not None and control.value not in values:
        choices = did_you_mean(data["value"].text, map(str, values), "They have")
        raise data["value"].error(f'no option has the value "{data["value"].text}". {choices}')


def _check_type(control: Control, data: YamlNode) -> None:
    marks = {"button": "run", "select": "options"}
    found = next((kind for kind, key in marks.items() if key in data), "slider")
    if control.type in marks and control.type != found:
        raise data["type"].error(f'a {control.type} needs "{marks[control.type]}". Add that.')
    if control.type not in (None, found):
        raise data["type"].error(f'"{marks[found]}" makes this a {found}. Mend or remove "type".')


def _control(control: Control, data: YamlNode, names: Names) -> Control:
    _check_type(control, data)
    if control.run is not None:
        others = (*_OF_A_SLIDER, "options", "apply", "set", "param")
        _refuse_keys(data, others, 'a button, which "run" makes this')
        return replace(control, run=control.run or ";")
    (_check_slider if control.options is None else _check_select)(control, data)
    if not (control.apply or control.set or control.param):
        raise data.error(
            f'the control "{control.label}" changes nothing. Give it "set", "apply" or "param".'
        )
    name = names.claim(control.name or control.param or slug(control.label) or "control")
    # The browser tells 1 from true, where Python does not.
    value = next((each for _, each in control.options or () if each == control.value), None)
    return replace(control, name=name, value=control.value if value is None else value)


def _check_plot(plot: LabPlot, data: YamlNode) -> None:
    if not plot.traces:
        raise data["traces"].error('"traces" is empty. Give the plot a "label" and an "expr".')
    for line, node in zip(plot.ref_lines, data["refLines"], strict=True):
        if isinstance(line.y, str):
            raise node["y"].error('in a lab "y" is a number. For a line that moves, add a trace.')
    plot.check_limits(data)


def _check_overlays(keys: LabKeys, data: YamlNode) -> None:
    for name in keys.overlays:
        if name not in get_args(Overlay):
            choices = did_you_mean(name, get_args(Overlay))
            raise data[name].error(f'"{name}" is not an overlay. {choices}')


def spec_of(keys: LabKeys, data: YamlNode) -> LabSpec:
    """The lab for the browser, but for its keyframe's number, which only the model knows."""
    names = Names()
    controls = zip(keys.controls, data["controls"], strict=True)
    plots = zip(keys.plots, data["plots"], strict=True)
    checked = gather(
        [
            lambda: gather(partial(_control, *pair, names) for pair in controls),
            lambda: gather(partial(_check_plot, *pair) for pair in plots),
            partial(_check_overlays, keys, data["overlays"]),
        ]
    )
    return converted(keys, LabSpec, controls=tuple(checked[0]))
