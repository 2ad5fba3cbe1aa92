"""What each item does, in at most three lines of the help."""

from atari_port.core import Arsenal, Item
from atari_port.ui.host import Topic

_ORIGINAL = Arsenal()

DESCRIPTIONS = {
    "Baby Missile": "A small blast that takes up to 96 energy. You never run out.",
    "Missile": "A blast of radius 17 that takes up to 144 energy.",
    "Baby Nuke": "A blast of radius 25 that takes up to 208 energy.",
    "Nuke": "A blast of radius 30 that takes up to 248 energy.",
    "LeapFrog": "Explodes, then hops on twice at half the force and explodes again.",
    "Funky Bomb": "A large blast that throws five bomblets into the air. Stand well back.",
    "MIRV": "Splits into five Missiles at the top of its arc. A dud if it lands before that.",
    "Death's Head": "Five Nuke blasts in a cross, 34 pixels apart.",
    "Napalm": "Burns tanks within 18 pixels for 40 energy, through soil and shields.",
    "Hot Napalm": "Burns tanks within 18 pixels for 80 energy, through soil and shields.",
    "Tracer": "A harmless shell for finding the range. It still takes your turn.",
    "Smoke Tracer": "A harmless shell that draws its path. It still takes your turn.",
    "Baby Roller": "Rolls downhill to a rise or a tank, then takes up to 96 energy.",
    "Roller": "Rolls downhill to a rise or a tank, then takes up to 176 energy.",
    "Heavy Roller": "Rolls downhill to a rise or a tank, then takes up to 248 energy.",
    "Riot Charge": "Thins out a wedge of soil above where it lands. Use it to dig yourself out.",
    "Riot Blast": "Thins out a wide wedge of soil above where it lands. It hurts nobody.",
    "Riot Bomb": "Clears a disc of soil of radius 17. Only the fall hurts.",
    "Heavy Riot Bomb": "Clears a disc of soil of radius 29. Only the fall hurts.",
    "Digger": "Digs four wandering tunnels, to make a tank fall.",
    "Heavy Digger": "Digs eight wandering tunnels, to make a tank fall.",
    "Sandhog": "Bores four tunnels of another pattern than the Digger's, to make a tank fall.",
    "Heavy Sandhog": "Bores six tunnels of another pattern than the Digger's, to make a tank fall.",
    "Dirt Clod": "Adds a ball of soil of radius 12. A buried tank's shell bursts at once.",
    "Dirt Ball": "Adds a ball of soil of radius 22. A buried tank's shell bursts at once.",
    "Ton of Dirt": "Adds a ball of soil of radius 31. A buried tank's shell bursts at once.",
    "Liquid Dirt": "Soil that runs downhill and fills the hollows.",
    "Dirt Charge": "Throws up a wedge of loose soil, which settles on whatever is below.",
    "Propaganda": "Fills the air with slogans, which come down as soil.",
    "Stomp": "No shell: shoves nearby tanks sideways. More force reaches farther.",
    "Best F...g Gifts": "Bought, it is a random item. Fired, it destroys every other tank.",
    "Laser": "A straight beam that takes 100 energy, whatever the wind and the shield.",
    "White Flag": "Fire to give up the round. Choose it again to change your mind.",
    "Battery": "Brings your energy back to 99, and with it your full force.",
    "Hovercraft": "Fire to lift off, fly left or right, and fire to land. Your turn goes on.",
    "Parachute": "One fall does you no harm.",
    "Strong Parachute": "Takes falls in your place, until it has dropped 99 pixels.",
    "Mag Deflector": "Absorbs 99 energy of blasts, or turns one direct hit aside.",
    "Shield": "Cancels one blast, however large.",
    "Heavy Shield": "Absorbs 99 energy of blasts.",
    "Force Shield": "Absorbs 99 energy of blasts, and falls do you no harm.",
    "Bouncy Castle": "Absorbs 99 energy of blasts, or sends one direct hit back.",
    "Long Schlong": "A long barrel for this round, which reaches out of a shallow grave.",
    "Nuclear Winter": "Fire to make it snow soil on everybody. That is your turn.",
    "Lazy Boy": "Aims at the nearest enemy for you. Use it during your turn.",
    "Lazy Darwin": "Aims at the weakest enemy and shows the shell's path. Use it during your turn.",
    "Auto Defense": "For this round, uses your Batteries and shields as you need them.",
    "Spy Hard": "Shows your rivals' energy, weapons and defences.",
}


def describe(item: Item, arsenal: Arsenal = _ORIGINAL) -> Topic:
    """The descriptions give the original's figures, so one that has been changed comes first."""
    here, usual = arsenal[item.name], _ORIGINAL[item.name]
    change = ""
    if here.size != usual.size:
        change = f"Size {here.size}. At {usual.size}: "
    elif here.energy != usual.energy:
        change = f"Energy {here.energy}. At {usual.energy}: "
    return Topic(item.name, change + DESCRIPTIONS[item.name])
