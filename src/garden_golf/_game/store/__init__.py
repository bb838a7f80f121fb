"""Saved progress."""
