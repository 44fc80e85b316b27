"""The dialogues on which a tracker for any form is pre-trained: simulated, freely written and borrowed, all varied.

Every dialogue carries its own `schema`, a `dict[str, Slot]`. Dialogues share their `Slot` objects, so change none.
"""
