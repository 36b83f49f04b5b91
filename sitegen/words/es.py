from rules_core.wording import Words

WORDS: Words = {
    "suggest.near": "¿Querías decir «{name}»?",
    "suggest.any": "Usa {names}.",
    "suggest.none": "No hay entre qué elegir.",
    "file.too_large": "Este archivo pasa de {megabytes} MB. Divídelo o sácalo de la carpeta.",
    "file.not_text": "No es un archivo de texto. Guárdalo como texto sin formato, en UTF-8.",
    "group.missing": "Esa carpeta no existe. Indica la carpeta donde está site.toml.",
    "toml.quotes": 'Esta línea lleva comillas de procesador de textos. Usa las rectas: "así".',
    "toml.twice": "Esto aparece dos veces. Deja solo una: {text}",
    "toml.syntax": "No se entiende esta línea: {text}  El texto va entre comillas, las listas "
    'entre corchetes, y true y false en minúsculas: title = "Mi mesa"',
    "settings.key": "No hay ningún ajuste llamado «{key}». {hint}",
    "settings.title": 'El título va entre comillas y admite {most} caracteres: title = "Mi mesa"',
    "settings.list": '{key} es una lista con un elemento o más: {key} = ["{example}"]',
    "settings.entry": "{key}: no existe «{name}». {hint}",
    "settings.unquote": "Escríbelo sin comillas: {key} = {value}",
    "settings.twice": "{key}: «{name}» aparece dos veces.",
    "out.foreign": "Esto ya existe y no lo creó Tirada, así que no se ha tocado. "
    "Indica con --out una carpeta nueva o vacía.",
    "serve.port": "El puerto {port} está ocupado. Elige otro con --port.",
    "page.no_language": "Las páginas de serie llevan su idioma: {name}.es.md, {name}.en.md.",
    "page.no_title": "Empieza la página con su título: # Título",
    "front.syntax": "No se entiende la cabecera. Pon entre comillas el texto que lleve dos puntos.",
    "front.key": "La cabecera no admite la clave «{key}». {hint}",
    "front.value": "En la cabecera, «{key}» tiene un valor de otro tipo.",
    "heading.no_id": "Termina el encabezado con su id, igual en los dos idiomas: {{#{id}}}",
    "id.twice": "El id «{id}» ya se usa en la línea {line}.",
    "twin.missing": "Falta esta página en el otro idioma. Escribe {name}.",
    "twin.id": "El id «{id}» no está en la página gemela, {name}.",
    "link.page": "Enlace roto: no hay ninguna página en {target}. {hint}",
    "link.anchor": "Enlace roto: {target} no tiene la sección «{anchor}». {hint}",
    "link.malformed": "Enlace roto: {target} no es una dirección.",
    "link.image": "La imagen {target} no forma parte del sitio.",
    "link.file": "En la carpeta no hay ningún archivo {target}. Súbelo o corrige el nombre.",
    "link.kind": "El sitio no publica archivos como {target}. Usa PNG o JPG para las imágenes y "
    "PDF para los documentos.",
    "link.remote": "La imagen {target} está en otro sitio, así que sale como enlace. Súbela a la "
    "carpeta y usa su nombre.",
    "link.heavy": "{target} ocupa {megabytes} MB, y lo descargará el móvil de cada jugador. "
    "Usa uno más pequeño.",
    "front.changes": "Esta regla de la casa no aparece donde dice «changes». {problem}",
    "group.title": "Nuestras páginas",
    "group.document": "Un archivo de procesador de textos no se convierte en página. Guárdalo como "
    "texto sin formato con un nombre acabado en .md, o como PDF para enlazarlo.",
    "group.same_address": "Su nombre se parece demasiado a {other}, así que se ha publicado en "
    "{address}. Cambia uno de los dos.",
    "init.address": "Indica la dirección https del repositorio git de Tirada, sin usuario ni "
    "contraseña: https://github.com/CUENTA/tirada",
    "init.exists": "Esta carpeta ya está preparada, y no se ha cambiado nada.",
    "init.next": "Edita site.toml, añade tus páginas y mira el sitio con: tirada serve {folder}",
    "init.no_address": "Antes de publicar, pon la dirección git de Tirada tras TIRADA_SOURCE en "
    "{file}.",
    "report.warnings": "Avisos: {count}",
    "report.warned": "No impiden publicar el sitio. Cada uno empieza por su archivo y su línea.",
    "report.failure": "El sitio no se ha publicado",
    "report.failed": "Tus jugadores siguen viendo la versión anterior. Corrige esto y guarda el "
    "archivo, y se intentará de nuevo.",
    "glossary.entry": "Un término necesita [{key}.es] y [{key}.en], cada uno con term y means, y "
    "nada más salvo also e inline.",
    "box.unknown": "No hay ningún recuadro llamado «{name}». {hint}",
    "switch.unknown": "El juego de esta página no tiene el ajuste «{name}». {hint}",
    "embed.unknown": "No hay nada llamado «{name}» que insertar. {hint}",
    "embed.incomplete": "A la vista «{name}» le falta una opción. Añádela como nombre=valor. "
    "({detail})",
    "embed.loose": "«{word}» no es un parámetro. Escribe cada uno como nombre=valor.",
    "tool.left_out": "{tool} es de un juego que site.toml deja fuera.",
    "tool.not_embedded": "La cabecera anuncia {tool}, así que falta: ::roller {tool}",
    "table.range": "«{text}» no es un resultado de {dice}. Escribe 3, 1-4, 6+ o -4 a -1.",
    "table.never": "Con {dice} nunca sale «{text}». Cambia la fila o los dados.",
    "table.overlap": "Una fila anterior ya cubre {totals}.",
    "table.gap": "Con {dice} puede salir {totals}, y ninguna fila lo cubre.",
    "table.span": "{low} a {high}",
}
