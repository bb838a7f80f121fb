"""What each screen shows, offers, confirms and celebrates, for every front end.

Nothing here draws, reads input, touches a file or starts a thread.
"""
