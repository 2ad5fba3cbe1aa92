"""How long an adjourned room waits, in words."""

import time

DAY = 24 * 60 * 60


def last_day(until: int) -> str:
    day = time.gmtime(until - DAY)  # which has not ended yet in any part of the world
    return f"{day.tm_mday} {time.strftime('%B', day)}"
