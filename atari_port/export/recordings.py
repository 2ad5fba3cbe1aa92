"""The formats that have sound: WAV and MP4."""

import wave
from pathlib import Path

import numpy as np

from atari_port.audio import FRAME_RATE
from atari_port.errors import ScorchError
from atari_port.export.reel import SAMPLE_RATE, Reel

_WAV_LIMIT = 2**32 - 2**16  # bytes, as its header has 32 bits for them
# x264 holds some frames back for each thread and for looking ahead, which memory has to bound.
_H264 = {"crf": "18", "preset": "veryfast", "tune": "zerolatency", "threads": "2"}
# Untagged, a player guesses the matrix from the picture's size. The palette is in sRGB.
_COLOUR_TAGS = {
    "colorspace": "bt709",
    "color_range": "tv",
    "color_primaries": "bt709",
    "color_trc": "iec61966-2-1",
}
_AAC_BIT_RATE = 128_000


def write_wav(reel: Reel, path: Path) -> None:
    with path.open("wb") as file, wave.open(file, "wb") as wav:
        wav.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        for moment in reel:
            if file.tell() > _WAV_LIMIT:
                raise ScorchError("that is too long for a .wav: choose fewer with --turns")
            wav.writeframesraw(reel.samples(moment).tobytes())


def check_for_pyav() -> None:
    try:
        import av  # noqa: F401
    except ImportError as error:
        raise ScorchError(
            "an .mp4 needs PyAV: install it beside Scorch with `pip install av`, or export a .gif"
        ) from error


def write_mp4(reel: Reel, path: Path) -> None:
    """Both tracks are stamped from the one count of frames, so they cannot drift apart."""
    import av
    from av.video.reformatter import ColorRange, Colorspace, VideoReformatter

    reformatter = VideoReformatter()  # a frame's own would be set up anew for each
    (width, height), colours = reel.rendition.size, reel.rendition.palette
    with av.open(str(path), "w", format="mp4", options={"movflags": "faststart"}) as file:
        options = _H264 | _COLOUR_TAGS
        video = file.add_stream(
            "libx264", FRAME_RATE, options, width=width, height=height, pix_fmt="yuv420p"
        )
        audio = file.add_stream("aac", rate=SAMPLE_RATE, layout="mono", bit_rate=_AAC_BIT_RATE)
        for count, moment in enumerate(reel):
            if (picture := reel.new_picture(moment)) is not None:
                frame = av.VideoFrame.from_ndarray(colours.take(picture, axis=0), "rgb24")
                frame = reformatter.reformat(
                    frame,
                    format="yuv420p",
                    dst_colorspace=Colorspace.ITU709,
                    dst_color_range=ColorRange.MPEG,
                )
            frame.pts = count
            file.mux(video.encode(frame))

            samples = reel.samples(moment)
            sound = av.AudioFrame.from_ndarray(samples[np.newaxis], "s16", "mono")
            sound.sample_rate, sound.pts = SAMPLE_RATE, count * len(samples)
            file.mux(audio.encode(sound))
        file.mux(video.encode())
        file.mux(audio.encode())
