"""The game in a browser. Only `server` and `guard` know about HTTP."""
