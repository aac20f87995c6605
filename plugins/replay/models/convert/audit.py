"""Finding what a conversion leaves behind.

The tables list what is carried over, or reported by the code that reads it. Everything else in
the file counts as lost, so a feature of a later MuJoCo cannot vanish unseen.
"""

from collections.abc import Mapping

from replay.models.convert.report import Notes
from replay.models.source import ModelSource
from replay.models.xml_tree import Node

_WHOLE = "*"
_PLACED = "name pos quat axisangle xyaxes zaxis euler"
_MJCF = {
    "mujoco": "model",
    "compiler": _WHOLE,
    "default": "class",
    "asset": "",
    "worldbody": "",
    "body": f"{_PLACED} childclass",
    "frame": f"{_PLACED} childclass",
    "replicate": "count sep offset euler",
    "attach": _WHOLE,
    "model": _WHOLE,
    "inertial": _WHOLE,
    "freejoint": "name align",
    "joint": "name class type pos axis range limited ref damping frictionloss armature stiffness "
    "springref springdamper actuatorfrcrange actuatorfrclimited",
    "geom": f"{_PLACED} class type size fromto mesh hfield fitscale mass density shellinertia "
    "rgba material group",
    "mesh": "name class file content_type vertex face normal texcoord scale refpos refquat "
    "inertia smoothnormal builtin params material",
    "material": "name class rgba texture",
    "layer": _WHOLE,
    "texture": _WHOLE,
    "hfield": _WHOLE,
    "actuator": _WHOLE,
    "equality": _WHOLE,
}
_URDF = {
    "robot": "name version",
    "link": "name",
    "inertial": "",
    "mass": "value",
    "inertia": "ixx ixy ixz iyy iyz izz",
    "origin": "xyz rpy",
    "visual": "name",
    "collision": "name",
    "geometry": "",
    "box": "size",
    "sphere": "radius",
    "cylinder": "radius length",
    "capsule": "radius length",
    "plane": "normal",
    "mesh": "filename scale",
    "material": "name",
    "color": "rgba",
    "texture": "filename",
    "joint": "name type",
    "parent": "link",
    "child": "link",
    "axis": "xyz",
    "limit": "lower upper effort velocity",
    "dynamics": "damping friction",
    "mimic": "joint multiplier offset",
    "mujoco": "",
    "compiler": _WHOLE,
}
_ELEMENT_TOPICS = {
    "tendon": "tendons",
    "sensor": "sensors",
    "site": "sites",
    "camera": "cameras",
    "light": "lights",
    "keyframe": "keyframes",
    "contact": "contact pairs and exclusions",
    "deformable": "deformables",
    "flexcomp": "deformables",
    "skin": "deformables",
    "composite": "deformables",
    "extension": "plugins",
    "plugin": "plugins",
    "custom": "custom data",
    "transmission": "transmissions",
    "gazebo": "Gazebo settings",
    "ros2_control": "controllers",
    "safety_controller": "soft limits",
    "calibration": "calibration",
}
_LISTS = {"tendon", "sensor", "keyframe", "contact", "deformable", "extension", "custom"}
_SETTINGS = {
    "option": "solver settings",
    "size": "solver settings",
    "visual": "display settings",
    "statistic": "display settings",
}
_ATTRIBUTE_TOPICS = {
    "collision filters": "contype conaffinity",
    "contact settings": "condim friction solref solimp solmix margin gap priority",
    "constraint softness": "solreflimit solimplimit solreffriction solimpfriction",
    "material finish": "emission specular shininess reflectance metallic roughness texrepeat "
    "texuniform",
    "gravity compensation": "gravcomp actuatorgravcomp",
    "mocap": "mocap",
    "fluid forces": "fluidshape fluidcoef",
    "custom data": "user",
}
_TOPIC_OF = {key: topic for topic, keys in _ATTRIBUTE_TOPICS.items() for key in keys.split()}


def audit(source: ModelSource, notes: Notes, also_kept: Mapping[str, str]) -> None:
    """Note all that is not carried over. `also_kept` is what this target adds to the tables."""
    for root in source.roots:
        table = dict(_URDF if root.tag == "robot" else _MJCF)
        for tag, attributes in also_kept.items():
            table[tag] = f"{table.get(tag, '')} {attributes}".strip()
        _visit(root, root, table, notes)


def _label(node: Node) -> str:
    name = node.get("name") or node.get("reference")
    return name or f"<{node.tag}> at {node.file.name}:{node.line}"


def _visit(node: Node, parent: Node, table: Mapping[str, str], notes: Notes) -> None:
    kept = table.get(node.tag)
    if node.tag == "texture" and node.get("type") == "skybox":
        notes.lost("textures", "The skybox is left out.")
    if kept == _WHOLE:
        return
    if parent.tag == "mujoco" and node.tag in _SETTINGS:
        _note_settings(node, (kept or "").split(), notes)
    elif kept is not None:
        for attribute, value in node.attributes.items():
            if attribute not in kept.split() and not _says_nothing(node, attribute, value):
                topic = _TOPIC_OF.get(attribute, "other attributes")
                notes.lost(topic, "These attributes are left out.", f"{node.tag} {attribute}")
        if "friction" in kept and node.tag == "geom" and len(node.get("friction").split()) > 1:
            notes.lost("contact settings", "Only sliding friction is kept, not spin or rolling.")
        for child in node.children:
            _visit(child, node, table, notes)
    elif parent.tag != "default":  # A default matters only through the elements that take it.
        _note_element(node, parent, notes)


def _says_nothing(node: Node, attribute: str, value: str) -> bool:
    if attribute in ("contype", "conaffinity"):
        return node.get("contype", "1") == node.get("conaffinity", "1") and value in ("0", "1")
    return attribute.startswith(("xmlns", "xsi:"))


def _note_settings(node: Node, kept: list[str], notes: Notes) -> None:
    settings = [
        f"{key}={value}" if part is node else f"{part.tag} {key}={value}"
        for part in node.walk()
        for key, value in part.attributes.items()
        if part is not node or key not in kept
    ]
    if settings:
        notes.lost(_SETTINGS[node.tag], "They are left out, so the reader's own apply.", *settings)


def _note_element(node: Node, parent: Node, notes: Notes) -> None:
    topic = _ELEMENT_TOPICS.get(node.tag, "other elements")
    if node.tag in _LISTS and parent.tag == "mujoco":
        labels = [_label(child) for child in node.children]
    elif node.tag not in _ELEMENT_TOPICS:
        labels = [f"<{node.tag}> at {node.file.name}:{node.line}"]
    else:
        labels = [_label(parent if parent.tag == "joint" else node)]
    if node.tag == "composite":
        notes.lost(topic, "A composite keeps its bodies and joints, not its elasticity.", *labels)
    elif labels:
        notes.lost(topic, "They are left out.", *labels)
