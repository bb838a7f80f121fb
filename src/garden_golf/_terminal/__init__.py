"""Pictures for a terminal: rich renderables, with no input and no files."""
