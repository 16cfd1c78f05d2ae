"""Every scene by name. Scenes open one another through here, so each is imported only when it is first visited.

    app.stack.push(routes.LastTrick(app, snapshot))

The type checker sees the real classes, and so checks the arguments.
"""

from importlib import import_module
from typing import TYPE_CHECKING

HOMES = {
    "AccountPage": "account.account",
    "AccountForm": "account.account_form",
    "ConflictPage": "account.conflict",
    "Championship": "career.championship",
    "Daily": "career.daily",
    "DailyResult": "career.daily_result",
    "outcome": "career.outcome",
    "Standings": "career.standings",
    "StopPage": "career.stop",
    "StopResult": "career.stop_result",
    "BindingsPage": "menus.bindings",
    "Capture": "menus.capture",
    "HowToPlay": "menus.how_to_play",
    "Menu": "menus.menu",
    "MoreRules": "menus.more_rules",
    "NewGame": "menus.new_game",
    "ProfilesPage": "menus.profiles",
    "SeatPage": "menus.seat",
    "SettingsPage": "menus.settings",
    "TableLook": "menus.table_look",
    "Tutorial": "menus.tutorial",
    "Welcome": "menus.welcome",
    "HandList": "records.hands",
    "HighScores": "records.high_scores",
    "PastGame": "records.past_game",
    "PastGames": "records.past_games",
    "Practice": "records.practice",
    "Records": "records.records",
    "Review": "records.review",
    "Statistics": "records.statistics",
    "Unfinished": "records.unfinished",
    "AfterHand": "table.after_hand",
    "Comparison": "table.comparison",
    "ContractScene": "table.contract",
    "CurtainScene": "table.curtain",
    "DealScene": "table.deal",
    "ExchangeScene": "table.exchange",
    "Finale": "table.finale",
    "LastTrick": "table.last_trick",
    "Pause": "table.pause",
    "ReplayScene": "table.replay",
    "ScoresSoFar": "table.scores_so_far",
    "TrickScene": "table.trick",
    "ComingBack": "together.coming_back",
    "LeaveTable": "together.leave_table",
    "Lobby": "together.lobby",
    "OpenTable": "together.open_table",
    "PeoplePage": "together.people",
    "Say": "together.say",
    "SeatActions": "together.seat_actions",
    "Together": "together.together",
    "Dialog": "widgets.dialog",
    "Keyboard": "widgets.keyboard",
    "WhichPerson": "widgets.which_person",
}

if TYPE_CHECKING:
    from scenes.account.account import AccountPage as AccountPage
    from scenes.account.account_form import AccountForm as AccountForm
    from scenes.account.conflict import ConflictPage as ConflictPage
    from scenes.career.championship import Championship as Championship
    from scenes.career.daily import Daily as Daily
    from scenes.career.daily_result import DailyResult as DailyResult
    from scenes.career.outcome import outcome as outcome
    from scenes.career.standings import Standings as Standings
    from scenes.career.stop import StopPage as StopPage
    from scenes.career.stop_result import StopResult as StopResult
    from scenes.menus.bindings import BindingsPage as BindingsPage
    from scenes.menus.capture import Capture as Capture
    from scenes.menus.how_to_play import HowToPlay as HowToPlay
    from scenes.menus.menu import Menu as Menu
    from scenes.menus.more_rules import MoreRules as MoreRules
    from scenes.menus.new_game import NewGame as NewGame
    from scenes.menus.profiles import ProfilesPage as ProfilesPage
    from scenes.menus.seat import SeatPage as SeatPage
    from scenes.menus.settings import SettingsPage as SettingsPage
    from scenes.menus.table_look import TableLook as TableLook
    from scenes.menus.tutorial import Tutorial as Tutorial
    from scenes.menus.welcome import Welcome as Welcome
    from scenes.records.hands import HandList as HandList
    from scenes.records.high_scores import HighScores as HighScores
    from scenes.records.past_game import PastGame as PastGame
    from scenes.records.past_games import PastGames as PastGames
    from scenes.records.practice import Practice as Practice
    from scenes.records.records import Records as Records
    from scenes.records.review import Review as Review
    from scenes.records.statistics import Statistics as Statistics
    from scenes.records.unfinished import Unfinished as Unfinished
    from scenes.table.after_hand import AfterHand as AfterHand
    from scenes.table.comparison import Comparison as Comparison
    from scenes.table.contract import ContractScene as ContractScene
    from scenes.table.curtain import CurtainScene as CurtainScene
    from scenes.table.deal import DealScene as DealScene
    from scenes.table.exchange import ExchangeScene as ExchangeScene
    from scenes.table.finale import Finale as Finale
    from scenes.table.last_trick import LastTrick as LastTrick
    from scenes.table.pause import Pause as Pause
    from scenes.table.replay import ReplayScene as ReplayScene
    from scenes.table.scores_so_far import ScoresSoFar as ScoresSoFar
    from scenes.table.trick import TrickScene as TrickScene
    from scenes.together.coming_back import ComingBack as ComingBack
    from scenes.together.leave_table import LeaveTable as LeaveTable
    from scenes.together.lobby import Lobby as Lobby
    from scenes.together.open_table import OpenTable as OpenTable
    from scenes.together.people import PeoplePage as PeoplePage
    from scenes.together.say import Say as Say
    from scenes.together.seat_actions import SeatActions as SeatActions
    from scenes.together.together import Together as Together
    from scenes.widgets.dialog import Dialog as Dialog
    from scenes.widgets.keyboard import Keyboard as Keyboard
    from scenes.widgets.which_person import WhichPerson as WhichPerson
else:

    def __getattr__(name):
        if name not in HOMES:
            raise AttributeError(name)
        return getattr(import_module(f"scenes.{HOMES[name]}"), name)
