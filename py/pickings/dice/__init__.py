"""Dice notation, and the sources from which every rule takes its rolls."""

from pickings.dice.formula import Formula as Formula
from pickings.dice.rolls import Ask as Ask
from pickings.dice.rolls import Roll as Roll
from pickings.dice.sources import Dice as Dice
from pickings.dice.sources import DiceNeeded as DiceNeeded
from pickings.dice.sources import Rolled as Rolled
from pickings.dice.sources import Typed as Typed

__all__: list[str] = []
