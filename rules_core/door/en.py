from rules_core.wording import Words

WORDS: Words = {
    "tool": "Tool",
    "no_odds": "“{tool}” rolls no dice, so it has no odds.",
    "work_out": "Work it out",
    "dice": "Dice",
    "expression": "Dice to roll",
    "depth": "Explosion depth",
    "depth.hint": "Extra rolls that the odds follow",
    "dice.headline": "{expression} = {total}",
    "dice.odds": "Mean {mean}, from {low} to {high}",
    "dice.cut_off": (
        "These odds follow an exploding die for one extra roll, "
        "which cuts short {chance} of rolls.",
        "These odds follow an exploding die for {count} extra rolls, "
        "which cuts short {chance} of rolls.",
    ),
    "curve.too_wide": "This has {count} possible totals, and the chart takes {most} at most. "
    "Use fewer or smaller dice.",
    "pad.next": "Face {number} ({die})",
    "pad.of": "{label}. {prompt}",
    "pad.heads": "heads",
    "pad.tails": "tails",
    "paste.see": "See the roll and its rule",
    "paste.answer": "Answer this roll",
    "half.title": "{title}, first half",
    "half.none": "“{tool}” cannot be rolled in two halves.",
    "half.odds": "For whoever answers: {odds}",
    "link.damaged": "This link is damaged or was cut short. Ask for it again.",
    "link.too_large": "This link holds more data than any sheet does. It was not opened.",
    "sheet.other_kind": "This is of the kind {kind}, and what was expected is: {title}.",
    "sheet.newer": "This was saved by a newer version of Tirada. Update the site to open it.",
    "file.too_large": "The file is over {megabytes} MB, so it is neither a sheet nor a backup.",
    "file.foreign": "This file is not a Tirada sheet or backup.",
    "file.damaged": "The file is damaged or cut short, near line {line}. "
    "If it was edited, look there for a stray comma or comment.",
    "file.quotes": "Line {line} has a word processor's quotes. Change them to straight ones.",
    "file.repeated": "The file gives {key} two values. Keep one.",
    "file.unknown_kind": "This site cannot open something of the kind {kind}. It may"
    " be from another game or a newer version.",
}
