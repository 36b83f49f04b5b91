from rules_core.wording import Words

WORDS: Words = {
    "at": "{place}: {problem}",
    "quoted": "“{text}”",
    "something_else": "this kind of value",
    "unknown": "{name} is not known here. Use {known}.",
    "unknown.near": "{name} is not known here. Did you mean {near}?",
    "unknown.alone": "{name} is not known here, and there is nothing to choose from.",
    "not_table": "expected names with their values, not {value}.",
    "not_flag": "write true or false, not {value}.",
    "not_number": "enter a whole number from {low} to {high}, not {value}.",
    "not_text": "expected text, not {value}.",
    "not_list": "expected a list, such as [4, 2], not {value}.",
    "too_long": "keep it to {most} characters.",
    "too_many": "there is room for {most} entries at most.",
    "missing": "“{key}” is missing.",
    "emptied": "leave at least one entry.",
    "throw": "{label}: {faces}",
    "throw.repeated": "{label} (tie)",
    "odds.success": "{chance} to succeed",
    "odds.mean": "{name}: {mean} on average, from {low} to {high}",
    "odds.win": "{chance} to win",
}
