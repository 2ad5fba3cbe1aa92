"""Files that are dropped in and handed out."""

import json
from pathlib import Path

import pytest
from ui_desk import Desk, duel

from atari_port import content
from atari_port.errors import ScorchError
from atari_port.modes.campaign.screens.ledger import Ledger, LedgerTab
from atari_port.modes.campaign.screens.ledger_page import Line, Sheet
from atari_port.modes.campaign.storage.store import SquadStore
from atari_port.modes.classic.screens.battle import BattleStage
from atari_port.plans.catalogues import MAPS
from atari_port.replay import shelf
from atari_port.ui.files import intake
from atari_port.ui.settings.file import SettingsFile
from atari_port.ui.stages.replay import ReplayStage
from atari_port.ui.stages.title import TitleStage
from rom_tests.support.desk_platform import DeskPlatform

FORMATS = Path(__file__).parents[1] / "formats"


def sample(name, **changes):
    data = (FORMATS / name).read_bytes()
    return json.dumps(json.loads(data) | changes).encode() if changes else data


def said(desk):
    return " ".join(desk.box.lines) if desk.box else desk.host.notice


def stored(home):
    return {path: path.read_bytes() for path in home.rglob("*.*") if path.suffix != ".lock"}


@pytest.mark.parametrize(
    ("name", "heading", "news"),
    [
        ("replay-2-horde.scorch", "Replays", "replay thing"),
        ("squad-1.json", "Squads", "squad"),
        ("map-1.json", "Maps", "map"),
        ("arsenal-1.json", "Arsenals", "arsenal"),
        ("mission-1.json", "Missions", "mission thing"),
        ("match-1.json", "Match files", "match file thing"),
        ("match-1-sums.json", "Match files", "match file thing"),
        ("settings-1.json", "Settings", "settings file"),
        ("draft-1.json", "Unsaved drafts", "draft"),
        ("sums-1.json", "Scores and progress", "record of progress in Sums."),
        ("sums-pupil-1.json", "Players of Sums", "Sums record of Amy"),
        ("horde-1.json", "Scores and progress", "record of progress in Horde."),
        ("siege-war-1.json", "Scores and progress", "record of progress in Siege (war)."),
    ],
)
def test_a_file_is_known_by_its_content_kept_once_and_handed_out_again(home, name, heading, news):
    desk = Desk()
    desk.app.take_file("../../thing.txt", sample(name))
    assert said(desk).startswith(f"Took in the {news}")
    desk.app.flow.show_title()
    desk.choose("Files")
    desk.choose(heading)
    desk.tap("return")
    if heading == "Match files":
        desk.choose("Save a copy")
    [(given, data)] = desk.host.platform.handed.items()
    assert desk.host.notice == f"Saved {given} in the tray"
    for again in (data, sample(name)):
        desk.app.flow.show_title()
        before = stored(home)
        desk.app.take_file("other.json", again)
        assert "is here already" in said(desk)
        assert stored(home) == before


def test_a_replay_or_a_match_opens_at_the_title_but_not_in_a_game():
    desk = Desk()
    desk.app.take_file("a.scorch", sample("replay-1.scorch"))
    assert desk.stage is ReplayStage
    desk.app.take_file("b.json", sample("match-1.json"))
    assert desk.game.names[0] == "Amy"
    desk = Desk(duel()).skip_shops()
    desk.app.take_file("c.scorch", sample("replay-2.scorch"))
    assert (desk.stage, desk.box, desk.host.notice) == (BattleStage, None, "Took in the replay c.")


def test_a_match_finds_the_files_that_it_names_once_they_are_taken_in():
    desk = Desk()
    desk.app.take_file("m.json", sample("match-1-variant.json"))
    assert "map-1.json: cannot be read" in said(desk)
    assert "Take that file in first" in said(desk)
    for name in ("map-1.json", "arsenal-1.json", "match-1-variant.json"):
        desk.app.take_file(name, sample(name))
    assert said(desk).endswith("Took in the match file match-1-variant.")


def test_the_replay_list_hands_out_a_games_file():
    desk = Desk()
    desk.app.take_file("a.scorch", sample("replay-1.scorch"))
    desk.app.flow.show_title()
    desk.choose("Replays")
    desk.tap("return")
    desk.choose("Save a copy")
    assert desk.host.platform.handed == {"a.scorch": sample("replay-1.scorch")}


def test_a_name_that_is_taken_stays_with_what_had_it(home):
    desk = Desk()
    for name in ("map-1.json", "squad-1.json", "replay-1.scorch"):
        desk.app.take_file(f"z{name}", sample(name))
    before, [ours] = stored(home), SquadStore(pytest.fail).squads()
    first = MAPS.listed(pytest.fail)[0]
    desk.app.take_file("a.json", sample("map-1.json", pieces=[]))
    desk.app.take_file("zsquad-1.json", sample("squad-1.json", money=1))
    desk.app.take_file("zreplay-1.scorch", sample("replay-2.scorch"))
    assert before.items() < stored(home).items()
    labels = {found.label: found.plan for found in MAPS.listed(pytest.fail)}
    assert (labels[first.label], labels[f"{first.label} 2"].pieces) == (first.plan, ())
    squads = SquadStore(pytest.fail).squads()
    assert [(each.name[-2:], each.money) for each in squads[1:]] == [(" 2", 1)]
    assert (squads[0], len(shelf.summaries())) == (ours, 2)
    assert f"Another map is called {first.label}" in said(desk)


def test_progress_that_would_outgrow_its_file_is_refused(home):
    desk = Desk()
    for letter in "ab":
        before = stored(home)
        names = [f"{letter}{number}" for number in range(150)]
        desk.app.take_file("h.json", sample("horde-1.json", achievements=names))
    assert "h.json: achievements" in said(desk)
    assert stored(home) == before


def test_settings_take_effect_and_the_earlier_ones_can_be_had_back(home):
    desk = Desk()
    desk.settings.volume = 2
    desk.app.take_file("s.json", b'{"volume": 9, "players": [{"level": "cyborg"}]}')
    assert (desk.settings.volume, SettingsFile().settings.volume) == (9, 9)
    desk.app.take_file("s.json", (home / "settings/earlier-settings.json").read_bytes())
    assert desk.settings.volume == 2


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n", "is of no known kind. Scorch takes replays"),
        (b'{"name": "a package"}', "is of no known kind"),
        (b'{"name": "Hill", "heights": [1', "is cut off"),
        (sample("ticket-1.json"), "is of no known kind"),
        (sample("map-1.json", version=3), "is from a newer Scorch"),
        (sample("squad-1.json", money=-1), "money: must be a whole number"),
        (sample("mission-1.json", waves=[]), "waves"),
        (sample("match-1.json", players=[]), "players"),
        (sample("settings-1.json", version=99), "is from a newer Scorch"),
        (sample("replay-1.scorch").replace(b"46387c26", b"46387c27"), "is damaged"),
        (b"\xff\xff\x00", "is an Atari program that is cut short"),
        (b"PK\x03\x04", "is a zip that is cut short"),
        (b"{" * 30_001, "is larger than the limit of 30,000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused_and_leaves_nothing(home, monkeypatch, data, problem):
    monkeypatch.setattr(intake, "MAX_BYTES", 30_000)
    desk = Desk()
    desk.app.take_file("odd.json", data)
    assert said(desk).startswith("odd.json: ")
    assert problem in said(desk)
    assert (desk.stage, stored(home)) == (TitleStage, {})


def test_the_original_is_used_at_once_but_not_in_the_middle_of_a_game(stand_in):
    desk = Desk(duel()).skip_shops()
    desk.app.take_file("anything", stand_in.read_bytes())
    assert (desk.host.content.name, content.choose(None).name) == ("built-in", "original")
    assert "from the next game on" in desk.host.notice
    desk.app.flow.show_title()
    assert desk.host.content.name == "original"
    for line in ("Files", "Use the built-in", "Yes"):
        desk.choose(line)
    assert (desk.host.content.name, content.choose(None).name) == ("built-in", "built-in")
    desk.app.take_file("scorch.xex", stand_in.read_bytes())
    assert desk.host.content.name == "original"


class Page(DeskPlatform):
    can_quit = has_folders = False
    has_file_chooser = True
    film_formats = (".gif",)
    was_asked = False

    def __init__(self):
        super().__init__()
        self.start_server = None

    def ask_for_files(self):
        self.was_asked = True


def test_a_page_offers_only_what_it_can_do():
    desk = Desk(platform=Page())
    for group, entry in (("Play online", "Host"), ("More", "Quit")):
        desktop = Desk()
        desk.choose(group)
        desktop.choose(group)
        assert set(desktop.page.menu) - set(desk.page.menu) == {entry}
    desk.choose("Back")
    desk.tap("escape")
    assert "Quit" not in desk.box.lines
    desk.tap("escape")
    desk.choose("Files")
    desk.choose("Take a file in")
    assert desk.host.platform.was_asked
    desk.app.take_file("a.scorch", sample("replay-1.scorch"))
    desk.app.flow.show_title()
    desk.choose("Replays")
    desk.tap("return")
    desk.choose("Export")
    assert desk.box.lines == ("Highlights as GIF", "Whole game as GIF", "Back")


def test_a_page_hands_out_a_mission_for_editing_and_takes_it_back(home):
    desk = Desk(platform=Page())
    desk.choose("Horde")
    desk.tap("up", "up", "return")
    desk.choose("Your own")
    desk.choose("Copy")
    assert not (home / "missions").exists()
    desk.app.take_file(*desk.host.platform.handed.popitem())
    assert desk.host.notice == "Took in the mission my-foothills."


def test_a_page_speaks_of_no_path_and_no_command(home, stand_in):
    played = Desk(duel(), content=content.read_original(stand_in)).skip_shops()
    played.app.flow.save()
    path = shelf.path_of(played.app.flow.live.saved_as)
    path.write_text(path.read_text().replace(content.built_in().identity, "another"))
    warning = Desk(platform=Page()).host.warning
    assert warning.endswith("drop scorch.xex on the window")
    assert f"now. {played.app.flow.live.saved_as}.scorch: " in warning
    assert str(home) in Desk().host.warning


def test_a_page_has_no_path_in_the_campaigns_menus(home):
    def refuse():
        raise ScorchError(f"{home / 'squads' / 'mine.json'}: is too large")

    desk = Desk(platform=Page())
    tab = LedgerTab("", lambda: Sheet("Shop", [Line("Buy", refuse)]))
    desk.host.open(Ledger(desk.host, [tab], desk.host.close))
    desk.tap("return")
    assert desk.host.front.thumbs().note == "mine.json: is too large"
