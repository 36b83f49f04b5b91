"""The dice, in English."""

from rules_core.wording import Words

WORDS: Words = {
    "quoted": "“{text}”",
    "die.coin": "coin",
    "die.fudge": "Fudge die",
    "coin.heads": "heads",
    "coin.tails": "tails",
    # An expression read back
    "read.dice.sided": ("{count} die with {sides}", "{count} dice with {sides}"),
    "read.dice.ranged": (
        "{count} die numbered {low} to {high}",
        "{count} dice numbered {low} to {high}",
    ),
    "read.dice.coin": ("{count} coin", "{count} coins"),
    "read.dice.fudge": ("{count} Fudge die", "{count} Fudge dice"),
    "read.sides": ("{count} side", "{count} sides"),
    "read.faces.equal": "{target}",
    "read.faces.below": "less than {target}",
    "read.faces.at_most": "{target} or less",
    "read.faces.above": "more than {target}",
    "read.faces.at_least": "{target} or more",
    "read.reroll.once": "rerolling once on {faces}",
    "read.reroll.always": "rerolling on {faces} as often as it takes",
    "read.explode.new_die": "adding another die on every roll of {faces}",
    "read.explode.compound": "rolling again and adding to the same die on every roll of {faces}",
    "read.keeps.keep.highest": ("keeping the highest", "keeping the highest {count}"),
    "read.keeps.keep.lowest": ("keeping the lowest", "keeping the lowest {count}"),
    "read.keeps.drop.highest": ("dropping the highest", "dropping the highest {count}"),
    "read.keeps.drop.lowest": ("dropping the lowest", "dropping the lowest {count}"),
    "read.then": "then {step}",
    "read.successes": "counting how many show {faces}",
    "read.heads": "counting heads",
    "read.plus": "plus {operand}",
    "read.minus": "minus {operand}",
    "read.times": "times {operand}",
    "read.abs": "the absolute value of {operand}",
    "read.extreme.min": "the lowest of {operands}",
    "read.extreme.max": "the highest of {operands}",
    "read.division.floor": "{dividend} divided by {divisor}, rounded down",
    "read.division.ceil": "{dividend} divided by {divisor}, rounded up",
    # A roll explained
    "step.faces": "{term}: {faces}.",
    "step.no_dice": "{term}: no dice, so 0.",
    "step.rerolled": ("{count} reroll (→).", "{count} rerolls (→)."),
    "step.exploded": ("{count} explosion (!).", "{count} explosions (!)."),
    "step.dropped": ("The {faces} is dropped.", "Dropped: {faces}."),
    "step.successes": "Successes: {total}.",
    "step.heads": "Heads: {total}.",
    "step.sum": "Sum: {total}.",
    "step.total": "Total: {working}.",
    "roll.too_long": (
        "The roll was stopped after {limit} rerolls and explosions. "
        "Use fewer dice, or make fewer faces roll again."
    ),
    # Faces thrown by hand
    "faces.missing": "Result {position} is missing ({die}). Add {allowed}.",
    "faces.impossible": "Result {position} ({die}) cannot be “{value}”. Enter {allowed}.",
    "faces.allowed.die": "a number from {low} to {high}",
    "faces.allowed.percentile": "a number from {low} to {high}, or tens and units as in 40+2",
    "faces.allowed.coin": "heads (h or 1) or tails (t or 0)",
    "faces.allowed.fudge": "+, 0 or - (1, 0 or -1)",
    "faces.left_over": (
        "This roll takes {count} result and you gave {given}. Remove the rest.",
        "This roll takes {count} results and you gave {given}. Remove the rest.",
    ),
    "faces.percentile_hint": "{problem} The tens and units of a d100 are one result: write 40+2.",
    "faces.not_a_list": "Give the dice results as a list of whole numbers, such as 3, 4.",
    "faces.not_whole": "Result {position} is not a whole number. Give one number for each die.",
    # Odds
    "odds.depth": "The depth of explosions must be a whole number from 0 to {limit}.",
    "odds.slow": "The exact odds of this roll would take too long to work out. {advice}",
    "odds.digits": "The exact odds of this roll need numbers of over {limit} digits. {advice}",
    "odds.advice.plain": "You can still roll it. For odds, use fewer dice or fewer sides.",
    "odds.advice.exploding": (
        "You can still roll it. For odds, use fewer dice or a lower depth of explosions."
    ),
    # Notation that cannot be read
    "mistake.place": "At position {position}, “{text}”:",
    "mistake.try": "Try {options}.",
    "mistake.empty": "Write the dice that you want to roll.",
    "mistake.long": "a roll can be {limit} characters long at most. Shorten it.",
    "mistake.nesting": "brackets can go {limit} deep at most. Take some out.",
    "mistake.many_dice": "a roll can have {limit} dice in all at most. Use fewer.",
    "mistake.many_sides": "a die can have {limit} sides at most. Use a smaller one.",
    "mistake.zero_sides": "a die needs at least one side.",
    "mistake.no_sides": "after the d, write the number of sides, or F (Fudge) or c (coins).",
    "mistake.space": "dice and their options are written together. Take out the space.",
    "mistake.comparison": (
        "dice rollers disagree on what this means. To count the dice that match, put cs before "
        "it. To check the total, leave it out and compare afterwards."
    ),
    "mistake.compared_total": "a roll gives a number. Leave this out and compare afterwards.",
    "mistake.reroll": "this could mean rerolling once (write ro) or as often as it takes (rr).",
    "mistake.strict": (
        "dice rollers disagree on whether this includes {target}. "
        "Write {including} if it does, or {excluding} if it does not."
    ),
    "mistake.x": "x could mean multiplying (write *) or exploding (write !).",
    "mistake.times": "to multiply, write * or ×.",
    "mistake.no_condition": "say which results this applies to, with a number or as in >=4.",
    "mistake.repeated": "these dice already have an option of this kind. Keep only one.",
    "mistake.endless_reroll": "every face would be rerolled, without end. Leave some face out.",
    "mistake.endless_explosion": "every face would explode, without end. Leave some face out.",
    "mistake.unrounded": (
        "say how to round this division: put it alone inside floor( ) to round down, "
        "or ceil( ) to round up."
    ),
    "mistake.zero_divisor": "you cannot divide by something that might be 0.",
    "mistake.one_argument": "{name} needs two or more values, as in {name}(1d6, 3).",
    "mistake.unclosed": "this bracket is never closed. Add a ) where it ends.",
    "mistake.unopened": "this bracket was never opened. Take it out, or add a ( before it.",
    "mistake.nothing_after": "a number or some dice must come after this.",
    "mistake.nothing_before": "a number or some dice must come before this.",
    "mistake.no_sign": "a sign such as + is missing before this, or there is a space too many.",
    "mistake.computed_count": "the number of dice must be a plain number, as in 3d6.",
    "mistake.decimals": "only whole numbers work. For a half, divide as in floor(1d6/2).",
    "mistake.unknown": "this is not dice notation. A roll looks like 2d6+1 or 4d6kh3.",
}
