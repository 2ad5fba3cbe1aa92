"""What `scorch simulate` prints."""

from atari_port.kit.report import FieldReport
from atari_port.modes.siege.rules.game import SiegeGame


class SiegeReport(FieldReport[SiegeGame]):
    """The outcome and the score say it all."""
