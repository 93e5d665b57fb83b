"""The party, and each character's sheet."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.log import words
from app.pages import Page, Redirect
from app.request import Request
from app.routing import action, screen
from app.scavenging.records import CAMPAIGN, campaign_address
from app.scavenging.tabs import campaign_page
from app.ui.view import View
from app.ui.widgets import signed
from pickings.scavenging.campaign.campaign import Campaign, Rested, long_rest
from pickings.scavenging.campaign.figures import HIGHEST_TECH_LEVEL
from pickings.scavenging.campaign.party import (
    HIGHEST_LEVEL,
    LARGEST_MODIFIER,
    MOST_AP,
    SKILLS,
    THIEVES_TOOLS,
    USUAL_TOOLS,
    Character,
    id_for,
    tool_name,
)

words(Rested, lambda _: "The party takes a long rest.")


class PartyView(View, template="scavenging/campaign/party.html"):
    campaign: Campaign
    home: str
    members: list[tuple[Character, str]]  # each with what they are good at


class CharacterView(View, template="scavenging/campaign/character.html"):
    home: str
    character: Character
    other_tools: str
    skills: tuple[tuple[str, str], ...] = tuple(SKILLS.items())
    tools: tuple[tuple[str, str], ...] = tuple(USUAL_TOOLS.items())
    kits: tuple[tuple[object, str], ...] = (
        ("", "None"),
        *((n, f"Tech level {n}") for n in range(HIGHEST_TECH_LEVEL + 1)),
    )


def _talents(one: Character) -> str:
    modifiers = ", ".join(f"{SKILLS[skill]}\xa0{signed(n)}" for skill, n in one.modifiers.items())
    tools = ", ".join(map(tool_name, one.proficiencies))
    carried = [tool_name(THIEVES_TOOLS)] if one.thieves_tools else []
    carried += [] if one.kit is None else [f"a tech level {one.kit} kit"]
    sentences = (
        modifiers or "No modifiers yet",
        tools and f"Proficient with {tools}",
        carried and f"Carries {' and '.join(carried)}",
    )
    return " ".join(f"{sentence}." for sentence in sentences if sentence)


@screen("/scavenging/campaign/{campaign}/party")
def party(request: Request) -> Page:
    campaign = request.need(CAMPAIGN)
    members = [(one, _talents(one)) for one in campaign.party]
    view = PartyView(campaign, campaign_address(campaign.id), members)
    return campaign_page(request, campaign, view, "Party", tab="Party")


def shown_character(request: Request, campaign: Campaign) -> Character:
    """For a screen. Removing them, or Undo, can take its character away."""
    character = campaign.find(request.form.get("character"))
    if character is None:
        raise Redirect(campaign_address(campaign.id, "party"))
    return character


@screen("/scavenging/campaign/{campaign}/party/{character}")
def sheet(request: Request) -> Page:
    campaign = request.need(CAMPAIGN)
    character, home = shown_character(request, campaign), campaign_address(campaign.id)
    others = ", ".join(tool for tool in character.proficiencies if tool not in USUAL_TOOLS)
    view = CharacterView(home, character, others)
    return campaign_page(request, campaign, view, character.name, tab="Party", up=f"{home}/party")


@action("scavenging.add_character", "Add a character")
def add(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    level = request.form.integer("level", "The level", 1, HIGHEST_LEVEL, default=1)
    character = Character(request.new_id(), request.form.name(), level)
    request.records.put(CAMPAIGN, campaign.with_character(character))


@action("scavenging.edit_character", "Edit a character")
def edit(request: ActionRequest) -> None:
    campaign, form = request.need(CAMPAIGN), request.form
    modifiers = {
        skill: form.integer(skill, name, -LARGEST_MODIFIER, LARGEST_MODIFIER, default=0)
        for skill, name in SKILLS.items()
    }
    named = (id_for(tool.strip(), USUAL_TOOLS) for tool in form.get("proficiencies").split(","))
    character = replace(
        campaign.character(form.get("character")),
        name=form.name(),
        level=form.integer("level", "The level", 1, HIGHEST_LEVEL, default=1),
        ap=form.integer("ap", "Action Points", 0, MOST_AP, default=0),
        modifiers={skill: modifier for skill, modifier in modifiers.items() if modifier},
        proficiencies=tuple(dict.fromkeys(filter(None, (*form.all("tools"), *named)))),
        thieves_tools=form.flag("thieves_tools"),
        kit=form.optional_integer("kit", "The kit's tech level", 0, HIGHEST_TECH_LEVEL),
    )
    request.records.put(CAMPAIGN, campaign.with_character(character))


@action("scavenging.ap", "Change {}’s Action Points")
def step_ap(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    character = campaign.character(request.form.get("character"))
    more = request.form.integer("by", "The step", -1, 1)
    request.records.put(CAMPAIGN, campaign.with_character(character.gaining_ap(more)))
    request.name_step(character.name)


@action("scavenging.remove_character", "Remove {}")
def remove(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    character = campaign.character(request.form.get("character"))
    request.records.put(CAMPAIGN, campaign.without_character(character.id))
    request.name_step(character.name)
    request.say(f"{character.name} has left the party. Anything they carried is in the stash.")


@action("scavenging.long_rest", "Long rest")
def rest(request: ActionRequest) -> None:
    campaign, rested = long_rest(request.need(CAMPAIGN))
    request.records.put(CAMPAIGN, campaign)
    request.log(campaign.id, [rested])
    request.say("Everyone is rested.")
