"""What the keys, a stick and the mouse do in a siege."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, Self

from atari_port.kit.screens.aim_keys import AimKeys
from atari_port.kit.screens.main import FieldScreens
from atari_port.kit.screens.order_lists import OrderLists
from atari_port.kit.screens.stage import FieldStage
from atari_port.modes.siege.pictures.dashboard import Part
from atari_port.modes.siege.pictures.page import SiegePage
from atari_port.modes.siege.pictures.wording import WORDS
from atari_port.modes.siege.rules import game as orders
from atari_port.modes.siege.rules.army import Ware
from atari_port.modes.siege.rules.figures import SHELLS, SPELLS, TROOPS
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.modes.siege.rules.hero import has_volley, within_reach
from atari_port.modes.siege.rules.setup import ENTRIES
from atari_port.ui.host import Entry, Guide, Topic
from atari_port.ui.input.aim_drag import Aim, AimDrag, Gun
from atari_port.ui.input.controls import DIRECTIONS, STEPS_RIGHT, Control
from atari_port.ui.input.mouse import Gesture, Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.thumbs import AIMING, AIMING_ADVICE, Thumb, Thumbs, across
from atari_port.ui.widgets.form_page import Dial
from atari_port.video import Button, Overlay, Point
from atari_port.video.dashboard import ROWS

_SPELL_KEYS = ("r", "h", "f")  # in the order of the spells
_TRIGGERS = (Control.FIRE, Control.PICK)
_ANGLES = range(181)
_TROOP_LABELS = ("Barb", "Arch", "Bln", "Giant", "Sap")
_TOUCH_ADVICE = (
    "Hold Walk and Attack, or tap where your hero is to go. Choose a kind of troop, and "
    "Send one in at a flag. The Gun stops time."
)
_RULES = Topic(
    "Siege",
    "Bring down every building but the walls. The bracket in the soil under a defence shows where "
    "it can hit. Cannons hit hard, but only walkers. Towers hit balloons too. Troops wait at a "
    "crowded entry, and can be sent to another once all the others are in.",
)


class SiegeStage(FieldStage[SiegeGame]):
    def __init__(self, screens: FieldScreens[Any, SiegeGame], live: LiveGame[SiegeGame]) -> None:
        super().__init__(screens, live)
        self._troops, self._spells = self._brought(TROOPS), self._brought(SPELLS)
        self._has_gun = bool(self._brought(SHELLS))
        self._troop = next(iter(self._troops), 0)
        self._goal: int | None = None  # where the mouse has sent the hero
        self._is_striking = False  # by a press here, and not by one that is left over from a menu
        self._wants_volley = False  # as soon as the queen has rested
        self._drag = AimDrag(self.host.mouse)
        self._keys = AimKeys(self.host, _ANGLES)

    def claims(self, press: Press) -> bool:
        is_free = press.control in (Control.NOTHING, Control.LAST_SHOT)
        is_spell = press.name in _SPELL_KEYS and is_free and not press.from_pad
        return press.digit is not None or is_spell

    def press(self, press: Press) -> None:
        is_new = press.stroke is Stroke.DOWN
        if self.game.gun.is_manned and is_new and self._work_the_gun(press.control):
            return
        if press.digit is not None:
            if press.typed:
                self._send(press.digit - 1)
        elif is_new and self.claims(press):
            self.order(orders.CAST, _SPELL_KEYS.index(press.name))
        elif not (is_new and self._command(press.control)):
            super().press(press)

    def act(self) -> None:
        presses, game = self.host.presses, self.game
        direction = presses.direction(())
        if game.gun.is_manned:
            self._aim(self._keys.hold(direction, self._gun))
            return
        heading = STEPS_RIGHT.get(direction or Control.NOTHING, 0)
        self._is_striking &= any(map(presses.is_held, _TRIGGERS))
        strikes = self._is_striking
        if self._goal is not None:
            heading, strikes = self._heading_to(self._goal), bool(within_reach(game.battle))
        self.order(orders.GO, heading)
        if self._wants_volley:
            self._ask_for_volley()
        if strikes:
            self.order(orders.STRIKE)

    def point(self, mouse: Pointing) -> Control | None:
        target = mouse.target
        if mouse.clicked and isinstance(target, Part):
            self._use(target)
        elif self.game.gun.is_manned:
            self._aim(self._drag.point(mouse, self._gun))
        elif (
            mouse.gesture in (Gesture.CLICK, Gesture.DRAG)
            and target is None
            and mouse.on_playfield.y >= ROWS
        ):
            self._goal = mouse.on_playfield.x
        return Control.BACK if mouse.gesture is Gesture.RIGHT_CLICK else None

    def page(self) -> SiegePage:
        return SiegePage(self.live.playback.screen, self._troop if self.game.people else None)

    def overlays(self) -> Sequence[Overlay]:
        is_aiming = self.game.gun.is_manned and self.host.mouse.in_use and self.seat is not None
        return (self._drag.line(self._gun),) if is_aiming else ()

    def buttons(self) -> Sequence[Button]:
        if self.game.gun.is_manned:
            labels = {"Fire": Control.PICK, "Shell": Control.NEXT, "Back": Control.BACK}
            return [Button(*each) for each in labels.items()]
        return [Button("High volley", Control.UP)] if self._has_volley else []

    def thumbs(self) -> Thumbs:
        game = self.game
        if not game.people:
            return Thumbs().waiting()
        if game.gun.is_manned:
            shell = game.gun.shell
            return Thumbs(
                Thumb("Fire", Control.PICK),
                AIMING,
                [[Thumb("Shell", Control.NEXT)], [Thumb("Leave the gun", Control.INVENTORY)]],
                note=f"{SHELLS[shell].value.capitalize()}: {game.shells[shell]} left",
                figures=(self._drag.wanted or self._gun.aim).figures,
                advice=AIMING_ADVICE,
            )
        keys = (
            [
                Thumb(f"{_TROOP_LABELS[n]}\t{game.reserves[n]}", Part("troop", n), n == self._troop)
                for n in self._troops
            ],
            [Thumb(f"Send\tat {n + 1}", Part("entry", n)) for n in range(ENTRIES)],
            [
                *(
                    Thumb(f"{SPELLS[n].capitalize()}\t{game.spells[n]}", Part("spell", n))
                    for n in self._spells
                ),
                *[Thumb(f"Gun\t{sum(game.shells)}", Control.INVENTORY)] * self._has_gun,
            ],
        )
        arrows = across("Walk") | ({Control.UP: "Volley"} if self._has_volley else {})
        note, rows = WORDS[TROOPS[self._troop]].line, [row for row in keys if row]
        return Thumbs(Thumb("Attack", Control.PICK), arrows, rows, note=note, advice=_TOUCH_ADVICE)

    def topic(self) -> Topic:
        return _RULES

    def guide(self) -> Guide:
        if self.game.gun.is_manned:
            return (
                ((Control.LEFT, Control.RIGHT), "angle"),
                ((Control.UP, Control.DOWN), "force"),
                ((Control.NEXT,), "next shell"),
                ((Control.PICK, Control.FIRE), "fire (at force 0: leave)"),
                ((Control.BACK,), "leave the gun"),
            )
        return (
            ((Control.LEFT, Control.RIGHT), "walk"),
            ((Control.PICK, Control.FIRE), "attack"),
            *([((Control.UP,), "high volley")] if self._has_volley else []),
            ((Control.NEXT,), "next kind of troop"),
            *(() if self.host.last_port else self._fixed_keys()),
            ((Control.INVENTORY,), "the siege gun"),
            ((Control.DOWN,), "all orders, as a list"),
        )

    def _fixed_keys(self) -> Guide:
        keys = " ".join(f"{{{_SPELL_KEYS[n].upper()}}}" for n in self._spells)
        names = ", ".join(SPELLS[n] for n in self._spells)
        spells = f"{keys}{' ' * (14 - 2 * len(self._spells))}{names}"
        return [
            ((), line) for line in ("{1} {2} {3}        send one in there", spells) if line.strip()
        ]

    def _brought(self, names: Sequence[str]) -> list[int]:
        return [n for n, name in enumerate(names) if self.game.army.get(Ware(name))]

    @property
    def _has_volley(self) -> bool:
        return has_volley(self.game.battle)

    @property
    def _gun(self) -> Gun:
        angle, force, *_ = self.game.gun
        return Gun(Point(*self.game.muzzle), Aim(angle, force), orders.MAX_FORCE)

    def _command(self, control: Control) -> bool:
        """Return whether the control means something here."""
        if control in STEPS_RIGHT:
            self._goal = None
            self.order(orders.GO, STEPS_RIGHT[control])
        elif control in _TRIGGERS:
            self._is_striking = True
            if not self._wants_volley:
                self.order(orders.STRIKE)
        elif control is Control.UP:
            self._ask_for_volley()
        elif control in (Control.NEXT, Control.PREVIOUS):
            self._next_troop(1 if control is Control.NEXT else -1)
        elif control is Control.INVENTORY:
            self.order(orders.MAN)
        elif control is Control.DOWN and self.seat is not None:
            self._open_orders()
        else:
            return False
        return True

    def _ask_for_volley(self) -> None:
        """A queen who attacks is always resting, so the wish has to wait for her."""
        can_shoot = self._has_volley and self.seat is not None
        self._wants_volley = can_shoot and not self.order(orders.VOLLEY)

    def _next_troop(self, step: int) -> None:
        if troops := self._troops:
            self._troop = troops[(troops.index(self._troop) + step) % len(troops)]

    def _work_the_gun(self, control: Control) -> bool:
        gun = self.game.gun
        if control in DIRECTIONS:
            self._aim(self._keys.press(control, self._gun))
        elif control in _TRIGGERS:
            self.order(orders.FIRE if gun.force else orders.LEAVE)
        elif control in (Control.BACK, Control.INVENTORY):
            self.order(orders.LEAVE)
        elif control is Control.NEXT:
            others = ((gun.shell + step) % len(SHELLS) for step in range(1, len(SHELLS)))
            any(self.order(orders.AIM, gun.angle, gun.force, shell) for shell in others)
        else:
            return False
        return True

    def _aim(self, aim: Aim | None) -> None:
        if aim and aim != self._gun.aim:
            self.order(orders.AIM, *aim, self.game.gun.shell)

    def _heading_to(self, goal: int) -> int:
        """It stops for as long as there is something to attack."""
        battle = self.game.battle
        heading = (goal > battle.hero.x) - (goal < battle.hero.x)
        return 0 if heading == battle.hero.facing and within_reach(battle) else heading

    def _use(self, part: Part) -> None:
        if part.name == "entry":
            self._send(part.number)
        elif part.name == "troop":
            self._troop = part.number
        elif part.name == "spell":
            self.order(orders.CAST, part.number)
        elif part.name == "volley":
            self._ask_for_volley()
        else:
            self.order(orders.LEAVE if self.game.gun.is_manned else orders.MAN)

    def _send(self, entry: int) -> None:
        """When one kind runs out, the next is taken, and then those who wait at other entries."""
        if not any(self.game.reserves):
            self.order(orders.DIVERT, entry)
        else:
            self._pass_over_the_spent()
            self.order(orders.SEND, self._troop, entry)
            self._pass_over_the_spent()

    def _pass_over_the_spent(self) -> None:
        if not self.game.reserves[self._troop]:
            self._troop = next((n for n in self._troops if self.game.reserves[n]), self._troop)

    def _open_orders(self) -> None:
        lists = OrderLists(self)
        lists.open_main("Orders", partial(self._order_lines, lists))

    def _order_lines(self, lists: OrderLists[Self]) -> Iterator[Entry | Dial]:
        game = self.game
        if troops := {n: f"{TROOPS[n].capitalize()}s: {game.reserves[n]}" for n in self._troops}:
            for entry in range(ENTRIES):
                yield Entry(f"Send one in at {entry + 1}", partial(self._send, entry))
            choose = partial(setattr, self, "_troop")
            yield Dial("Troop", troops, self._troop, choose, WORDS[TROOPS[self._troop]].line)
        for n in self._spells:
            label = f"Cast {SPELLS[n]}\t{game.spells[n]}"
            yield Entry(label, lists.giving(orders.CAST, n), WORDS[SPELLS[n]].line)
        for n in self._brought(SHELLS):
            label = f"Siege gun: {SHELLS[n]}\t{game.shells[n]}"
            yield Entry(label, partial(self._man_the_gun, n), WORDS[SHELLS[n]].line)

    def _man_the_gun(self, shell: int) -> None:
        if self.game.shells[shell] and self.order(orders.MAN):
            self.host.close()
            self.order(orders.AIM, self.game.gun.angle, self.game.gun.force, shell)
