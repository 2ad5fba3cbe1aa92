"""The lines on which the sums and their pace are chosen."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations

from atari_port.modes.sums.rules.figures import TICKS_PER_SECOND, Figures, Operation, Pace, Size
from atari_port.modes.sums.rules.setup import TABLES, SumsOptions
from atari_port.ui.host import Entry, Host
from atari_port.ui.widgets.form_page import Dial, Form

_OPERATIONS = {
    chosen: " ".join(operation.value for operation in chosen)
    for count in (1, 2, 3)
    for chosen in combinations(Operation, count)
}
_LONGEST_LIST = 5  # of tables that a line has room to name


@dataclass
class Choices:
    host: Host
    figures: Figures
    options: SumsOptions
    on_change: Callable[[SumsOptions], None]

    def lines(self) -> Iterator[Entry | Dial]:
        options, figures = self.options, self.figures
        timing = figures.paces[options.pace]
        seconds = f"A sum every {timing.first_interval / TICKS_PER_SECOND:g} seconds at first"
        yield Dial(
            "Pace",
            {pace: pace.value for pace in Pace if pace in figures.paces},
            options.pace,
            lambda pace: self._choose(replace(options, pace=pace)),
            "It follows how fast you answer" if timing.adapting else seconds,
        )
        yield Dial(
            "Operations",
            _OPERATIONS,
            options.operations,
            lambda chosen: self._choose(options.choosing(chosen)),
            "+ is worth {}, - is worth {} and x {}".format(*map(figures.points.get, Operation)),
        )
        yield Dial(
            "Numbers",
            {size: f"up to {figures.sizes[size].largest}" for size in Size},
            options.size,
            lambda size: self._choose(replace(options, size=size)),
            "For adding and subtracting"
            if options.tables
            else f"Times tables up to {figures.sizes[options.size].tables}",
        )
        pick = partial(self.host.open, Form(self.host, "Times tables", self._table_lines))
        yield Entry(f"Times tables \t{self._tables()}", pick, "Pick one table, or a few")

    def _tables(self) -> str:
        options = self.options
        if len(options.tables) > _LONGEST_LIST:
            return f"{len(options.tables)} of them"
        if options.tables:
            return " ".join(map(str, options.tables))
        return f"all to {self.figures.sizes[options.size].tables}" if options.multiply else "none"

    def _table_lines(self) -> list[Entry]:
        chosen, length = self.options.tables, self.figures.table_length
        lines = [
            Entry(
                f"The {table} times table \t{'[x]' if table in chosen else '[ ]'}",
                partial(self._toggle, table),
                f"From 1x{table} to {length}x{table}",
            )
            for table in TABLES
        ]
        clear = partial(self._choose, replace(self.options, tables=()))
        return [
            *lines,
            Entry("Untick all", clear, "Mix all tables"),
            Entry("Done", self.host.close),
        ]

    def _toggle(self, table: int) -> None:
        """Whoever picks a first table wants that alone, and can add + and - again."""
        options = self.options
        options = options if options.tables else options.choosing((Operation.MULTIPLY,))
        self._choose(replace(options, tables=tuple({*options.tables} ^ {table})))

    def _choose(self, options: SumsOptions) -> None:
        self.options = options
        self.on_change(options)
