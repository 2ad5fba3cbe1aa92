"""The drawer of recorded games."""

import os
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from itertools import chain

from atari_port.belongings.drawer import Drawer, Item, Kept, Read, Restoring
from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.files.locks import taking_turns
from atari_port.files.naming import safe_stem
from atari_port.replay import Replay, names, shelf
from atari_port.replay.format import MAX_BYTES
from atari_port.replay.reader import parse_replay, read_replay
from atari_port.session import AnyCommand


class ReplayDrawer(Drawer):
    noun, heading, folder = "replay", "Replays", "replays"
    limit = MAX_BYTES

    def items(self) -> list[Item]:
        return [
            self._item(game.path, game.name or f"{game.id}  {', '.join(game.players)}")
            for game in shelf.summaries()
        ]

    def backed_up(self) -> list[Item]:
        named = shelf.replay_folder().glob(f"*{names.SUFFIX}")
        return [*self.items(), *map(self._item, sorted(named))]

    def keep(self, name: str, data: bytes) -> Kept:
        return self._take(name, data, goes_on=False)

    def restore(self, files: Mapping[str, Read], restoring: Restoring) -> None:
        for name in (name for name in files if not name.endswith(names.SUFFIX)):
            with restoring.trying():
                kept = self._take(name, files[name](), goes_on=True)
                restoring.note(kept)
                old_id = name.removesuffix(shelf.SUFFIX)
                if kept.is_new:
                    restoring.new_games[old_id] = kept.label
                label, path = files.get(f"{old_id}{names.SUFFIX}"), shelf.name_file(kept.label)
                if label and not os.path.lexists(path):
                    names.write_name(path, names.parse_name(label(), f"{old_id}{names.SUFFIX}"))

    def _take(self, name: str, data: bytes, *, goes_on: bool) -> Kept:
        """With `goes_on`, a game that is here gains the turns that were played elsewhere."""
        if len(data) > self.limit:
            raise ScorchError(f"{name}: is larger than a replay's limit of {self.limit:,} bytes")
        stem = safe_stem(name)
        with suppress(ScorchError):
            if self._item(shelf.path_of(stem)).read() == data:
                return Kept(stem, is_new=False)
        replay = parse_replay(data, name)
        with taking_turns(shelf.replay_folder()):
            twins = self._begun_with(replay)
            for game_id, twin in twins.items():
                if _holds(twin, replay):
                    return Kept(game_id, is_new=False)
            earlier = (each for each, twin in twins.items() if goes_on and _holds(replay, twin))
            is_free = not os.path.lexists(shelf.path_of(stem))
            game_id = next(earlier, None) or (stem if is_free else shelf.fresh_id())
            storage.write_atomically(shelf.path_of(game_id), data)
        return Kept(game_id)

    def _begun_with(self, replay: Replay) -> dict[str, Replay]:
        twins = {}
        for game_id in self._ids_by_start.get(replay.started, ()):
            with suppress(ScorchError):
                twins[game_id] = read_replay(shelf.path_of(game_id))
        return twins

    @cached_property
    def _ids_by_start(self) -> dict[int, list[str]]:
        """Of the games that were here before this errand."""
        ids: dict[int, list[str]] = {}
        for game in shelf.summaries():
            ids.setdefault(game.started, []).append(game.id)
        return ids


def _holds(whole: Replay, part: Replay) -> bool:
    """Whether nothing would be lost with `part`."""

    def game(replay: Replay) -> tuple[object, ...]:
        return replay.mode.name, replay.mode.edition, replay.setup, replay.content_identity

    def checksums(replay: Replay) -> list[int]:
        return [turn.checksum for turn in replay.stretches if turn.checksum is not None]

    return (
        game(whole) == game(part)
        and part.pace in (None, whole.pace)
        and whole.cut_short <= part.cut_short
        and _commands(whole)[: part.command_count] == _commands(part)
        and checksums(whole)[: len(checksums(part))] == checksums(part)
    )


def _commands(replay: Replay) -> list[AnyCommand]:
    return list(chain.from_iterable(turn.commands for turn in replay.stretches))
