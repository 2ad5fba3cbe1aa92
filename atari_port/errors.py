"""The errors that are the user's to fix, as opposed to bugs."""

from atari_port.terminal import printable


class ScorchError(Exception):
    """Bad input or an unusable environment. The message is one line, written for the user."""

    def __str__(self) -> str:
        return printable(super().__str__())


class IllegalCommandError(ScorchError):
    """The match does not allow this command now, and is unchanged."""
