"""What is told of a series: how it stands, a battle's outcome, and its result."""

from collections.abc import Iterator

from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.series import Series
from atari_port.modes.campaign.screens.debrief import spoils_lines
from atari_port.modes.campaign.storage.series_store import Record, Rivalry
from atari_port.video import literal


def standing(series: Series) -> str:
    wins = zip(series.names, series.wins, strict=True)
    match [name for name, won in wins if won + 1 == series.goal]:
        case []:
            return f"Battle {len(series.results) + 1} is next"
        case [name]:
            return f"{name} needs one more win"
    return "The next win decides"


def record_between(rivalry: Rivalry) -> list[str]:
    if not rivalry.played:
        return ["Their first series"]
    (first, second), (won, lost) = rivalry.names, rivalry.series
    return [
        f"Record: {first} {won}-{lost} {second}",
        "In battles: {}-{}".format(*rivalry.battles),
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
        lines += ["", "All their series", *map(literal, record_between(rivalry))]
    return lines


def battle_lines(series: Series, battle: Battle) -> Iterator[str]:
    """For a series that has counted that battle, and goes on."""
    yield f"{literal(series.score)}\tfirst to {series.goal}"
    payouts = series.payouts(battle)
    for name, payout in zip(series.names, payouts, strict=True):
        if payout.help:
            yield f"Help for {literal(name)}\t${payout.help:,}"
    for payout in payouts:
        yield ""
        yield from spoils_lines(battle, payout.spoils)
