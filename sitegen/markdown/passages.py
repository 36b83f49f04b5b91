"""Gathers a page's words under their headings, for search."""

from markdown_it.token import Token

from sitegen.markdown.draft import Draft, plain
from sitegen.pages import Passage


def collect(tokens: list[Token], draft: Draft) -> None:
    passages = draft.page.passages = [Passage(None)]
    in_heading = False
    for token in tokens:
        if token.type == "heading_open":
            passages.append(Passage(token.meta["heading"]))
        elif token.type == "inline" and not in_heading:
            passages[-1].words.append(plain(token))
        # An embed brings words of its own, or whole passages.
        passages[-1].words += token.meta.get("words", ())
        passages[-1:-1] = token.meta.get("passages", ())
        in_heading = token.type == "heading_open"
