"""What is told of a series: how it stands, a battle's outcome, and its result."""

from collections.abc import Iterator

from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.series import Series
from atari_port.modes.campaign.screens.debrief import spoils_lines
from atari_port.modes.campaign.storage.series_store import Record, Rivalry
from atari_port.video import literal


def standing(series: Series) -> list[str]:
    at_stake = [
        name
        for name, wins in zip(series.names, series.wins, strict=True)
        if wins + 1 == series.goal
    ]
    point = f"{at_stake[0]} needs one more win" if len(at_stake) == 1 else "The next win decides"
    return [
        f"Battle {len(series.results) + 1}" + f": {point}" * bool(at_stake),
        f"${series.budget:,} each at the start",
    ]


def record_between(rivalry: Rivalry) -> list[str]:
    if not rivalry.played:
        return ["Their first series"]
    (first, second), (won, lost) = rivalry.names, rivalry.series
    return [
        f"Series: {first} {won}-{lost} {second}",
        "Battles in them: {}-{}".format(*rivalry.battles),
    ]


def verdict(series: Series) -> str:
    if series.leader is None:
        return "The series is drawn"
    return f"{literal(series.names[series.leader])} wins the series"


def result_lines(series: Series, record: Record) -> list[str]:
    lines = [literal(series.score), ""]
    for number, result in enumerate(series.results, start=1):
        winner = "drawn" if result.winner is None else literal(series.names[result.winner])
        lines.append(f"Battle {number}\t{winner}")
    if series.given_up is not None:
        lines.append(f"{literal(series.names[series.given_up])} gave up.")
    if (rivalry := record.between(series.names)).played:
        lines += ["", "All their meetings", *map(literal, record_between(rivalry))]
    return lines


def battle_lines(series: Series, battle: Battle) -> Iterator[str]:
    """For a series that has counted that battle, and goes on."""
    yield f"{literal(series.score)}\tfirst to {series.goal}"
    for payout in series.payouts(battle):
        yield ""
        yield from spoils_lines(battle, payout.spoils)
        if payout.help:
            yield f"Help for the loser\t${payout.help:,}"
