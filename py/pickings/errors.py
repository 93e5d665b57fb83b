"""The two ways in which the rules say no. Both messages are written for a player."""


class Invalid(ValueError):
    """A value that could never be right. `field` names the entry to correct, if there is one."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


class Refused(ValueError):
    """A well-formed move that is not allowed now. `rule` is its number in the rulebook."""

    def __init__(self, message: str, rule: str = "") -> None:
        super().__init__(message)
        self.rule = rule
