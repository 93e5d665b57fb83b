"""A typed list: one model a line, our own card's text, or a builder's plain-text export."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from pickings.errors import Invalid
from pickings.factions.crews import notation, roster
from pickings.factions.crews.abilities import key_of
from pickings.factions.crews.listing import Listing, Question
from pickings.factions.crews.model import HIGHEST_STATISTIC, MOST_HEALTH, MOST_MODELS, Model, Rank
from pickings.factions.rosters import lines, profiles, sheets
from pickings.factions.rosters.sketch import Known, Sketch
from pickings.limits import LONGEST_NAME, check_length, within
from pickings.tables.text import clipped, one_line

LONGEST_PASTE = 50_000
USUAL_LUCK = 3

_BULLET = re.compile(r"[-–—*•+·]+ ?(?=\D|\d+ ?[x×m])|\d{1,2}[.)] ")
_ABOUT = re.compile(r"(?i)(crew|crew name|name|roster|list|faction) ?: ?(.+)")
_HEADINGS = re.compile(r"(?i)(?:name|model)\D*?S\W*P\W*E\W*C\W*I\W*A\W*L\W*(health|wounds?|hp)?\D*")
# BattleScribe's text frames its title, headings and total in pluses, and signs itself.
_FRAMED = re.compile(r"\++ ([^+]+?)(?: \[[^\[\]]*\])? \++|Created with .*")
_DETAIL = re.compile(r"(?i)(perks?|weapons?|notes?|class) ?:")
# What our own card says of a model's season, and its printed tracks.
_SEASON = re.compile(r"(Profile|Upgrades|Injuries): |(Absent|Captured)(: |$)")
_TRACKS = re.compile(r"Fatigue\W+Harm\W+Injuries")


def read(text: str, answers: Mapping[int, int], known: Known) -> Listing:
    check_length("The list", text, LONGEST_PASTE)
    state = _List(text.split("\n"), answers, known)
    if sheet := sheets.read(state.lines):
        state.name, state.sketches = sheet
    else:
        state.read()
    if not state.sketches:
        raise Invalid(f"Write one model a line, like “{roster.EXAMPLE_LINE}”.")
    state.check_total()
    models: list[Model] = []
    for sketch in state.sketches:
        try:
            within("The number of models", sketch.count, 1, MOST_MODELS)
            models += [sketch.model(known, state.remarks)] * sketch.count
        except Invalid as error:
            raise Invalid(f"Line {sketch.line}: {error}") from error
        _check_count(len(models))
    return Listing(
        clipped(state.name, LONGEST_NAME),
        roster.numbered(models),
        clipped(state.faction, LONGEST_NAME),
        remarks=tuple(state.remarks),
        questions=tuple(state.questions),
    )


def _check_count(count: int) -> None:
    if count > MOST_MODELS:
        raise Invalid(f"There can be at most {MOST_MODELS} models in a crew.")


@dataclass
class _List:
    lines: list[str]
    answers: Mapping[int, int]
    known: Known
    name: str = ""
    faction: str = ""
    total: int | None = None
    sketches: list[Sketch] = field(default_factory=list)
    remarks: dict[str, None] = field(default_factory=dict)
    questions: list[Question] = field(default_factory=list)
    _heading: Rank | None = None
    _headed: bool = False
    _health_column: bool = False  # a heading line says that Health follows Luck
    _bulleted: bool = False  # the models themselves are, so a bullet marks no detail
    _card: bool = False  # the last model's statistics had a line of their own

    def read(self) -> None:
        for number, raw in enumerate(self.lines, 1):
            line = one_line(raw.strip().replace("\t", ", ")).strip("#=_").replace("**", "").strip()
            try:
                check_length("A line", line, notation.LONGEST_LIST)
                if not notation.is_blank(line) or line.isalpha():
                    self._take(number, line, indented=raw[:1].isspace())
            except Invalid as error:
                raise Invalid(f"Line {number}: {error}") from error
            _check_count(len(self.sketches))

    def _take(self, number: int, line: str, indented: bool) -> None:
        framed = _FRAMED.fullmatch(line)
        if framed and not lines.TOTAL.match(line.strip("+ ")):
            self._section(framed[1] or "")
            return
        bullet = _BULLET.match(line)
        line = line[bullet.end() :].strip() if bullet else line
        last = self.sketches[-1] if self.sketches and not self._headed else None
        figures, rest = lines.labelled(line, alone=True)
        word = re.sub(r" ?[(\[].*|\W+$", "", line)
        if headings := _HEADINGS.fullmatch(line):
            self._health_column = bool(headings[1])
        elif total := lines.TOTAL.match(line):
            self.total = int(total[1]) if total[1] else None
        elif (about := _ABOUT.fullmatch(line)) and about[1].lower() == "faction":
            self.faction = about[2]
        elif about and not self.sketches and not self.name:
            self.name = about[2]
        elif lines.rank_of(word) and (word.lower().endswith("s") or word.isupper()):
            self._head(profiles.rank_in([word]))
        elif last and self._card and (_SEASON.match(line) or _TRACKS.match(line)):
            last.odd += [line] if _SEASON.match(line) else []
        elif last and self._continues(figures, rest):
            self._card = True
            last.figures |= figures
            stem, _, word = last.name.rpartition(" ")
            if stem and not last.rank and lines.rank_of(word):
                last.name, last.rank = stem, profiles.rank_in([word])
            lines.describe(last, notation.pieces(rest), self.known)
        elif last and self._lists_perks(last, number):
            last.add_perks(line)
        elif last and self._is_detail(last, line, bool(bullet), indented):
            self._detail(last, line, bool(bullet))
        else:
            self._model(number, line, bool(bullet))

    def _section(self, title: str) -> None:
        rank = profiles.rank_in([lines.rank_of(title)])
        if not (rank or self.name or self.sketches):
            self.name = title
        self._heading, self._headed = rank, True

    def _continues(self, figures: dict[str, int], rest: str) -> bool:
        """Whether a line gives the last model's figures. A lone A3 is a name, unless S led."""
        if len(figures) > 2:
            return not key_of(rest.partition(",")[0])
        opening = not figures.keys().isdisjoint(("strength", "health", "rating"))
        return bool(figures) and not key_of(rest) and (self._card or opening)

    def _lists_perks(self, last: Sketch, number: int) -> bool:
        """Our card has them right under the statistics. A name would have its own next."""
        line, following = self.lines[number - 1], " ".join(self.lines[number : number + 3])
        first = self._card and not (last.perks or last.weapons or last.odd)
        named = re.match(r"(?i)\s*((leader|champion|grunt|rating|\d+)\s+)*S ?\d", following)
        other = named or profiles.rank_in([line.replace("Natural Leader", "")]) or ":" in line
        return first and not other and not re.search(r"\d|^\s*$", line) and not _BULLET.match(line)

    def _head(self, rank: Rank | None) -> None:
        # A bare line above the first heading is the list's title.
        if (
            self._heading is None
            and len(self.sketches) == 1
            and "luck" not in self.sketches[0].figures
        ):
            self.name = self.sketches.pop().name
        self._heading, self._headed = rank, True

    def _is_detail(self, last: Sketch, line: str, bullet: bool, indented: bool) -> bool:
        if _DETAIL.match(line) or (lines.rank_of(line) and not last.rank):
            return True
        if lines.has_statistics(line):
            return False
        if (bullet and (indented or not self._bulleted)) or lines.is_weapon(line):
            return True
        cells = notation.pieces(line)
        return (self._card or indented) and any(map(lines.only_perks, cells))

    def _detail(self, last: Sketch, line: str, bullet: bool) -> None:
        odd = len(last.odd)
        lines.describe(last, notation.pieces(line), self.known, listing_weapons=True)
        if bullet or any(map(lines.only_perks, notation.pieces(line))):
            last.guess(odd)

    def _model(self, number: int, line: str, bullet: bool) -> None:
        sketch = Sketch(number)
        lines.begin(sketch, line, self.known, lambda stem, run: self._ask(number, line, stem, run))
        if self._heading and "]: " in line:  # a builder lists what it carries after the colon
            sketch.guess(0)
        sketch.rank = sketch.rank or self._heading
        self.sketches.append(sketch)
        self._bulleted, self._headed, self._card = bullet, False, False

    def _ask(self, number: int, line: str, stem: str, run: list[int]) -> bool:
        """Eight numbers after a name: is the first part of the name, or the last its Health?"""
        if not 1 <= run[-1] <= MOST_HEALTH or run[0] > HIGHEST_STATISTIC:
            return True
        twins = sum(other.strip().startswith(f"{stem} ") for other in self.lines) > 1
        plain = self._health_column or (run[0] > USUAL_LUCK >= run[-2] and not twins)
        readings = (
            f"{stem}: {_special(run[:-1])}, Health {run[-1]}",
            f"{stem} {run[0]}: {_special(run[1:])}",
        )
        answer = self.answers.get(number, 0 if plain else None)
        self.questions.append(Question(number, line, readings, answer))
        return answer == 1

    def check_total(self) -> None:
        """`2 x Scav (20)` is 20 each, unless the total shows that it is 20 for both."""
        rated = [sketch for sketch in self.sketches if "rating" in sketch.figures]
        each = sum(sketch.figures["rating"] * sketch.count for sketch in rated)
        if self.total in (None, each) or not rated:
            return
        if self.total == sum(sketch.figures["rating"] for sketch in rated):
            for sketch in rated:
                sketch.figures["rating"] //= sketch.count or 1
        else:
            self.remarks[f"The Ratings add up to {each}, but the total given is {self.total}."] = (
                None
            )


def _special(numbers: list[int]) -> str:
    return " ".join(f"{letter}{number}" for letter, number in zip("SPECIAL", numbers, strict=True))
