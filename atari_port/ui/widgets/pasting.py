"""From the clipboard to whatever takes text."""

from typing import Protocol, runtime_checkable

from atari_port.errors import ScorchError
from atari_port.ui.host import Host


@runtime_checkable
class TakesText(Protocol):
    """A stage or a dialog needs only this method to be pasted into."""

    def paste(self, text: str) -> None: ...


def paste_into(host: Host, taker: TakesText) -> None:
    """Where the clipboard answers later, its text comes in a reading, to whatever is in front."""
    try:
        text = host.platform.paste()
    except ScorchError as error:
        host.tell(f"Not pasted. {error}")
        return
    if text and text.strip():
        taker.paste(text)
    elif text is not None:
        host.tell("There is no text to paste. Copy it first.")
