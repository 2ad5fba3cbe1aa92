"""What the options mean and how the opponents play, for the help."""

from atari_port.core import Level, Options
from atari_port.core.option_words import in_words
from atari_port.ui.host import Topic

_ROWS = {
    "players": "How many tanks fight. A person or the computer drives each.",
    "cash": "The money that everybody has for the first shop. 2K is $2000.",
    "gravity": "How hard shells are pulled down. 1G is normal; with less they fly farther.",
    "wind": "The strongest wind that can blow, on the Beaufort scale. "
    "1B is under 5, 3B under 20, 5B under 40, 7B under 70 and 9B under 99.",
    "rounds": "A round ends when one tank is left, and the most points win the game. "
    "For a short game of 1, 3 or 5 rounds, go left from 10.",
    "missiles": "How fast shells are shown, from slug to hare. They land in the same place.",
    "seppuku": "Ends a stalemate: after many shots with no death, the last shooter is blown up. "
    "That takes 255 shots for nevr (never), 45 for rare, 25 for norm, 15 for oftn (often) "
    "and 9 for alws (always).",
    "mountain": "How steep the land is, by country: NL is the flat Netherlands, BE Belgium, "
    "CZ Czechia, CH Switzerland and NP Nepal, the steepest.",
    "walls": "What the sides do to a shell. none: it flies off. wrap: it comes in at the other "
    "side. bump: it bounces. boxy: off the top too. rand: any of these.",
}
_EXTRAS = {
    "players": "Teams (t) set odd seats against even.",
    "gravity": "Fast soil (f) falls with no waiting.",
    "wind": "A changing wind (?) turns whenever everybody has moved.",
    "mountain": "Random mountains (?) are of another kind in each round.",
    "walls": "The Black Hole (↓) swallows a tank that reaches the bottom.",
}
_LEVELS = {
    Level.HUMAN: "A person. "
    "The other eight are computers, from the weakest to the strongest and a wild card.",
    Level.MORON: "Fires anywhere, and buys nothing. Dangerous only by luck.",
    Level.SHOOTER: "Fires at the side with more room, flatter and weaker each time. "
    "A good first opponent.",
    Level.POOLSHARK: "Aims roughly at the nearest tank. It sees to its defences one turn in 3.",
    Level.TOSSER: "Aims roughly at the nearest tank, and always sees to its defences.",
    Level.CHOOSER: "Works out a shot at the weakest tank, wind and all, but is up to 100 out in "
    "force.",
    Level.SPOILER: "Works out a shot at the weakest tank that it can reach, and is up to 50 out in "
    "force. It buys strong weapons.",
    Level.CYBORG: "Seldom misses, buys strong weapons and goes for people first. Buy a shield.",
    Level.UNKNOWN: "Plays each turn as one of Poolshark to Cyborg, drawn by lot.",
}


def explain_option(row: str, options: Options, player_count: int) -> Topic:
    value = player_count if row == "players" else getattr(options, row)
    words = in_words(row, value)
    name = f"{row.capitalize()}: {value}" + f" ({words})" * (words != str(value))
    return Topic(name, f"{_ROWS[row]} {_EXTRAS.get(row, '')}".strip())


def explain_level(level: Level) -> Topic:
    return Topic(level.name.capitalize(), _LEVELS[level])
