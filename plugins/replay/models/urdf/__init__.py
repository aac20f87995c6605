"""A URDF, repaired and restated as MJCF. The viewer does the same, in player/src/viewer/urdf/.

MuJoCo's own reader refuses much that PyBullet and Pinocchio forgive, and has no way to state
textures or contact exclusions.
"""
