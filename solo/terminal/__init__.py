"""Front ends: the prompt, plain text for pipes, and JSON lines."""
