from rules_core.wording import Words

WORDS: Words = {
    "tool": "Herramienta",
    "no_odds": "«{tool}» no tira dados, así que no tiene probabilidades.",
    "work_out": "Calcular",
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
    "paste.answer": "Responder a esta tirada",
    "half.title": "{title}, primera mitad",
    "half.none": "«{tool}» no se puede tirar en dos mitades.",
    "half.odds": "Para quien responde: {odds}",
    "link.damaged": "Este enlace está dañado o llegó cortado. Pide que te lo envíen otra vez.",
    "link.too_large": "Este enlace lleva más datos de los que caben en una ficha."
    " No se ha abierto.",
    "sheet.other_kind": "Esto es de tipo {kind}, y aquí se esperaba: {title}.",
    "sheet.newer": "Esto se guardó con una versión más nueva de Tirada. "
    "Actualiza el sitio para abrirlo.",
    "file.too_large": "El archivo pasa de {megabytes} MB, así que no es una ficha"
    " ni una copia de seguridad.",
    "file.foreign": "Este archivo no es una ficha ni una copia de seguridad de Tirada.",
    "file.damaged": "El archivo está dañado o incompleto, cerca de la línea {line}. "
    "Si se ha editado, busca ahí una coma o un comentario de más.",
    "file.quotes": "La línea {line} lleva comillas de procesador de textos. "
    "Cámbialas por las rectas.",
    "file.repeated": "El archivo da dos valores para {key}. Deja solo uno.",
    "file.unknown_kind": "Este sitio no sabe abrir algo de tipo {kind}. Puede ser de"
    " otro juego o de una versión más nueva.",
}
