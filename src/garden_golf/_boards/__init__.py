"""Reading board text and layout files."""
