"""A check: who tries, with what for and against them, and how it comes out (S1, S2)."""

from dataclasses import dataclass

from pickings.dice import Ask, Dice
from pickings.errors import Refused
from pickings.scavenging.campaign.party import Character, skill_name
from pickings.scavenging.location.approach import CheckOptions
from pickings.scavenging.location.levels import plus
from pickings.scavenging.location.visit import CheckResult
from pickings.scavenging.visiting.odds import D20, Odds
from pickings.working import Step, Working


@dataclass(frozen=True)
class Aptitude:
    """What one character's tools do for a task, or why they cannot try it."""

    bonus: tuple[Step, ...] = ()
    edge: tuple[Step, ...] = ()
    unable: str = ""


@dataclass(frozen=True)
class Task:
    purpose: str
    skill: str
    dc: Working
    rule: str
    seconds: int = 0
    help_allowed: bool = True

    @property
    def skill_name(self) -> str:
        return skill_name(self.skill)


@dataclass(frozen=True)
class Check:
    task: Task
    who: Character
    helpers: tuple[Character, ...]
    modifier: Working
    edge: Working
    unable: str = ""
    total: int | None = None

    @property
    def odds(self) -> Odds:
        return Odds(self.modifier.value, self.task.dc.value, self.edge.value)

    @property
    def team(self) -> tuple[str, ...]:
        return tuple(one.id for one in (self.who, *self.helpers))

    def roll(self, dice: Dice) -> CheckResult:
        if self.unable:
            raise Refused(self.unable, self.task.rule)
        task, modifier = self.task, self.modifier.value
        if self.total is not None:
            return CheckResult(self.who.name, task.skill, modifier, self.total, task.dc.value)
        edge = self.edge.value
        ask = Ask(task.purpose, abs(edge) + 1, D20, "lowest" if edge < 0 else "highest")
        [roll] = dice.roll(ask)
        total = roll.value + modifier
        return CheckResult(self.who.name, task.skill, modifier, total, task.dc.value, roll)


def candidates(
    task: Task,
    present: tuple[Character, ...],
    options: CheckOptions,
    aptitudes: dict[str, Aptitude] | None = None,
) -> tuple[Check, ...]:
    """The check as each character would make it, the likeliest to succeed first."""
    checks = [
        _check(task, who, present, options, (aptitudes or {}).get(who.id, Aptitude()))
        for who in present
    ]

    def promise(check: Check) -> tuple[bool, float, int]:
        # Judged without helpers, so that ticking one never changes who is suggested.
        alone = Odds(check.modifier.value, task.dc.value, check.edge.value - len(check.helpers))
        return not check.unable, alone.success / alone.throws, check.modifier.value

    return tuple(sorted(checks, key=promise, reverse=True))


def chosen(checks: tuple[Check, ...], options: CheckOptions) -> Check:
    for check in checks:
        if options.who in ("", check.who.id):
            return check
    raise Refused("That character is not here.")


def _check(
    task: Task,
    who: Character,
    present: tuple[Character, ...],
    options: CheckOptions,
    aptitude: Aptitude,
) -> Check:
    willing = (one for one in present if options.helpers is None or one.id in options.helpers)
    helpers = tuple(one for one in willing if one is not who) if task.help_allowed else ()
    modifier = Working(
        (Step(skill_name(task.skill), who.modifier(task.skill), "S1"), *aptitude.bonus)
    )
    modifier = plus(modifier, "from the GM", options.bonus)
    edge = Working((*aptitude.edge, *(Step(f"{one.name} helps", 1, "S2") for one in helpers)))
    edge = plus(edge, "from the GM", options.edge, "S2")
    return Check(task, who, helpers, modifier, edge, aptitude.unable, options.total)
