from rules_core.wording import Words

WORDS: Words = {
    "at": "{place}: {problem}",
    "quoted": "«{text}»",
    "something_else": "un valor de este tipo",
    "unknown": "aquí no existe {name}. Usa {known}.",
    "unknown.near": "aquí no existe {name}. ¿Querías decir {near}?",
    "unknown.alone": "aquí no existe {name}, ni hay nada que elegir.",
    "not_table": "se esperaban nombres con sus valores, no {value}.",
    "not_flag": "escribe true o false, no {value}.",
    "not_number": "escribe un número entero entre {low} y {high}, no {value}.",
    "not_text": "se esperaba texto, no {value}.",
    "not_list": "se esperaba una lista, como [4, 2], no {value}.",
    "too_long": "no pases de {most} caracteres.",
    "too_many": "caben {most} elementos como mucho.",
    "missing": "falta «{key}».",
    "emptied": "deja al menos un elemento.",
    "throw": "{label}: {faces}",
    "throw.repeated": "{label} (empate)",
    "odds.success": "{chance} de éxito",
    "odds.mean": "{name}: {mean} de media, entre {low} y {high}",
    "odds.win": "{chance} de ganar",
}
