"""All that is behind the ground. It never moves, and is darker than what stands before it."""

from collections.abc import Sequence

import numpy as np

from atari_port.video.scenery.designs import Aurora, Cloud, Orb, Outline, Ridge, Scenery
from atari_port.video.scenery.grain import Grain, Numbers, scatter, waves
from atari_port.video.view import Frame

_STARS = 0.012  # of the pixels at the top of the sky
_AURORA_HEIGHT = 34
_PINE_WIDTH, _PINE_HEIGHT = 8, 13


def backdrop(scenery: Scenery, grain: Grain) -> Frame:
    down = grain.y / scenery.horizon
    blend = (grain.lines - 0.5) * 0.6 / len(scenery.sky)
    picture = _banded(scenery.sky, down + blend).repeat(len(grain.x), axis=1)
    if scenery.stars:
        luck = grain.noise / _STARS
        is_star = (luck < 1 - down) & (grain.x % 2 == 0)
        np.copyto(picture, _banded(scenery.stars, luck), where=is_star)
    if scenery.aurora:
        _draw_aurora(picture, scenery.aurora, grain)
    for orb in scenery.orbs:
        _draw_orb(picture, orb, grain)
    for cloud in scenery.clouds:
        _draw_cloud(picture, cloud, grain)
    for ridge in scenery.ridges:
        _draw_ridge(picture, ridge, grain)
    return picture


def _banded(colours: Sequence[int], share: Numbers) -> Frame:
    """The first colour at 0 and before it, and the last at 1 and beyond."""
    return np.array(colours, np.uint8).take((share * len(colours)).astype(int), mode="clip")


def _draw_aurora(picture: Frame, aurora: Aurora, grain: Grain) -> None:
    x = grain.x // 2 * 2
    hem = aurora.y + 9 * np.sin(x / 31) + 5 * np.sin(x / 13 + 1)
    up = (hem - grain.y) / (_AURORA_HEIGHT * (0.55 + 0.45 * waves(x, 5, aurora.y)))
    is_lit = (up > 0) & (up < 0.4 + 0.6 * grain.dither)
    np.copyto(picture, _banded(aurora.colours, up), where=is_lit)


def _draw_orb(picture: Frame, orb: Orb, grain: Grain) -> None:
    across, down = (grain.x + 0.5 - orb.x) / orb.radius, (grain.y + 0.5 - orb.y) / orb.radius
    is_lit = across**2 + down**2 < 1
    if orb.shadow:
        is_lit &= (across + 2 - orb.shadow / 50) ** 2 + (down + 0.2) ** 2 > 1
    if orb.slats:
        is_lit &= np.arange(len(down))[:, None] % 5 >= down * 3 + 0.3
    np.copyto(picture, _banded(orb.colours, (down + 1) / 2), where=is_lit)


def _draw_cloud(picture: Frame, cloud: Cloud, grain: Grain) -> None:
    along, tallest = (grain.x - cloud.x) / cloud.width, 3 + cloud.width / 7
    puffs = 0.6 + 0.4 * np.abs(np.sin(along * 11 + cloud.y))
    height = tallest * puffs * np.sqrt((1 - 4 * along**2).clip(0)) ** 1.5
    up = cloud.y - grain.y
    np.copyto(picture, _banded(cloud.colours, 1 - up / tallest), where=(up > 0) & (up < height))


def _draw_ridge(picture: Frame, ridge: Ridge, grain: Grain) -> None:
    rise = _rise(ridge, grain.x)
    top = ridge.foot - ridge.height * rise
    depth = grain.y - top
    picture[depth >= 0] = ridge.colour
    if ridge.light is None:
        return
    if ridge.outline is Outline.TOWERS:
        rows = np.arange(len(picture))[:, None]
        is_lit = (depth > 3) & (rows % 4 == 0) & (grain.x % 4 < 2) & (grain.noise < 0.3)
    else:
        ragged = 0.3 * waves(grain.x, 3, ridge.foot) + 0.15 * grain.dither
        is_lit = (depth >= 0) & (depth < (rise - 0.3 - ragged) * ridge.height * 0.8)
    picture[is_lit] = ridge.light


def _rise(ridge: Ridge, x: Numbers) -> Numbers:
    """Of each column, as a share of the ridge's height."""
    seed, spacing = ridge.foot, ridge.spacing
    x = x + seed * 37 % spacing
    number, along = np.divmod(x / spacing, 1)
    size, tent = 0.55 + 0.45 * scatter(number, seed), 1 - np.abs(2 * along - 1)
    rolling = 0.45 * size * np.sin(along * np.pi) ** 2 + 0.55 * waves(x, spacing * 0.7, seed)
    match ridge.outline:
        case Outline.ROLLING:
            rise = rolling
        case Outline.PEAKS:
            rise = 0.85 * size * tent + 0.12 * waves(x, 7, seed) + 0.04 * waves(x, 2, seed)
        case Outline.MESAS:
            edge = tent - 0.45 * scatter(number, seed + 1)
            rise = size * np.interp(edge, (-0.2, 0.2, 0.23, 0.3, 0.33), (0, 0.4, 0.8, 0.84, 1))
        case Outline.CONES:
            rise = size * np.minimum(1.3 * tent**1.5, 1.85 - tent - 0.7 * (1 - tent))
            rise = rise / 1.1 + 0.03 * waves(x, 4, seed)
        case Outline.PINES:
            tree, across = np.divmod(x / _PINE_WIDTH, 1)
            spire = (1 - np.abs(2 * across - 1)) * (0.45 + 0.55 * scatter(tree, seed))
            rise = rolling + spire * _PINE_HEIGHT / ridge.height
        case Outline.TOWERS:
            roof = np.where(scatter(number, seed + 1) < 0.4, (tent - 0.3).clip(0) * 0.4, 0)
            rise = (0.25 + 0.75 * scatter(number, seed) + roof) * np.where(tent > 0.12, 1, 0.6)
    return np.asarray(rise)
