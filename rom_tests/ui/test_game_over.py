"""The evening's table and the highlights, which every mode's game over offers."""

import json
import shutil
import time
from dataclasses import replace
from itertools import count
from pathlib import Path

from campaign_desk import DUEL, Player
from online_desks import OnlineDesk
from phone import Phone
from ui_desk import Desk, duel

from atari_port.content import built_in
from atari_port.core import Action, Command, Level, Options, Setup
from atari_port.core import Player as Gunner
from atari_port.files.storage import data_folder, pictures_folder
from atari_port.kit.rules.contenders import Skill
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.classic.screens.battle import BattleStage
from atari_port.modes.classic.screens.game_over import GameOverStage
from atari_port.net.messages import Start
from atari_port.replay import replay_of
from atari_port.replay.film import Film
from atari_port.replay.saves import Save
from atari_port.session import Session
from atari_port.ui.dialogs.highlights import HighlightsShow
from atari_port.ui.online.waiting import standings
from atari_port.video import Row
from atari_port.video.panels import Subtitle
from rom_tests.support.campaign import led_by
from rom_tests.support.online_wires import Network

TABLE = "Evening's table"
DUELLISTS = replace(
    DUEL,
    players=tuple(map(lambda one, name: replace(one, name=name), DUEL.players, ["Ann", "Bob"])),
)


def offers(desk):
    if desk.box:
        return [button.label for row in desk.box.buttons for button in row]
    return [*desk.page.choices, *desk.page.asides]


def take(desk, label):
    desk.wait(30)
    desk.click(
        next(one.target for row in desk.box.buttons for one in row if one.label == label)
        if desk.box
        else Row(offers(desk).index(label))
    )


def table(desk):
    take(desk, TABLE)
    rows = [" ".join(line.strip("{}").split()) for line in desk.box.lines[1:-1]]
    desk.tap("escape")
    return rows


def give_up(desk):
    """The first side does."""
    desk.ready()
    for key in "ee" * desk.game.side + "oy":
        desk.hands_off()
        desk.play(key)
    desk.until(lambda: desk.box)
    return desk


def destroy_the_rival(desk):
    desk.ready()
    desk.point_at(6)
    desk.point_at(6)
    desk.until(lambda: desk.box)
    return desk


def finish_classic(desk):
    """The people fire where they stand, until it is over."""
    session = desk.app.flow.live.session
    while not session.game.over:
        session.run()
        if session.game.deciders:
            session.give(
                next(filter(session.game.allows, map(Command, (Action.FIRE, Action.LEAVE))))
            )
    desk.until(lambda: desk.stage is GameOverStage)
    desk.wait(30)
    return desk


def ann_against_a_cyborg(rounds=1):
    players = (Gunner(Level.HUMAN, name="Ann"), Gunner(Level.CYBORG, name="Hal"))
    return Setup(1, Options(rounds=rounds), players)


def caption(desk):
    return next(each.text for each in desk.app.overlays() if isinstance(each, Subtitle))


def test_the_table_runs_across_modes_and_restarts_until_the_evening_is_over(monkeypatch):
    assert table(finish_classic(Desk(ann_against_a_cyborg()))) == ["1 Hal 1 1 2", "2 Ann 1 0 0"]
    desk = give_up(Player(DUELLISTS))
    assert table(desk) == ["1 Hal 1 1 2", "1 Bob 1 1 2", "3 Ann 2 0 0"]
    take(desk, "Rematch")
    assert table(give_up(desk))[0] == "1 Bob 2 2 4"
    tomorrow = time.time() + 9 * 3600
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert table(give_up(Player(DUELLISTS))) == ["1 Bob 1 1 2", "2 Ann 1 0 0"]


def test_a_stick_starts_the_table_afresh():
    desk = give_up(Player(DUELLISTS))
    desk.wait(30)
    desk.tap("down", "right", "space")
    desk.wait(30)
    desk.tap("right", "space", "down", "space")
    assert "No game has been finished yet." in desk.box.lines
    assert table(give_up(Player(DUELLISTS)))[0] == "1 Bob 1 1 2"


def test_a_table_that_version_1_stored_runs_on(monkeypatch, home):
    sample = Path(__file__).parents[1] / "formats" / "evening-1.json"
    shutil.copy(sample, home / "evening.json")
    monkeypatch.setattr(time, "time", lambda: json.loads(sample.read_text())["last_game"] + 60)
    assert table(give_up(Player(DUELLISTS))) == ["1 Bob 2 2 4", "2 Hal 1 1 2", "3 Ann 3 0 0"]


def test_a_game_counts_once_though_two_windows_finish_it_and_it_is_opened_again():
    first = Player(DUELLISTS)
    first.play("e", "e")
    saved_as, second = first.app.flow.live.saved_as, Player()
    second.app.flow.resume(saved_as)
    assert table(give_up(first)) == ["1 Bob 1 1 2", "2 Ann 1 0 0"]
    assert TABLE not in offers(give_up(second))
    (data_folder() / "evening.json").unlink()
    third = Player()
    third.app.flow.resume(saved_as)
    third.until(lambda: third.box)
    assert TABLE not in offers(third)


def test_a_take_over_does_not_count_even_when_it_is_continued_later():
    session = Session(CAMPAIGN, DUELLISTS, built_in())
    session.give(*map(CAMPAIGN.read_command, ["end0", "end1"]))
    desk = Player()
    desk.app.flow.watch(Film(replay_of(session), built_in()))
    desk.tap("escape")
    desk.choose("Take over")
    desk.ready()
    desk.play("e", "e")
    desk.app.flow.save()
    later = Player()
    later.app.flow.resume(desk.app.flow.live.saved_as)
    assert TABLE not in offers(give_up(later))


def test_neither_a_trial_nor_a_game_of_computers_counts():
    trial = Player()
    trial.app.flow.way_back = lambda: None
    trial.app.flow.play(Save(Session(CAMPAIGN.in_edition(1), DUELLISTS, built_in())))
    assert offers(destroy_the_rival(trial)) == ["Back to the editor", "Highlights"]
    demo = Player(led_by(DUEL, Skill.CYBORG, Skill.CYBORG))
    assert offers(demo) == ["Go on", "Highlights"]


def test_the_table_lasts_while_its_file_cannot_be_written_and_tells_equal_names_apart():
    data_folder().mkdir(parents=True, exist_ok=True)
    (data_folder() / "evening.json").write_text('{"version": 2}')
    desk = give_up(
        Player(replace(DUEL, players=tuple(replace(p, name="Al") for p in DUEL.players)))
    )
    take(desk, "Rematch")
    assert table(give_up(desk)) == ["1 Al 2 2 2 4", "2 Al 2 0 0"]
    assert (data_folder() / "evening.json").read_text() == '{"version": 2}'


def test_the_highlights_are_found_in_slices_and_play_with_captions_back_to_game_over():
    desk = finish_classic(Desk(ann_against_a_cyborg(rounds=10)))
    film, ticks = Film(replay_of(desk.app.flow.live.session), built_in()), count()
    desk.host.platform.clock = lambda: next(ticks) * 0.001
    desk.tap("down", "space")
    assert desk.box.lines[0].startswith("Finding the best shots")
    desk.until(lambda: isinstance(desk.host.front, HighlightsShow))
    for shot in film.highlights[:-1]:
        assert caption(desk) == film.caption_of(shot)
        desk.tap("right")
    frames = desk.until(lambda: not desk.host.dialogs)
    assert frames > len(film.frames_of(film.highlights[-1]))
    assert desk.stage is GameOverStage


def test_fingers_save_the_highlights_as_a_clip_and_skip_them():
    desk = destroy_the_rival(Player(DUEL))
    desk.wait(30)
    phone = Phone(desk)
    phone.tap("Highlights")
    assert "destroys" in caption(desk)
    phone.tap("Save as a clip", "Done")
    assert len(list(pictures_folder().glob("highlights-*.gif"))) == 1
    assert desk.box.title.startswith("Victory")


def test_a_game_with_no_highlights_says_so():
    desk = Desk(duel())
    desk.app.flow.live.overrule(Command(Action.END_GAME))
    desk.until(lambda: desk.stage is GameOverStage)
    take(desk, "Highlights")
    assert (desk.host.dialogs, desk.host.notice) == ([], "This game has no highlights")


def test_a_room_has_its_own_table_and_its_next_game_ends_the_highlights(tmp_path):
    players = [{"level": "cyborg", "name": name} for name in ("Hal", "Sal")]
    network = Network(tmp_path)
    owner = network.host({"seed": 1, "options": {"rounds": 1}, "players": players}, at_once=False)
    fan = OnlineDesk(network, "Fan", sits=False)
    owner.request(Start())
    fan.until(lambda: fan.client.roster.evening)
    assert fan.stage is BattleStage
    assert "EVENING" not in "".join(standings(fan.client, fan.game))
    with fan.holding("f4"):
        fan.until(lambda: fan.stage is GameOverStage)
    assert offers(fan) == ["To the lobby", "Leave the room", "Highlights", TABLE]
    assert [row[-5:] for row in table(fan)] == ["1 1 2", "1 0 0"]
    assert not (data_folder() / "evening.json").exists()
    take(fan, "Highlights")
    assert caption(fan) == "Hal does 94 damage"
    owner.request(Start())
    fan.wait(5)
    assert (fan.stage, fan.host.dialogs) == (BattleStage, [])


def test_somebody_who_types_no_name_has_one_row_in_every_mode():
    def classic(name):
        players = (Gunner(Level.HUMAN, name=name), Gunner(Level.CYBORG, name="Hal"))
        return finish_classic(Desk(Setup(1, Options(rounds=1), players)))

    classic("")
    assert table(classic("You")) == ["1 Hal 2 2 4", "2 Player 1 2 0 0"]
    assert table(classic("Ann")) == ["1 Hal 3 3 6", "2 Ann 3 0 0"]
    assert table(give_up(Player(DUEL)))[1:] == ["2 Player 2 1 1 2", "3 Ann 4 0 0"]
    changed_ends = replace(DUEL, players=DUEL.players[::-1])
    assert table(give_up(Player(changed_ends)))[1:] == ["2 Player 2 2 1 2", "2 Ann 5 1 2"]
