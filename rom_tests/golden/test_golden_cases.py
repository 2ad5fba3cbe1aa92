import pytest

from atari_port.content import built_in
from rom_tests.support.golden import cases, manifest

pytestmark = pytest.mark.golden


@pytest.mark.parametrize("group", manifest.case_groups())
def test_the_port_does_what_the_original_did(group):
    for name, case, expected in cases.load(group):
        cases.check(name, case, expected, built_in())
