"""Before and after a Game: set-up and the Story Phase."""
