from rules_core.wording import Words

WORDS: Words = {
    "check": "Coin toss",
    "toss": "Toss",
    "coins": "Coins",
    "coins.hint": "Profile + skill",
    "difficulty": "Difficulty",
    "difficulty.hint": "Heads needed",
    "heads": ("{count} head", "{count} heads"),
    "outcome.critical": "Critical",
    "outcome.success": "Success",
    "outcome.failure": "Failure",
    "outcome.fumble": "Fumble",
    "check.no_difficulty": "{heads}, with no difficulty to meet.",
    "check.enough": "{heads} against difficulty {difficulty}: enough.",
    "check.short": "{heads} against difficulty {difficulty}: not enough.",
    "check.critical": "All heads! It works, and better than anyone hoped.",
    "check.fumble": "All tails! It fails, and the Captain adds a mishap.",
    "check.too_few": "Criticals and fumbles take at least {least} coins.",
    "table.chances": "Chance of success",
    "table.difficulty": "Diff. {value}",
}
