"""Every test of the project."""

import os

# Tests start hundreds of processes, and each would compile the package anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Before numpy loads. Its threads only wait for each other when every core is busy.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
