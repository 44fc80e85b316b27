"""One reader for each layout of dialogues."""
