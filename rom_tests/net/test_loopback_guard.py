"""The sockets here are closed first, so nothing would be bound or contacted even with no guard."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

CARELESS_TESTS = """
import contextlib, socket, subprocess, sys
from atari_port.children import Child

def listen(pipe=None, host="0.0.0.0"):
    with socket.socket() as closed:
        pass
    with contextlib.suppress(OSError):
        closed.bind((host, 7157))

def test_itself():
    listen()

def test_on_loopback():
    listen(host="127.0.0.1")

def test_a_command():
    subprocess.run([sys.executable, "-c", "import test_careless as t; t.listen()"], check=True)

def test_a_child():
    Child(listen).wait()
"""


def test_a_test_fails_if_any_of_its_processes_would_listen_beyond_loopback(tmp_path):
    (tmp_path / "test_careless.py").write_text(CARELESS_TESTS)
    alone = {"PYTHONPATH": str(Path(__file__).parents[2]), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-p", "rom_tests.support.loopback", "-rE"]
    said = subprocess.run(
        command, cwd=tmp_path, env=os.environ | alone, capture_output=True, text=True, timeout=120
    ).stdout
    failed = [line.split()[1] for line in said.splitlines() if line.startswith("ERROR ")]
    assert [name.partition("::test_")[2] for name in failed] == ["itself", "a_command", "a_child"]
    assert "would have listened beyond loopback, on ('0.0.0.0', 7157)" in said


def test_no_other_address_is_contacted_or_looked_up():
    with socket.socket() as closed:
        pass
    with pytest.raises(PermissionError, match="tests stay on loopback"):
        closed.connect(("192.0.2.1", 7157))
    with pytest.raises(PermissionError, match="tests stay on loopback"):
        socket.getaddrinfo("scorch.invalid", 7157, flags=socket.AI_NUMERICHOST)
