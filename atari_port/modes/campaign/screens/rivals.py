"""What every way into a battle needs: a squad's seat, and how it compares with another."""

from atari_port.errors import ScorchError
from atari_port.kit.rules.contenders import Skill
from atari_port.modes.campaign.computer.quartermaster import might
from atari_port.modes.campaign.rules.setup import Player
from atari_port.modes.campaign.rules.spelling import respelled
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.screens.office import OfficeStage
from atari_port.modes.campaign.screens.wording import plural
from atari_port.plans.arsenals import ArsenalPlan
from atari_port.ui.host import Callback

# By our might, in per cent of theirs.
_ODDS = (
    (170, "They are much weaker."),
    (120, "They are weaker."),
    (90, "It is an even match: expect losses."),
    (0, "They are stronger. Grow first!"),
)


def leader(squad: Squad, level: Skill = Skill.HUMAN) -> Player:
    if not squad.fighters:
        raise ScorchError(
            f"{squad.name} has no tank to bring along. Hire one: volunteers are free."
        )
    return Player(level, squad=squad)


def unarmed(squad: Squad, arsenal: ArsenalPlan) -> int:
    """Of the tanks that are brought along."""
    tanks = respelled(squad, arsenal).tanks
    return sum(not tanks[number].weapons(arsenal) for number in squad.fighters)


def warily(office: OfficeStage, fight: Callback, *squads: Squad) -> Callback:
    """Hired tanks come unarmed, as do the depot's recruits and those that gave up."""
    count = sum(unarmed(squad, office.arsenal) for squad in squads)
    return office.asking(f"Fight with {plural(count, 'unarmed tank')}?", fight) if count else fight


def odds(office: OfficeStage, other: Squad) -> str:
    squads = office.squad, respelled(other, office.arsenal)
    ours, theirs = (might(squad, office.arsenal) for squad in squads)
    return next(words for least, words in _ODDS if 100 * ours >= least * theirs)
