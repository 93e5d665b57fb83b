"""The party, and each character's sheet."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.pages import Page, Redirect
from app.request import Request
from app.routing import action, screen
from app.scavenging.records import CAMPAIGN, campaign_address
from app.scavenging.tabs import untyped_page
from pickings.events import UntypedEvent as Event
from pickings.scavenging.campaign.campaign import long_rest
from pickings.scavenging.campaign.figures import HIGHEST_TECH_LEVEL
from pickings.scavenging.campaign.party import (
    HIGHEST_LEVEL,
    LARGEST_MODIFIER,
    MOST_AP,
    SKILLS,
    USUAL_TOOLS,
    Character,
    id_for,
    skill_name,
    tool_name,
)


@screen("/scavenging/campaign/{campaign}/party")
def party(request: Request) -> Page:
    return untyped_page(
        request,
        request.need(CAMPAIGN),
        "campaign/party",
        "Party",
        {"skill_name": skill_name, "tool_name": tool_name},
        tab="Party",
    )


@screen("/scavenging/campaign/{campaign}/party/{character}")
def sheet(request: Request) -> Page:
    campaign = request.need(CAMPAIGN)
    up = campaign_address(campaign.id, "party")
    character = campaign.find(request.form.get("character"))
    if character is None:
        raise Redirect(up)
    context = {
        "character": character,
        "skills": SKILLS,
        "tools": list(USUAL_TOOLS.items()),
        "other_tools": [tool for tool in character.proficiencies if tool not in USUAL_TOOLS],
        "kits": [("", "None"), *((n, f"Tech level {n}") for n in range(HIGHEST_TECH_LEVEL + 1))],
    }
    return untyped_page(
        request, campaign, "campaign/character", character.name, context, tab="Party", up=up
    )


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


@action("scavenging.ap", "Change AP")
def step_ap(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    character = campaign.character(request.form.get("character"))
    ap = max(character.ap + request.form.integer("by", "The step", -1, 1), 0)
    request.records.put(CAMPAIGN, campaign.with_character(replace(character, ap=ap)))


@action("scavenging.remove_character", "Remove a character")
def remove(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    character = campaign.character(request.form.get("character"))
    request.records.put(CAMPAIGN, campaign.without_character(character.id))
    request.say(f"{character.name} has left the party. Anything they carried is in the stash.")


@action("scavenging.long_rest", "Long rest")
def rest(request: ActionRequest) -> None:
    campaign = request.need(CAMPAIGN)
    request.records.put(CAMPAIGN, long_rest(campaign))
    request.log(campaign.id, [Event("party.rested")])
    request.say("Everyone is rested.")
