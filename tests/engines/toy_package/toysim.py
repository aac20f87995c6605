"""A simulator that knows nothing of replays."""


class World:
    def __init__(self, height):
        self.height, self.speed, self.time = height, 0.0, 0.0

    def step(self, dt):
        self.height += self.speed * dt - 5 * dt**2
        self.speed -= 10 * dt
        self.time += dt
