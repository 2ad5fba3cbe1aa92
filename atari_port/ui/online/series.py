"""The box in which a room's owner chooses the terms of a series."""

from functools import partial
from typing import Any

from atari_port.net.client.client import Client
from atari_port.net.messages import Series
from atari_port.session.series import SeriesRules
from atari_port.ui.host import Entry, Host
from atari_port.ui.online.asking import closing
from atari_port.ui.widgets.form import Dial, Form


def terms_form(host: Host, client: Client, rules: SeriesRules[Any]) -> Form:
    terms = {name: choice.default for name, choice in rules.terms.items()}

    def lines() -> list[Entry | Dial]:
        dials = (
            Dial(
                choice.label,
                {value: choice.in_words(value) for value in choice.values},
                terms[name],
                partial(terms.__setitem__, name),
                choice.about,
            )
            for name, choice in rules.terms.items()
        )
        begin = closing(host, client, Series(dict(terms)))
        about = "Nothing that you have stored is staked"
        return [Entry("Begin the series", begin, about), *dials, Entry("Close", host.close)]

    return Form(host, "A series", lines)
