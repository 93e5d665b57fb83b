"""What came of the last move: its dice, its news, and the damage that it dealt."""

from app.scavenging.visiting.haul import fresh_haul
from app.scavenging.visiting.steps.step import At
from app.scavenging.visiting.wording import damage_of, revelation, story
from app.ui.view import View
from pickings.scavenging.campaign.figures import MARGIN
from pickings.scavenging.campaign.party import Character
from pickings.scavenging.location.dangers import Danger
from pickings.scavenging.location.visit import Blow, CheckResult, CurrentAction, Protection
from pickings.scavenging.visiting import damage
from pickings.scavenging.visiting.events import CheckEvent, Revealed, Searched
from pickings.scavenging.visiting.hazards import may_go_off


class OutcomeView(View, template="scavenging/visiting/outcome.html"):
    at: At
    action: CurrentAction
    news: list[str]
    revealed: str
    haul: View | None
    risks: tuple[Danger, ...]

    @property
    def result(self) -> CheckResult | None:
        """Once the story has moved on from a check, its dice would only mislead."""
        action = self.action
        fresh = any(isinstance(one, CheckEvent) for one in action.news)
        return action.result if fresh or self.haul or action.complications else None

    def dealt(self, blow: Blow) -> str:
        return damage_of(blow.source, blow.amount, blow.damage_type)

    def victims(self, blow: Blow) -> tuple[Character, ...]:
        return damage.within_reach(self.at.scene, blow)

    def taken(self, blow: Blow) -> str:
        hurt = [one for one in self.victims(blow) if one.id in blow.shares]
        amounts = {blow.shares[one.id] for one in hurt}
        if len(amounts) == 1 and 1 < len(hurt) == len(self.at.scene.campaign.party):
            return f"Everyone takes {amounts.pop()}."
        each = ", ".join(f"{one.name} takes {blow.shares[one.id]}" for one in hurt)
        return each and f"{each}."

    def shares(self, blow: Blow) -> dict[Protection, int]:
        return damage.protections(blow)


def outcome_view(at: At) -> OutcomeView | None:
    scene, action = at.scene, at.scene.location.action
    if action is None or action.place != at.place.id:
        return None
    news = [story(one) for one in action.news if not isinstance(one, Revealed)]
    news += (
        f"A total of {one.dc + MARGIN} would have won a find."
        for one in action.news
        if isinstance(one, Searched) and one.empty
    )
    revealed = revelation(scene.location, action.news)
    return OutcomeView(at, action, news, revealed, fresh_haul(scene, at.place), may_go_off(scene))
