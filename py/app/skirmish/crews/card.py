"""The crew card, which is the roster, with everything on it that is corrected by hand."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.pages import Page
from app.request import Request
from app.routing import action, screen
from app.skirmish.crews import words
from app.skirmish.crews.profiles import ProfileView
from app.skirmish.crews.quests import QuestView
from app.skirmish.records import CREW, book_of, save_crew, step_of
from app.skirmish.tabs import tabs
from app.ui.view import View
from pickings.factions.chems import CHEMS, DOSE_LIMIT, Chem
from pickings.factions.crews import corrections
from pickings.factions.crews.abilities import Ability
from pickings.factions.crews.book import HIGHEST_TIER, TierLimits
from pickings.factions.crews.crew import MOST_RENOWN, Crew
from pickings.factions.crews.stash import MOST_IN_STASH, STASH_LABELS, Stash
from pickings.limits import LONGEST_NAME

GAMES_SHOWN = 3


class CrewView(View, template="skirmish/crews/crew.html"):
    crew: Crew
    profiles: list[ProfileView]
    quest: QuestView
    limits: TierLimits
    games: list[tuple[str, list[str]]]
    chems: tuple[Chem, ...] = tuple(CHEMS.values())
    dose_limit: int = DOSE_LIMIT

    @property
    def stash(self) -> list[tuple[str, str, int]]:
        return [(name, label, self.crew.stash[name]) for name, label in STASH_LABELS.items()]

    @property
    def tiers(self) -> list[tuple[int, str]]:
        return [(tier, str(tier)) for tier in range(1, HIGHEST_TIER + 1)]

    @property
    def record(self) -> str:
        return words.record(self.crew)

    @property
    def fallen(self) -> str:
        return ", ".join(one.model.name for one in self.crew.fallen)

    @property
    def explained(self) -> list[Ability]:
        """The perks and traits that have the player's own text."""
        weapons = [weapon for model in self.crew.models for weapon in model.weapons]
        return words.explained(
            *(perk for model in self.crew.models for perk in model.perks),
            *(one for weapon in weapons for one in (*weapon.traits, *weapon.criticals)),
        )


def crew_page(crew: Crew, view: View, title: str, up: str = "") -> Page:
    return Page(view, title, crew.id, up or f"/skirmish/crew/{crew.id}", tabs(crew), "Crew")


@screen("/skirmish/crew/{crew}")
def card(request: Request) -> Page:
    crew = request.need(CREW)
    latest = crew.history[: -GAMES_SHOWN - 1 : -1]
    view = CrewView(
        crew,
        [ProfileView(model) for model in crew.models],
        QuestView(crew),
        book_of(request).limits_at(crew.tier),
        [(words.game_title(past), words.game_lines(past)) for past in latest],
    )
    return crew_page(crew, view, "Crew", "/skirmish/crews")


@action("skirmish.rename", "Edit the crew")
def edit(request: ActionRequest) -> None:
    crew, form = request.need(CREW), request.form
    reputation = form.integer("reputation", "Reputation", 0, MOST_RENOWN, crew.ratings)
    crew = replace(
        crew,
        name=form.name(label="A crew’s name"),
        faction=form.text("faction", "The faction", LONGEST_NAME),
        tier=form.integer("tier", "The Tier", 1, HIGHEST_TIER, crew.tier),
        renown=reputation - crew.ratings,
    )
    save_crew(request, crew)
    request.say("Saved.")


@action("skirmish.stash", "Correct the Stash")
def correct_stash(request: ActionRequest) -> None:
    """A + or − is sent with the whole form, so what was typed beside it is saved too."""
    form = request.form
    typed = {
        name: form.integer(name, text, 0, MOST_IN_STASH) for name, text in STASH_LABELS.items()
    }
    if "what" in form:
        name = form.choice("what", STASH_LABELS)
        typed[name] = min(max(typed[name] + step_of(request), 0), MOST_IN_STASH)
    else:
        request.say("Saved.")
    crew, events = corrections.set_stash(request.need(CREW), Stash(**typed))
    save_crew(request, crew)
    request.log(crew.id, events)


@action("skirmish.add_dose", lambda chem: f"Add {CHEMS[chem].name}")
def add_dose(request: ActionRequest) -> None:
    old, chem = request.need(CREW), request.form.get("chem")
    crew, events = corrections.add_dose(old, chem)
    save_crew(request, crew)
    request.log(crew.id, events)
    request.name_step(chem)
    over = f", over the limit of {DOSE_LIMIT}" if old.limit_restriction(CHEMS[chem]) else ""
    request.say(f"Added {CHEMS[chem].name}{over}.")
