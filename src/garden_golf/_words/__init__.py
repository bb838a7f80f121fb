"""The sentences that every front end says."""
