"""Text as people type it, on phones and in word processors."""

from string import ascii_lowercase, ascii_uppercase

_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe58\ufe63\uff0d"

# One character for one, so that a position still points into the text as typed.
# `str.lower` would not do: it turns "İ" into two characters.
_PLAIN = str.maketrans(
    ascii_uppercase + "×÷" + _DASHES, ascii_lowercase + "*/" + "-" * len(_DASHES)
)


def plain(text: str) -> str:
    """The text in lower case, with keyboard signs in place of typographic ones."""
    return text.lower() if text.isascii() else text.translate(_PLAIN)


def quotable(text: str, longest: int = 24) -> str:
    """The text made fit to quote in a message: short, and with nothing invisible."""
    shown = "".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in text[:longest])
    return shown + "…" * (len(text) > longest)
