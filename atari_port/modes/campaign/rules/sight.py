"""What a side can see, and how a shell scatters where it cannot."""

from atari_port.core import Weapon
from atari_port.core.shot import MAX_FORCE
from atari_port.modes.campaign.rules import harm
from atari_port.modes.campaign.rules.figures import SQUARE
from atari_port.modes.campaign.rules.perks import Perk
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.unit import Unit
from atari_port.plans.arsenals import EFFECTS, WeaponPlan

_FLIGHTLESS = (Weapon.LASER, Weapon.STOMP)


def is_clear(battle: BattleState, one: int, other: int) -> bool:
    """Whether no soil, block or smoke is between two squares. Smoke does not hide a neighbour."""
    if battle.smoke and abs(one - other) > 1:
        low, high = sorted((one, other))
        if any(low <= square <= high for square in battle.smoke):
            return False
    return battle.terrain.sees(one, other)


def in_view(battle: BattleState, unit: Unit, target: Unit) -> bool:
    """Whether a gun has its line of sight."""
    return not (unit.depth or target.depth) and is_clear(battle, unit.square, target.square)


def spots(battle: BattleState, post: int, square: int) -> bool:
    """Whether a tank at that post could direct shells onto that square."""
    is_near = abs(post - square) <= battle.edition.figures.spotting.sight
    return is_near and is_clear(battle, post, square)


def directs(battle: BattleState, unit: Unit, square: int) -> bool:
    """Whether that tank spots that square from where it is."""
    is_near = abs(unit.square - square) <= battle.edition.figures.perks.periscope
    peeps = is_near and unit.tank.has(Perk.PERISCOPE)
    return not unit.depth and (peeps or spots(battle, unit.square, square))


def is_spotted(battle: BattleState, side: int, square: int) -> bool:
    """Whether that side's shells fall true there. In an edition with no scatter, all do."""
    if not battle.edition.figures.spotting.scatter or square in battle.lit:
        return True
    return square in battle.terrain.squares and any(
        directs(battle, unit, square) for unit in battle.fighting(side)
    )


def flies(shell: WeaponPlan) -> bool:
    return EFFECTS[shell.effect] not in _FLIGHTLESS


def landing(battle: BattleState, unit: Unit, elevation: int, force: int) -> int:
    """The square where that aim comes down. It may be off the field."""
    shot = harm.launch(battle, unit, elevation, force)
    return battle.field.trace(shot, harm.boxes(battle, unit.number)).impact.x // SQUARE


def scatter(
    battle: BattleState, unit: Unit, shell: WeaponPlan, elevation: int, force: int
) -> range:
    """The forces with which that shot may really leave, all as likely. Only one, if it is true.

    A shell that would come down beside a spotted square counts as spotted.
    """
    spread = force * battle.edition.figures.spotting.scatter // 100
    if spread and flies(shell):
        square = landing(battle, unit, elevation, force)
        if not any(is_spotted(battle, unit.side, square + aside) for aside in (0, -1, 1)):
            return range(force - spread, min(force + spread, MAX_FORCE) + 1)
    return range(force, force + 1)
