from rules_core.wording import Words

WORDS: Words = {
    "log.status": "{name}: {status}",
    "log.worsens": "That is the price of acting while incapacitated.",
    "box": "{level} ({damage})",
    "stance": "{name} ({attack}/{defence})",
    "pain.with": "Resist the pain with",
    "pain.resist": "Resist",
    "pain.price": "One try only. Success lets you act now, and worsens the wound next round.",
    "pain.none": "There is no pain roll to make now.",
}
