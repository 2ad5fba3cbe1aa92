import av
import numpy as np
import pytest
from PIL import Image

from atari_port.content import built_in
from atari_port.export.reel import Cut, Reel
from atari_port.export.rendition import Rendition
from atari_port.export.targets import export
from atari_port.replay.film import Film
from atari_port.ui.settings.values import spelling
from atari_port.video import Scheme, Standard
from atari_port.video.colours import ground_colours

BT709, SRGB, LIMITED = 1, 13, 1  # as H.273 and FFmpeg number them
BT709_TO_RGB = np.array([[1, 1, 1], [0, -0.1873, 1.8556], [1.5748, -0.4681, 0]])
LOWEST_ROW = 233  # of the playfield


@pytest.mark.parametrize("scheme", [None, *Scheme])
def test_the_hills_have_the_chosen_colours(scorch, game_file, tmp_path, scheme):
    flag = [] if scheme is None else ["--colours", spelling(scheme)]
    assert scorch("export", "game", "frames", "--turns", 2, *flag).status == 0
    row = np.asarray(Image.open(min((tmp_path / "frames").iterdir())))[LOWEST_ROW]
    expected = ground_colours(Scheme.GREYS if scheme is None else scheme, Standard.PAL)[-1]
    assert np.bincount(row).argmax() == expected


@pytest.mark.parametrize("scale", [1, 3, 6])
def test_an_mp4_decodes_to_the_palettes_colours_by_its_tags(paced_replay, tmp_path, scale):
    film = Film(paced_replay, built_in())
    frames = range(film.start_of(2), film.start_of(2) + 1)
    for out in ("a.mp4", "frames"):
        export(
            Reel(film, [Cut(frames)], Rendition(scale=scale, scheme=Scheme.RAINBOW)), tmp_path / out
        )
    with av.open(tmp_path / "a.mp4") as file:
        [frame] = file.decode(video=0)
        tags = file.streams.video[0].codec_context
        assert (tags.colorspace, tags.color_range) == (BT709, LIMITED)
        assert (tags.color_primaries, tags.color_trc) == (BT709, SRGB)
    luma, chroma = np.split(frame.to_ndarray().astype(float), [frame.height])
    blue, red = chroma.reshape(2, frame.height // 2, -1).repeat(2, 1).repeat(2, 2)
    yuv = np.dstack([(luma - 16) / 219, (blue - 128) / 224, (red - 128) / 224])

    [picture] = (np.asarray(Image.open(path)) for path in (tmp_path / "frames").iterdir())
    for colour in (picture[LOWEST_ROW * scale].max(), picture[0, 0]):
        seen = 255 * np.median(yuv[picture == colour], axis=0) @ BT709_TO_RGB
        assert np.abs(seen.clip(0, 255) - Rendition().palette[colour]).max() < 4
