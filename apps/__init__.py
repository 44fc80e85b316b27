"""What users run: the command line and the chat."""
