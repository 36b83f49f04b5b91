"""What the core can tell the generator about itself. Not part of the public interface."""

from collections.abc import Mapping
from dataclasses import fields

from rules_core.dice import NotationError, parse, pools
from rules_core.door import registry
from rules_core.door.language import speaking
from rules_core.errors import RulesError
from rules_core.games import GAMES
from rules_core.kit.exhibits import worded
from rules_core.kit.fields import to_text
from rules_core.kit.records import shape_of
from rules_core.kit.shapes import Json
from rules_core.wording import LANGUAGES

__all__ = [
    "GAMES",
    "LANGUAGES",
    "Json",
    "NotationError",
    "check_rulings",
    "describe",
    "exhibits",
    "from_text",
    "is_roll",
    "switches",
    "tool_names",
]

tool_names = registry.tool_names


def describe(tool: str, rulings: object, lang: str) -> Json:
    """A tool's declaration, from which its form is drawn."""
    with speaking(lang):
        declared = registry.find(tool, rulings).tool
    return {
        "name": tool,
        "title": declared.title.text(lang),
        "verb": worded(declared.verb, lang),
        "has_odds": declared.odds is not None,
        "fields": [
            {
                "kind": field.kind,
                "name": field.name,
                "label": field.label.text(lang),
                "hint": worded(field.hint, lang),
                "tucked": field.tucked,
                "default": to_text(field.default),
                "start": to_text(field.default if field.start is None else field.start),
                **field.details(lang),
            }
            for field in declared.fields
        ],
    }


def from_text(tool: str, typed: Mapping[str, object], rulings: object, lang: str) -> Json:
    """Parameters as someone typed them, as the values that `run` and `odds` take."""
    with speaking(lang):
        return registry.find(tool, rulings).tool.from_text(typed)


def check_rulings(rulings: object) -> None:
    registry.rulesets(rulings)


def switches(game: str, rulings: object) -> dict[str, Json]:
    """Each of a game's switches, tables aside: its `value`, and its `options` if they are few."""
    rules = registry.ruleset(game, rulings)
    return {
        field.name: {
            "value": value,
            "options": [True, False]
            if field.type is bool
            else getattr(shape_of(field), "options", ()),
        }
        for field in fields(rules)
        if isinstance(value := getattr(rules, field.name), bool | int | str)
    }


def exhibits(game: str, rulings: object, lang: str) -> Json:
    """A game's tables and stat blocks, each under its name."""
    found, rules = registry.game(game), registry.ruleset(game, rulings)
    return {
        "table": worded(found.tables(rules), lang),
        "stats": worded(found.stat_blocks(rules), lang),
    }


def is_roll(text: str) -> bool:
    """Whether the text is a dice expression with dice in it."""
    try:
        return bool(pools(parse(text)))
    except RulesError:
        return False
