"""Saved progress: entries in, entries out, and one merge."""
