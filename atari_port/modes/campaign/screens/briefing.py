"""What is said of a mission before it is fought, and when the last has been won."""

from functools import partial
from textwrap import shorten

from atari_port.core.setup_json import fresh_seed
from atari_port.modes.campaign.rules import goods, muster
from atari_port.modes.campaign.rules.missions import Mission
from atari_port.modes.campaign.rules.objective import Objective, Task
from atari_port.modes.campaign.screens.ledger_page import GOLD, GREEN, GREY, Line, Sheet
from atari_port.modes.campaign.screens.mission_picture import battlefield
from atari_port.modes.campaign.screens.office import OfficeStage
from atari_port.modes.campaign.screens.pictures import parade
from atari_port.modes.campaign.screens.rivals import leader, odds, warily
from atari_port.modes.campaign.screens.wording import money, plural

_ARMS = 64  # letters, which fill two rows

# When it is ours, and when it is the enemy's: its name, and its rule.
_TASKS = {
    Task.DESTROY: (
        ("Destroy them all", "Leave no enemy on the field"),
        ("Hold out", "Keep a tank on the field"),
    ),
    Task.HOLD: (("Hold the flags", "Begin {count} turns with only your tanks among the flags"),)
    * 2,
    Task.BREAK_THROUGH: (
        ("Break through", "Drive {count} tanks to the far edge. They may pass enemies"),
        ("Stop a breakthrough", "Let fewer than {count} reach your edge. They may pass you"),
    ),
    Task.SEIZE: (
        ("Seize {count} crates", "End a turn on {count} of the crates. You may pass enemies"),
        ("Guard the crates", "Let them end a turn on fewer than {count}. They may pass you"),
    ),
    Task.HUNT: (
        ("Destroy their leader", "Destroy the tank with the star"),
        ("Protect your leader", "Your most experienced tank has the star, and must live"),
    ),
    Task.ESCORT: (
        ("Escort your leader", "Get your most experienced tank to the far edge, past them"),
        ("Stop their leader", "Keep the tank with the star from your edge. It may pass you"),
    ),
}


def icon(objective: Objective) -> str:
    return "defend" if objective.seat else objective.task.value


def summary(office: OfficeStage, mission: Mission) -> str:
    enemy = muster.enemy(office.edition, mission.id).squad
    prize = (
        "Its bounty is spent." if _is_spent(office, mission) else f"Wins {_prize(office, mission)}."
    )
    task = f"{_task(mission)[0]}: {plural(len(enemy.tanks), 'enemy tank')}."
    return f"{task}\n{prize}\n{odds(office, enemy)}"


def open_briefing(office: OfficeStage, mission: Mission) -> None:
    office.open(partial(_briefing, office, mission))


def open_ending(office: OfficeStage) -> None:
    squad = office.squad
    best = max(squad.tanks, key=lambda tank: tank.experience, default=None)
    fallen = ", ".join(one.name for one in reversed(squad.fallen)) or "Everybody came home"
    lines = [
        Line(
            f"{squad.name}\t{plural(squad.wins + squad.losses + squad.draws, 'battle')}",
            about="The roads that were not taken are open now, with their bounties.",
            ink=GOLD,
        ),
        Line(f"Finest tank\t{f'{best.rank_name} {best.name}' if best else 'none'}"),
        Line(f"Remembered\t{len(squad.fallen)}", about=f"{fallen}."),
    ]
    ending = office.edition.route.ending
    office.open(lambda: Sheet("The war is over", lines, parade(squad.tanks), text=ending))


def _briefing(office: OfficeStage, mission: Mission) -> Sheet:
    edition, route = office.edition, office.edition.route
    enemy, (task, rule) = muster.enemy(edition, mission.id).squad, _task(mission)
    turns = (mission.options.turns + 1) // 2
    limit = f"You {'win' if mission.objective.seat else 'lose'} after {turns} turns each."
    arms = {one.name: 0 for tank in enemy.tanks for one in tank.weapons(office.arsenal).values()}
    begin = warily(office, partial(_fight, office, mission), office.squad)
    fight = Line("Fight", begin, mission.hint, GREEN)
    is_spent = _is_spent(office, mission)
    if not is_spent and mission not in route.ahead(office.squad):
        is_later = route.steps[mission.id] > route.reached(office.squad) + 1
        why = "Win the missions before it first." if is_later else "It opens after the ending."
        fight = Line("Not reached yet" if is_later else "A road not taken", None, why, GREY)
    lines = [
        fight,
        Line(f"{task}\t{turns} turns", about=f"{rule}. {limit}"),
        Line(
            f"{enemy.name}\t{plural(len(enemy.tanks), enemy.tanks[0].rank_name)}",
            about=f"{odds(office, enemy)}\n{shorten(', '.join(arms), _ARMS, placeholder=' ...')}",
            picture=parade(enemy.tanks, side=1),
        ),
        Line(
            f"Bounty\t{'spent' if is_spent else money(mission.bounty)}",
            about=f"{_prize(office, mission)}, for the first win only, on top of the usual pay.",
            ink=GREY if is_spent else GOLD,
        ),
    ]
    plan = muster.field_of(edition, mission)
    return Sheet(
        office.title(mission.name),
        lines,
        battlefield(edition.figures.field, plan, mission.objective),
        f"Mission {route.steps[mission.id]} of {route.length}\t{plan.name}",
        mission.briefing,
    )


def _is_spent(office: OfficeStage, mission: Mission) -> bool:
    """It has been won, or lies behind the place that the squad's rung gave it."""
    route, squad = office.edition.route, office.squad
    is_behind = route.steps[mission.id] <= route.head_start(squad)
    return mission.id in squad.missions or (is_behind and not route.is_finished(squad))


def _task(mission: Mission) -> tuple[str, str]:
    objective = mission.objective
    name, rule = _TASKS[objective.task][objective.seat]
    return name.format(count=objective.count), rule.format(count=objective.count)


def _prize(office: OfficeStage, mission: Mission) -> str:
    wares = (goods.counted(*each) for each in goods.listed(mission.wares, office.arsenal))
    return ", ".join((money(mission.bounty), *wares))


def _fight(office: OfficeStage, mission: Mission) -> None:
    office.keep(office.squad)  # to learn whether another window has changed it
    player = leader(office.squad)
    office.screens.start(
        muster.battle_of(office.edition, mission, fresh_seed(), player, office.arsenal)
    )
