"""Stands in for web/src/, and keeps what Python gives it."""

import json
from types import SimpleNamespace


class FakePage:
    url, rooms = "http://127.0.0.1/games/scorch/", "none"

    def __init__(self):
        self.stored, self.downloads, self.configured, self.shown = {}, {}, [], []
        self.store = SimpleNamespace(put=self.stored.__setitem__, remove=self._remove)
        self.files = SimpleNamespace(png=self._png, gif=lambda _: _Film(self.downloads))
        self.display = SimpleNamespace(configure=self._configure, show=self.shown.append)
        self.thumbs = SimpleNamespace(show=_ignore)
        self.sound = SimpleNamespace(position=int, load=_ignore, gain=_ignore)

    def _remove(self, path):
        self.stored.pop(path, None)

    def _png(self, name, picture, palette):
        self.downloads[name] = picture, palette

    def _configure(self, settings):
        self.configured.append(json.loads(settings))


class _Film:
    def __init__(self, downloads):
        self._downloads, self._pictures = downloads, []

    def add(self, picture, milliseconds):
        self._pictures.append((picture.copy(), milliseconds))

    def download(self, name):
        self._downloads[name] = self._pictures


def _ignore(*_):
    pass


def down(code, key="", shift=False, alt=False):
    return {"down": True, "code": code, "key": key or code, "shift": shift, "alt": alt}


def up(code):
    return {"down": False, "code": code}


def news(*keys, **others):
    return json.dumps({"keys": keys, **others})


def tap(tab, *codes):
    for code in codes:
        tab.run(news(down(code), up(code)), 2)
