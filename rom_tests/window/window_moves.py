"""Stretches of play. `hands` is the game's own keyboard, or a Stick."""

import json

WHITE_FLAG = 32


def write_match(folder, seed=1, rival="human", inventory=None, **options):
    players = [{"level": "human", "inventory": inventory or {}}, {"level": rival}]
    path = folder / "match.json"
    path.write_text(json.dumps({"seed": seed, "options": options, "players": players}))
    return path


def wait_for_human(game):
    return game.wait(lambda state: state["stage"] != "Battle" or not state["busy"], listening=True)


def leave_shops(game, hands):
    while (stage := wait_for_human(game)["stage"]) in ("HandOver", "Shop"):
        (leave_list if stage == "Shop" else take_over)(game, hands)
    game.wait(phase="AIM")


def take_over(game, hands):
    game.wait(stage="HandOver", listening=True)
    hands.tap("Return")
    game.wait(stage="Shop")


def leave_list(game, hands):
    before = game.state
    hands.tap("Return")
    game.wait(lambda state: (state["phase"], state["mover"]) != (before["phase"], before["mover"]))


def choose_three_rounds(home):
    settings = {"aids_offered": True, "options": {"rounds": 3}}
    (home / "settings.json").write_text(json.dumps(settings))


def surrender_every_round(game, hands):
    """Of two humans, whoever moves first fires the White Flag. That scores nobody a point."""
    for round_number in (1, 2, 3):
        game.wait(stage="HandOver", round=round_number)
        for seat in (0, 1):
            take_over(game, hands)
            leave_list(game, hands)
            game.wait(stage="Shop", phase="EQUIP", mover=seat)
            if game.state["defence"] != WHITE_FLAG:
                hands.tap("Right", "Down")
                game.wait(dialog="Raise the White Flag?")
            leave_list(game, hands)
        game.wait(stage="Battle", phase="AIM", busy=False, defence=WHITE_FLAG)
        hands.tap("Return")
        game.wait(phase="RESULTS", busy=False)
        hands.tap("Return")
    game.wait(stage="GameOver", round=3, points=[0, 0])
