"""The figures that decide no stored game, by what reads them instead."""

from fnmatch import fnmatchcase

# Patterns for the names that `tools.measure.figures` prints.
IDLE = {
    "the computer's play, whose commands are stored": (
        "*/computer/*",
        "*/horde/editions/*/figures.json computer_tries",
    ),
    "pictures, words, controls and the choice of highlights": (
        "*/screens/*",
        "*/pictures/*",
        *(f"*/{name}.py *" for name in ("art", "look", "words")),
        "*/campaign/rules/dossier.py *",
        "*/campaign/rules/goals.py _ORDERS.*",
        "*/campaign/rules/scene.py *",
        "*/campaign/rules/spelling.py _MOST_NAMED.*",
        "*/horde/rules/scene.py *",
        "*/horde/rules/arena.py SHIELDS,HEALS,CRITICALS.0",
        "*/horde/rules/arena.py _NEWS_STEPS.*",
        "*/horde/rules/weapons.py FLAME_GAP.*",
        "*/siege/rules/notes.py *",
        "*/sums/rules/game.py _NEWS_TICKS*",
        "*/sums/rules/scene.py TOWER_*",
        "*/sums/rules/scene.py MUZZLE.*",
    ),
    "the pace at which a game is shown": (
        "*.py *_FRAMES*",
        "*/campaign/rules/battle.py _PAUSE.*",
        "*/campaign/rules/state.py _SHELL_DELAY.*",
        "*/horde/rules/game.py _DELAYS.*",
        "*/horde/rules/game.py _NUDGE.*",
        "*/siege/rules/battle.py FLASH_TICKS.*",
    ),
    "the trade between battles, whose outcome is stored in the squad": (
        "*/campaign/editions/*/figures.json models.*.price",
        "*/campaign/editions/*/figures.json trade.*",
    ),
    "the terms that are offered for a series, which stores those that were chosen": (
        "*/campaign/editions/*/series.json budgets.*",
        "*/campaign/rules/series.py USUAL_WINS.*",
    ),
    "grades and achievements": (
        "*/horde/editions/*/figures.json grades.*",
        "*/horde/rules/honours.py *",
        "*/horde/rules/arena.py LATE_SAVE.*",
    ),
    "a room's countdowns, whose commands are stored": ("*/online.py *",),
    "the versions of files, and limits on their size": (
        "*/storage/*",
        "*/campaign/rules/goods.py MAX_COUNT.*",
        "*/campaign/rules/squad.py *",
        "*/campaign/rules/tank.py MAX_*",
        "*/campaign/rules/figures.py MAX_TANKS.*",
        "*/horde/rules/edition.py *",
        "*/horde/rules/missions.py SHORTEST_ROUTE.*",
        "*/siege/rules/figures.py MAX_LEVELS.*",
        "*/siege/rules/setup.py MAX_BUILDINGS.*",
    ),
    "nothing: heroes strike by other figures, and a pit hurts by the fall": (
        "*/siege/editions/*/figures.json fighters.king.reach",
        "*/siege/editions/*/figures.json fighters.queen.reach",
        "*/horde/editions/*/figures.json spades.0.power",
    ),
}


def is_idle(name: str) -> bool:
    return any(fnmatchcase(name, pattern) for patterns in IDLE.values() for pattern in patterns)
