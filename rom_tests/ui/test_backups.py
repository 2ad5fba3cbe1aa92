"""Backups, which move everything from one machine to another."""

import io
import zipfile
from pathlib import Path

import pytest
from campaign_desk import DUEL, Player
from ui_desk import Desk

from atari_port.belongings import backup
from atari_port.content import install_original
from atari_port.files.memory import Memory
from atari_port.modes.campaign.storage.store import SquadStore
from atari_port.modes.siege.rules.army import Camp
from atari_port.modes.siege.storage.progress import SiegeProgress
from atari_port.modes.siege.storage.war_record import Best, WarRecord, war_memory
from atari_port.net.client.tickets import Ticket, issue
from atari_port.replay import shelf
from atari_port.ui.settings.file import SettingsFile

FORMATS = Path(__file__).parents[1] / "formats"
SAMPLE = FORMATS / "backup-1.zip"


@pytest.fixture
def move_to(tmp_path, monkeypatch):
    def move_to(machine):
        monkeypatch.setenv("SCORCH_HOME", str(tmp_path / machine))
        return tmp_path / machine

    return move_to


def back_up():
    desk = Desk()
    desk.choose("Files")
    desk.choose("Back up")
    [data] = desk.host.platform.handed.values()
    return data


def restore(data):
    desk = Desk()
    desk.app.take_file("b.zip", data)
    return " ".join(desk.box.lines)


def contents(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in ({"scorch-backup.json": '{"version": 1}'} | files).items():
            archive.writestr(name, data)
    return packed.getvalue()


def squads():
    return [(each.name, each.money, bool(each.away)) for each in SquadStore(pytest.fail).squads()]


def begin_battle():
    for player in DUEL.players:
        SquadStore(pytest.fail).add(player.squad)
    desk = Player(DUEL)
    desk.play("left")
    desk.app.flow.save()
    return desk


def go_back():
    desk = Player()
    desk.choose("Campaign")
    desk.take("Ours", "Go back to its battle")
    desk.ready()
    return desk


def test_the_sample_is_restored_whole_and_only_once(scorch):
    assert scorch("restore", SAMPLE)[:2] == (0, "Restored 12 files.\n")
    assert scorch("restore", SAMPLE)[:2] == (0, "Restored 0 files; 12 here already.\n")
    assert [game.name for game in shelf.summaries()] == ["Zo\xeb's 1984"]
    assert scorch("backup", "b.zip")[0] == 0
    again, first = contents(Path("b.zip").read_bytes()), contents(SAMPLE.read_bytes())
    assert again.keys() == first.keys()
    for folder in ("replays", "maps", "arsenals", "missions", "matches"):
        assert all(again[name] == first[name] for name in first if name.startswith(folder))
    assert "exists already" in scorch("backup", "b.zip")[2]


def test_neither_the_original_nor_a_rooms_secret_is_in_it(stand_in):
    install_original(stand_in)
    issue(Ticket("127.0.0.1:1/abcdefghjknpqrst", "Ann")).release()
    assert contents(back_up()).keys() == {"scorch-backup.json", "settings/settings.json"}


def test_of_settings_and_scores_the_best_of_both_stay(move_to):
    def keep(scores, **settings):
        Memory("siege", SiegeProgress, pytest.fail).update(lambda _: SiegeProgress(scores))
        file = SettingsFile()
        vars(file.settings).update(settings)
        file.save()

    keep((5, 1, 0), volume=1, music=False)
    data = back_up()
    move_to("other")
    keep((2, 7, 0), volume=3)
    restore(data)
    assert Memory("siege", SiegeProgress, pytest.fail).read().scores == (5, 7, 0)
    assert (SettingsFile().settings.volume, SettingsFile().settings.music) == (3, False)


def test_of_two_wars_the_best_of_each_village_stays(move_to):
    war_memory(pytest.fail).update(lambda _: WarRecord((Best(2, 100, 90),) * 2, Camp(wagons=1)))
    data = back_up()
    move_to("other")
    war_memory(pytest.fail).update(lambda _: WarRecord((Best(3, 100, 40), Best(1, 130))))
    restore(data)
    merged = WarRecord((Best(3, 100, 40), Best(2, 130, 90)), Camp(wagons=1))
    assert war_memory(pytest.fail).read() == merged


def test_a_battle_moves_there_and_back_and_pays_once(move_to):
    move_to("first")
    game = begin_battle().app.flow.live.saved_as
    begun = back_up()
    (move_to("second") / "replays").mkdir(parents=True)
    shelf.path_of(game).write_bytes((FORMATS / "replay-1.scorch").read_bytes())
    restore(begun)
    assert shelf.path_of(game).read_bytes() == (FORMATS / "replay-1.scorch").read_bytes()
    desk = go_back()
    desk.play("right")
    desk.app.flow.save()
    further = back_up()
    move_to("first")
    restore(further)
    assert [each.id for each in shelf.summaries() if each.mode == "campaign"] == [game]
    go_back().play("right")
    paid = [("Ours", 5_000, False), ("Theirs", 0, False)]
    assert squads() == paid
    assert "Ours 2 is at home" in restore(begun)
    assert sorted(squads()) == sorted([*paid, ("Ours 2", 0, False), ("Theirs 2", 0, False)])
    assert not any(each.can_continue for each in shelf.summaries() if each.mode == "campaign")


def test_a_squad_whose_battle_does_not_come_with_it_is_at_home(move_to):
    begin_battle()
    files = contents(back_up())
    move_to("other")
    restore(zipped({name: data for name, data in files.items() if "replays" not in name}))
    assert squads() == [("Ours", 0, False), ("Theirs", 0, False)]


def test_odd_names_stay_inside_and_a_bad_file_keeps_no_other_out(move_to, tmp_path):
    home, plan = move_to("a/b/home"), (FORMATS / "map-1.json").read_bytes()
    odd = ("../x.json", "/x.json", "maps/../../x.json", "online/tickets/x.json", "scorch-1.57.xex")
    files = dict.fromkeys((*odd, "maps/nul.exe"), plan)
    said = restore(zipped(files | {"maps/big.json": b" " * 5_000_000, "replays/x.scorch": "no"}))
    assert said.count("Left out") == len(odd) + 2
    assert "big.json: is larger than the limit of 4,194,304" in said
    written = [path for path in tmp_path.rglob("*") if path.is_file() and path.suffix != ".lock"]
    assert written == [home / "maps/nul-file.json"]


def test_one_that_was_unpacked_and_packed_again_is_restored():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in contents(SAMPLE.read_bytes()).items():
            archive.writestr(f"copy/{name}", data)
            archive.writestr(f"__MACOSX/copy/{Path(name).with_name('._' + Path(name).name)}", "")
    assert restore(packed.getvalue()) == "Restored 12 files."


@pytest.mark.parametrize(
    ("limit", "data", "problem"),
    [
        ("", SAMPLE.read_bytes()[:-30], "is a backup that is cut short"),
        ("", zipped({"scorch-backup.json": '{"version": 2}'}), "is from a newer Scorch"),
        ("", b"text", "is not a Scorch backup"),
        ("MAX_FILES", SAMPLE.read_bytes(), "is past the limit of 10 files"),
        ("MAX_UNPACKED", SAMPLE.read_bytes(), "is past the limit of 10 bytes when unpacked"),
    ],
    ids=["cut", "newer", "other", "many", "huge"],
)
def test_a_bad_backup_is_refused_whole(scorch, home, monkeypatch, limit, data, problem):
    if limit:
        monkeypatch.setattr(backup, limit, 10)
    Path("b.zip").write_bytes(data)
    status, _, errors = scorch("restore", "b.zip")
    assert (status, list(home.iterdir())) == (1, [])
    assert problem in errors
