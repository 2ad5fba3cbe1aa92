"""The loudspeaker of the tests' desk."""

from unittest.mock import Mock

from atari_port.content import ContentPack


class DeskSpeaker:
    """It lists its cues. Of what is set in every frame it keeps the last, as a Mock is slow."""

    def __init__(self) -> None:
        self.effect, self.tune = Mock(), Mock()
        self.meter = 0
        self.told: dict[str, object] = {}

    def use(self, pack: ContentPack) -> None:
        self.told["pack"] = pack

    def switch_music(self, on: bool) -> None:
        self.told["music"] = on

    def switch_effects(self, on: bool) -> None:
        self.told["effects"] = on

    def pause(self, paused: bool) -> None:
        self.told["paused"] = paused

    def set_volume(self, volume: float) -> None:
        self.told["volume"] = volume

    def update(self) -> None:
        pass
