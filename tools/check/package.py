"""Installs Scorch in a clean environment outside the checkout, to play, export and serve.

The wheel is built from the sdist, and must carry the site if that has been built. With --git it is
installed from the checkout's git URL instead, which gives the last commit and no site. Playing
needs xvfb-run and xdotool. If SCORCH_XEX and LIBATARI800 are set, it also verifies.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from rom_tests.support.golden import ROOT
from tools.check import installed
from tools.dist.packages import SITE, wheel


def main(from_git: bool) -> None:
    with tempfile.TemporaryDirectory(prefix="scorch é ") as name:
        folder = Path(name)
        source = f"git+{ROOT.as_uri()}" if from_git else wheel(folder)
        python, scorch = folder / "environment/bin/python", folder / "environment/bin/scorch"
        installed.run(sys.executable, "-m", "venv", "environment", folder=folder)
        installed.run(python, "-m", "pip", "install", source, folder=folder)
        installed.simulate_and_export(scorch, folder)
        installed.play_in_the_window(scorch, folder)
        installed.serve(scorch, folder)
        installed.host(scorch, folder, SITE if SITE.is_dir() and not from_git else None)
        installed.play_every_mode(scorch, folder)
        verified = installed.verify(scorch, folder)
    exactly = ", exactly too" if verified else ""
    print(f"{Path(source).name}: plays every mode, serves and exports{exactly}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true", help="install from the git URL")
    main(parser.parse_args().git)
