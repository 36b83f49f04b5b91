from rules_core.wording import Words

WORDS: Words = {
    "tool": "Tool",
    "no_odds": "“{tool}” rolls no dice, so it has no odds.",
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
    "link.damaged": "This link is damaged or was cut short. Ask for it again.",
}
