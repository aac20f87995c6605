"""The terms of M(q) q̈ + C(q, q̇) q̇ + g(q) = τ for a UR5e, from its DH table and NumPy alone.

Only the moments of inertia and the armature, which are not published, come from the model file.
"""

from pathlib import Path

import mujoco
import numpy as np

MODEL = str(Path(__file__).resolve().parents[2] / "tutorials" / "models" / "ur5e.xml")
JOINTS = ["pan", "lift", "elbow", "wrist 1", "wrist 2", "wrist 3"]

A = [0, -0.425, -0.3922, 0, 0, 0]
D = [0.1625, 0, 0, 0.1333, 0.0997, 0.0996]
ALPHA = np.radians([90, 0, 0, 90, -90, 0])
MASS = np.array([3.761, 8.058, 2.846, 1.37, 1.3, 0.365])
CENTRE = [
    (0, -0.02561, 0.00193),
    (0.2125, 0, 0.11336),
    (0.15, 0, 0.0265),
    (0, -0.0018, 0.01634),
    (0, 0.0018, 0.01634),
    (0, 0, -0.001159),
]
TORQUE_LIMIT = np.array([150, 150, 150, 28, 28, 28])
GRAVITY = 9.81

_model = mujoco.MjModel.from_xml_path(MODEL)
INERTIA, ARMATURE = _model.body_inertia[1:], _model.dof_armature


def frames(q):
    """The 4 × 4 pose of the base, then of each link."""
    poses = [np.eye(4)]
    for theta, a, d, alpha in zip(q, A, D, ALPHA, strict=True):
        c, s, ca, sa = np.cos(theta), np.sin(theta), np.cos(alpha), np.sin(alpha)
        link = [[c, -s * ca, s * sa, a * c], [s, c * ca, -c * sa, a * s], [0, sa, ca, d]]
        poses.append(poses[-1] @ np.vstack([link, [0, 0, 0, 1]]))
    return np.array(poses)


def jacobians(poses, link, point):
    """How fast a point on a link moves, and how fast the link turns, for each joint's speed."""
    position = (poses[link + 1] @ [*point, 1])[:3]
    axes, origins = poses[:6, :3, 2].copy(), poses[:6, :3, 3]
    axes[link + 1 :] = 0  # Joints further out do not move this link.
    return np.cross(axes, position - origins).T, axes.T


def mass_matrix(q):
    poses, total = frames(q), np.diag(ARMATURE)
    for link in range(6):
        linear, angular = jacobians(poses, link, CENTRE[link])
        rotation = poses[link + 1, :3, :3]
        inertia = rotation @ np.diag(INERTIA[link]) @ rotation.T
        total = total + MASS[link] * linear.T @ linear + angular.T @ inertia @ angular
    return total


def coriolis_matrix(q, qd):
    # A tiny imaginary step differentiates to full precision. slope[k, i, j] is ∂M[i, j]/∂q[k].
    slope = np.array([mass_matrix(q + 1e-30j * step).imag / 1e-30 for step in np.eye(6)])
    christoffel = (slope.transpose(1, 2, 0) + slope.transpose(1, 0, 2) - slope) / 2
    return christoffel @ qd


def gravity_torque(q):
    poses = frames(q)
    rise = np.array([jacobians(poses, link, CENTRE[link])[0][2] for link in range(6)])
    return GRAVITY * MASS @ rise
