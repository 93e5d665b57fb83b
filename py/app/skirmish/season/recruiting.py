"""The Recruit Story Action: from a catalogue, as a copy of one of the crew, or by hand."""

from dataclasses import replace

from app.action_request import ActionRequest
from app.pages import Missing
from app.request import Request
from app.routing import action
from app.skirmish.crews.fields import ModelFields, read_model
from app.skirmish.crews.models import remember_weapons
from app.skirmish.crews.profiles import ProfileView
from app.skirmish.records import catalogues_of
from app.skirmish.season.deals import Deal, PriceFields, conclude, deal_of, read_price
from app.ui.view import View
from pickings.factions.crews import roster
from pickings.factions.crews.book import Price
from pickings.factions.crews.model import Model
from pickings.factions.season import story_actions

BY_HAND = "hand"
HINT = "Its Rating, unless your book says otherwise."


class CandidatesView(View, template="skirmish/season/candidates.html"):
    groups: list[tuple[str, list[tuple[str, Model, int]]]]  # with an address and a cost for each
    by_hand: str


class RecruitView(View, template="skirmish/season/recruit.html"):
    profile: ProfileView | None
    name: str
    fields: ModelFields
    price: PriceFields
    others: str


def _candidates(request: Request, deal: Deal) -> list[tuple[str, dict[str, Model]]]:
    """Groups of models by their key in the address. The crew's own faction leads."""
    catalogues = sorted(catalogues_of(request), key=lambda one: one.name != deal.crew.faction)
    groups = [
        (
            catalogue.name,
            {
                f"{catalogue.id}.{entry.id}.{place}": entry.carrying(one)
                for entry in catalogue.models
                for place, one in enumerate(entry.weapon_sets)
            },
        )
        for catalogue in catalogues
    ]
    own = (*deal.crew.models, *(one.model for one in deal.crew.fallen[-5:]))
    copies = {f"copy.{model.id}": roster.untrained(model) for model in own}
    return [*groups, ("A copy of one of your own", copies)]


def _picked(request: Request, deal: Deal) -> Model | None:
    key = request.form.get("pick")
    return next((models[key] for _, models in _candidates(request, deal) if key in models), None)


def view(request: Request, deal: Deal) -> View:
    model, others = _picked(request, deal), request.link(pick=None)
    if model:
        limit = story_actions.champion_restriction(deal.crew, model, deal.book)
        price = PriceFields(story_actions.recruit_price(model, deal.book), deal.crew, limit, HINT)
        name = roster.free_name(deal.crew, model.profile or model.name)
        return RecruitView(ProfileView(model), name, ModelFields(None), price, others)
    if request.form.get("pick") == BY_HAND:
        price = PriceFields(Price("recruit"), deal.crew, hint="Leave it blank to pay its Rating.")
        return RecruitView(None, "", ModelFields(None), price, others)

    def row(key: str, model: Model) -> tuple[str, Model, int]:
        cost = -story_actions.recruit_price(model, deal.book).change.get("caps", 0)
        return request.link(pick=key), model, cost

    groups = [
        (name, [row(key, model) for key, model in models.items()])
        for name, models in _candidates(request, deal)
        if models
    ]
    return CandidatesView(groups, request.link(pick=BY_HAND))


@action("skirmish.recruit", "Recruit {}")
def recruit(request: ActionRequest) -> None:
    deal = deal_of(request)
    if request.form.get("pick") == BY_HAND:
        known = model = read_model(request, Model(request.new_id(), "New"))
    elif picked := _picked(request, deal):
        known = picked
        model = replace(picked, id=request.new_id(), name=request.form.name(label="A model’s name"))
    else:
        raise Missing("model")
    price = read_price(request.form, story_actions.recruit_price(known, deal.book), model.rating)
    conclude(
        request,
        price,
        lambda b, go: story_actions.recruit(b, deal.side, model, price, deal.book, go),
    )
    remember_weapons(request, *(model.weapons if known is model else ()))
    request.name_step(model.name)
