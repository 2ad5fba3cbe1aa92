"""`atari_port` loads its names at their first use, which no caller may notice."""

import subprocess
import sys

import atari_port

RELEASED = (
    "ITEMS Action Bot Command IllegalCommandError Item Match Phase ScorchError Shot Side Tank"
)


def test_the_names_are_listed_before_numpy_loads_and_all_import():
    code = (
        "import sys, atari_port\n"
        "assert set(sys.argv[1:]) <= set(dir(atari_port)) and 'numpy' not in sys.modules\n"
        "from atari_port import *\n"
        "assert set(sys.argv[1:]) <= set(globals())"
    )
    assert subprocess.run([sys.executable, "-c", code, *RELEASED.split()]).returncode == 0


def test_an_unknown_name_is_an_attribute_error():
    assert not hasattr(atari_port, "Mtach")
