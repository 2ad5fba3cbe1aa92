"""An unofficial, exact port of Scorch, the Atari 8-bit artillery game.

The names below are the public API, which docs/library.md describes. The modules of this package
are private and may change, except `atari_port.envs`, which docs/learning.md describes.
"""

__all__ = [
    "ITEMS",
    "Action",
    "Bot",
    "Command",
    "IllegalCommandError",
    "Item",
    "Match",
    "ModeBot",
    "ModeMatch",
    "Phase",
    "ScorchError",
    "Shot",
    "Side",
    "Tank",
]

TYPE_CHECKING = False  # as in `typing`, which is slow to load
if TYPE_CHECKING:
    from atari_port.core import ITEMS, Action, Command, Item, Phase, Side, Tank
    from atari_port.errors import IllegalCommandError, ScorchError
    from atari_port.library.bot import Bot, ModeBot
    from atari_port.library.match import Match, Shot
    from atari_port.library.mode_match import ModeMatch
else:
    # Each name loads at its first use, so that `scorch` is ready for Ctrl-C before numpy loads.
    _HOMES = {
        **dict.fromkeys(("ITEMS", "Action", "Command", "Item", "Phase", "Side", "Tank"), "core"),
        **dict.fromkeys(("IllegalCommandError", "ScorchError"), "errors"),
        **dict.fromkeys(("Match", "Shot"), "library.match"),
        **dict.fromkeys(("Bot", "ModeBot"), "library.bot"),
        "ModeMatch": "library.mode_match",
    }

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
