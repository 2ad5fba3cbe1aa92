"""Each Python that a test starts runs this first, since its folder is on PYTHONPATH."""

import loopback_guard  # type: ignore[import-not-found]  # noqa: F401
