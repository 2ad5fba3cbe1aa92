"""Writes the site to build/web/. Run it from the project's folder, after `npm ci` in web/."""

import hashlib
import json
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from string import Template

from tools.web import archives
from tools.web.icons import icon

SITE = Path("build/web")
_WEB = Path("web")
_ICON_SIZES = (192, 512)


class _Assets:
    """Each is named for its content, so a page can only ever load the files of its own version."""

    def __init__(self, site: Path) -> None:
        self._site = site
        self.paths: list[str] = []
        (site / "assets").mkdir(parents=True)

    def add(self, name: str, data: bytes) -> str:
        stem, suffix = name.split(".")
        self.paths.append(f"assets/{stem}-{hashlib.sha256(data).hexdigest()[:12]}.{suffix}")
        (self._site / self.paths[-1]).write_bytes(data)
        return self.paths[-1]


def _bundled(source: str, constants: Mapping[str, object]) -> bytes:
    defined = (f"--define:{name}={json.dumps(value)}" for name, value in constants.items())
    options = ("--bundle", "--minify", "--target=es2022", "--log-level=warning")
    only_for_node = ("--external:node:*", "--external:ws")
    form = "--format=iife" if source == "sw.ts" else "--format=esm"
    command = ["npx", "esbuild", f"src/{source}", form, *options, *only_for_node, *defined]
    return subprocess.run(command, cwd=_WEB, stdout=subprocess.PIPE, check=True).stdout


def _filled(name: str, paths: Mapping[str, str]) -> str:
    return Template((_WEB / name).read_text(encoding="utf-8")).substitute(paths)


def build(site: Path) -> None:
    assets = _Assets(site)
    packed = {
        "engine": archives.engine(),
        "libraries": archives.libraries(),
        "game": archives.game(),
    }
    # Not .gz, which some servers would have the browser unpack on the way.
    listed = {
        name: {"path": assets.add(f"{name}.bin", data), "size": len(data)}
        for name, data in packed.items()
    }
    paths = {
        "script": assets.add("page.js", _bundled("main.ts", {"ARCHIVES": listed})),
        "style": assets.add("page.css", _bundled("page.css", {})),
        **{f"icon{size}": assets.add(f"icon{size}.png", icon(size)) for size in _ICON_SIZES},
    }
    texts = {name: _filled(name, paths) for name in ("index.html", "manifest.webmanifest")}
    # The worker holds the page itself, so that it never pairs one with another version's files.
    worker = _bundled("sw.ts", {"ASSETS": assets.paths, "PAGE": texts["index.html"]})
    (site / "sw.js").write_bytes(worker)
    for name, text in (texts | {"server.json": '{"rooms": "none"}\n'}).items():
        (site / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    fresh = SITE.with_name("web-new")
    shutil.rmtree(fresh, ignore_errors=True)
    build(fresh)
    shutil.rmtree(SITE, ignore_errors=True)
    fresh.rename(SITE)
    size = sum(path.stat().st_size for path in SITE.rglob("*") if path.is_file())
    print(f"{SITE}: {size / 1e6:.1f} MB; `scorch web` opens it")
