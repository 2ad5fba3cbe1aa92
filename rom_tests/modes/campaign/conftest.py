import pytest

from atari_port.modes.campaign.rules.edition import EDITIONS
from rom_tests.support.campaign import field, joined


@pytest.fixture(params=EDITIONS)
def in_each_edition(request):
    """Makes battles as `battle_of` does, for the figures that no edition may change."""
    return lambda *arguments, **options: joined(request.param, field(*arguments, **options))
