"""What the jobs on a model share.

The jobs are `lab_scene`, `mjcf_check` and two in `catalog`. Recordings are named by those paths.
"""
