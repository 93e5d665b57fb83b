"""Everything that one move at a location can change, and what has happened so far in that move."""

from dataclasses import dataclass, replace
from typing import Any

from pickings.dice import Roll
from pickings.errors import Refused
from pickings.events import UntypedEvent as Event
from pickings.scavenging.campaign.campaign import Campaign
from pickings.scavenging.campaign.party import Character
from pickings.scavenging.campaign.stash import Stash
from pickings.scavenging.location.levels import fix_level, level_of
from pickings.scavenging.location.location import Location
from pickings.scavenging.location.place import Place
from pickings.scavenging.location.state import Part, S
from pickings.scavenging.location.visit import CurrentAction, Visit


@dataclass(frozen=True)
class Scene:
    campaign: Campaign
    location: Location
    stash: Stash
    events: tuple[Event, ...] = ()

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
        party = self.campaign.party
        return tuple(one for one in party if one.id not in self.visit.outside) or party

    @property
    def team(self) -> tuple[Character, ...]:
        """Those who made or helped with the last check, and are still in the party."""
        return tuple(filter(None, map(self.campaign.find, self.action.team)))

    def level(self, place: Place) -> int:
        return level_of(self.campaign, self.location, place)

    @property
    def unsettled(self) -> str:
        """What must be decided before the party does anything else."""
        action = self.action
        if action.held:
            return "First decide whether to spend an AP to halve the time."
        if action.interrupted_by:
            return "First settle the interruption."
        if action.complications:
            return "First settle the search's complications."
        if action.extra_rolls and self.here.open_ranges:
            return "First choose the search's extra rolls, or leave them."
        return ""

    def why_out_of_reach(self, place: Place) -> str:
        """Why the party cannot stand at the door of this place."""
        return self.why_shut(self.location.place(place.parent)) if place.parent else ""

    def why_barred(self, place: Place) -> str:
        """Why the party cannot cross its threshold (S25)."""
        barriers = place.barriers
        barred = f"{place.name} is secured by: {barriers[0].name}." if barriers else ""
        return self.why_out_of_reach(place) or barred

    def why_shut(self, place: Place) -> str:
        """Why the party is not free to act inside it."""
        watched = not place.state.entry and any(group.watching for group in place.inhabitants)
        unentered = f"The party has yet to enter {place.name}, openly or by stealth."
        return self.why_barred(place) or (unentered if watched else "")

    def begin_action(self, place: Place, reason: str = "", rule: str = "") -> "Scene":
        """Begin a new action at a place, unless there is a `reason` not to."""
        if self.unsettled:
            raise Refused(self.unsettled)
        if reason:
            raise Refused(reason, rule)
        return self.mark_reached(place).with_visit(action=CurrentAction(place.id))

    def continue_at(self, place: Place) -> "Scene":
        """For what follows on from the last action if that was here, and is a new one if not."""
        if self.location.action and self.action.place == place.id:
            return self
        return self.begin_action(place).with_action(team=self.action.team)

    def mark_reached(self, place: Place) -> "Scene":
        """Play has reached this place, so the players know of it and its level is fixed (S9)."""
        location = self.location
        for step in location.way_to(place):
            current = location.place(step.id)
            fixed = (
                current
                if current.state.fixed_level
                else fix_level(self.campaign, location, current)
            )
            location = location.with_places(replace(fixed, state=replace(fixed.state, known=True)))
        return replace(self, location=location)

    def with_state(self, part: Part[S], state: S) -> "Scene":
        return replace(self, location=self.location.with_state(part, state))

    def with_places(self, *places: Place) -> "Scene":
        return replace(self, location=self.location.with_places(*places))

    def with_visit(self, **changes: Any) -> "Scene":
        return replace(self, location=replace(self.location, visit=replace(self.visit, **changes)))

    def with_action(self, **changes: Any) -> "Scene":
        return self.with_visit(action=replace(self.action, **changes))

    def with_events(self, *events: Event) -> "Scene":
        return replace(self, events=(*self.events, *events))

    def tell(self, kind: str, *rolls: Roll, secret: bool = False, **facts: int | str) -> "Scene":
        return self.with_events(Event(kind, facts, secret, rolls=rolls))

    @property
    def payers(self) -> tuple[Character, ...]:
        return tuple(one for one in self.team if one.ap)

    def spending_ap(self, character_id: str, rule: str) -> "Scene":
        payer = self.campaign.character(character_id)
        if payer not in self.team:
            raise Refused(f"{payer.name} took no part, so cannot spend AP on this.", rule)
        if not payer.ap:
            raise Refused(f"{payer.name} has no AP left.", "S3")
        spent = self.visit.ap_spent
        campaign = self.campaign.with_character(replace(payer, ap=payer.ap - 1))
        scene = self.with_visit(ap_spent=spent | {payer.id: spent.get(payer.id, 0) + 1})
        return replace(scene, campaign=campaign)
