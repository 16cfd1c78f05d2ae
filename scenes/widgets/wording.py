"""Phrases that several scenes make from a game."""

import time

from manni.text import Phrase


def day(unix_time: int) -> Phrase:
    when = time.localtime(unix_time)
    return Phrase("date.day", day=when.tm_mday, month=Phrase(f"date.months.{when.tm_mon - 1}"), year=when.tm_year)


def moment(unix_time: int) -> Phrase:
    return Phrase("date.moment", day=day(unix_time), time=time.strftime("%H:%M", time.localtime(unix_time)))
