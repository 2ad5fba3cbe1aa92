"""The help's account of the marks, and of the rules that the battle's edition has."""

from atari_port.modes.campaign.rules.figures import Figures

_MARKS = (
    "Green marks leave points to attack. A red cross is a drive into a guard's fire or over a "
    "drop. An enemy with a red ! could attack that square in its next turn."
)


def paragraphs(figures: Figures) -> list[str]:
    spotting, shells, soil = figures.spotting, figures.shells, figures.soil
    rules = (
        (figures.deployment.turns, "First each side deploys, and nobody attacks."),
        (
            figures.deployment.shelter,
            f"In the turn after that, all damage is {figures.deployment.shelter}% less, and nobody "
            "is buried.",
        ),
        (figures.airdrops.last, "Crates come down during the battle."),
        (
            spotting.scatter,
            f"A shell scatters unless one of your tanks sees where it lands, from {spotting.sight} "
            "squares or less. A white line marks that ground as you aim.",
        ),
        (spotting.unseen, f"Shells do {spotting.unseen}% less to a tank that nobody spots."),
        (shells.break_guard, "A blast takes a tank off guard."),
        (
            shells.heavy,
            "A shell for both mounts takes a tank's whole turn. You can fire one in a turn, and "
            f"{shells.heavy} in a battle.",
        ),
        (soil.fall, "Falls hurt, whatever the armour."),
        (
            soil.deepest,
            f"A buried tank loses {soil.choke} a turn, until it or a friend beside it digs it out.",
        ),
    )
    return [_MARKS, *(text for figure, text in rules if figure)]
