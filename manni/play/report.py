"""A game's score sheet in words."""

from manni.engine.game import Game
from manni.engine.rules import SEATS
from manni.engine.scoring import Sheet
from manni.text import Phrase

_COLUMN = 8


def verdict(sheet: Sheet) -> Phrase:
    return Phrase(f"sheet.wins.s{''.join(map(str, sheet.winners))}")


def upsets(sheet: Sheet) -> list[Phrase]:
    """Why a seat that reached the target did not win."""
    key = "sheet.reached_but_lost" if sheet.rules.variant.races_on_points_won else "sheet.reached_but_passed"
    losers = (seat for seat in sheet.reached_target if seat not in sheet.winners)
    return [Phrase(f"{key}.{seat}", target=sheet.rules.target) for seat in losers]


def text_sheet(game: Game) -> str:
    sheet, rules = game.sheet, game.rules
    variant = Phrase(f"variant.{rules.variant.key}.name")
    lines = [str(Phrase("report.to_target" if rules.target else "report.title", variant=variant, target=rules.target))]

    def add(label: object, cells: list[str]) -> None:
        lines.append(f"{label!s:<16}" + "".join(cell.rjust(_COLUMN) for cell in cells))

    add(Phrase("sheet.hand"), [str(Phrase(f"seat.{seat}")) for seat in SEATS])
    for number, row in enumerate(sheet.rows, 1):
        add(
            f"{number:>2} {Phrase(f'contract.name.{row.contract}')}",
            [f"{each:+}" if each else "0" for each in row.points],
        )
    apart = {"won": sheet.won, "lost": sheet.lost, "net": sheet.scores}
    for name, totals in (apart if rules.variant.races_on_points_won else {"total": sheet.scores}).items():
        add(Phrase(f"sheet.{name}"), [str(total) for total in totals])
    if game.over:
        lines += map(str, (*upsets(sheet), verdict(sheet)))
    elif game.turn is None:
        lines.append(str(Phrase("report.between_hands")))
    else:
        lines.append(str(Phrase(f"report.turn.{game.turn}", hand=len(game.hands))))
    return "\n".join(lines)
