from replay.engines import Engine


class ToySim(Engine):
    name = "toysim"
    title = "ToySim"
    models = ("toysim.World",)

    def adapt(self, model, options):
        from toysim import World

        from .adapter import WorldAdapter

        return WorldAdapter() if isinstance(model, World) else None

    def capture(self, capture):
        from toysim import World

        def step(real, world, dt):
            capture.frame(world, world, world.time)
            real(world, dt)
            capture.frame(world, world, world.time)

        capture.patches.wrap(World, "step", step)
