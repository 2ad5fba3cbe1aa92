"""Reads the text form of our own effects and tunes, which `docs/sound.md` describes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import lcm

from atari_port.audio import tuning
from atari_port.audio.lines import Line, read_blocks
from atari_port.audio.pokey import CHANNELS, MAX_VOLUME
from atari_port.audio.score import Cell, Instrument, Loop, Pitch, Score, TuneRow
from atari_port.core.sounds import Effect, Tune
from atari_port.errors import ScorchError

_MAX_FRAMES = 500  # in one word of a list
_MAX_ROWS = 256  # in a note or a bar
_NOTE = re.compile(r"([a-g])([#b]?)([0-9])")
_CHANNELS = {str(channel + 1): channel for channel in range(CHANNELS)}
_EFFECTS = {effect.name.lower(): effect for effect in Effect}
_TUNES = {tune.name.lower(): tune for tune in Tune}
_THEME = {"theme": -1}  # a mode's tune


def read_notation(texts: Mapping[str, bytes]) -> Score:
    """The score that some files, given by name, make up between them."""
    reader = _Reader(texts, _TUNES)
    missing = [f"effect {name}" for name, key in _EFFECTS.items() if key not in reader.effects]
    missing += [f"tune {name}" for name, key in _TUNES.items() if key not in reader.tunes]
    if missing:
        raise ScorchError(f"{', '.join(texts)}: {missing[0]} is missing")
    return Score(reader.effects, reader.tunes)


def read_theme(texts: Mapping[str, bytes]) -> Loop[TuneRow]:
    """The tune that is called `theme`."""
    tunes = _Reader(texts, _TUNES | _THEME).tunes
    if _THEME["theme"] not in tunes:
        raise ScorchError(f"{', '.join(texts)}: tune theme is missing")
    return tunes[_THEME["theme"]]


def _note(word: str) -> int | None:
    match = _NOTE.fullmatch(word)
    if not match:
        return None
    letter, accidental, octave = match.groups()
    return (
        tuning.NAMES.index(letter.upper()) + {"#": 1, "b": -1, "": 0}[accidental] + 12 * int(octave)
    )


def _spread(line: Line) -> Loop[tuple[str, str, float]]:
    """For each frame of a list: the two ends of its word, and how far it is between them."""
    text = " ".join(line.words)
    match = re.fullmatch(r"([^\[\]]*)(?:\[([^\[\]]*[^\[\] ]) ?\])?", text)
    if not text or not match:
        raise line.error(f"{line.key} needs a list of values, which may end with some in [ ]")
    parts = []
    for part in match.groups(""):
        frames: list[tuple[str, str, float]] = []
        for word in part.split():
            ends, star, length = word.partition("*")
            first, dots, last = ends.partition("..")
            if dots and not star:
                raise line.error(f"{word} needs a number of frames, as in {word}*10")
            count = line.number(length, "a number of frames", 1, _MAX_FRAMES) if star else 1
            frames += [
                (first, last if dots else first, n / max(count - 1, 1)) for n in range(count)
            ]
        parts.append(frames)
    once, repeated = parts
    return Loop(once + repeated, len(once) if repeated else len(once) - 1)


def _volumes(line: Line) -> Loop[int]:
    def volume(first: str, last: str, share: float) -> int:
        start, end = (line.number(word, "a volume", 0, MAX_VOLUME) for word in (first, last))
        return round(start + (end - start) * share)

    frames = _spread(line)
    return Loop([volume(*frame) for frame in frames.items], frames.start)


def _pitches(line: Line, *, by_name: bool) -> Loop[Pitch]:
    def read(word: str) -> Pitch:
        if word.startswith("@"):
            return Pitch(line.number(word[1:], "a divisor", 0, 255), fixed=True)
        if not by_name:
            return Pitch(line.number(word, "a shift in semitones", -60, 60))
        if (note := _note(word)) is None:
            raise line.error(f"{word!r} is neither a note such as C#4 nor a divisor such as @40")
        return Pitch(note)

    def pitch(first: str, last: str, share: float) -> Pitch:
        start, end = read(first), read(last)
        if start.fixed != end.fixed:
            raise line.error(f"{first}..{last} needs @ at both ends or at neither")
        return Pitch(round(start.value + (end.value - start.value) * share), start.fixed)

    frames = _spread(line)
    return Loop([pitch(*frame) for frame in frames.items], frames.start)


def _check_range(line: Line, instrument: Instrument, note: int) -> None:
    waves, pitches = instrument.waves, instrument.pitches
    period = lcm(len(waves.items) - waves.start, len(pitches.items) - pitches.start)
    for age in range(max(waves.start, pitches.start) + period):
        pitch, notes = pitches.at(age), waves.at(age).divisors
        if not pitch.fixed and note + pitch.value not in notes:
            played, low, high = map(tuning.note_name, (note + pitch.value, min(notes), max(notes)))
            raise line.error(f"this reaches {played}, but its wave plays only {low} to {high}")


@dataclass
class _Part:
    """One channel of a tune, as far as it has been read."""

    channel: int
    length: int = 0  # in rows
    instrument: Instrument | None = None
    cells: dict[int, Cell] = field(default_factory=dict)  # by row


class _Reader:
    def __init__(self, texts: Mapping[str, bytes], tune_numbers: Mapping[str, int]) -> None:
        self.effects: dict[int, Instrument] = {}
        self.tunes: dict[int, Loop[TuneRow]] = {}
        self._waves = tuning.waves()
        self._instruments: dict[str, Instrument] = {}
        self._drums: dict[str, Instrument] = {}
        self._riffs: dict[str, list[Line]] = {}
        self._defined: set[str] = set()
        self._numbers = tune_numbers
        for name, text in texts.items():
            for block in read_blocks(name, text):
                self._read(block)

    def _read(self, block: Line) -> None:
        kind = block.choice(block.key, "block", ("effect", "instrument", "drum", "riff", "tune"))
        [name] = block.operands("a name")
        title = f"{kind} {name}" if kind in ("effect", "tune") else name
        if title in self._defined:
            raise block.error(f"{title} is defined twice")
        if kind == "effect":
            self.effects[_EFFECTS[block.choice(name, kind, _EFFECTS)]] = self._instrument(block)
        elif kind == "tune":
            self.tunes[self._numbers[block.choice(name, kind, self._numbers)]] = self._tune(block)
        elif not name.isidentifier() or _note(name) is not None:
            raise block.error(f"{name!r} cannot be a name: use a word that is not a note")
        elif kind == "riff":
            self._riffs[name] = block.body
        else:
            (self._drums if kind == "drum" else self._instruments)[name] = self._instrument(block)
        self._defined.add(title)

    def _instrument(self, block: Line) -> Instrument:
        """Effects and drums are instruments that are always struck at note 0."""
        by_name = block.key != "instrument"
        lines: dict[str, Line] = {}
        for line in block.body:
            if line.key in lines:
                raise line.error(f"{line.key} is given twice")
            lines[line.choice(line.key, "line", ("wave", "pitch", "volume", "vibrato", "fade"))] = (
                line
            )
        for key in ("wave", "volume", "pitch") if by_name else ("wave", "volume"):
            if key not in lines:
                raise block.error(f"{block.words[0]} needs a {key} line")

        names = _spread(lines["wave"])
        waves = [
            self._waves[lines["wave"].choice(a if a == b else f"{a}..{b}", "wave", self._waves)]
            for a, b, _ in names.items
        ]
        delay = depth = fade = 0
        if vibrato := lines.get("vibrato"):
            words = vibrato.operands("a delay", "a depth")
            delay = vibrato.number(words[0], "a delay", 0, _MAX_FRAMES)
            depth = vibrato.number(words[1], "a depth", 0, 20)
        if "fade" in lines:
            fade = round(256 * MAX_VOLUME / lines["fade"].only_number(MAX_VOLUME, _MAX_FRAMES))
        instrument = Instrument(
            volumes=_volumes(lines["volume"]),
            waves=Loop(waves, names.start),
            pitches=_pitches(lines["pitch"], by_name=by_name)
            if "pitch" in lines
            else Loop([Pitch(0)]),
            vibrato=Loop([depth * swing for swing in (0, 1, 1, 0, 0, -1, -1, 0)]),
            delay=delay,
            fade=fade,
        )
        if by_name:
            _check_range(lines["pitch"], instrument, 0)
        return instrument

    def _tune(self, block: Line) -> Loop[TuneRow]:
        parts = {key: _Part(channel) for key, channel in _CHANNELS.items()}
        speed, bar, loop = 6, 16, None
        for line in block.body:
            key = line.choice(line.key, "line", ("speed", "bar", "repeat", *parts))
            if key == "speed":
                speed = line.only_number(2, 255)
            elif key == "bar":
                bar = line.only_number(1, _MAX_ROWS)
            elif key == "repeat":
                line.operands()
                loop = _align(line, parts)
            else:
                self._play(line, line.words, parts[key], bar, 0)
        length = _align(block, parts)
        rows = [
            TuneRow(speed, tuple(part.cells[row] for part in parts.values() if row in part.cells))
            for row in range(length)
        ]
        if loop is None or loop == length:
            stops = (Cell(part.channel, volume=0) for part in parts.values() if part.cells)
            return Loop([*rows, TuneRow(speed, tuple(stops)), TuneRow(speed, ())], length + 1)
        return Loop(rows, loop)

    def _play(self, line: Line, words: list[str], part: _Part, bar: int, shift: int) -> None:
        for word in words:
            name, transposition = re.split(r"(?=[+-])|$", word, maxsplit=1)
            if word == "|":
                if part.length % bar:
                    raise line.error(f"a bar line stands after row {part.length % bar} of {bar}")
            elif word in self._instruments:
                part.instrument = self._instruments[word]
            elif name in self._riffs:
                if line.key not in _CHANNELS:
                    raise line.error(f"riff {name} cannot be played from within a riff")
                by = line.number(transposition or "0", "a shift in semitones", -60, 60)
                for inner in self._riffs[name]:
                    place = Line(f"{inner.place} (from {line.place})", name, [])
                    self._play(place, [inner.key, *inner.words], part, bar, by)
            else:
                sound, colon, rows = word.partition(":")
                part.cells[part.length] = self._cell(line, sound, part, shift)
                part.length += line.number(rows, "a length in rows", 1, _MAX_ROWS) if colon else 1

    def _cell(self, line: Line, sound: str, part: _Part, shift: int) -> Cell:
        if sound == ".":
            return Cell(part.channel, volume=0)
        if sound in self._drums:
            return Cell(part.channel, MAX_VOLUME, self._drums[sound])
        if (note := _note(sound)) is None:
            raise line.unknown(
                sound, "note or name", [*self._instruments, *self._drums, *self._riffs]
            )
        if part.instrument is None:
            raise line.error(f"name an instrument before the note {sound.capitalize()}")
        _check_range(line, part.instrument, note + shift)
        return Cell(part.channel, MAX_VOLUME, part.instrument, note + shift)


def _align(line: Line, parts: Mapping[str, _Part]) -> int:
    """The length in rows that the channels in use have reached. The others wait until then."""
    length = max(part.length for part in parts.values())
    for key, part in parts.items():
        if part.cells and part.length != length:
            raise line.error(f"channel {key} has {part.length} rows, but another has {length}")
        part.length = length
    return length
