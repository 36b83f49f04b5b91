from rules_core.wording import Words

WORDS: Words = {
    "edit.gone": "That is no longer here. It may have been changed in another tab.",
    "lineup.ids": "This fight is damaged: those in it cannot be told apart.",
}
