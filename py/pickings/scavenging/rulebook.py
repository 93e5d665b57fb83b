"""The scavenging rules in our own words, with figures taken from the data that plays them."""

from collections.abc import Iterable

from pickings.scavenging.campaign.categories import (
    ITEM_CATEGORIES,
    LOCATION_CATEGORIES,
    USUAL_CATEGORIES,
    location_category_name,
)
from pickings.scavenging.campaign.figures import (
    DEGREES,
    HIGHEST_TECH_LEVEL,
    LADDER,
    LOCKS,
    MARGIN,
    MATERIALS,
    OBJECT_SIZES,
    PROFICIENCY,
    SCALES,
    SEARCH_DCS,
)
from pickings.scavenging.campaign.party import RESTED_AP
from pickings.scavenging.campaign.renown import KNOWN_RENOWN
from pickings.scavenging.location.dangers import (
    FLAT_DAMAGE,
    INTENSE_LEVEL,
    LEVELS_PER_DAMAGE,
    ONGOING_DIE,
)
from pickings.scavenging.location.exposure import WARNING_DICE
from pickings.scavenging.location.levels import WINDFALL_LEVEL
from pickings.scavenging.location.muster import BASE_PERCEPTION, LEADER_COST
from pickings.scavenging.location.obstacles import ATTACK_SECONDS, BASE_DC, HIGHEST_DEFAULT_DC
from pickings.scavenging.location.problems import LEVEL_SPREAD, TRAP_DICE
from pickings.scavenging.town.town import STEP_MINUTES
from pickings.scavenging.visiting.attempts import DAMAGE_ODDS, JAMS_ON
from pickings.scavenging.visiting.inhabitants import BASE_WAKING_DC, POOR_REPAIR
from pickings.scavenging.visiting.loot import JUNK_DIE, SCRAP_DIE
from pickings.working import Origin, Rule


def _listed(pairs: Iterable[tuple[object, object]]) -> str:
    return "; ".join(f"{name} {figure}" for name, figure in pairs).replace(" -", " −")


def _rule(number: int, title: str, text: str, *origins: Origin, ours: str = "") -> Rule:
    topic = next(name for first, name in reversed(_TOPICS.items()) if number >= first)
    return Rule(f"S{number}", topic, title, text, origins, ours)


_TOPICS = {
    1: "Checks",
    4: "Building a location",
    13: "Searching",
    19: "Inhabitants",
    25: "Obstacles",
    32: "Hazards",
    36: "Loot",
    40: "Sites, towns and trade",
}
_DCS = _listed(
    (preset.capitalize(), ", ".join(map(str, dcs.values()))) for preset, dcs in SEARCH_DCS.items()
)
_OFFERS = ". ".join(
    f"{location_category_name(name)}: {', '.join(ITEM_CATEGORIES[item] for item in offers)}"
    for name, offers in LOCATION_CATEGORIES.items()
)

# fmt: off
RULES = (
    _rule(1, "Making a check",
          "Roll a d20 and add the modifier. Meeting the DC is enough, and a natural 1 or 20 is just"
          f" a number. The ladder of DCs: {_listed(LADDER.items())}. The proficiency bonus: "
          f"{_listed((f'+{n} from level', level) for level, n in PROFICIENCY.items())}.", "SRD"),
    _rule(2, "Advantage stacks",
          "Every advantage is another d20, keeping the highest. Every disadvantage is another,"
          " keeping the lowest. One of each cancels out.",
          "Source", "Ours", ours="That they cancel one for one."),
    _rule(3, "Action Points",
          f"Each character has a count of AP. A long rest sets it to {RESTED_AP}, and the GM can"
          " change it at will.", "Ours"),
    _rule(4, "What a location is",
          "A name, a category, a scale, a degree and a level; item categories, each with its"
          " fewest and most rolls; and any inhabitants, obstacles and hazards.", "Source"),
    _rule(5, "Item categories",
          f"Choose {USUAL_CATEGORIES} from those that the location's category offers, or fewer, or"
          f" any others. {_OFFERS}.", "Source", "Borrowed", "Ours",
          ours="Taking fewer or others, and the lists, but for Industry's first five. The names of"
          " the location categories are Borrowed."),
    _rule(6, "Ranges and the reduction",
          "Each category's minimum and maximum begin at the scale's figure: "
          f"{_listed((row.name, row.size) for row in SCALES.values())}. Multiply that figure by the"
          f" degree's reduction ({_listed((row.name, row.reduction) for row in DEGREES.values())})"
          " for the points to spend. A point takes 1 off a minimum or, once that is 0, off the"
          " maximum, which stays at 1 or more.", "Source", "Borrowed"),
    _rule(7, "Spending the points by default",
          "The points are dealt out one at a time, starting from the last category. Any that no"
          f" category can take are lost. With more or fewer than {USUAL_CATEGORIES} categories,"
          " the points change in proportion, rounded down.", "Ours"),
    _rule(8, "The garage",
          "The game's own example, a Small and mostly searched garage, has 8 points to spend but"
          " shows only 3 spent. We follow the procedure, for minimums of 1, 1, 0, 0 and 0. The GM"
          " may type any ranges. In a heavily searched place every minimum is 0.", "Ours"),
    _rule(9, "Level",
          "Take the party's average level, rounded down, and adjust for the degree: "
          f"{_listed((row.name, row.level_change) for row in DEGREES.values())}. Add 1 for each"
          " group of inhabitants, obstacle, trap and hazard. It is never below 0. Once play there"
          " begins it stays put, unless the GM has it worked out again.",
          "Source", "Ours", ours="The rounding, what counts as one problem, and fixing the level."),
    _rule(10, "Where nobody lives",
          "Nothing lives in a Tiny location or at level 0. An inhabited location that works out"
          " at level 0 becomes level 1.", "Source", "Ours", ours="Raising the level."),
    _rule(11, "Locations inside locations",
          "An inner location has its own scale, degree, level, problems and search. It cannot be"
          " larger than the one around it, and nothing fits in a Tiny one. If secured, it may be"
          " less searched, and 2 or 3 levels above the outer one. Locations can also be split or"
          " grouped.", "Source", "Ours",
          ours="The sizes, and counting the extra levels from the outer location."),
    _rule(12, "Windfalls and likely places",
          f"Level {WINDFALL_LEVEL} or more with no problem at all is a windfall, and should be"
          " rare. So is an Untouched place. The bigger a place, the likelier it is inhabited; the"
          " nearer a settlement, the more searched.", "Source", "Ours",
          ours="The level that counts as high, and the chances behind surprise locations."),
    _rule(13, "The search",
          "One character makes an Investigation check, with another d20 for each helper. The"
          f" DCs, from Untouched to Heavily searched, are the campaign’s choice of: {_DCS}. A new"
          " campaign starts at Standard. Every attempt takes the"
          f" full time, in minutes: {_listed((row.name, row.minutes) for row in SCALES.values())}.",
          "Source", "Borrowed", "Ours", ours="The DCs. The times are Borrowed."),
    _rule(14, "A failed search",
          f"Nothing is found, and there is a complication for every full {MARGIN} points by which"
          " the check fell short.", "Source"),
    _rule(15, "A successful search",
          f"Roll each category's minimum. Every full {MARGIN} points above the DC, and every AP"
          " from the searcher or a helper, is one more roll in a category that the players choose"
          " and that is short of its maximum.", "Source"),
    _rule(16, "Searching again",
          "Only the first success pays the minimums, and the maximums count every roll ever made"
          " there. AP are spent once the search has succeeded, and only on a roll that can be"
          " made. An emptied location stays empty until the GM restocks it. A house rule can raise"
          " the DC with each success.", "Ours"),
    _rule(17, "Complications",
          "Picked clean: searching is over until the place changes. Slow going: add half the"
          " search's time. Interrupted: inhabitants turn up, perhaps with more behind them, and"
          " the party hides, talks or fights. Disturbed: a hazard goes off. Locked away: one item"
          " roll is put behind a new obstacle.", "Source"),
    _rule(18, "Choosing complications",
          "The GM chooses one, draws from those that fit, or makes one up, and can add one at any"
          " time. Slow going makes the failed search longer. A locked-away roll counts towards"
          " its category's maximum at once, and needs no new search when its obstacle falls.",
          "Ours"),
    _rule(19, "How many inhabitants",
          "One for each player character, at the location's level. Lowering them by up to"
          f" {LEVEL_SPREAD} levels, but not below 1, adds one for each level. {LEADER_COST} of them"
          f" can be swapped for a leader up to {LEVEL_SPREAD} levels above the location. A house"
          " rule can add more by scale.", "Source", "Ours", ours="The house rule."),
    _rule(20, "Kinds of inhabitants",
          "Animals, of one sort, defend their den. Zombies belong to the local troop or are"
          " passing through. Raiders often keep dogs, and their plunder may add 1 to one maximum."
          " There are also scavengers, robots and whatever the GM invents. A group is unaware,"
          f" alerted, friendly or gone. Its passive Perception is {BASE_PERCEPTION} plus a third"
          " of its highest level, rounded down.", "Source", "Ours",
          ours="The figures and the four states."),
    _rule(21, "Scavengers and renown",
          f"Scavengers recognize the party when its renown with their settlement is +{KNOWN_RENOWN}"
          f" or better, or −{KNOWN_RENOWN} or worse, and behave to match.", "Source"),
    _rule(22, "Robots",
          "Active robots have a place to themselves; dormant ones can lie among other inhabitants."
          f" An Engineering check wakes them, at DC {BASE_WAKING_DC} plus half their level, and"
          f" {POOR_REPAIR} more in poor repair. Sentient robots may not take orders.",
          "Source", "Ours", ours="The DC."),
    _rule(23, "Going in",
          "The party sneaks in or is seen. If anyone walks in openly, everyone is seen.", "Source"),
    _rule(24, "Stealth",
          "One Stealth check serves the party. Its DC is the best passive Perception there, plus 1"
          " for each sneaker and each lookout beyond the first. On a success the party is unseen"
          " until a search brings a complication.", "Source", "Ours",
          ours="The single roll, and 1 for each lookout."),
    _rule(25, "Obstacles",
          "An obstacle keeps the party from a location, or from one item roll, until it is"
          " overcome. The right key or password takes no time, even in a jammed lock. A lock's DC:"
          f" {_listed(LOCKS.items())}. Otherwise the DC is {BASE_DC}, and 5 more for every 5 levels"
          f" up to {HIGHEST_DEFAULT_DC}. A device's tech level is 1 plus a quarter of the level, up"
          f" to {HIGHEST_TECH_LEVEL}. The GM's own obstacles can call for any skill.",
          "Source", "Ours", ours="The figures."),
    _rule(26, "Picking a lock",
          "Roll Sleight of Hand, with no help. Add the proficiency bonus, once, for carrying"
          " Thieves’ Tools or an engineering kit and being proficient with it. Carrying neither is"
          f" a disadvantage. One failure in {DAMAGE_ODDS} damages the lock.", "Source"),
    _rule(27, "Jamming",
          f"A damaged or rusted lock jams when a pick fails with {JAMS_ON} or less on the kept die."
          " It cannot be picked after that.", "Ours"),
    _rule(28, "Forcing and attacking",
          "Force an object with Strength, or Athletics if the GM agrees, against its Armor Class: "
          f"{_listed(MATERIALS.values())}. Or attack it until its hit points are gone, fragile or"
          f" resilient: {_listed((size, f'{a} or {b}') for size, (a, b) in OBJECT_SIZES.items())}."
          " Poison and psychic damage do nothing. The GM may have other types do double or half.",
          "Source", "SRD", "Ours", ours="Using the Armor Class as the DC."),
    _rule(29, "Electronic locks and traps",
          "These take an Engineering check and a kit. The kit gives an advantage for each tech"
          " level that it is above the device, and a disadvantage for each below.",
          "Source", "Ours",
          ours=f"Tech levels of 0 to {HIGHEST_TECH_LEVEL}, and letting a lower kit try, as the"
          " game's own example does."),
    _rule(30, "Collapses",
          "Cross with Athletics, Acrobatics, Strength or Dexterity, or find another way with"
          " Investigation.", "Source"),
    _rule(31, "How long an attempt takes",
          "Ten minutes for each step of difficulty, a step being 5 points of DC: 30 minutes at DC"
          " 15, or 150 under a house rule. After a success, 1 AP halves it. Forcing takes a minute"
          f" and an attack {ATTACK_SECONDS} seconds, and the GM can set another time. A failure"
          " takes the whole time, and can be tried again.", "Source", "Ours",
          ours="All but the ten minutes and the AP."),
    _rule(32, "Ongoing hazards",
          f"They deal 1d{ONGOING_DIE} for every ten minutes, or for every minute from level"
          f" {INTENSE_LEVEL} or if the GM prefers. Roll it all when an action ends.", "Source"),
    _rule(33, "Exposure and protection",
          "An ongoing hazard counts the time spent in its location and in any inside it. Part of"
          " an interval carries over to the next action. The app warns before more than"
          f" {WARNING_DICE}d{ONGOING_DIE}, and when"
          " the average damage would drop a typical character of the party’s level."
          " Everyone inside is hit, or whoever rolled for an"
          " occasional hazard, and protection can cut each one's damage to half, nothing or any"
          " amount.", "Ours", "Source", ours="All but that protection helps."),
    _rule(34, "Occasional hazards",
          "After a failed search, a complication or a check to move about, the GM says whether"
          f" one goes off. A hazard deals {FLAT_DAMAGE}, plus 1 for every {LEVELS_PER_DAMAGE}"
          f" levels, and a trap {TRAP_DICE}, unless the GM gives it the other or any dice.",
          "Source", "Ours", ours="Which of the game's two damages goes with which."),
    _rule(35, "Traps",
          "Disarm one with Sleight of Hand and Thieves’ Tools, or Engineering and a kit, with no"
          " help. Failing springs it, and it then stays out of the way until rearmed.",
          "Source", "Ours",
          ours="What becomes of a sprung trap, and adding proficiency with Thieves’ Tools."),
    _rule(36, "Item rolls",
          "Each item is a roll on the table of its category: "
          f"{', '.join(ITEM_CATEGORIES.values())}.", "Source"),
    _rule(37, "Self shields", "Roll the brand, then the model. They are one item.", "Source"),
    _rule(38, "Junk and scrap",
          f"A finder with a tool proficiency gets 1d{SCRAP_DIE} credits of scrap, to share among"
          f" their tools. Any other finder gets 1d{JUNK_DIE} credits of junk. The searcher is the"
          " finder, unless the GM says otherwise.", "Source", "Ours", ours="Who the finder is."),
    _rule(39, "Level and loot",
          "Higher levels give better finds. A starter table is rolled with a d20 plus the"
          " location's level, though not for a self shield's model, and its last row takes any"
          " higher result. The GM's own tables add the level only when set to. A campaign’s"
          " wealth, Generous or Lean, moves starter finds one row up or down.",
          "Source", "Ours", ours="The method, and the starter tables."),
    _rule(40, "Kinds of site",
          "A location may be a kind of site, such as a pharmacy, which gives it its description,"
          " likely problems and finds. The roll still decides how precious a find is, and the"
          " site decides which thing of that worth it is. The GM's own tables are rolled as"
          " written.", "Ours"),
    _rule(41, "Stat blocks",
          "Inhabitants have Armor Class, hit points, speed, attacks and one trait, worked out from"
          " their kind and level, and a named leader, a want and something that they are doing. It"
          " is a starting point that the GM can edit or replace. While they are alerted, dealing"
          " with them comes before searching, and the party can retreat.", "Ours"),
    _rule(42, "Towns and travel",
          "A town is a settlement and the locations around it. The nearer to the settlement, the"
          f" more searched they are. Travel goes in a straight line, to the nearest {STEP_MINUTES}"
          " minutes, and is added to the campaign’s clock, as is each visit when it ends.",
          "Ours", "Source", ours="All but that places near a settlement are more searched."),
    _rule(43, "Making things",
          "Scrap is credit towards making an item with one tool. Making costs the item’s value,"
          " rounded up, in that tool’s scrap, whoever carries it.", "Source", "Ours",
          ours="The price."),
    _rule(44, "Trade",
          "A trader buys at half of value and sells at full value, until the GM says otherwise,"
          " for the campaign or for one line of a deal. The stock is one roll on each item"
          " category at the party’s level, and whatever the party has sold there.", "Ours"),
)
# fmt: on
