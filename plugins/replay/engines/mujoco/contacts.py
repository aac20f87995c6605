"""MuJoCo's contact points and forces."""

from typing import Any

import mujoco
import numpy as np

from replay.data.geometry import Floats
from replay.data.tracks import Marks
from replay.engines.common.contacts import contact_points, force_arrows


def _forces(model: Any, data: Any, active: Any) -> Floats:
    """In the world's frame, on the later of the two bodies: so a floor pushes up."""
    local = np.zeros((len(active), 6))
    for force, contact in zip(local, active.tolist(), strict=True):
        mujoco.mj_contactForce(model, data, contact, force)
    frames = data.contact.frame[active].reshape(-1, 3, 3)
    # A flex is the geom -1, and counts as later than any body.
    bodies = np.append(model.geom_bodyid, model.nbody)[data.contact.geom[active].reshape(-1, 2)]
    signs = np.where(bodies[:, :1] > bodies[:, 1:], -1, 1)
    forces: Floats = signs * np.einsum("ni,nij->nj", local[:, :3], frames)
    return forces


def draw_contacts(model: Any, data: Any, overlays: frozenset[str], offset: Floats) -> list[Marks]:
    """The overlays that are asked for, at the sizes that the model's `<visual>` sets."""
    active = np.flatnonzero(data.contact.efc_address >= 0)
    positions = data.contact.pos[active].reshape(-1, 3) + offset
    marks = []
    if "contacts" in overlays:
        radius = model.vis.scale.contactwidth * model.stat.meansize / 2
        marks.append(contact_points(positions, float(radius)))
    if "forces" in overlays:
        # MuJoCo's renderer draws an arrow at half of its nominal length.
        metres_per_newton = model.vis.map.force / (model.stat.meanmass or 1) / 2
        marks.append(force_arrows(positions, _forces(model, data, active) * metres_per_newton))
    return marks
