import horde_field
import pytest

from atari_port.modes.horde.mode import HORDE


@pytest.fixture(params=HORDE.editions, ids="edition {}".format)
def edition(request, monkeypatch):
    """The test is run in each edition, in which `horde_field` then makes its games."""
    rules = HORDE.in_edition(request.param).rules
    monkeypatch.setattr(horde_field, "EDITION", rules)
    return rules
