"""The bot that `scorch tournament example cyborg` plays. Copy it to start your own."""

from functools import cache

from atari_port import ITEMS, Bot, Match, Shot

ITEM = {item.name: item for item in ITEMS}
WISH_LIST = {"Baby Nuke": 4, "Heavy Shield": 2, "Battery": 1}


class Sharpshooter(Bot):
    """Tries a fan of shots, then closes in on the best few."""

    def shop(self, match: Match) -> None:
        for name, wanted in WISH_LIST.items():
            price = match.items[ITEM[name].number].price
            while stock(match, name) < wanted and match.tanks[match.mover].money >= price:
                match.buy(name)

    def take_turn(self, match: Match) -> None:
        if match.tanks[match.mover].energy < 60 and stock(match, "Battery"):
            match.activate("Battery")
        me = match.tanks[match.mover]
        if not me.defence and stock(match, "Heavy Shield"):
            match.activate("Heavy Shield")
        weapon = "Baby Nuke" if stock(match, "Baby Nuke") else "Baby Missile"

        @cache
        def merit(aim: tuple[int, int]) -> tuple[int, int]:
            return judge(match, match.try_shot(*aim, weapon))

        def close_in(aim: tuple[int, int]) -> tuple[int, int]:
            for step in (128, 64, 32, 16, 8, 4):
                angle, force = aim
                forces = (force, max(force - step, 0), min(force + step, me.max_force))
                aim = max(((angle, nearby) for nearby in forces), key=merit)
            return aim

        forces = [me.max_force * share // 100 for share in (35, 55, 80)]
        fan = sorted(((a, f) for a in range(15, 166, 10) for f in forces), key=merit)
        match.fire(*max(map(close_in, fan[-5:]), key=merit), weapon)


def stock(match: Match, name: str) -> int:
    return match.tanks[match.mover].stock[name]


def judge(match: Match, shot: Shot) -> tuple[int, int]:
    """Harm done less harm taken, and among equals the nearer miss."""
    tanks = match.tanks
    sides = 2 if match.options["teams"] else len(tanks)
    foes = [seat for seat, tank in enumerate(tanks) if (seat - match.mover) % sides and tank.energy]
    harm = sum(lost if seat in foes else -2 * lost for seat, lost in enumerate(shot.damage))
    return harm, -min(abs(shot.impact[0] - tanks[seat].x) for seat in foes)
