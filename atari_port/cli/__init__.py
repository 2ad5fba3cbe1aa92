"""The `scorch` command. This file loads next to nothing, so that Ctrl-C is caught early."""

import gc
import sys

_INTERRUPTED = 130
_YOUNG_OBJECTS = 50_000  # Python's 700 has it look for garbage hundreds of times as we start


def main(argv: list[str] | None = None) -> int:
    """Without `argv`, this is the process's own command, and takes charge of its Ctrl-C."""
    try:
        if argv is not None:
            return _run(argv)
        gc.set_threshold(_YOUNG_OBJECTS)
        if sys.argv[1:2] == ["--child"]:
            from atari_port.children import live

            live(sys.argv[2:])
            return 0
        from atari_port.cli.interrupts import stopping_cleanly

        with stopping_cleanly():
            status = _run(sys.argv[1:])
            gc.freeze()  # or Python would go through all that is loaded as it ends
            return status
    except KeyboardInterrupt:
        return _INTERRUPTED


def _run(argv: list[str]) -> int:
    from atari_port.cli.dispatch import dispatch

    return dispatch(argv)
