from rules_core.wording import Words

WORDS: Words = {
    "check": "Tirada de habilidad",
    "skill": "Habilidad",
    "skill.hint": "En porcentaje",
    "modifier": "Modificador",
    "modifier.hint": "De -50 a +50",
    "d100": "D100",
    "outcome.critical": "Crítico",
    "outcome.success": "Éxito",
    "outcome.failure": "Fallo",
    "outcome.fumble": "Pifia",
    "term.skill": "habilidad",
    "term.modifier": "modificador",
    "check.headline": "{outcome} con {roll}",
    "check.sum": "{sum}.",
    "check.clamped": "Un porcentaje va de 0 a 100, así que se queda en {target}.",
    "verdict.critical": "Con un {target}\u00a0%, sacar {critical} o menos es un crítico.",
    "verdict.success": "{roll} no pasa de {target}. El crítico pedía {critical} o menos.",
    "verdict.failure": "{roll} pasa de {target}. La pifia empieza en {fumble}.",
    "verdict.fumble": "Con un {target}\u00a0%, la pifia empieza en {fumble}.",
    "table.bands": "Tiradas que son crítico y pifia",
}
