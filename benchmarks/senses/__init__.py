"""Ranks the senses of every ordinary word, with language models too large for a host to run."""
