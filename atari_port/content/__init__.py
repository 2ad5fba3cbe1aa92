"""Fonts, stencils, spoken lines and music: our own, or those of the player's copy of the game."""

from atari_port.content.original import (
    choose,
    content_of,
    install_original,
    installed_original,
    installed_program,
    is_kept,
    read_original,
    read_program,
    remove_original,
)
from atari_port.content.own import built_in, narrow_font
from atari_port.content.pack import ContentPack
from atari_port.content.recognition import ORIGINAL_SHA256
from atari_port.content.slots import memory_image

__all__ = [
    "ORIGINAL_SHA256",
    "ContentPack",
    "built_in",
    "choose",
    "content_of",
    "install_original",
    "installed_original",
    "installed_program",
    "is_kept",
    "memory_image",
    "narrow_font",
    "read_original",
    "read_program",
    "remove_original",
]
