"""The menu of a squad that is away: back to its battle, or home if that cannot be done."""

from dataclasses import replace
from functools import partial

from atari_port.errors import ScorchError
from atari_port.modes.campaign.rules.setup import Setup
from atari_port.modes.campaign.screens.ledger_page import GREEN, Line
from atari_port.modes.campaign.screens.office import OfficeStage
from atari_port.replay.saves import Save
from atari_port.ui.online.returning import go_back

_RECALL = "It comes home as it left, and its battle pays nothing."


def away_lines(office: OfficeStage) -> list[Line]:
    if office.store.is_copy(office.squad):
        about = "This is a copy of a squad's file. The result goes to the original."
        return [Line("Recall", partial(_offer_recall, office, "It is a copy."), about, GREEN)]
    about = "Nothing can be changed until that is over. Its pause menu lets you give up."
    lines = [Line("Go back to its battle", partial(_go_back, office), about, GREEN)]
    if (posting := office.store.postings.read(office.squad.away)) and posting.was_sought:
        recall = partial(_offer_recall, office, "Its room was not reached.")
        lines.append(Line("Recall", recall, _RECALL))
    return lines


def _go_back(office: OfficeStage) -> None:
    postings, ticket, screens = office.store.postings, office.squad.away, office.screens
    posting = postings.of(ticket)
    if not (posting.room or posting.game):
        _offer_recall(office, "Its battle is not saved here.")
        return
    try:
        if posting.room:
            postings.write(ticket, replace(posting, was_sought=True))  # until the battle is seen
            office.ledger.refresh()
            go_back(office.host, screens.flow, posting.room)
        else:
            screens.flow.play(_reopened(office, posting.game))
    except ScorchError as error:
        office.host.warn(str(error))
        _offer_recall(office, f"Its {'room' if posting.room else 'battle'} will not open.")


def _reopened(office: OfficeStage, game: str) -> Save:
    save, store, ticket = Save.resuming(game, office.host.content), office.store, office.squad.away
    setup = save.session.setup
    if not (isinstance(setup, Setup) and ticket in setup.tickets):
        raise ScorchError(f"Game {game} is not the battle of {office.squad.name}.")
    if not store.can_be_paid_by(save.session.game, game):
        raise ScorchError(f"Game {game} pays nothing here. If it is a room's, choose Join.")
    return save


def _offer_recall(office: OfficeStage, reason: str) -> None:
    def recall() -> None:
        office.squad = office.store.recall(office.squad)

    office.asking(f"{reason} Recall?", recall)()
