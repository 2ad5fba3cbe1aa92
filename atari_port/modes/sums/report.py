"""What `scorch simulate` prints."""

from atari_port.kit.report import FieldReport
from atari_port.modes.sums.rules.game import SumsGame


class SumsReport(FieldReport[SumsGame]):
    """The outcome and the score say it all."""
