"""All the drawers, and which of them a file belongs in."""

from collections.abc import Sequence

from atari_port.belongings.drawer import Drawer
from atari_port.belongings.plans import DraftDrawer, MatchDrawer, PlanDrawer
from atari_port.belongings.replays import ReplayDrawer
from atari_port.errors import ScorchError
from atari_port.files.json_input import parse_json
from atari_port.plans.catalogues import ARSENALS, MAPS, MAX_BYTES
from atari_port.replay.reader import is_replay
from atari_port.session.modes import MODES, class_of_part, has_part

_KINDS = (
    "Scorch takes replays, squads, series, maps, arsenals, missions, match files, settings, "
    "its backups and scorch.xex"
)


def all_drawers(settings: Drawer) -> list[Drawer]:
    """In the order of restoring, as a file may name things from the drawers before its own."""
    modes = (class_of_part(name, "Drawers") for name in MODES if has_part(name, "Drawers"))
    return [
        ReplayDrawer(),
        PlanDrawer(MAPS, "name", "heights", "pieces", "places"),
        PlanDrawer(ARSENALS, "name", "weapons", "items", "armour"),
        *(drawer for mode in modes for drawer in mode.drawers()),
        MatchDrawer(),
        DraftDrawer(),
        settings,
    ]


def drawer_for(name: str, data: bytes, drawers: Sequence[Drawer]) -> Drawer:
    """By the content alone. JSON goes to the drawer that knows most of its members."""
    if is_replay(data):
        return next(drawer for drawer in drawers if isinstance(drawer, ReplayDrawer))
    if not data:
        raise ScorchError(f"{name}: is empty")
    if b"{" in data[:1024]:
        if len(data) > MAX_BYTES:
            raise ScorchError(f"{name}: is no replay, and past the limit of {MAX_BYTES:,} bytes")
        try:
            file = parse_json(data, name)
        except ScorchError as error:
            raise ScorchError(f"{error}. {_KINDS}") from error

        def fit(drawer: Drawer) -> int:
            return sum(file.peek(sign) is not None for sign in drawer.signs)

        # Of those that fit equally well, a match file has the fewest members of its own.
        best = max(drawers, key=lambda each: (fit(each), isinstance(each, MatchDrawer)))
        if fit(best) > ("name" in best.signs and file.peek("name") is not None):
            return best
    raise ScorchError(f"{name}: is of no known kind. {_KINDS}")
