"""The Battle report: one crew's Game, to read, print, or copy into a club's chat."""

from collections import Counter
from itertools import groupby

from app import markdown
from app.action_request import ActionRequest
from app.routing import action
from app.skirmish.crews.words import amounts, fate, haul
from app.skirmish.records import board_of, side_of
from app.skirmish.season import words
from app.ui.view import View
from app.ui.widgets import plural, signed
from pickings.factions.crews.fixture import Actor, Highlight
from pickings.factions.game.board import Board
from pickings.factions.season import injuries, lineup

VERBS = {"won": "beat", "drew": "drew with", "lost": "lost to", "": "met"}
ALONE = {"won": "won", "drew": "drew", "lost": "lost", "": "played a Game"}


class ReportView(View, template="skirmish/season/report.html"):
    side: int
    crew: str  # its id, or blank if it has gone
    headline: str
    setting: str
    sections: dict[str, list[str]]

    def as_text(self) -> str:
        blocks = [f"{self.headline}\n{self.setting}".strip()]
        for title, lines in self.sections.items():
            blocks.append("\n".join([title.upper(), *(f"• {line}" for line in lines)]))
        return "\n\n".join(blocks) + "\n"

    def as_markdown(self) -> str:
        blocks = [f"## {markdown.plain(self.headline)}", markdown.plain(self.setting)]
        for title, lines in self.sections.items():
            blocks += [f"### {title}", "\n".join(f"- {markdown.plain(line)}" for line in lines)]
        return "\n\n".join(filter(None, blocks)) + "\n"


def _told(board: Board, side: int, one: Highlight) -> str:
    def name(actor: Actor) -> str:
        return actor.name if actor.side == side else f"{actor.name} ({board.side(actor.side).name})"

    who = name(one.who) if one.who else "an enemy model"
    if one.kind == "rummaged":
        return f"{who} Rummaged and found {haul(one.haul)}."
    if one.kind == "fled":
        return f"{who} fled."
    return f"{name(one.by)} took down {who}." if one.by else f"{who} was Incapacitated."


def _standout(board: Board, side: int) -> list[str]:
    """The model that did most, if one did more than one thing and more than any other."""
    told = [one for one in board.game.highlights if not one.friendly]
    actors = (one.who if one.kind == "rummaged" else one.by for one in told)
    counts = Counter(actor for actor in actors if actor and actor.side == side)
    (best, most), (_, second), *_ = [*counts.most_common(2), (None, 1), (None, 1)]
    if best is None or most <= second:
        return []
    downed = sum(one.by == best for one in told)
    feats = downed and f"{downed} taken down", most - downed and plural(most - downed, "Rummage")
    return [f"{best.name} stood out: {', '.join(feat for feat in feats if feat)}."]


def view(board: Board, side: int) -> ReportView:
    own, game = board.side(side), board.game
    story, opponent = own.story, lineup.opponent_of(board, side)
    outcome = f"{VERBS[story.result]} {opponent}" if opponent else ALONE[story.result]
    rounds = "" if game.fixture.recorded else plural(game.round, "Round")
    waiting = injuries.casualties(board, side).items()  # format 1 never settled them
    fates = (*story.fates, *(injuries.fate_of(board.model(who), one) for who, one in waiting))
    gains = (
        own.rummages and f"Found {haul(own.found)} in {plural(own.rummages, 'Rummage')}.",
        story.rewards and f"Earned {amounts(story.rewards)}.",
        story.sold and f"Sold Rare Chems for {plural(story.sold, 'Cap')}.",
    )
    changes = [f"{words.deed(deed)}." for deed in story.deeds]
    if story.reputation[1:] and any(story.reputation):
        before, after = story.reputation
        changes.append(
            f"Reputation {after} ({signed(after - before) if after != before else 'unchanged'})."
        )
    sections = {
        "Round by Round": [
            f"Round {number}: " + " ".join(_told(board, side, one) for one in told)
            for number, told in groupby(game.highlights, lambda one: one.round)
        ]
        + _standout(board, side),
        "Finds and rewards": [line for line in gains if isinstance(line, str)],
        "Casualties": [f"{fate(one)}." for one in fates] or ["None."],
        "The roster": changes,
    }
    return ReportView(
        side,
        "" if own.crew in board.missing else own.crew,
        f"{own.name} {outcome}",
        " · ".join(filter(None, (game.fixture.scenario, game.fixture.date, rounds))),
        {title: lines for title, lines in sections.items() if lines},
    )


@action("skirmish.copy_report")
def copy(request: ActionRequest) -> None:
    report = view(board_of(request), side_of(request))
    request.copy(report.as_markdown() if request.form.flag("markdown") else report.as_text())
