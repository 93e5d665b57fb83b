from pickings.factions.chems import CHEMS
from pickings.factions.perks import PERKS
from pickings.factions.rulebook import RULES
from pickings.factions.traits import CRITICALS, TRAITS


def test_the_rulebook_has_every_rule_perk_and_chem_once():
    assert [rule.id for rule in RULES] == [
        *(f"F{n}" for n in range(1, 32)),
        *TRAITS,
        *CRITICALS,
        *PERKS,
        *CHEMS,
    ]
    source = {rule.id for rule in RULES if rule.origins[0] == "Source"}
    assert source == {"F1", "F2", "F4", "F5", "F7", "F8", *CHEMS}
