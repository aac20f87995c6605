"""Running tasks on a Dask cluster that shares no disk with this machine."""
