"""Varies any labelled dialogue. The original is never changed."""

import random

from ...dialogue import Dialogue
from . import reshaping, styles
from .bank import Field
from .swapping import swap_texts, swap_typed


def vary_values(dialogue: Dialogue, fields: dict[str, Field], rng: random.Random) -> Dialogue:
    return swap_texts(swap_typed(dialogue, rng), fields, rng)


def vary_style(dialogue: Dialogue, rng: random.Random) -> Dialogue:
    """Changes how the user speaks or types, and leaves about a third of the dialogues as they are."""
    if rng.random() < 0.4:
        dialogue = styles.reworded(dialogue, rng)
    draw = rng.random()
    if draw < 0.2:
        return styles.spoken(dialogue, rng)
    if draw < 0.4:
        dialogue = styles.lower_case(dialogue, rng)
    return styles.mistyped(dialogue, rng) if rng.random() < 0.15 else dialogue


def vary_schema(
    dialogue: Dialogue, fields: dict[str, Field], strangers: list[Field], rng: random.Random, domain: str = ""
) -> Dialogue:
    """Varies which slots there are, what they list, and what they are called.

    Args:
        fields: What is known of the dialogue's slots.
        strangers: Slots of other forms, to serve as distractors.
        domain: A prefix that slots without a domain may get.
    """
    dialogue = reshaping.drop_empty_slots(dialogue, rng, rng.choice([0, 0, 0, 0.2, 0.5]))
    if rng.random() < 0.15:
        dialogue = reshaping.drop_filled_slot(dialogue, rng)
    if rng.random() < 0.4:
        dialogue = reshaping.vary_lists(dialogue, strangers, rng)
    if rng.random() < 0.12:
        dialogue = reshaping.open_enum(dialogue, rng)
    elif rng.random() < 0.12:
        dialogue = reshaping.close_text(dialogue, fields, rng)
    if rng.random() < 0.35:
        dialogue = reshaping.recode_lists(dialogue, fields, rng)
    if rng.random() < 0.3:
        dialogue = reshaping.add_slots(dialogue, strangers, rng)
    if rng.random() < 0.6:
        dialogue = reshaping.paraphrase(dialogue, fields, rng)
    if rng.random() < 0.25:
        dialogue = reshaping.drop_descriptions(dialogue, rng, rng.choice([1, 1, 1, 0.5]))
    if rng.random() < (0.2 if domain else 0.5):
        dialogue = reshaping.toggle_domain(dialogue, domain)
    return reshaping.shuffle_slots(dialogue, rng) if rng.random() < 0.7 else dialogue
