"""What a campaign's surprises have lately been, so that the next is something else."""

from dataclasses import dataclass

from pickings.limits import at_most, named

# A location has at most two sites, so this covers 30 in a row.
SITES_REMEMBERED = 60


@dataclass(frozen=True)
class Recent:
    sites: tuple[str, ...] = ()  # the latest last
    group_seed: int = 0  # the last one given to inhabitants

    def __post_init__(self) -> None:
        at_most("recent sites", self.sites, SITES_REMEMBERED)
        for site in self.sites:
            named("A site's id", site)
