"""A problem's line for the players, and its line for the GM."""

from dataclasses import dataclass, replace

from pickings.limits import LONGEST_NAME, check_length
from pickings.scavenging.campaign.sites.site import LikelyProblem
from pickings.scavenging.campaign.sites.starter import starter_sites

_UNWRITTEN = LikelyProblem("other", "Unwritten")


@dataclass(frozen=True)
class Lines:
    """A starter site's lines are saved as a reference, until the GM rewrites them."""

    site: str = ""
    number: int = 0  # among that site's likely problems
    own_cue: str | None = None
    own_secret: str | None = None

    def __post_init__(self) -> None:
        check_length("A site's id", self.site, LONGEST_NAME)
        check_length("The players' line", self.own_cue or "", field="cue")
        check_length("The GM's line", self.own_secret or "", field="secret")

    @property
    def _written(self) -> LikelyProblem:
        site = starter_sites().get(self.site) if self.site else None
        known = site and self.number in range(len(site.problems))
        return site.problems[self.number] if site and known else _UNWRITTEN

    @property
    def cue(self) -> str:
        """What the players notice."""
        return self._written.cue if self.own_cue is None else self.own_cue

    @property
    def secret(self) -> str:
        return self._written.secret if self.own_secret is None else self.own_secret

    @property
    def room(self) -> str:
        """Where these lines put the problem, if they say."""
        return self._written.room

    def rewritten(self, cue: str, secret: str) -> "Lines":
        return replace(
            self,
            own_cue=None if cue == self._written.cue else cue,
            own_secret=None if secret == self._written.secret else secret,
        )
