"""What an operator sees: logs and metrics. Neither holds a word, a name, a code or a token."""
