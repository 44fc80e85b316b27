"""Every outside format in, checked dialogues and a schema out."""
