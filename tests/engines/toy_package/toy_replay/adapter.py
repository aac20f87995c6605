import numpy as np

from replay import Scene
from replay.engines import Adapter, Sample


class WorldAdapter(Adapter):
    def __init__(self):
        scene = Scene()
        scene.add_sphere(0.1, body=scene.add_body("ball"))
        super().__init__(scene.geometry)

    def sample(self, world):
        return Sample(np.array([[0, 0, world.height, 0, 0, 0, 1.0]]), time=world.time)
