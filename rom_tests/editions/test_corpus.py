"""All that a released edition stored opens today, and plays as it did."""

import pytest

from rom_tests.support.corpus import editions
from rom_tests.support.corpus.checks import checks_of

CHECKS = [check for edition in editions() for check in checks_of(edition)]


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.name)
def test_today_agrees_with_the_release(check):
    check.run()
