"""Writes a release's files to dist/. Run it from the project's folder, after `make web`."""

import argparse
import shutil
import sys
from pathlib import Path

from tools.dist import download, packages
from tools.dist.targets import SYSTEMS, target_for

_DIST = Path("dist")
_PACKAGES = {"wheel": packages.wheel, "site": packages.site}


def main(parts: list[str]) -> None:
    targets = {part: target_for(part) for part in parts if part in SYSTEMS}
    if not packages.SITE.is_dir():
        sys.exit("the site has not been built; run `make web`")
    if any(target.needs_wine for target in targets.values()) and not shutil.which("wine"):
        others = " ".join(part for part in parts if part != "windows") or "linux"
        sys.exit(f"the Windows download needs wine; `make dist PARTS='{others}'` leaves it out")
    _DIST.mkdir(exist_ok=True)
    for part in parts:
        path = download.build(targets[part]) if part in targets else _PACKAGES[part](_DIST)
        print(f"{_DIST / path.name}: {path.stat().st_size / 1e6:.1f} MB", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=[*SYSTEMS, *_PACKAGES])
    main(parser.parse_args().parts)
