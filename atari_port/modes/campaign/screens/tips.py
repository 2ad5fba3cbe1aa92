"""What the lesson can say. A tip is made from a command that the tank can carry out just now."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from typing import NamedTuple

from atari_port.modes.campaign.rules import actions, shooting
from atari_port.modes.campaign.rules.battle import END
from atari_port.modes.campaign.rules.deployment import is_deploying
from atari_port.modes.campaign.rules.driving import GO, order
from atari_port.modes.campaign.rules.unit import Unit
from atari_port.modes.campaign.screens import steering
from atari_port.modes.campaign.screens.arc_sight import ArcSight
from atari_port.modes.campaign.screens.commands import Command, Commands
from atari_port.modes.campaign.screens.dangers import Dangers
from atari_port.modes.campaign.screens.forecast import THROWING_RANGE
from atari_port.modes.campaign.screens.sights import GunSight, Sight, shots_by
from atari_port.modes.campaign.screens.squad_stage import SquadStage
from atari_port.plans.arsenals import WeaponKind, WeaponPlan
from atari_port.ui.input.controls import Control
from atari_port.video import literal

_GOOD_CHANCE = 60


class Topic(Enum):
    """Each has been learned once its order has been given."""

    DRIVING = GO
    GUNS = actions.SHOOT
    SHELLS = actions.LOB
    CHARGES = actions.THROW
    CRATES = actions.TAKE
    MOUNTS = actions.EQUIP
    PATCHING = actions.PATCH
    GUARDING = actions.GUARD
    DIGGING = actions.DIG
    ENDING = END


class Tip(NamedTuple):
    """Its texts name keys as `with_keys` describes. About 110 letters make three lines."""

    topic: Topic
    why: str
    deed: str  # for the device in use
    square: int | None = None  # which is marked


def _is_a_gain(spare: WeaponPlan, lost: Sequence[WeaponPlan]) -> bool:
    blow = spare.damage * spare.burst
    return all(one.kind is spare.kind and one.damage * one.burst < blow for one in lost)


class Tips:
    def __init__(self, stage: SquadStage) -> None:
        self._stage, self._host, self._battle = stage, stage.host, stage.game

    def of(self, unit: Unit) -> Iterator[Tip]:
        """The most pressing first."""
        commands, dangers = Commands(self._stage, unit), Dangers(self._battle, unit)
        if self._battle.held_by(unit):
            yield from self._given(Topic.CHARGES, "Its charge is primed!", commands.throws())
        why = "A buried tank chokes until it is dug out."
        yield from self._given(Topic.DIGGING, why, commands.digs(), steering.DIG_KEY)
        why = "Driving costs points. Green marks leave enough to attack."
        if is_deploying(self._battle):
            why = "First deploy: nobody attacks in this turn. Driving costs points."
        yield from self._driven(Topic.DRIVING, why, dangers, [dangers.ahead(unit.facing)])
        why = "Crates and wrecks hold weapons and kit."
        yield from self._given(Topic.CRATES, why, [commands.take()], steering.TAKE_KEY)
        likeliest = commands.attack()
        why = "A gun needs a line of sight. Its chance is under each enemy."
        yield from self._attacks(Topic.GUNS, why, commands.shots(), likeliest)
        why = "Shells fly over hills, in the wind."
        if self._battle.edition.figures.spotting.scatter:
            why = "Shells fly over hills, but scatter where no friend sees."
        yield from self._attacks(Topic.SHELLS, why, commands.lobs(), likeliest)
        why = "A thrown charge goes off as your turn ends."
        near = (one for one in commands.throws() if one.reaches)
        yield from self._given(Topic.CHARGES, why, near, steering.THROW_KEY)
        why = "A hit tank leaks until it is patched, and the dead stay dead."
        yield from self._given(Topic.PATCHING, why, commands.patches(), steering.PATCH_KEY)
        why = "From the marked square it could shoot."
        yield from self._driven(Topic.GUNS, why, dangers, self._firing_places(dangers))
        why = "It can reach the marked crate, and open it."
        yield from self._driven(Topic.CRATES, why, dangers, self._crates(dangers))
        why = "It carries charges, which are thrown from near. Bring it up."
        yield from self._driven(
            Topic.CHARGES, why, dangers, self._throwing_places(dangers, commands)
        )
        why = "It fights with what is on its mounts, and has a spare."
        yield from self._given(Topic.MOUNTS, why, commands.mountings(_is_a_gain))
        if unit in self._stage.unused and likeliest.chance < _GOOD_CHANCE and not commands.lobs():
            why = "It has no good shot, but has shells to put on a mount."
            shells = commands.mountings(
                lambda one, _: one.kind is WeaponKind.SHELL and one.damage > 0
            )
            yield from self._given(Topic.MOUNTS, why, () if is_deploying(self._battle) else shells)
        why = "A guard saves its points to fire at enemies that move."
        for tip in self._given(Topic.GUARDING, why, [commands.guard()], steering.GUARD_KEY):
            yield tip._replace(deed="Tap Guard.") if self._host.mouse.is_finger else tip

    def choosing(self, unit: Unit, topic: Topic) -> Tip:
        number = self._battle.fighting(unit.side).index(unit) + 1
        keys = self._direct(str(number)) or "Press <up>."
        deed = self._by_device(keys, "Click the marked tank.", "Press <up>.")
        why = f"Each tank has its own points and weapons. Go to {literal(unit.tank.name)}."
        return Tip(topic, why, deed, unit.square)

    def ending(self) -> Tip:
        listed = self._listed("End the turn")
        deed = self._by_device(self._direct(steering.END_KEY) or listed, "Click End turn.", listed)
        return Tip(Topic.ENDING, "Points do not carry over. Have you used each tank?", deed)

    def aiming(self, sight: Sight) -> Tip | None:
        if isinstance(sight, GunSight):
            topic, trigger = Topic.GUNS, "Fire"
            why = self._by_device("<left><right> choose the target.", "It has a target.")
        elif isinstance(sight, ArcSight):
            topic, trigger = (Topic.CHARGES, "Throw") if sight.is_throw else (Topic.SHELLS, "Fire")
            keys = "Aim at an enemy: <left><right> angle, <up><down> force."
            why = self._by_device(keys, "Drag to aim at an enemy.")
            if not sight.is_throw:
                why += " The dots are the start of its path."
        else:
            return None
        if refusal := sight.price.refusal:
            deed = self._by_device("Press <back>.", "Click Cancel.", "Hold <fire>.")
            return Tip(topic, f"{literal(refusal)}.", deed)
        return Tip(topic, why, self._by_device("Press <fire>.", f"Click {trigger}."))

    def _given(
        self, topic: Topic, why: str, commands: Iterable[Command], key: str = ""
    ) -> Iterator[Tip]:
        for command in commands:
            if not command.refusal:
                listed = self._listed(command.label.rstrip("0123456789(%) "))
                yield Tip(topic, why, self._by_device(self._direct(key) or listed, listed, listed))

    def _attacks(
        self, topic: Topic, why: str, commands: Iterable[Command], likeliest: Command
    ) -> Iterator[Tip]:
        for command in commands:
            for tip in self._given(topic, why, [command]):
                key = "Press <pick>." if self._host.key_for(Control.PICK) else tip.deed
                quick = self._by_device(key, "Click Attack.", tip.deed)
                yield tip._replace(deed=quick) if command.label == likeliest.label else tip

    def _driven(
        self, topic: Topic, why: str, dangers: Dangers, squares: Iterable[int | None]
    ) -> Iterator[Tip]:
        for square in squares:
            if square is not None and not dangers.on_the_way(square):
                press = "Press <right>." if square > dangers.unit.square else "Press <left>."
                yield Tip(topic, why, self._by_device(press, "Click the marked square."), square)
                return

    def _arrivals(self, dangers: Dangers) -> Iterator[Unit]:
        """The tank after each drive that it could make, the shortest first."""
        unit = dangers.unit
        for square, (cost, facing, _) in sorted(
            dangers.routes.items(), key=lambda one: one[1].cost
        ):
            if cost:
                yield unit._replace(square=square, facing=facing, points=unit.points - cost)

    def _firing_places(self, dangers: Dangers) -> Iterator[int]:
        trial = self._battle.copy()
        for unit in map(trial.put, self._arrivals(dangers)):
            guns = shooting.ready_guns(trial, unit)
            if any(not shot.refusal for n in guns for shot in shots_by(trial, unit, n).values()):
                yield unit.square

    def _throwing_places(self, dangers: Dangers, commands: Commands) -> list[int]:
        """Those that are nearer to the enemy but not too near, and the best first."""
        throws, unit = commands.throws(), dangers.unit
        if not throws or throws[0].reaches:
            return []
        quarry = self._stage.quarry(unit)
        gaps = {square: abs(square - quarry) for square in dangers.routes}
        nearer = (each for each, gap in gaps.items() if THROWING_RANGE <= gap < gaps[unit.square])
        return sorted(nearer, key=gaps.__getitem__)

    def _crates(self, dangers: Dangers) -> Iterator[int]:
        trial, crates = self._battle.copy(), self._battle.heaps
        for unit in map(trial.put, self._arrivals(dangers)):
            is_crate = unit.square in crates and crates[unit.square].is_crate
            if is_crate and trial.allows(order(unit, actions.TAKE)):
                yield unit.square

    def _direct(self, key: str) -> str:
        """Empty if that key has been bound to something else."""
        is_free = key and self._host.settings.all_keys.get(key, Control.NOTHING) is Control.NOTHING
        return f"Press {{{key.upper()}}}." if is_free else ""

    def _listed(self, label: str) -> str:
        line = f'then "{literal(label)}".'
        return self._by_device(f"Press <fire>, {line}", f"Click Orders, {line}")

    def _by_device(self, keys: str, mouse: str, stick: str = "") -> str:
        host = self._host
        if host.mouse.is_finger:
            return mouse.replace("Click", "Tap", 1)
        return mouse if host.mouse.in_use else stick if stick and host.last_port else keys
