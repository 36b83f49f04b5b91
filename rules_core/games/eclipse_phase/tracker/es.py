from rules_core.wording import Words

WORDS: Words = {
    "title": "Escena de acción",
    "start.new": "Nueva escena",
    "start.chase": "Una persecución de ejemplo",
    "chase": "Persecución por los muelles",
    "extra": "Figurante",
    "now": "Ahora",
    "moment.between": "Antes del turno {turn}",
    "moment.phase": "Turno {turn}, fase {phase} de {phases}",
    "roll_initiative": "Tirar iniciativa",
    "acts": "Actúa {name}",
    "advance": "Hecho: siguiente",
    "order": "Quién actúa en cada fase",
    "order.initiative": "Inic.",
    "order.key": "●\u00a0le toca, ○\u00a0espera, ✓\u00a0ya ha actuado, –\u2060\u00a0solo se mueve",
    "standing": "iniciativa {initiative}, ha recorrido {moved}, está en {place}",
    "gap": "Ventaja de {first} sobre {second}",
    "members": "En la escena",
    "members.hint": (
        "Abre un nombre para ver sus números, darle ventaja o cambiarle el paso cuando no le toca."
    ),
    "member": "{name} · {summary}",
    "lead": "Ventaja inicial (m)",
    "remove": "Quitar",
    "joining": "Añadir a alguien",
    "recruit": "Desde una hoja",
    "join": "Añadir un figurante",
    "settings": "La escena",
    "name": "Nombre de la escena",
    "tasks": "Tareas",
    "new_task": "Empezar una tarea",
    "worker": "Quién",
    "task": "Tarea",
    "task.other": "Otra cosa",
    "turns": "Turnos previstos",
    "begin": "Tirar y empezar",
    "worked": "Turnos",
    "pause": "Pausar",
    "status": "Estado",
    "status.running": "En curso",
    "status.paused": "En pausa",
    "status.done": "Terminada",
    "status.failed": "Fallida",
    "log.joins": "{name} entra en escena.",
    "log.acts": "{name}: {what}.",
    "log.ends": "Termina el turno {turn}.",
    "log.task": "{name} · {task}: {status}.",
    "error.under_way": (
        "Este turno sigue en marcha. Termina sus fases antes de volver a tirar iniciativa."
    ),
    "error.nobody": "Antes añade a alguien a la escena.",
    "error.between": "Tira iniciativa para empezar el turno.",
    "error.idle": (
        "A {name} no le llega la Velocidad para actuar en esta fase. Empieza la tarea el "
        "próximo turno."
    ),
}
