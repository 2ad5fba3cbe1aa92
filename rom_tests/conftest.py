import os

import pytest

from tools.rig import Parts, the_machine


def pytest_runtest_setup(item):
    """A part that is not named skips the test. One that is named and wrong fails it."""
    if item.get_closest_marker("original") and not os.environ.get("SCORCH_XEX"):
        pytest.skip("needs the original game, named by SCORCH_XEX")
    if item.get_closest_marker("emulator") and (missing := Parts.unnamed()):
        pytest.skip(f"needs the emulator rig: set {', '.join(missing)} (see docs/rig.md)")


@pytest.fixture(scope="session")
def machine():
    return the_machine()
