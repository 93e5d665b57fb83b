"""The party, and each character's sheet."""

from dataclasses import replace

from app.look import Look
from app.pages import Page, Redirect
from app.routing import action, screen
from app.scavenging.records import CAMPAIGN, campaign_address
from app.scavenging.tabs import campaign_page
from app.tap import Tap
from pickings.events import Event
from pickings.scavenging.campaign import long_rest
from pickings.scavenging.figures import HIGHEST_TECH_LEVEL
from pickings.scavenging.party import (
    HIGHEST_LEVEL,
    LARGEST_MODIFIER,
    MOST_AP,
    SKILLS,
    USUAL_TOOLS,
    Character,
)


@screen("/scavenging/campaign/{campaign}/party")
def party(look: Look) -> Page:
    return campaign_page(look, look.need(CAMPAIGN), "party", "Party", {}, tab="Party")


@screen("/scavenging/campaign/{campaign}/party/{character}")
def sheet(look: Look) -> Page:
    campaign = look.need(CAMPAIGN)
    up = campaign_address(campaign.id, "party")
    character = campaign.find(look.form.get("character"))
    if character is None:
        raise Redirect(up)
    context = {
        "character": character,
        "skills": SKILLS,
        "tools": [(tool, tool) for tool in USUAL_TOOLS],
        "other_tools": [tool for tool in character.proficiencies if tool not in USUAL_TOOLS],
        "kits": [("", "None"), *((n, f"Tech level {n}") for n in range(HIGHEST_TECH_LEVEL + 1))],
    }
    return campaign_page(look, campaign, "character", character.name, context, tab="Party", up=up)


@action("scavenging.add_character", "Add a character")
def add(tap: Tap) -> None:
    campaign = tap.need(CAMPAIGN)
    level = tap.form.whole("level", "The level", 1, HIGHEST_LEVEL, default=1)
    character = Character(tap.new_id(), tap.form.name(), level)
    tap.records.put(CAMPAIGN, campaign.with_character(character))


@action("scavenging.edit_character", "Edit a character")
def edit(tap: Tap) -> None:
    campaign, form = tap.need(CAMPAIGN), tap.form
    modifiers = {
        skill: form.whole(skill, skill, -LARGEST_MODIFIER, LARGEST_MODIFIER, default=0)
        for skill in SKILLS
    }
    named = (tool.strip() for tool in form.get("proficiencies").split(","))
    character = replace(
        campaign.character(form.get("character")),
        name=form.name(),
        level=form.whole("level", "The level", 1, HIGHEST_LEVEL, default=1),
        ap=form.whole("ap", "Action Points", 0, MOST_AP, default=0),
        modifiers={skill: modifier for skill, modifier in modifiers.items() if modifier},
        proficiencies=tuple(dict.fromkeys(filter(None, (*form.all("tools"), *named)))),
        thieves_tools=form.flag("thieves_tools"),
        kit=form.optional_whole("kit", "The kit's tech level", 0, HIGHEST_TECH_LEVEL),
    )
    tap.records.put(CAMPAIGN, campaign.with_character(character))


@action("scavenging.ap", "Change AP")
def step_ap(tap: Tap) -> None:
    campaign = tap.need(CAMPAIGN)
    character = campaign.character(tap.form.get("character"))
    ap = max(character.ap + tap.form.whole("by", "The step", -1, 1), 0)
    tap.records.put(CAMPAIGN, campaign.with_character(replace(character, ap=ap)))


@action("scavenging.remove_character", "Remove a character")
def remove(tap: Tap) -> None:
    campaign = tap.need(CAMPAIGN)
    character = campaign.character(tap.form.get("character"))
    tap.records.put(CAMPAIGN, campaign.without_character(character.id))
    tap.say(f"{character.name} has left the party. Anything they carried is in the stash.")


@action("scavenging.long_rest", "Long rest")
def rest(tap: Tap) -> None:
    campaign = tap.need(CAMPAIGN)
    tap.records.put(CAMPAIGN, long_rest(campaign))
    tap.log(campaign.id, [Event("party.rested")])
    tap.say("Everyone is rested.")
