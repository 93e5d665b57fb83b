import pytest
from builder_files import CAPS
from hypothesis import given
from hypothesis import strategies as st

from pickings import factions
from pickings.errors import Invalid
from pickings.factions.crews import notation
from pickings.factions.crews.abilities import Ability
from pickings.factions.crews.model import FIGURES, Model
from pickings.factions.rosters import crews


def pasted(text):
    return factions.read_crew(text).models


def figures(model):
    return [model.figure(name) for name in FIGURES]


@pytest.mark.parametrize(
    "text",
    [
        "Boss, Leader, 1 2 3 4 5 6 7, 3",
        "Boss Leader 1 2 3 4 5 6 7 3",
        "Boss, Leader 1 2 3 4 5 6 7, 3",
        "Boss (Leader): 1/2/3/4/5/6/7, 3",
        "1. Boss - Leader 1 2 3 4 5 6 7 3",
        "Boss\tleader\t1\t2\t3\t4\t5\t6\t7\t3",
        "\n  Boss ; 1,2,3,4,5,6,7,3; LEADER,\r\n",
        "Boss Leader S1 P2 E3 C4 I5 A6 L7 Health 3",
        "Boss, Leader, S1 P2 E3 C4 I5 A6 L7, 3",
        "Name Class S P E C I A L Health\nBoss Leader 1 2 3 4 5 6 7 3",
        "Boss Leader\nS1 P2 E3 C4 I5 A6 L7 Health 3",
        "Boss\nLeader\nS1\nP2\nE3\nC4\nI5\nA6\nL7\nHealth 3",
        "Name,Class,S,P,E,C,I,A,L,Health\nBoss,Leader,1,2,3,4,5,6,7,3\n,,,\nTotal,,1",
        "My crew\n\nWounds\tLuck\tAgility\tInt\tC\tE\tP\tS\tModel\tRank\n"
        "3\t7\t6\t5\t4\t3\t2\t1.0\tBoss\tLeader",
        "| Name | Class | SPECIAL | HP |\n|---|---|---|---|\n| Boss | Leader | 1 2 3 4 5 6 7 | 3 |",
        'Name;Class;S;P;E;C;I;A;L;Health\r\n"Boss";Leader;1;2;3;4;5;6;7;3'.encode("utf-16"),
    ],
)
def test_one_model_however_it_is_typed(text):
    assert pasted(text) == (Model("0", "Boss", "leader", 1, 2, 3, 4, 5, 6, 7, 3),)


def test_without_commas_a_name_keeps_its_number_and_perks_are_read():
    [model] = pasted("Scav 2 Champion 1 2 3 4 5 6 7 3 Machine Strong Back, Toughness")
    assert (model.name, model.rank, model.luck, model.health) == ("Scav 2", "Champion", 7, 3)
    assert (model.perk_ids, model.notes) == (("machine", "strong-back"), "")
    assert model.has_perk("Toughness")


def test_a_name_is_enough_and_perks_can_follow():
    assert pasted("Pip\nMedic\nA3\n雷, strong back") == (
        Model("0", "Pip"),
        Model("1", "Medic"),
        Model("2", "A3"),
        Model("3", "雷", perks=(Ability("Strong Back"),)),
    )


@pytest.mark.parametrize(
    "name", ["3x Scav", "3 x Scav", "3× Scav", "Scav x3", "3X Scav", "3 Scavs"]
)
def test_a_count(name):
    models = pasted(f"{name}, Grunt, 3 4 3 3 4 5 2, 1")
    assert [(m.name, m.agility) for m in models] == [("Scav", 5), ("Scav 2", 5), ("Scav 3", 5)]


def test_a_number_before_a_singular_is_part_of_the_name_unless_it_is_one():
    names = [model.name for model in pasted("1 Overseer\n3 Dog\n2 Chris\n101 Dalmatians")]
    assert names == ["Overseer", "3 Dog", "2 Chris", "101 Dalmatians"]


@pytest.mark.parametrize(
    "weapon",
    [
        'Slug thrower, Rifle 18", 3P, Aim +1, Pierce',
        "Slug thrower: Rifle (18”), 3P, Aim (+1), Pierce",
        'Slug thrower (Rifle 18", 3P, Aim(1), pierce)',
        "Slug thrower · Rifle 18″ · 3P · Aim (+1) · Pierce",
        'Slug thrower - Rifle 18" 3p Aim +1 Pierce',
    ],
)
@pytest.mark.parametrize("joint", [", ", "\n", "\n- "])
def test_weapons(weapon, joint):
    [model] = pasted(f"Pip, 4 4 4 4 4 4 1, 1, Medic{joint}{weapon}{joint}Cleaver Melee 3S Maim")
    assert [(w.name, notation.weapon_profile(w)) for w in model.weapons] == [
        ("Slug thrower", "Rifle 18″ · 3P · Aim (+1) · Pierce"),
        ("Cleaver", "Melee · 3S · Maim"),
    ]
    assert (model.perk_ids, model.notes) == (("medic",), "")


@pytest.mark.parametrize(
    ("text", "names", "rest"),
    [
        ("-", [], []),
        ("Aim(+1),CQB", ["Aim (+1)", "CQB"], []),
        ("Maim Suppress(2) tranquilize (1)", ["Maim", "Suppress (2)", "Tranquilize (1)"], []),
        ('big swing (6") ONE AND DONE', ['Big Swing (6")', "One and Done"], []),
        ("Slow Reload, Life Giver", ["Slow Reload", "Lifegiver"], []),
        ("Suppress(1) +1 per Part used", ["Suppress (1)"], ["+1 per Part used"]),
    ],
)
def test_traits_as_fans_type_them(text, names, rest):
    found, left = notation.read_abilities(text)
    assert ([str(one) for one in found], left) == (names, rest)


EXPORT = """Low Tide

LEADERS
Skipper (44)
- Spotter
- Sea Legs

GRUNTS
2 x Deckhand ({})
TOTAL: 74"""


@pytest.mark.parametrize("cost", [15, 30])
def test_a_builders_text_gives_ratings_that_add_up_to_its_total(cost):
    crew = factions.read_crew(EXPORT.format(cost))
    assert [(m.name, m.rank, m.rating) for m in crew.models] == [
        ("Skipper", "Leader", 44),
        ("Deckhand", "Grunt", 15),
        ("Deckhand 2", "Grunt", 15),
    ]
    assert (crew.name, [str(p) for p in crew.models[0].perks]) == (
        "Low Tide",
        ["Spotter", "Sea Legs"],
    )


def test_battlescribes_text():
    crew = factions.read_crew(
        "++ Low Tide [74 Caps] ++\n\n+ Leader [44 Caps] +\n\nSkipper [44 Caps]: Gaff gun, Spotter\n"
        "\n+ Grunt +\n\n2x Deckhand [30 Caps]\n\n++ Total: [74 Caps] ++\n\n"
        "Created with BattleScribe"
    )
    skipper = crew.models[0]
    assert [(m.rank, m.rating) for m in crew.models] == [("Leader", 44), *[("Grunt", 15)] * 2]
    assert crew.name == "Low Tide"
    assert (skipper.weapons[0].name, skipper.perk_ids) == ("Gaff gun", ("spotter",))


def test_an_unknown_trait_does_not_cut_a_weapon_short():
    [model] = pasted("Pip, 4 4 4 4 4 4 1, 1, Gun 4P, Barbed, Pierce, red hat, Medic")
    assert notation.weapon_profile(model.weapons[0]) == "4P · Barbed · Pierce"
    assert (model.notes, model.perk_ids) == ("red hat", ("medic",))


def test_a_sheet_with_a_column_for_each_part_of_a_weapon():
    [model] = pasted(
        "Name;Type;Weapon;Type;Range;Test;Traits;Critical Effect;Rating\n"
        "Pip;Champion;Slug thrower;Rifle;18;3P;Aim (+1), Barbed;Pierce;30\n"
        ";;Cleaver;Melee;-;3S;-;Maim;"
    )
    assert [(w.name, notation.weapon_profile(w)) for w in model.weapons] == [
        ("Slug thrower", "Rifle 18″ · 3P · Aim (+1), Barbed · Pierce"),
        ("Cleaver", "Melee · 3S · Maim"),
    ]
    assert (model.rank, model.rating, model.notes) == ("Champion", 30, "")


def test_a_sheet_may_call_its_names_a_type():
    assert pasted("Type,S,P,E,C,I,A,L\nScav,3,4,3,3,4,5,2")[0].name == "Scav"


def test_an_unknown_name_among_perks_is_a_perk():
    [model] = pasted("Pip, 4 4 4 4 4 4 1, 1, Sea Legs, Medic, Flamer, red hat")
    assert (notation.written(model.perks), model.notes) == ("Sea Legs, Medic", "Flamer, red hat")


def test_a_loaded_catalogue_fills_in_what_a_builders_text_lacks():
    entries = factions.read_catalogue(CAPS.catalogue()).models
    skipper, hand, _ = crews.read(EXPORT.format(15), entries=entries).models
    assert (skipper.perception, skipper.perk_ids) == (6, ("burly", "spotter"))
    assert [weapon.name for weapon in hand.weapons] == ["Net sling"]


def test_an_ambiguous_line_is_asked_about():
    line = "Initiate 1 3 4 3 3 4 5 2"
    with pytest.raises(ValueError, match="Line 2 is ambiguous"):
        pasted(f"Pip\n{line}")
    [whole], [numbered] = (crews.read(line, {1: answer}).models for answer in (0, 1))
    assert (whole.name, figures(whole)) == ("Initiate", [1, 3, 4, 3, 3, 4, 5, 2])
    assert (numbered.name, figures(numbered)) == ("Initiate 1", [3, 4, 3, 3, 4, 5, 2, 1])
    for plain in (f"{line} 2", f"{line}, 2", "Initiate 1, 3 4 3 3 4 5 2 2"):
        [model] = pasted(plain)
        assert (model.name, figures(model)) == ("Initiate 1", [3, 4, 3, 3, 4, 5, 2, 2])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "one model a line"),
        ("Pip\n\nRex, Grunt, 4 4 4 4 4 2, 1", "Line 3: Give seven .* has 6"),
        ("Rex Grunt 4 4 4 4 4 2", "Line 1: Give seven .* has 6"),
        ("Boss, 5 5 5", "Line 1: Give seven"),
        ("Boss S5 P5 E5", "Line 1: .* no Charisma"),
        ("Boss, 5 5 5 5 5 5 -1", "Line 1: Luck must be"),
        ("Boss, 5 5 5 5 5 5 5, 0", "Line 1: Health must be"),
        (", Champion, 5 5 5 5 5 5 5", "Line 1: A model’s name cannot be blank"),
        ("Name,Class,S\nPip,Grunt,four", "Line 2: S must be a whole number"),
        ("Pip\n" * 41, "at most 40"),
        ("999999x Pip", "from 1 to 40"),
    ],
)
def test_a_wrong_line_is_named(text, message):
    with pytest.raises(Invalid, match=message):
        pasted(text)


WORDS = [
    "Pip",
    "Leader",
    "GRUNTS",
    "Name",
    "S",
    "S4",
    "3P",
    "Rifle",
    "Maim",
    "Medic",
    "2x",
    "²",
    "4 4 4",
]


@given(st.lists(st.sampled_from([*WORDS, *' ,\t\n-()":|019']), max_size=30).map("".join))
def test_any_text_gives_models_or_a_message(text):
    try:
        assert pasted(text)
    except Invalid as error:
        assert str(error)  # noqa: PT017
