import pytest

from atari_port.content import built_in
from atari_port.core import Game
from tools.golden import manifest, matches

pytestmark = pytest.mark.golden


@pytest.mark.parametrize("name", manifest.matches())
def test_the_port_plays_the_match_as_the_original_did(name):
    match = manifest.matches()[name]
    matches.check(name, Game(match.setup, built_in()), matches.load(match))
