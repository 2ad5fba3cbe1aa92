"""A game that is played and not kept."""

from atari_port.replay.saves import Save


class Unsaved(Save):
    """For practice, which is no replay and does not displace the game to be continued."""

    def write(self) -> None:
        pass
