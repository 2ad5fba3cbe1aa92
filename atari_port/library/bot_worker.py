"""What runs in a bot's own process, where it can stall or crash without taking the game along."""

import importlib
import inspect
import sys
import traceback
from collections.abc import Sequence
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from atari_port.children import Pipe
from atari_port.content import ContentPack
from atari_port.core import Phase
from atari_port.errors import ScorchError
from atari_port.library.bot import Bot, ModeBot
from atari_port.library.fairness import VeiledSession
from atari_port.library.match import Match
from atari_port.library.mode_match import ModeMatch
from atari_port.modes.classic.mode import CLASSIC
from atari_port.session import AnyCommand, Session, mode_named
from atari_port.terminal.streams import divert_output

EXAMPLE = "example"
_EXAMPLE_MODULE = "atari_port.library.example_bot"


class Start(NamedTuple):
    mode: str
    edition: int
    setup: Any
    content: ContentPack
    fair: bool


class BotRequest(NamedTuple):
    """The commands given since the last question, after a new match if there is a `start`."""

    start: Start | None
    commands: Sequence[AnyCommand]


def serve(pipe: Pipe, spec: str, kind: type[Bot | ModeBot]) -> None:
    """Say None once the bot is loaded, then answer each question with commands. Text is a fault."""
    divert_output()  # the bot's prints stay out of the results
    try:
        bot_class = load_bot(spec, kind)
    except BaseException as error:
        _reply(pipe, _describe(error))
        return
    _reply(pipe, None)
    _answer_questions(bot_class, pipe)


def _reply(pipe: Pipe, answer: list[AnyCommand] | str | None) -> None:
    sys.stdout.flush()  # first, as the process may be killed as soon as it has answered
    pipe.send(answer)


def _answer_questions(bot_class: type[Bot | ModeBot], pipe: Pipe) -> None:
    while True:
        question: BotRequest = pipe.recv()
        answer: list[AnyCommand] | str
        try:
            if question.start:
                name, edition, setup, content, fair = question.start
                mode = mode_named(name).in_edition(edition)
                session = Session(mode, setup, content, checksums=False)
                bot = bot_class()
            session.give(*question.commands)
            answer = decision(bot, VeiledSession(session) if fair else session.copy())
        except BaseException as error:
            answer = _describe(error)
        _reply(pipe, answer)


def decision(bot: Bot | ModeBot, trial: Session[Any]) -> list[AnyCommand]:
    if isinstance(bot, Bot) and trial.mode is CLASSIC:
        mark = trial.history
        (bot.shop if trial.game.phase is Phase.SHOP else bot.take_turn)(Match._of(trial))
        return trial.commands_since(mark)
    assert isinstance(bot, ModeBot)
    match = ModeMatch._of(trial)
    return [match._order(bot.choose(match))]


def split_spec(spec: str) -> tuple[str, str]:
    """The file or module, and the name of the class if there is one."""
    source, _, name = spec.rpartition(":")
    return (source, name) if source and name.isidentifier() else (spec, "")


def load_bot(spec: str, kind: type[Bot | ModeBot]) -> type[Bot | ModeBot]:
    """`spec` is "example", or a .py file or a module, with ":Class" if it has several bots."""
    source, name = split_spec(spec)
    module = _load_module(source)
    bots = {
        key: value
        for key, value in vars(module).items()
        if inspect.isclass(value) and issubclass(value, kind) and not inspect.isabstract(value)
        if key == name or (not name and value.__module__ == module.__name__)
    }
    if not bots:
        [method] = kind.__abstractmethods__
        raise ScorchError(
            f"has no class {name or 'at all'} that derives from {kind.__name__} and has {method}"
        )
    if len(bots) > 1:
        raise ScorchError(f"has several bots; add one of :{', :'.join(bots)}")
    return next(iter(bots.values()))


def _load_module(source: str) -> ModuleType:
    if not source.lower().endswith(".py"):
        sys.path.append(str(Path.cwd()))
        return importlib.import_module(_EXAMPLE_MODULE if source == EXAMPLE else source)
    sys.path.append(str(Path(source).absolute().parent))
    loader = SourceFileLoader("scorch_bot", source)
    spec = spec_from_loader(loader.name, loader)
    assert spec is not None
    module = sys.modules[loader.name] = module_from_spec(spec)
    loader.exec_module(module)
    return module


def _describe(error: BaseException) -> str:
    """One line, with the last place in the bot's own code."""
    ours = str(Path(_describe.__code__.co_filename).parents[1])  # not __file__, in a download
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith((ours, "<frozen"))]
    where = f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else ""
    kind = "" if type(error) is ScorchError else f"{type(error).__name__}: "
    return " ".join(f"{kind}{error}{where}".split())
