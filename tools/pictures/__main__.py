"""Make the pictures in the docs."""

import argparse
from pathlib import Path

from tools.pictures.studio import FOLDER, MAKERS, make


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.pictures", description=__doc__)
    parser.add_argument("words", nargs="*", metavar="WORD", help="only those with it in their name")
    parser.add_argument("--into", type=Path, default=FOLDER, metavar="FOLDER")
    arguments = parser.parse_args()
    for word in arguments.words:
        if not any(word in name for name in MAKERS):
            parser.error(f"no picture has {word!r} in its name")
    arguments.into.mkdir(parents=True, exist_ok=True)
    for name in MAKERS:
        if any(word in name for word in arguments.words or [name]):
            print(name, flush=True)
            make(name, arguments.into)


if __name__ == "__main__":
    main()
