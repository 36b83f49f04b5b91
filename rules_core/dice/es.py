"""The dice, in Spanish."""

from rules_core.wording import Words

WORDS: Words = {
    "quoted": "«{text}»",
    "die.coin": "moneda",
    "die.fudge": "dado Fudge",
    "coin.heads": "cara",
    "coin.tails": "cruz",
    # An expression read back
    "read.dice.sided": ("{count} dado de {sides}", "{count} dados de {sides}"),
    "read.dice.ranged": (
        "{count} dado numerado del {low} al {high}",
        "{count} dados numerados del {low} al {high}",
    ),
    "read.dice.coin": ("{count} moneda", "{count} monedas"),
    "read.dice.fudge": ("{count} dado Fudge", "{count} dados Fudge"),
    "read.sides": ("{count} cara", "{count} caras"),
    "read.faces.equal": "{target}",
    "read.faces.below": "menos de {target}",
    "read.faces.at_most": "{target} o menos",
    "read.faces.above": "más de {target}",
    "read.faces.at_least": "{target} o más",
    "read.reroll.once": "repitiendo una vez si sale {faces}",
    "read.reroll.always": "repitiendo mientras salga {faces}",
    "read.explode.new_die": "añadiendo otro dado cada vez que salga {faces}",
    "read.explode.compound": "sumando otra tirada al mismo dado cada vez que salga {faces}",
    "read.keeps.keep.highest": (
        "conservando el resultado más alto",
        "conservando los {count} resultados más altos",
    ),
    "read.keeps.keep.lowest": (
        "conservando el resultado más bajo",
        "conservando los {count} resultados más bajos",
    ),
    "read.keeps.drop.highest": (
        "descartando el resultado más alto",
        "descartando los {count} resultados más altos",
    ),
    "read.keeps.drop.lowest": (
        "descartando el resultado más bajo",
        "descartando los {count} resultados más bajos",
    ),
    "read.then": "luego {step}",
    "read.successes": "contando las veces que sale {faces}",
    "read.heads": "contando las caras",
    "read.plus": "más {operand}",
    "read.minus": "menos {operand}",
    "read.times": "por {operand}",
    "read.abs": "el valor absoluto de {operand}",
    "read.extreme.min": "el menor entre {operands}",
    "read.extreme.max": "el mayor entre {operands}",
    "read.division.floor": "{dividend} entre {divisor}, redondeando hacia abajo",
    "read.division.ceil": "{dividend} entre {divisor}, redondeando hacia arriba",
    # A roll explained
    "step.faces": "{term}: {faces}.",
    "step.no_dice": "{term}: sin dados, vale 0.",
    "step.rerolled": ("{count} repetición (→).", "{count} repeticiones (→)."),
    "step.exploded": ("{count} explosión (!).", "{count} explosiones (!)."),
    "step.dropped": ("Se descarta: {faces}.", "Se descartan: {faces}."),
    "step.successes": "Éxitos: {total}.",
    "step.heads": "Caras: {total}.",
    "step.sum": "Suma: {total}.",
    "step.total": "Total: {working}.",
    "roll.too_long": (
        "La tirada se ha detenido tras {limit} repeticiones y explosiones. "
        "Usa menos dados o haz que se vuelva a tirar con menos caras."
    ),
    # Faces thrown by hand
    "faces.missing": "Falta el resultado {position} ({die}). Añade {allowed}.",
    "faces.impossible": (
        "El resultado {position} ({die}) no puede ser «{value}». Escribe {allowed}."
    ),
    "faces.allowed.die": "un número del {low} al {high}",
    "faces.allowed.percentile": "un número del {low} al {high}, o decenas y unidades, como 40+2",
    "faces.allowed.coin": "cara (1) o cruz (0)",
    "faces.allowed.fudge": "+, 0 o - (1, 0 o -1)",
    "faces.left_over": (
        "Esta tirada usa {count} resultado y has dado {given}. Quita lo que sobra.",
        "Esta tirada usa {count} resultados y has dado {given}. Quita lo que sobra.",
    ),
    "faces.percentile_hint": (
        "{problem} Las decenas y las unidades de un d100 son un solo resultado: escribe 40+2."
    ),
    "faces.not_a_list": "Da los resultados de los dados como una lista de enteros, como 3, 4.",
    "faces.not_whole": "El resultado {position} no es un número entero. Da un número por dado.",
    # Odds
    "odds.depth": "La profundidad de las explosiones debe ser un número entero del 0 al {limit}.",
    "odds.slow": "Calcular las probabilidades exactas de esta tirada tardaría demasiado. {advice}",
    "odds.digits": (
        "Las probabilidades exactas de esta tirada necesitan números de más de {limit} cifras. "
        "{advice}"
    ),
    "odds.advice.plain": "Aun así puedes tirarla. Para calcularlas, usa menos dados o menos caras.",
    "odds.advice.exploding": (
        "Aun así puedes tirarla. Para calcularlas, usa menos dados o baja la profundidad de las "
        "explosiones."
    ),
    # Notation that cannot be read
    "mistake.place": "En la posición {position}, «{text}»:",
    "mistake.try": "Prueba con {options}.",
    "mistake.empty": "Escribe los dados que quieres tirar.",
    "mistake.long": "una tirada puede tener {limit} caracteres como máximo. Acórtala.",
    "mistake.nesting": "caben {limit} niveles de paréntesis como máximo. Quita alguno.",
    "mistake.many_dice": "una tirada puede tener {limit} dados en total como máximo. Usa menos.",
    "mistake.many_sides": "un dado puede tener {limit} caras como máximo. Usa uno más pequeño.",
    "mistake.zero_sides": "un dado necesita al menos una cara.",
    "mistake.no_sides": "tras la d, escribe el número de caras, o F (Fudge) o c (monedas).",
    "mistake.space": "los dados y sus opciones se escriben juntos. Quita el espacio.",
    "mistake.comparison": (
        "cada programa de dados entiende esto a su manera. Para contar los dados que lo cumplen, "
        "pon cs delante. Si te interesa el total, quítalo y compara después."
    ),
    "mistake.compared_total": "una tirada da un número. Quita esto y compara después.",
    "mistake.reroll": "puede ser repetir una vez (escribe ro) o cuantas veces haga falta (rr).",
    "mistake.strict": (
        "unos programas de dados incluyen aquí el {target} y otros no. "
        "Escribe {including} para incluirlo o {excluding} para dejarlo fuera."
    ),
    "mistake.x": "la x puede ser multiplicar (escribe *) o explotar (escribe !).",
    "mistake.times": "para multiplicar, escribe * o ×.",
    "mistake.no_condition": "indica a qué resultados se aplica, con un número o algo como >=4.",
    "mistake.repeated": "estos dados ya tienen una opción de este tipo. Deja solo una.",
    "mistake.endless_reroll": "todas las caras se repetirían, sin fin. Deja fuera alguna.",
    "mistake.endless_explosion": "todas las caras explotarían, sin fin. Deja fuera alguna.",
    "mistake.unrounded": (
        "indica cómo se redondea esta división: ponla sola dentro de floor( ) para redondear "
        "hacia abajo, o de ceil( ) para redondear hacia arriba."
    ),
    "mistake.zero_divisor": "no se puede dividir entre algo que podría valer 0.",
    "mistake.one_argument": "{name} necesita dos valores o más, como en {name}(1d6, 3).",
    "mistake.unclosed": "este paréntesis no se cierra. Añade un ) donde termine.",
    "mistake.unopened": "este paréntesis no se había abierto. Quítalo o añade antes un (.",
    "mistake.nothing_after": "después de esto tiene que ir un número o unos dados.",
    "mistake.nothing_before": "antes de esto tiene que ir un número o unos dados.",
    "mistake.no_sign": "delante falta un signo, como +, o sobra un espacio.",
    "mistake.computed_count": "la cantidad de dados tiene que ser un número, como en 3d6.",
    "mistake.decimals": "solo valen números enteros. Para una mitad, divide así: floor(1d6/2).",
    "mistake.unknown": "esto no es notación de dados. Una tirada se escribe como 2d6+1 o 4d6kh3.",
}
