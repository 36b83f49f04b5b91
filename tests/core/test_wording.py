"""Each folder's words: the same in both languages, with none missing and none unused."""

import ast
import re
from fractions import Fraction
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

import rules_core
from rules_core.wording import decimal, listing, percent

ROOT = Path(rules_core.__file__).parent.parent
SAYERS = [
    ".".join(file.relative_to(ROOT).with_suffix("").parts)
    for file in sorted(ROOT.glob("rules_core/**/say.py"))
]


def _patterns(node):
    """The keys that an expression can come to. An f-string's gaps match anything."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return [re.escape(node.value)]
    if isinstance(node, ast.IfExp):
        return _patterns(node.body) + _patterns(node.orelse)
    if isinstance(node, ast.JoinedStr):
        parts = (re.escape(p.value) if isinstance(p, ast.Constant) else ".+" for p in node.values)
        return ["".join(parts)]
    return []


@pytest.fixture(scope="module")
def asked():
    """For each `say` module, the keys that its calls ask for, and its users' other strings."""
    found = {name: (set(), set()) for name in SAYERS}
    for file in ROOT.glob("rules_core/**/*.py"):
        nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
        imports = (n for n in nodes if isinstance(n, ast.ImportFrom) and n.module in found)
        aliases = {alias.asname or alias.name: n.module for n in imports for alias in n.names}
        for node in nodes:
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in aliases:
                found[aliases[node.func.id]][0].update(_patterns(node.args[0]))
            elif isinstance(node, ast.Constant):
                for module in aliases.values():
                    found[module][1].add(node.value)
    return found


def _gaps(template):
    texts = [template] if isinstance(template, str) else template
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name} - {"count"}


@pytest.mark.parametrize("sayer", SAYERS)
def test_the_languages_have_the_same_keys_and_gaps(sayer):
    words = import_module(sayer).say.words
    spanish, english = ({key: _gaps(t) for key, t in words[lang].items()} for lang in ("es", "en"))
    assert spanish == english


@pytest.mark.parametrize("sayer", SAYERS)
def test_no_key_is_missing_or_unused(sayer, asked):
    keys = import_module(sayer).say.words["en"]
    patterns, strings = asked[sayer]
    missing = [p for p in patterns if not any(re.fullmatch(p, key) for key in keys)]
    used = re.compile("|".join(patterns))
    unused = [key for key in keys if not used.fullmatch(key) and key not in strings]
    assert (missing, unused) == ([], [])


@pytest.mark.parametrize(
    ("chance", "english", "spanish"),
    [
        (Fraction(0), "0%", "0\u00a0%"),
        (Fraction(1, 6**8), "<0.1%", "<0,1\u00a0%"),
        (Fraction(1, 16), "6.3%", "6,3\u00a0%"),
        (1 - Fraction(1, 6**8), ">99.9%", ">99,9\u00a0%"),
        (Fraction(1), "100%", "100\u00a0%"),
    ],
)
def test_rounding_never_promises_certainty(chance, english, spanish):
    assert (percent(chance).text("en"), percent(chance).text("es")) == (english, spanish)


def test_numbers_and_lists_read_naturally():
    assert [decimal(n).text("es") for n in (Fraction(-5, 4), 10, -0.001)] == ["-1,25", "10", "0"]
    assert listing(["Pilotar", "Buscar", "Intimidar"]).text("es") == "Pilotar, Buscar e Intimidar"
    assert listing([7, 8], "or").text("es") == "7 u 8"
