"""Dice that show what a test tells them to."""


class Loaded:
    """Hands out the given faces in order, one for each die asked for."""

    def __init__(self, *faces):
        self.left = list(faces)
        self.asked = []

    def roll(self, *asks):
        rolls = []
        for ask in asks:
            assert len(self.left) >= ask.count, f"no faces left for {ask}"
            faces, self.left = self.left[: ask.count], self.left[ask.count :]
            rolls.append(ask.showing(faces))
        self.asked += asks
        return tuple(rolls)
