"""Ctrl-C as one KeyboardInterrupt, whenever it comes and however often."""

import _thread
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from atari_port.terminal.streams import abandon_output

_RETRY_SECONDS = 0.02


class _Interrupts:
    def __init__(self) -> None:
        self.raised = False

    def on_signal(self, *_: object) -> None:
        if not self.raised:  # a second one would break off the tidying up after the first
            self.raised = True
            raise KeyboardInterrupt

    def on_unraisable(self, unraisable: "sys.UnraisableHookArgs") -> None:
        """Python reports and drops an exception inside a finaliser, and every import runs some."""
        if unraisable.exc_type is KeyboardInterrupt:
            threading.Timer(_RETRY_SECONDS, self._retry).start()
        elif not self.raised:  # after Ctrl-C, a half-made object may well fail to finalise
            sys.__unraisablehook__(unraisable)

    def _retry(self) -> None:
        self.raised = False
        _thread.interrupt_main()


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    """For the whole of a process's work. Afterwards Ctrl-C is ignored, as it is ending anyway."""
    interrupts = _Interrupts()
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:  # as it is for a background job
        sys.unraisablehook = interrupts.on_unraisable
        signal.signal(signal.SIGINT, interrupts.on_signal)
    try:
        yield
    finally:
        was_interrupted, interrupts.raised = interrupts.raised, True
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        if was_interrupted:
            abandon_output()
            # It may have become another error on its way here: numpy makes an ImportError of it.
            raise KeyboardInterrupt
