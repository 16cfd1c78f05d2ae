"""The fields that choose the rules of a new game. What is chosen is remembered in the settings."""

from functools import partial

from manni.engine.rules import TARGETS, VARIANTS, Rules
from scenes.shell.app import App
from scenes.widgets.column import Column


def chosen_rules(app: App) -> Rules:
    settings = app.settings
    agreed = {name: getattr(settings, name) for name in VARIANTS[settings.variant].house_rules}
    return Rules.read({"variant": settings.variant, "target": settings.target, **agreed})


def add_variant(app: App, body: Column) -> None:
    key = app.settings.variant
    body.field("new.variant", body.named_chooser("variant", tuple(VARIANTS), key, lambda key: app.change(variant=key)))
    body.remark(f"variant.{key}.line")


def add_target(app: App, body: Column) -> None:
    rules = chosen_rules(app)
    if rules.target:
        body.field("new.target", body.chooser("target", TARGETS, rules.target, str, lambda to: app.change(target=to)))
        body.remark("new.target_won" if rules.variant.races_on_points_won else "new.target_score")


def add_house_rules(app: App, body: Column) -> None:
    rules = chosen_rules(app)
    for name in rules.variant.house_rules:
        body.field(f"house.{name}.name", body.switch(name, name in rules.house_rules, partial(_agree, app, name)))
        body.remark(f"house.{name}.line")


def _agree(app: App, name: str, on: bool) -> None:
    """A house rule that makes games much longer brings the shortest target with it, as a suggestion."""
    before = chosen_rules(app).usual_hands
    app.change(**{name: on})
    if chosen_rules(app).usual_hands >= 2 * before:
        app.change(target=TARGETS[0])
