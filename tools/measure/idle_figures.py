"""The figures that decide no stored game, by what reads them instead."""

from fnmatch import fnmatchcase

# Patterns for the names that `tools.measure.figures` prints.
IDLE = {
    "the computer's play, whose commands are stored": (
        "*/computers.py *",
        "*/campaign/gunnery.py *",
        "*/campaign/quartermaster.py *",
        "*/campaign/tactics.py *",
        "*/horde/targeting.py *",
        "*/siege/headway.py *",
        "*/horde/figures.json computer_tries",
    ),
    "pictures, words and controls": (
        "*/stages/*",
        *(f"*/{name}.py *" for name in ("art", "look", "page", "screens", "stage", "words")),
        "*/campaign/scene.py *",
        "*/horde/scene.py *",
        "*/horde/arena.py SHIELDS,HEALS,CRITICALS.0",
        "*/horde/arena.py _NEWS_STEPS.*",
        "*/horde/weapons.py FLAME_GAP.*",
        "*/sums/game.py _NEWS_TICKS*",
        "*/sums/scene.py TOWER_*",
        "*/sums/scene.py MUZZLE.*",
    ),
    "the pace at which a game is shown": (
        "*.py *_FRAMES*",
        "*/campaign/battle.py _PAUSE.*",
        "*/campaign/battle.py _SHELL_DELAY.*",
        "*/horde/game.py _DELAYS.*",
        "*/horde/game.py _NUDGE.*",
        "*/siege/battle.py FLASH_TICKS.*",
    ),
    "the trade between battles, whose outcome is stored in the squad": (
        "*/campaign/figures.json models.*.price",
        "*/campaign/figures.json trade.*",
    ),
    "grades, achievements and the choice of highlights": (
        "*/horde/figures.json grades.*",
        "*/horde/honours.py *",
        "*/horde/arena.py LATE_SAVE.*",
        "*/campaign/feats.py *",
        "*/sums/mode.py _SHOT_TICKS.*",
    ),
    "a room's countdowns, whose commands are stored": ("*/online.py *",),
    "the versions of files, and limits on their size": (
        "*/campaign/store.py *",
        "*/campaign/goods.py MAX_COUNT.*",
        "*/campaign/squad.py *",
        "*/campaign/tank.py MAX_*",
        "*/campaign/figures.py MAX_TANKS.*",
        "*/horde/mission_files.py *",
        "*/horde/missions.py SHORTEST_ROUTE.*",
        "*/siege/setup.py MAX_BUILDINGS.*",
        "*/sums/high_scores.py *",
    ),
    "nothing: heroes strike by other figures, and a pit hurts by the fall": (
        "*/siege/figures.json fighters.king.reach",
        "*/siege/figures.json fighters.queen.reach",
        "*/horde/figures.json spades.0.power",
    ),
}


def is_idle(name: str) -> bool:
    return any(fnmatchcase(name, pattern) for patterns in IDLE.values() for pattern in patterns)
