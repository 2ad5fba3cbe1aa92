"""What is said of each troop, spell, shell and building."""

from typing import NamedTuple


class Words(NamedTuple):
    brief: str  # for a card, in at most 15 letters
    line: str  # in at most 38


WORDS = {
    "king": Words("Strikes ahead", "He is tough, and strikes what is near"),
    "queen": Words("Rains arrows", "Her arrows land 8 or 16 tiles ahead"),
    "barbarian": Words("Breaks walls", "Barbarians break walls on their way"),
    "archer": Words("Ignores walls", "Frail archers shoot over the walls"),
    "balloon": Words("Hunts defences", "Balloons fly straight at the defences"),
    "giant": Words("Draws the fire", "Giants go in front, and take the fire"),
    "sapper": Words("Blows up", "Sappers run ahead, and blow up"),
    "rage": Words("", "Twice the speed and damage for a while"),
    "heal": Words("", "Gives all who stand half their health"),
    "frost": Words("", "No defence can shoot for a while"),
    "missile": Words("", "Two of them wreck most defences"),
    "digger": Words("", "Digs a pit. What falls into it is hurt"),
    "dirt": Words("", "A heap that takes troops over a wall"),
    "nuke": Words("", "Hurts everything in a wide circle"),
    "town hall": Words("Must fall", "It holds half the loot, and a star"),
    "hut": Words("Must fall", "It holds a tenth of the loot"),
    "wall": Words("Need not fall", "It stops walkers until they break it"),
    "cannon": Words("Misses fliers", "Hits walkers hard, but only close by"),
    "tower": Words("Hits fliers too", "Hits walkers and fliers, a few at once"),
    "mortar": Words("Blind close by", "Shells crowds of walkers from far off"),
    "ballista": Words("Misses walkers", "Shoots balloons down, and nothing else"),
    "bastion": Words("Dig under it", "Stone. Only a fall really hurts it"),
    "rampart": Words("Bury it in dirt", "Stone. Heap dirt on it to get over"),
    "powder": Words("Blows up", "When it falls, it blows up all nearby"),
    "shrine": Words("Mends others", "Mends all the buildings in its reach"),
}
