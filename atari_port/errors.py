"""The errors that are the user's to fix, as opposed to bugs."""


class ScorchError(Exception):
    """Bad input or an unusable environment. The message is one line, written for the user."""


class IllegalCommandError(ScorchError):
    """The match does not allow this command now, and is unchanged."""
