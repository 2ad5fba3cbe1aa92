"""Driving the built site in Chromium, for the tests beside this and for the benchmark."""

from pathlib import Path

ROOT = Path(__file__).parents[3]
SITE = ROOT / "build" / "web"
PATIENCE = 120  # seconds, for anything that should come at once; a busy machine needs many
