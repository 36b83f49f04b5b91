from rules_core.wording import Words

WORDS: Words = {
    "tool": "Herramienta",
    "no_odds": "«{tool}» no tira dados, así que no tiene probabilidades.",
    "dice": "Dados",
    "expression": "Dados que tirar",
    "depth": "Límite de explosiones",
    "depth.hint": "Tiradas extra que entran en el cálculo",
    "dice.headline": "{expression} = {total}",
    "dice.odds": "Media {mean}, de {low} a {high}",
    "dice.cut_off": (
        "El cálculo sigue a cada dado que explota durante una tirada extra, "
        "y eso recorta el {chance} de las tiradas.",
        "El cálculo sigue a cada dado que explota durante {count} tiradas extra, "
        "y eso recorta el {chance} de las tiradas.",
    ),
    "curve.too_wide": "Hay {count} totales posibles y en la gráfica caben {most}. "
    "Usa menos dados, o más pequeños.",
    "pad.next": "Resultado {number} ({die})",
    "pad.of": "{label}. {prompt}",
    "pad.heads": "cara",
    "pad.tails": "cruz",
    "paste.see": "Ver la tirada y su regla",
    "link.damaged": "Este enlace está dañado o llegó cortado. Pide que te lo envíen otra vez.",
}
