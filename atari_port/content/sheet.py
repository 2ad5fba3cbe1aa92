"""The text format of the files in art/: bands of pictures side by side, and `;` for comments."""

INK, CUT, UNTOUCHED = "#", "o", "."

Picture = tuple[str, ...]


def read_lines(text: str) -> list[str]:
    """The lines that are neither blank nor comments."""
    return [line for _, line in _numbered_lines(text)]


def read_pictures(text: str, width: int, height: int) -> list[Picture]:
    """Every picture, left to right and then top to bottom, as its rows of marks."""
    pictures: list[Picture] = []
    band: list[list[str]] = []
    for number, line in _numbered_lines(text):
        rows = line.split()
        for row in rows:
            if len(row) != width or not set(row) <= {INK, CUT, UNTOUCHED}:
                raise ValueError(f"line {number}: {row!r} is not {width} of the marks # o .")
        if band and len(rows) != len(band[0]):
            raise ValueError(f"line {number}: has {len(rows)} pictures, not {len(band[0])}")
        band.append(rows)
        if len(band) == height:
            pictures += zip(*band, strict=True)
            band = []
    if band:
        raise ValueError(f"the last pictures have {len(band)} rows, not {height}")
    return pictures


def bits(row: str, mark: str) -> int:
    """A byte with a 1 wherever the row has the mark, starting from the top bit."""
    return sum(0x80 >> x for x, found in enumerate(row) if found == mark)


def _numbered_lines(text: str) -> list[tuple[int, str]]:
    lines = enumerate(map(str.strip, text.splitlines()), start=1)
    return [(number, line) for number, line in lines if line and not line.startswith(";")]
