"""A `map` over several processes, which can be stopped at any moment.

The standard pools do not serve. `ProcessPoolExecutor` waits for the tasks in hand before it stops,
`multiprocessing.Pool` waits for ever on a worker that was killed, and both read all their input.
"""

import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from multiprocessing.connection import wait
from typing import Generic, Self, TypeVar

from atari_port.children import Child, ChildEndedError, Pipe, end_with_children
from atari_port.errors import ScorchError

MOST_JOBS = 61 if sys.platform == "win32" else 1024  # Windows can wait for no more at once
_MOST_AHEAD = 4096  # answers that are kept while an earlier task is still in hand
_CHECK_SECONDS = 0.25

Task = TypeVar("Task")
Answer = TypeVar("Answer")


class Pool(Generic[Task, Answer]):
    """Up to `jobs` workers, by default one to a core. `check` is called often, and may raise."""

    def __init__(
        self, work: Callable[[Task], Answer], jobs: int | None, check: Callable[[], None]
    ) -> None:
        self._work = work
        self._jobs = jobs or min(os.cpu_count() or 1, MOST_JOBS)
        self._check = check
        self._workers: list[Child] = []
        self._busy: dict[Child, int] = {}  # to the number of its task
        self._answers: dict[int, Answer] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.ask_to_end()
        for worker in self._workers:
            worker.wait()

    def map(self, tasks: Iterable[Task]) -> Iterator[Answer]:
        """The answers in the tasks' order. A task is taken only when a worker is free for it."""
        numbered = enumerate(tasks)
        try:
            for number in count():
                while number not in self._answers:
                    self._hand_out(numbered)
                    if not self._busy:
                        return
                    self._collect()
                yield self._answers.pop(number)
        except ChildEndedError as error:
            raise ScorchError("a worker was killed; if memory ran out, try fewer --jobs") from error

    def _hand_out(self, numbered: Iterator[tuple[int, Task]]) -> None:
        while len(self._busy) < self._jobs and len(self._answers) < _MOST_AHEAD:
            if (entry := next(numbered, None)) is None:
                return
            if len(self._busy) == len(self._workers):
                self._workers.append(Child(_serve, self._work))
            worker = next(worker for worker in self._workers if worker not in self._busy)
            self._busy[worker], task = entry
            worker.send(task)

    def _collect(self) -> None:
        self._check()
        ready = wait([worker.pipe for worker in self._busy], _CHECK_SECONDS)
        for worker in [worker for worker in self._busy if worker.pipe in ready]:
            answer = worker.receive()
            if isinstance(answer, Exception):
                raise answer
            self._answers[self._busy.pop(worker)] = answer


def _serve(pipe: Pipe, work: Callable[[Task], Answer]) -> None:
    signal.signal(signal.SIGTERM, end_with_children)
    while True:
        task = pipe.recv()
        answer: Answer | Exception
        try:
            answer = work(task)
        except Exception as error:
            answer = error
        pipe.send(answer)
