import csv
import json
import os
import signal
import subprocess
import sys
import tracemalloc

import pytest

from atari_port import content
from atari_port.cli import main
from atari_port.core import Level, Options
from atari_port.library.contests import ClassicContest
from atari_port.library.tournament import Entrant, Pairing, Rules, Schedule, play, wilson

COMMAND = sys.executable, "-m", "atari_port", "tournament"
KILL = getattr(signal, "SIGKILL", signal.SIGTERM)  # on Windows, SIGTERM kills outright
BOTS = """
import os, time
from atari_port import Action, Bot

class Steady(Bot):
    def shop(self, match): match.buy("Missile") if match.tanks[match.mover].money > 2000 else None
    def take_turn(self, match): print("hmm"); match.fire(60, match.tanks[match.mover].max_force)
class Raises(Bot):
    def take_turn(self, match): 1 / 0
class Stalls(Bot):
    def take_turn(self, match): time.sleep(600)
class Dies(Bot):
    def take_turn(self, match): os._exit(3)
class Dithers(Bot):
    def take_turn(self, match): match.apply(Action.ANGLE_LEFT)
class Quits(Bot):
    def take_turn(self, match): match.apply(Action.END_GAME)
class Spoils(Bot):
    def take_turn(self, match): os.remove("=bots.py"); os._exit(3)
class Chats(Bot):
    def shop(self, match): print("Za\\u017c\\udce9", end=";")
    def take_turn(self, match): print("hmm"); match.fire(60, match.tanks[match.mover].max_force)
class Tells(Bot):
    def take_turn(self, match): print(os.getppid(), flush=True); time.sleep(600)
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "=bots.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    return tmp_path


def tournament(*words):
    return subprocess.run([*COMMAND, *words], capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("Raises", "ZeroDivisionError: division by zero (=bots.py, line 9)"),
        ("Stalls", "took more than 1 s"),
        ("Dies", "its process ended"),
        ("Dithers", "take_turn returned with its turn not over"),
        ("Quits", "may not give END_GAME"),
    ],
)
def test_a_faulty_bot_forfeits_and_the_match_is_played_out(folder, bot, reason):
    entrants = Entrant(bot, Level.HUMAN, f"=bots.py:{bot}"), Entrant("moron", Level.MORON)
    rules = Rules(ClassicContest(Options()), content.built_in(), 1 if bot == "Stalls" else 60)
    result = play(rules, Pairing(1, entrants))
    assert (result.winner, result.forfeits) == ("moron", {bot: f"round 1: {reason}"})


def test_the_rest_go_on_and_a_bots_prints_stay_out_of_the_results(folder):
    done = tournament("=bots.py:Dies", "=bots.py:Steady", "cyborg", "--seeds", "2", "--json")
    report = json.loads(done.stdout)
    rows = {row["entrant"]: (row["matches"], row["forfeits"]) for row in report["standings"]}
    assert rows == {"=bots.py:Dies": (4, 4), "=bots.py:Steady": (4, 0), "cyborg": (4, 0)}
    assert sum(row["wins"] for row in report["standings"]) == len(report["matches"]) == 6
    assert "=bots.py:Dies first forfeited at seed 1" in done.stderr


def test_a_bots_prints_all_arrive_whatever_the_encoding(folder, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # as a pipe's is on Windows
    done = tournament("=bots.py:Chats", "moron", "--seeds", "1")
    assert "forfeited" not in done.stderr
    assert done.stderr.count("Za\\u017c\\udce9;") == Options().rounds
    assert "hmm\n" in done.stderr


def test_a_bot_does_not_forfeit_because_nobody_reads_its_prints(folder):
    reader, writer = os.pipe()
    os.close(reader)
    words = "=bots.py:Chats", "moron", "--seeds", "1", "--json"
    done = subprocess.run([*COMMAND, *words], stdout=subprocess.PIPE, stderr=writer, timeout=120)
    os.close(writer)
    assert (done.returncode, json.loads(done.stdout)["matches"][0]["forfeits"]) == (0, {})


def test_a_bot_that_no_longer_loads_forfeits(folder, scorch):
    done = scorch("tournament", "=bots.py:Spoils", "moron", "--seeds", 2, "--jobs", 1, "--json")
    [reason] = json.loads(done.out)["matches"][1]["forfeits"].values()
    assert "FileNotFoundError" in reason


@pytest.mark.parametrize("victim", ["tournament", "worker"])
def test_no_process_outlives_one_that_is_killed(folder, victim):
    words = "=bots.py:Tells", "moron", "--seeds", "1", "--jobs", "1", "--time-limit", "600"
    with subprocess.Popen([*COMMAND, *words], stderr=subprocess.PIPE, text=True) as process:
        worker = int(process.stderr.readline())
        os.kill(worker if victim == "worker" else process.pid, KILL)
        _, said = process.communicate(timeout=60)  # returns once all have let go of the pipe
    assert "Traceback" not in said
    assert ("a worker was killed" in said) == (victim == "worker")


def test_a_name_stays_text_in_csv(folder, scorch):
    done = scorch("tournament", "=bots.py:Raises", "Moron", "--seeds", 1, "--csv", "--jobs", 1)
    rows = list(csv.DictReader(done.out.splitlines()))
    assert [(row["entrant"], row["wins"]) for row in rows] == [
        ("moron", "1"),
        ("'=bots.py:Raises", "0"),
    ]


def test_the_example_bot_beats_cyborg(scorch):
    words = "example", "cyborg", "--seeds", 4, "--jobs", 1, "--json"
    report = json.loads(scorch("tournament", *words).out)
    best = report["standings"][0]
    assert (best["entrant"], best["forfeits"]) == ("example", 0)
    assert best["wins"] >= 3


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["cyborgg", "moron"], 'did you mean "cyborg"'),
        (["moron"], "at least 2 entrants"),
        (["moron", "moron", "--seats", "3"], "--seats: must be a whole number from 2 to 2"),
        (["=bots.py", "moron"], "has several bots; add one of :Steady"),
        (["missing.py", "moron"], "bot missing.py: FileNotFoundError"),
    ],
)
def test_a_mistake_gets_one_line(folder, capfd, words, message):
    status, out, err = main(["tournament", *words]), *capfd.readouterr()  # a bot's process too
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert message in err


def test_memory_does_not_grow_with_the_seeds(scorch):
    def peak(seeds):
        tracemalloc.start()
        try:
            assert not scorch("tournament", "cyborg", "spoiler", "--jobs", 1, "--seeds", seeds).err
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)  # loads the modules
    assert peak(600) < peak(20) + 30_000


def test_any_number_of_jobs_gives_the_same_report(scorch):
    words = "tournament", "moron", "tosser", "cyborg", "--seeds", 11, "--json", "--jobs"
    report = scorch(*words, 3).out
    assert report == scorch(*words, 1).out
    assert [match["seed"] for match in json.loads(report)["matches"]] == sorted([*range(1, 12)] * 3)


def test_everybody_takes_every_seat_equally_often():
    entrants = [Entrant(level.name, level) for level in list(Level)[1:5]]
    pairings = Schedule(entrants, 3, range(10, 16))
    for seat in range(3):
        assert sorted(p.entrants[seat] for p in pairings) == sorted(entrants * 6)


@pytest.mark.parametrize(
    ("wins", "trials", "interval"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611))],
)
def test_the_interval_is_wilsons(wins, trials, interval):
    assert wilson(wins, trials) == pytest.approx(interval, abs=5e-5)
