"""Everything that one move at a location can change, and what has happened so far in that move."""

from dataclasses import dataclass, replace

from pickings.errors import Refused
from pickings.events import Event
from pickings.moves import Restriction, enforce
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.party import Character
from pickings.scavenging.goods.stash import Stash
from pickings.scavenging.location.approach import Approach, CheckOptions
from pickings.scavenging.location.levels import fix_level, level_of
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.problems import Problem
from pickings.scavenging.location.state import Part, S
from pickings.scavenging.location.visit import CurrentAction, Visit
from pickings.scavenging.visiting.events import Revealed, VisitEvent


@dataclass(frozen=True)
class Scene:
    campaign: Campaign
    location: Location
    stash: Stash
    events: tuple[Event, ...] = ()
    fault: str = ""  # why item rolls had to be left owing

    @property
    def visit(self) -> Visit:
        """The visit in progress, or the one that the next move would begin."""
        last = self.location.visit
        if last is None:
            return Visit()
        return Visit(last.number + 1) if last.ended else last

    @property
    def action(self) -> CurrentAction:
        return self.visit.action or CurrentAction(self.location.top.id)

    @property
    def here(self) -> Place:
        return self.location.here

    @property
    def present(self) -> tuple[Character, ...]:
        party, outside = self.campaign.party, self.location.approach.outside
        return tuple(one for one in party if one.id not in outside) or party

    @property
    def team(self) -> tuple[Character, ...]:
        """Those who made or helped with the last check, and are still inside."""
        present = {one.id: one for one in self.present}
        return tuple(present[one] for one in self.action.team if one in present)

    def options(self, key: str) -> CheckOptions:
        """One who was chosen to roll, and has since gone outside, gives way to the best."""
        options = self.location.approach.checks.get(key) or CheckOptions()
        gone = options.who and all(one.id != options.who for one in self.present)
        return replace(options, who="") if gone else options

    def level(self, place: Place) -> int:
        return level_of(self.campaign, self.location, place)

    @property
    def unsettled(self) -> Restriction | None:
        """What must be decided before the party does anything else."""
        action = self.action
        if action.held:
            return Restriction(
                "First decide whether to spend an Action Point to halve the time.", "S31"
            )
        if action.interrupted_by:
            return Restriction("First settle the interruption.", "S17")
        if action.complications:
            return Restriction("First settle the search's complications.", "S18")
        if action.extra_rolls and self.here.open_ranges:
            return Restriction("First choose the search's extra rolls, or leave them.", "S15")
        return None

    def out_of_reach(self, place: Place) -> Restriction | None:
        """What keeps the party from the door of this place."""
        return self.shut_out(self.location.place(place.parent)) if place.parent else None

    def barred(self, place: Place) -> Restriction | None:
        """What keeps the party from crossing its threshold."""
        if (outer := self.out_of_reach(place)) or not place.barriers:
            return outer
        return Restriction(f"{place.name} is secured by: {place.barriers[0].name}.", "S25")

    def shut_out(self, place: Place) -> Restriction | None:
        """What keeps the party from acting inside it."""
        watched = not place.state.entry and any(group.watching for group in place.inhabitants)
        if (barred := self.barred(place)) or not watched:
            return barred
        return Restriction(f"The party has yet to enter {place.name}, openly or by stealth.", "S23")

    def standing_in(self, place: Place) -> Place | None:
        """The place itself once the party is free to go in, and until then what is around it."""
        return self.location.around(place) if self.shut_out(place) else place

    def begin_action(self, place: Place, restriction: Restriction | None = None) -> "Scene":
        enforce(self.unsettled or restriction)
        return self._fixing_levels(place).with_action(CurrentAction(place.id))

    def continue_at(self, place: Place) -> "Scene":
        """For what follows on from the last action if that was here, and is a new one if not."""
        if self.location.action and self.action.place == place.id:
            return self
        scene = self.begin_action(place)
        return scene.with_action(replace(scene.action, team=self.action.team))

    def _fixing_levels(self, place: Place) -> "Scene":
        """Play has reached this place, so its level and those around it are fixed (S9)."""
        location = self.location
        for step in location.way_to(place):
            if not step.state.fixed_level:
                location = location.with_places(fix_level(self.campaign, location, step))
        return replace(self, location=location)

    def with_state(self, part: Part[S], state: S) -> "Scene":
        return replace(self, location=self.location.with_state(part, state))

    def with_places(self, *places: Place) -> "Scene":
        return replace(self, location=self.location.with_places(*places))

    def with_visit(self, visit: Visit) -> "Scene":
        return replace(self, location=replace(self.location, visit=visit))

    def with_action(self, action: CurrentAction) -> "Scene":
        return self.with_visit(replace(self.visit, action=action))

    def report(self, event: VisitEvent, about: Place | Problem) -> "Scene":
        """An event that names a part of the location is secret unless the players know of it.

        So is what the GM changes there while the party is away.
        """
        seen = self.location.visiting and self.location.is_seen(about.id)
        return self.with_events(event if seen else replace(event, secret=True))

    def with_approach(self, approach: Approach) -> "Scene":
        return replace(self, location=replace(self.location, approach=approach))

    def with_options(self, key: str, options: CheckOptions) -> "Scene":
        approach = self.location.approach
        checks = {
            k: v for k, v in (approach.checks | {key: options}).items() if v != CheckOptions()
        }
        return (
            self
            if checks == approach.checks
            else self.with_approach(replace(approach, checks=checks))
        )

    def go_to(self, place: Place) -> "Scene":
        """The party goes as far into a place as it can, and sees whatever it enters."""
        scene, reached = self, self.standing_in(self.location.place(place.id))
        for step in self.location.way_to(reached)[1:] if reached else ():
            scene = scene._reveal(Revealed(step.id, "entering"))
        return scene

    def meet(self, problem: Problem) -> "Scene":
        return self._reveal(Revealed(problem.id, "meeting"))

    def disclose(self, part_id: int, known: bool) -> "Scene":
        """The GM shows a problem or an inner place, or hides it until they show it again."""
        scene = replace(self, location=self.location.with_known(part_id, known))
        return scene.with_events(Revealed(part_id, "switch")) if known else scene

    def _reveal(self, event: Revealed) -> "Scene":
        if self.location.part(event.part)[1].state.known is not None:
            return self
        return replace(self, location=self.location.with_known(event.part, True)).with_events(event)

    def with_events(self, *events: Event) -> "Scene":
        return replace(self, events=(*self.events, *events))

    @property
    def payers(self) -> tuple[Character, ...]:
        return tuple(one for one in self.team if one.ap)

    def spending_ap(self, character_id: str, rule: str) -> "Scene":
        payer = self.campaign.character(character_id)
        if payer not in self.team:
            raise Refused(
                f"{payer.name} took no part, so cannot spend an Action Point on this.", rule
            )
        if not payer.ap:
            raise Refused(f"{payer.name} has no Action Point left.", "S3")
        spent = self.visit.ap_spent
        campaign = self.campaign.with_character(replace(payer, ap=payer.ap - 1))
        spent = spent | {payer.id: spent.get(payer.id, 0) + 1}
        return replace(self, campaign=campaign).with_visit(replace(self.visit, ap_spent=spent))
