"""Dice in running text become buttons. `[any words](dice:1d6!)` makes one on purpose."""

import re
from urllib.parse import unquote

from markdown_it.token import Token
from markupsafe import Markup

import rules_core
from rules_core import RulesError, catalog
from sitegen.markdown.draft import Draft, rewrite_prose, with_lines

_COMPARISON = r"(?:[<>]=?|=)\d+"
# A lone "!" is left out: in "¡Tira 1d6!" it ends the sentence.
_MODIFIER = (
    rf"(?:k[hl]?\d*|d[hl]\d*|d\d+|(?:r[or]|cs)(?:{_COMPARISON}|\d+)|!!?(?:{_COMPARISON}|(?=[\w+])))"
)
_DICE = rf"(?:\d*d(?:\d+|%)|\d+d[fc]){_MODIFIER}*"
_OPERATOR = r"(?:[-+*×−–]|[ \u00a0][-+*×−][ \u00a0])"
_EXPRESSION = re.compile(
    r"(?=[-−\dd])"  # Spares most places in a text the slower tests that follow.
    rf"(?:(?<![\w)])[-−](?=\d+d))?(?<![\w#/@])(?<!\d[.,])(?:\d+[+×*])?{_DICE}"
    rf"(?:{_OPERATOR}(?:{_DICE}|\d+(?![.,]\d|\s?%)))*(?![\w%]|[.,]\d)",
    re.IGNORECASE,
)
_OPEN = Markup('<button type="button" class="dice" data-dice="{}">')
_CLOSE = Markup("</button>")


def make_buttons(tokens: list[Token], draft: Draft) -> None:
    rewrite_prose(tokens, _EXPRESSION, _button)
    for inline in (token for token in tokens if token.children):
        is_dice = False
        for child, line in with_lines(inline):
            href = str(child.attrs.get("href", ""))
            if child.type == "link_open" and href.startswith("dice:"):
                is_dice, expression = True, unquote(href.removeprefix("dice:"))
                child.type, child.content = "html_inline", str(_OPEN.format(expression))
                try:
                    rules_core.run("dice", {"expression": expression})
                except RulesError as error:
                    draft.page.report(line, error.phrase)
            elif child.type == "link_close" and is_dice:
                is_dice, child.type, child.content = False, "html_inline", str(_CLOSE)


def _button(match: re.Match[str]) -> str | None:
    return _OPEN.format(match[0]) + match[0] + _CLOSE if catalog.is_roll(match[0]) else None
