import pytest

from rom_tests.support.online_wires import Network


@pytest.fixture
def network(tmp_path):
    return Network(tmp_path)
