from rules_core.wording import Words

WORDS: Words = {
    "edit.gone": "Eso ya no está aquí. Puede que se haya cambiado en otra pestaña.",
    "lineup.ids": "Este combate está dañado: no se puede distinguir a sus participantes.",
}
