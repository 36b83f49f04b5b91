from rules_core.wording import Words

WORDS: Words = {
    "log.status": "{name}: {status}",
    "log.worsens": "Es el precio de actuar estando incapacitado.",
    "box": "{level} ({damage})",
    "stance": "{name} ({attack}/{defence})",
    "pain.with": "Resistir el dolor con",
    "pain.resist": "Resistir",
    "pain.price": "Un solo intento. Si sale, actúas ahora y la herida se agrava la próxima ronda.",
    "pain.none": "Ahora no hay tirada de dolor que hacer.",
}
