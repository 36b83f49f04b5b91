from rules_core.wording import Words

WORDS: Words = {
    "suggest.near": "Did you mean “{name}”?",
    "suggest.any": "Use {names}.",
    "suggest.none": "There is none to choose from.",
    "file.too_large": "This file is over {megabytes} MB. Split it, or move it out of the folder.",
    "file.not_text": "This is not a text file. Save it again as plain text, in UTF-8.",
    "group.missing": "There is no such folder. Give the folder that holds site.toml.",
    "toml.quotes": 'This line has a word processor\'s quotes. Use straight ones: "like this".',
    "toml.twice": "This is set twice. Keep one: {text}",
    "toml.syntax": "This line cannot be read: {text}  Text goes in quotes, a list in square "
    'brackets, and true and false in lower case: title = "My table"',
    "settings.key": "There is no setting called “{key}”. {hint}",
    "settings.title": 'The title is text in quotes, up to {most} characters: title = "My table"',
    "settings.list": '{key} is a list with at least one entry: {key} = ["{example}"]',
    "settings.entry": "{key}: “{name}” is not known. {hint}",
    "settings.unquote": "Write this without quotes: {key} = {value}",
    "settings.twice": "{key}: “{name}” is listed twice.",
    "out.foreign": "This is in use and no build made it, so it was left alone. "
    "Give --out a new or empty folder.",
    "serve.port": "Port {port} is in use. Choose another with --port.",
    "page.no_language": "A built-in page is named after its language: {name}.es.md, {name}.en.md.",
    "page.no_title": "Start the page with its title: # Title",
    "front.syntax": "The front matter cannot be read. Put quotes around text that has a colon.",
    "front.key": "The front matter has no key called “{key}”. {hint}",
    "front.value": "The front matter's “{key}” has the wrong kind of value.",
    "heading.no_id": "End this heading with its id, the same in both languages: {{#{id}}}",
    "id.twice": "The id “{id}” is already used on line {line}.",
    "twin.missing": "This page has no twin in the other language. Write {name}.",
    "twin.id": "The id “{id}” is missing from this page's twin, {name}.",
    "link.page": "Broken link: there is no page at {target}. {hint}",
    "link.anchor": "Broken link: {target} has no section “{anchor}”. {hint}",
    "link.malformed": "Broken link: {target} is not an address.",
    "link.image": "The image {target} is not part of the site.",
    "link.file": "There is no file called {target} in the folder. Upload it, or mend the name.",
    "link.kind": "{target} is not a kind of file that the site publishes. Use PNG or JPG for a "
    "picture, and PDF for a document.",
    "link.remote": "The picture {target} is on another site, so it shows as a link. Upload it to "
    "the folder and use its name.",
    "link.heavy": "{target} takes {megabytes} MB, and every player's phone will download it. "
    "Use a smaller one.",
    "front.changes": "This house rule does not show where “changes” says. {problem}",
    "group.title": "Our pages",
    "group.document": "A word processor's file does not become a page. Save it as plain text with "
    "a name that ends in .md, or as a PDF to link to.",
    "group.same_address": "Its name is too like {other}, so it was published at {address}. "
    "Rename one of them.",
    "init.address": "Give the https address of Tirada's git repository, with no user name or "
    "password: https://github.com/OWNER/tirada",
    "init.exists": "This folder is already set up, and nothing was changed.",
    "init.next": "Edit site.toml, add your pages, and see the site with: tirada serve {folder}",
    "init.no_address": "Before you publish, put Tirada's git address after TIRADA_SOURCE in "
    "{file}.",
    "report.warnings": "Warnings: {count}",
    "report.warned": "These do not stop the site from being published. Each starts with its file "
    "and line.",
    "report.failure": "The site was not published",
    "report.failed": "Your players still see the last version. Mend this and save the file, and it "
    "will try again.",
    "glossary.entry": "A term needs [{key}.es] and [{key}.en], each with term and means, and "
    "nothing else but also and inline.",
    "box.unknown": "There is no box called “{name}”. {hint}",
    "switch.unknown": "This page's game has no switch called “{name}”. {hint}",
    "embed.unknown": "There is nothing called “{name}” to embed. {hint}",
    "embed.incomplete": "The view “{name}” lacks an option. Add it as name=value. ({detail})",
    "embed.loose": "“{word}” is not a parameter. Write each as name=value.",
    "tool.left_out": "{tool} belongs to a game that site.toml leaves out.",
    "tool.not_embedded": "The front matter lists {tool}, so the page needs: ::roller {tool}",
    "table.range": "“{text}” is not a result of {dice}. Write 3, 1-4, 6+ or -4 to -1.",
    "table.never": "{dice} never gives “{text}”. Change the row or the dice.",
    "table.overlap": "An earlier row already covers {totals}.",
    "table.gap": "{dice} can give {totals}, and no row covers that.",
    "table.span": "{low} to {high}",
}
