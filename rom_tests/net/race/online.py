from atari_port.session.online import Choice, Countdown, Online
from race.mode import Order


class RaceOnline(Online):
    player_options = {"colour": Choice(("red", "blue"), "red")}  # noqa: RUF012
    brought = ("car",)

    def belongings(self):
        return {"old": {"car": [1]}, "new": {"car": [2]}}

    def giver(self, game, order):
        return order.seat if order.verb in "sd" else None

    def predicts(self, game, order):
        return order.verb == "s"

    def countdown(self, game):
        done = len(game.done & set(game.people))
        return Countdown({1: 150, 2: 10}[done], Order("n")) if done else None

    def admit(self, game, player):
        return Order("j") if game.heat else None
