"""The labels that a script puts in its scene with `run.text`."""

from typing import Any

import numpy as np

from replay.core.errors import ReplayError, did_you_mean
from replay.data.arrays import as_array
from replay.data.geometry import Floats, Geometry
from replay.data.tracks import Marks
from replay.data.transforms import move

MAX_LETTERS = 200


class Labels:
    """For each name and frame, the texts and their places: a point, or the index of a body."""

    def __init__(self) -> None:
        self._given: dict[str, dict[int, list[tuple[Floats | int, str]]]] = {}

    def add(self, name: str, frame: int, position: Any, text: Any, geometry: Geometry) -> None:
        """Check a label, and keep it."""
        if len(text := str(text)) > MAX_LETTERS:
            raise ReplayError(f'the text of "{name}" is over {MAX_LETTERS} letters. Shorten it.')
        place: Floats | int
        if isinstance(position, str):
            if position not in geometry.bodies:
                choices = did_you_mean(position, geometry.bodies, "The bodies are")
                raise ReplayError(f'"{name}" cannot follow "{position}": no such body. {choices}')
            place = geometry.bodies.index(position)
        elif (place := as_array(position, "position").ravel()).size != 3:
            raise ReplayError(f'the position of "{name}" must be x y z, or the name of a body.')
        self._given.setdefault(name, {}).setdefault(frame, []).append((place, text))

    def marks(self, poses: Floats, geometry: Geometry) -> tuple[Marks, ...]:
        """A label at a point lasts one frame. One on a body lasts until its name is used again."""
        middles: dict[int, Floats] = {}

        def point(place: Floats | int, frame: int) -> Floats:
            if not isinstance(place, int):
                return place
            if place not in middles:  # A body's origin may be a pivot, far from what is drawn.
                own = [s.pose[:3] for s in geometry.shapes if s.body == place and not s.layer]
                middles[place] = np.mean(own or [(0, 0, 0)], axis=0)
            return move(poses[frame, place], middles[place])

        tracks = []
        for name, given in self._given.items():
            counts, points, texts = np.zeros(len(poses), np.int64), [], []
            shown: list[tuple[Floats | int, str]] = []
            for frame in range(len(poses)):
                shown = given.get(frame) or [each for each in shown if isinstance(each[0], int)]
                for place, text in (each for each in shown if each[1]):
                    counts[frame] += 1
                    points.append([point(place, frame)])
                    texts.append(text)
            if texts:
                places = np.array(points, float)
                tracks.append(Marks(name, "labels", counts, places, layer=name, texts=tuple(texts)))
        return tuple(tracks)
