"""The only die that the game uses (F3)."""

SIDES = 10
FACES = range(1, SIDES + 1)
