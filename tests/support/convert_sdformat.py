"""Print an SDF's links and joints as libsdformat resolves them. Run by a Python that has it."""

import json
import pkgutil
import sys
from importlib import import_module

sdformat = import_module(
    max(module.name for module in pkgutil.iter_modules() if module.name.startswith("sdformat"))
)


def xyz(vector):
    return [vector.x(), vector.y(), vector.z()]


def pose(value):
    return [*xyz(value.pos()), value.rot().w(), *xyz(value.rot())]


root = sdformat.Root()
root.load(sys.argv[1])
model, links, joints = root.model(), [], []
for link in map(model.link_by_index, range(model.link_count())):
    inertial = link.inertial()
    tensor = [[inertial.moi()(row, column) for column in range(3)] for row in range(3)]
    where = pose(link.semantic_pose().resolve("__model__"))
    mass = inertial.mass_matrix().mass()
    links.append([link.name(), where, mass, xyz(inertial.pose().pos()), tensor])
for joint in map(model.joint_by_index, range(model.joint_count())):
    axis = joint.axis(0)
    mimic = axis.mimic() if axis else None
    joints.append(
        [
            joint.name(),
            joint.type().name.lower(),
            xyz(axis.resolve_xyz(joint.name())) if axis else None,
            joint.parent_name(),
            joint.child_name(),
            pose(joint.semantic_pose().resolve(joint.child_name())),
            mimic and [mimic.joint(), mimic.multiplier(), mimic.offset()],
        ]
    )
print(json.dumps({"links": links, "joints": joints}))
