import gc
import sys

import pytest
from fake_page import FakePage

from atari_port.browser.tab import Tab
from atari_port.files import locks


@pytest.fixture(scope="session")
def audit_hooks():
    """Python never lets go of a hook, so one stands for those of all these tests."""
    hooks = []

    def pass_on(event, details):
        for hook in hooks:
            hook(event, details)

    sys.addaudithook(pass_on)
    return hooks


@pytest.fixture
def page(audit_hooks, monkeypatch):
    """What a Tab changes in its process is undone afterwards."""
    monkeypatch.setattr(sys, "addaudithook", audit_hooks.append)
    monkeypatch.setattr(locks, "_has_locks", True)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    yield FakePage()
    audit_hooks.clear()


@pytest.fixture
def tab(page):
    """At the title."""
    tab = Tab(page)
    tab.app.host.dialogs.clear()
    return tab
