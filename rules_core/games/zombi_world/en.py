from rules_core.wording import Words

WORDS: Words = {
    "check": "Skill roll",
    "skill": "Skill",
    "skill.hint": "As a percentage",
    "modifier": "Modifier",
    "modifier.hint": "From -50 to +50",
    "d100": "D100",
    "outcome.critical": "Critical",
    "outcome.success": "Success",
    "outcome.failure": "Failure",
    "outcome.fumble": "Fumble",
    "term.skill": "skill",
    "term.modifier": "modifier",
    "check.headline": "{outcome} with {roll}",
    "check.sum": "{sum}.",
    "check.clamped": "A chance stays between 0 and 100, so it counts as {target}.",
    "verdict.critical": "At {target}%, a roll of {critical} or less is a critical.",
    "verdict.success": "{roll} is no higher than {target}. A critical needed {critical} or less.",
    "verdict.failure": "{roll} is higher than {target}. Fumbles begin at {fumble}.",
    "verdict.fumble": "At {target}%, fumbles begin at {fumble}.",
    "table.bands": "Rolls that are criticals and fumbles",
}
