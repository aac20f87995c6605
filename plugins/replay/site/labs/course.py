"""`lab simlab`, the MuJoCo course's way of writing a lab."""

from msgspec.structs import replace

from replay.site.labs.keys import LabSpec


def from_course(spec: LabSpec) -> LabSpec:
    """The course's angles say where the camera stands, and MuJoCo's say where it looks."""
    if (camera := spec.camera) is None:
        return spec
    azimuth = None if camera.azimuth is None else (camera.azimuth + 180) % 360
    elevation = None if camera.elevation is None else -camera.elevation
    return replace(spec, camera=replace(camera, azimuth=azimuth, elevation=elevation))
