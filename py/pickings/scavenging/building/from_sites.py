"""What a place takes from its kind of site: a name, item categories and problems (S40)."""

from dataclasses import replace
from random import Random

from pickings.scavenging.building.editing import UNNAMED, with_needed
from pickings.scavenging.building.problems import add_problem
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.categories import USUAL_CATEGORIES
from pickings.scavenging.campaign.figures import MATERIALS, SCALES, Scale
from pickings.scavenging.campaign.sites.site import LikelyProblem, Site
from pickings.scavenging.campaign.sites.starter import ANY_CATEGORY, starter_sites
from pickings.scavenging.location.lines import Lines
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import TRAITS, Hazard, Inhabitants, Obstacle, Problem
from pickings.scavenging.location.ranges import stocked, without_stray_plunder

LANDMARKS = (
    "Ash Hollow, Bitter Creek, Cinder Road, Crow’s Landing, Dry Fork, Gallows Hill, Glass Flats,"
    " Kettle Bend, Last Chance, Mile Nine, Old Mercy, Red Sump, Saltmarsh, Tin Bridge, Two Wells,"
    " Widow’s Gap"
)


def site_name(campaign: Campaign, site: Site, random: Random) -> str:
    """One of our sites that has come up lately is named for a landmark, to tell the two apart."""
    if site.id in starter_sites() and site.id in campaign.recent.sites:
        return f"The {site.name.title()} at {random.choice(LANDMARKS.split(', '))}"
    return random.choice(site.names or (site.name,))


def as_site(place: Place, site: Site, random: Random) -> Place:
    """The place described as this site. One of the GM's own is copied in, and so outlasts it."""
    own = None if site.id in starter_sites() else replace(site, names=(), problems=(), holds=())
    return replace(place, site=site.id, own_site=own, wording=random.randrange(site.wordings))


def site_items(campaign: Campaign, site: Site, category: str, random: Random) -> list[str]:
    """The site's likeliest, which the reduction reaches last, and then others on offer (S5)."""
    offers = campaign.location_categories.get(category) or campaign.item_categories
    allowed = campaign.item_categories if site in campaign.own_sites else offers
    likely = [one for one in site.items if one in allowed]
    others = [one for one in offers if one not in likely]
    return [*likely, *random.sample(others, len(others))][:USUAL_CATEGORIES]


def likely_problem(site: Site, likely: LikelyProblem, problem_id: int, scale: Scale) -> Problem:
    lines = Lines().rewritten(likely.cue, likely.secret)
    if site.id in starter_sites():
        lines = Lines(site.id, site.problems.index(likely))
    kind, name, detail = likely.kind, likely.name, likely.detail
    match kind:
        case "ongoing" | "occasional":
            return Hazard(problem_id, kind, name, detail or "bludgeoning", lines=lines)
        case "lock" | "electronic" | "collapse" | "trap" | "other":
            usual = Obstacle(problem_id, kind, name, lines=lines)
            return replace(
                usual,
                material=detail if detail in MATERIALS else usual.material,
                skill=(kind == "other" and detail) or usual.skill,
                damage_type=(kind == "trap" and detail) or usual.damage_type,
                size="small" if scale == "tiny" else "medium",
                rusted="rusted" in likely.traits,
                electronic="electronic" in likely.traits,
            )
    traits = tuple(trait for trait, (of, _) in TRAITS.items() if of == kind)
    traits = tuple(trait for trait in traits if trait in likely.traits)
    return Inhabitants(problem_id, kind, name, traits=traits, lines=lines)


def unused_problems(campaign: Campaign, place: Place) -> dict[int, LikelyProblem]:
    """The likely problems of its site that the place has not got, by their number."""
    site, names = campaign.sites.get(place.site), [one.name for one in place.problems]
    likely = enumerate(site.problems if site else ())
    return {number: one for number, one in likely if one.name not in names}


def add_likely(
    campaign: Campaign, location: Location, place: Place, likely: LikelyProblem, random: Random
) -> Location:
    problem = likely_problem(campaign.sites[place.site], likely, location.next_id, place.scale)
    if isinstance(problem, Inhabitants):
        problem = replace(problem, seed=random.randrange(1_000))
    return add_problem(campaign, location, place, problem)


def choose_site(
    campaign: Campaign, location: Location, place: Place, site: Site, random: Random
) -> Location:
    """The place made over as this site. Whatever the GM wrote, or the party has met, stays."""
    kept = (one for one in place.problems if not _of_another_site(one, site))
    place = without_stray_plunder(place.with_only_problems(*kept))
    scale = min(site.scales, key=lambda one: abs(SCALES[one].size - SCALES[place.scale].size))
    category = place.category if site.category == ANY_CATEGORY else site.category
    name = site_name(campaign, site, random) if _named_for_its_site(campaign, place) else place.name
    made = replace(as_site(place, site, random), name=name, category=category, scale=scale)
    items = with_needed(site_items(campaign, site, category, random), place)
    location = location.with_places(stocked(campaign.house, made, items))
    for likely in unused_problems(campaign, made).values():
        if likely.always and not (likely.is_group and scale == "tiny"):
            location = add_likely(campaign, location, location.place(place.id), likely, random)
    return location


def _of_another_site(problem: Problem, site: Site) -> bool:
    untouched = problem.lines == Lines(problem.lines.site, problem.lines.number)
    unplayed = problem.state == type(problem.state)()
    return problem.lines.site not in ("", site.id) and untouched and unplayed


def _named_for_its_site(campaign: Campaign, place: Place) -> bool:
    site = campaign.sites.get(place.site)
    if site is None:
        return place.name == UNNAMED
    landmarked = place.name.startswith(f"The {site.name.title()} at ")
    return landmarked or place.name in (site.name, *site.names)
