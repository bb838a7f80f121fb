"""Reading board text."""
