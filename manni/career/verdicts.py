"""What a game of the championship or a deal of the day is played for, and what came of it, in words."""

from manni.career.championship import Title, stars_for, title_for
from manni.career.daily import Medal, against_par, medal_for
from manni.career.results import Result
from manni.career.stops import FINAL, ROUNDS, stop_of
from manni.text import Phrase, number


def stage_name(stage: str) -> Phrase | None:
    if (stop := stop_of(stage)) is None:
        return None
    place = Phrase(f"stop.{stop.key}.name")
    return Phrase("worlds.at", place=place, round=Phrase(f"worlds.round.{stage}")) if stage in ROUNDS else place


def aim_of(result: Result) -> Phrase | None:
    if result.daily:
        return Phrase("daily.par", par=number(result.marks[-1])) if result.marks else None
    return Phrase(f"worlds.aim.{result.stage}" if result.stage in ROUNDS else "stop.aim")


def verdict_on(result: Result) -> tuple[Phrase, bool] | None:
    """With whether to celebrate it. None where who won at the table says it all."""
    if not result.over:
        return None
    if result.daily:
        return against_par(result), medal_for(result) is Medal.GOLD
    if result.stage == FINAL and result.won:
        return Phrase("worlds.flawless" if title_for(result) is Title.FLAWLESS else "worlds.champion"), True
    if result.stage in ROUNDS and not result.pending:
        return Phrase(f"worlds.through.{result.stage}" if result.won else f"worlds.out.{result.stage}"), result.won
    return (Phrase("stop.second"), True) if stars_for(result) == 1 and result.stage not in ROUNDS else None
