"""The quick game: an ordinary classic game with nothing to choose."""

from atari_port.core import Level, Options, Player, Setup

QUICK_OPTIONS = Options(cash="8K", wind="3B", rounds=3, missiles="norm", mountain="BE")
QUICK_PLAYERS = (Player(Level.HUMAN, name="You"), Player(Level.MORON), Player(Level.SHOOTER))


def is_quick(setup: Setup) -> bool:
    return (setup.options, setup.players) == (QUICK_OPTIONS, QUICK_PLAYERS)
