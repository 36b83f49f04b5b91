from rules_core.wording import Words

WORDS: Words = {
    "check": "Tirada de monedas",
    "toss": "Lanzar",
    "coins": "Monedas",
    "coins.hint": "Perfil + habilidad",
    "difficulty": "Dificultad",
    "difficulty.hint": "Caras necesarias",
    "heads": ("{count} cara", "{count} caras"),
    "outcome.critical": "Crítico",
    "outcome.success": "Éxito",
    "outcome.failure": "Fallo",
    "outcome.fumble": "Pifia",
    "check.no_difficulty": "{heads}, sin dificultad que alcanzar.",
    "check.enough": "{heads} contra dificultad {difficulty}: llega.",
    "check.short": "{heads} contra dificultad {difficulty}: no llega.",
    "check.critical": "¡Todo caras! Sale bien, y mejor de lo que nadie esperaba.",
    "check.fumble": "¡Todo cruces! Sale mal, y el Capitán añade un percance.",
    "check.too_few": "Para un crítico o una pifia hacen falta {least} monedas o más.",
    "table.chances": "Probabilidad de éxito",
    "table.difficulty": "Dif. {value}",
}
