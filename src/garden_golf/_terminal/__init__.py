"""What both terminal games share: pictures for rich, and `typed_files`. It reads no keys."""
