"""MuJoCo and MuJoCo Warp."""
