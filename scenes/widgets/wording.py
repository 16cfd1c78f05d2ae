"""Phrases that several scenes make from a game."""

import time

from manni.text import Phrase
from sprites.table.plate import number


def day(unix_time: int) -> Phrase:
    when = time.localtime(unix_time)
    return Phrase("date.day", day=when.tm_mday, month=Phrase(f"date.months.{when.tm_mon - 1}"), year=when.tm_year)


def moment(unix_time: int) -> Phrase:
    return Phrase("date.moment", day=day(unix_time), time=time.strftime("%H:%M", time.localtime(unix_time)))


def against_par(margin: int, par: int | None) -> Phrase:
    if par is None:
        return Phrase("daily.no_par", margin=number(margin, signed=True))
    key = "daily.beat" if margin > par else "daily.level" if margin == par else "daily.short"
    return Phrase(key, margin=number(margin, signed=True), par=number(par, signed=True))
