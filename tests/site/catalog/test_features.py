"""Each row of the feature table counts the models that use it, and no others."""

import pytest

from replay.models.catalog.features import FEATURES, features_of
from replay.models.loading import load_model
from support.catalog import WEDGE, model

SITE = '<site name="s"/>'
SECOND = '<body name="c"><geom name="g" size="1"/><geom name="h" size="1"/></body>'
USES = {
    "includes": model(after='<include file="option.xml"/>'),
    "defaults": model(after="<default/>"),
    "classes": model(after='<default><default class="a"/></default>'),
    "radians": model(after='<compiler angle="radian"/>'),
    "frames": model("<frame/>"),
    "replication": model('<replicate count="2"><geom size="1"/></replicate>'),
    "attachments": model(
        '<attach model="m" body="b" prefix="p"/>', '<asset><model name="m" file="m.xml"/></asset>'
    ),
    "inertials": model('<inertial pos="0 0 0" mass="1" diaginertia="1 1 1"/>'),
    "mocap": model(after='<worldbody><body mocap="true"/></worldbody>'),
    "gravcomp": model('<body gravcomp="1"/>'),
    "slides": model('<joint type="slide"/>'),
    "balls": model(joint='<joint type="ball"/>'),
    "free": model(joint='<joint type="free"/>'),
    "limits": model(joint='<joint range="0 9"/>'),
    "damping": model(after='<default><joint damping="1"/></default>'),
    "armature": model(joint='<joint armature="1"/>'),
    "springs": model(joint='<joint stiffness="1"/>'),
    "frictionloss": model(joint='<joint frictionloss="1"/>'),
    "capsules": model('<geom type="capsule" size="1 1"/>'),
    "meshes": model(after='<asset><mesh file="wedge.obj"/></asset>'),
    "hfields": model(after='<asset><hfield name="h" nrow="2" ncol="2" size="1 1 1 1"/></asset>'),
    "textures": model(after='<asset><texture name="t" builtin="flat" width="2"/></asset>'),
    "flexes": model(after='<worldbody><flexcomp name="f" count="2 1 1" dim="1"/></worldbody>'),
    "sites": model(SITE),
    "cameras": model("<camera/>"),
    "exclusions": model(SECOND, '<contact><exclude body1="b" body2="c"/></contact>'),
    "pairs": model(SECOND, '<contact><pair geom1="g" geom2="h"/></contact>'),
    "condim": model('<geom size="1" condim="6"/>'),
    "elliptic": model(after='<option cone="elliptic"/>'),
    "integrator": model(after='<option integrator="RK4"/>'),
    "equalities": model(after='<equality><joint joint1="j"/></equality>'),
    "tendons": model(after='<tendon><fixed><joint joint="j" coef="1"/></fixed></tendon>'),
    "motors": model(after='<actuator><motor joint="j"/></actuator>'),
    "servos": model(after='<actuator><position joint="j"/></actuator>'),
    "general": model(after='<actuator><general joint="j"/></actuator>'),
    "muscles": model(after='<actuator><muscle joint="j" lengthrange="0 1"/></actuator>'),
    "sensors": model(after='<sensor><jointpos joint="j"/></sensor>'),
    "keyframes": model(after="<keyframe><key/></keyframe>"),
    "plugins": model(
        after='<extension><plugin plugin="mujoco.pid"/></extension>'
        '<actuator><plugin plugin="mujoco.pid" joint="j"/></actuator>'
    ),
}


def used(folder, text):
    option = "<mujoco><option/></mujoco>"
    files = {"a.xml": text, "m.xml": model(), "option.xml": option, "wedge.obj": WEDGE}
    for name, content in files.items():
        (folder / name).write_text(content)
    return features_of(load_model(folder / "a.xml"))


@pytest.mark.parametrize("key", [feature.key for feature in FEATURES if feature.key != "hinges"])
def test_a_feature_is_found(tmp_path, key):
    assert key in used(tmp_path, USES[key])


def test_comments_and_unused_classes_do_not_count(tmp_path):
    assert used(tmp_path, model("<!-- <site/> <frame/> -->")) == ("hinges",)
    unused = (
        '<default><default class="a"><joint damping="1"/><position kp="2"/></default></default>'
    )
    assert used(tmp_path, model(after=unused)) == ("defaults", "classes", "hinges")
