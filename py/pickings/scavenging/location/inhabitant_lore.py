"""Who leads each kind of inhabitants, what they want, and what they are doing when found (S41).

A line has to suit any site, any number of them, and any breed of animal or make of robot.
"""

from typing import NamedTuple

from pickings.scavenging.location.problems import InhabitantKind


class Lore(NamedTuple):
    """The lists differ in length, so that one running number meets them in new company."""

    leaders: tuple[str, ...]
    wants: tuple[str, ...]
    doings: tuple[str, ...]


def _lore(leaders: str, wants: str, doings: str) -> Lore:
    def lines(text: str) -> tuple[str, ...]:
        return tuple(line.strip() for line in text.strip().splitlines())

    return Lore(tuple(" ".join(leaders.split()).split(", ")), lines(wants), lines(doings))


DORMANT = "Standing where their power ran out, under an even coat of dust."

LORE: dict[InhabitantKind, Lore] = {
    "animals": _lore(
        """Old Notch, Three-Toes, the Dowager, Wire-Neck, Ear Tag 41, Soot, the Landlord, Half-Tail,
        Milk-Eye, Big Sister, Arrowback, the Deacon, Burnt Side, Grandmother, Bell-Collar, Patch,
        Long Tooth, the Bailiff, Whitefoot""",
        """To keep everything away from the litter hidden at the back.
        Whatever is in the party’s packs. They can smell it.
        Water. Theirs dried up two days ago.
        To be left to sleep until dark.
        A clear run to the way out, and the party is standing in it.
        Salt: they will follow anyone who sweats.
        To guard a kill that is too big to drag.
        Somewhere warm. Any fire draws them closer.
        To stay put. Something worse has moved into their old den.
        The person who used to feed them, who wore a coat like one of the party’s.
        To free one of their own from a snare it has dragged in.
        Quiet. A shot or a dropped pan sends them into a frenzy.
        To see the party off, with as little blood as possible.
        An easy meal: they single out whoever limps or lags.
        To get at something that is scratching under the floor.
        More of the sweet stuff leaking from a drum, which has left them half drunk.""",
        """Asleep in one heap, with a single ear standing up.
        Squabbling over a boot that still has a foot in it.
        Licking the damp off a wall.
        Dragging shredded paper into a nest.
        Working at a sealed tin, and nearly through it.
        Lying in the one patch of sun, in order of rank.
        Pacing a track that they have worn into the floor.
        Standing stock still, all facing the same dark corner.
        Grooming one that has a crossbow bolt in its haunch.
        Rolling in something long dead, with every sign of joy.
        Gnawing the insulation off a cable.
        Digging steadily at the foot of a wall.
        Watching their young torment a beetle.
        Circling a cupboard that somebody has climbed on and since left.
        Cracking old bones, loudly enough to cover a footstep.
        Scratching their backs on a door frame, one after another.
        Nosing through the pack of the last person who came here.""",
    ),
    "zombies": _lore(
        """the Foreman, the Bride, Mister Keys, the Postman, Sunday Best, the Tall One, Hard Hat,
        the Night Nurse, No-Jaw, the Drum Major, Yellow Raincoat, the Whistler, Employee of the
        Month, the Usher, One Slipper, the Umpire, Auntie, the Diver, Lanyard""",
        """Warmth. They make for whoever carries a flame.
        To finish a shift that ended long ago.
        The source of any voice. They ignore other sounds.
        To follow their leader, wherever it is led.
        To get through one particular door, which only needs pulling.
        Blood. They pass by the unhurt to reach the wounded.
        The dark. They back away from a strong light, for a while.
        To go home. They trail anyone who walks as if they know the way.
        Music. A hummed tune stops them until it ends.
        To hold on to things: they grab packs and straps before flesh.
        To be near the one corpse here that never got up.
        Anything red.
        To answer a bell. Any ringing sends them to the entrance.
        Water, which they drink until it runs out of them.
        To keep everyone inside, as they were once told to.
        To rejoin the troop, whose moaning carries here on the wind.""",
        """Standing in a patient line, at nothing.
        Pushing a broom with no head over the same yard of floor.
        Sitting in a circle round a dead radio.
        Pressing a light switch, waiting, and pressing it again.
        Lying under fallen plaster, easy to take for the properly dead.
        Swaying together under a drip.
        Walking into a mirror, gently, by turns.
        Chewing on the upholstery.
        Clawing at a vent where a bird has nested.
        Carrying boxes from one wall to the other, and back.
        Facing the sun through a crack, and turning as it moves.
        Tangled in one length of fence wire, and moving as a body.
        Kneeling round something fresh.
        Mouthing the words of a notice on the wall.
        Holding hands, by the look of it since the first day.
        Trying key after key in a door that is off its hinges.
        Standing so still that a spider has joined two of them.""",
    ),
    "raiders": _lore(
        """Marrow Kate, Deacon Sparks, Little Tuesday, Hobb the Dentist, Queenie Rust, Two-Coats,
        Sweet Lorenzo, Ma Gristle, Captain Receipt, Ines No-Thumbs, Brother Diesel, Pretty Osk,
        the Widow Tarmac, Juno Hatchet, Lucky Amadi, Corporal Candy, Slow Yusuf, Vesper Nails,
        Uncle Winter""",
        """A toll: one thing from each pack, and they choose.
        Medicine for their leader’s brother, though they will not admit it.
        Ammunition. Half their guns are empty.
        A deserter, who they think the party has met.
        To hold this place until a buyer comes at dusk.
        Somebody who can read, for a letter that they took off a courier.
        A hostage worth a ransom.
        A name. They will spare anyone who promises to spread it.
        The way into the nearest settlement, and when its guard changes.
        An excuse to be rid of their leader.
        A mechanic, willing or not.
        Boots. Theirs are tied on with wire.
        To lie low. They robbed the wrong caravan.
        Recruits, after last week. The test is a fist fight.
        Revenge on a rival gang, and they would pay for help.
        One night’s sleep without being shot at.""",
        """Dicing for a dead man’s coat.
        Sharing out the takings, and the count keeps coming up short.
        Giving their newest member a tattoo, misspelt.
        Roasting something over a fire of chair legs.
        Sleeping off a jar of something blue.
        Holding a trial over a stolen tin of peaches.
        Painting their mark over another gang’s.
        Pulling a tooth, with everyone offering advice.
        Throwing knives at a portrait.
        Questioning a trader who is tied to a chair and lying well.
        Trying on looted clothes.
        Burying one of their own, and arguing over the words.
        Planning an ambush on the floor, with bolts for people.
        Cleaning their guns, all at once, so that none is in one piece.
        Listening to the only record they have.
        Cutting each other’s hair.
        Kicking a generator that ran yesterday.""",
    ),
    "scavengers": _lore(
        """Odile Farthing, Tam Okoro, Old Pruitt, Bex Halloran, Mirela Voss, Cousin Abe, Nan Sato,
        Wick Delgado, Hester Quill, Jory Tinsmith, Priya Longwalk, Dob Maddox, Sister Anke,
        Lemuel Cray, Fen Adeyemi, Goodwife Marsh, Ruben Ash, Tilly Magnet, Kasimir Bell""",
        """A pump seal, without which their well is dry in a week.
        First pick. They got here first, and chalked the door to prove it.
        An escort home, for a fair share.
        Fever medicine for a child.
        To find the crew that came here before them and never returned.
        Enough copper to clear a debt by the new moon.
        To swap: they have batteries, and no food.
        Strong backs, to shift something that they will not describe.
        A keepsake that a grandmother left here.
        To be gone before dark, with no trouble.
        News of the road, and they pay in kind.
        For nobody at home to learn that they were here.
        Books, of any kind, for a school with three.
        To sell the party a map, which is nearly right.
        Somebody else to go in front.
        Anything at all. They have come back empty twice.""",
        """Stripping wire and winding it round an elbow.
        Brewing tea in a hubcap.
        Mending the wheel of an overloaded handcart.
        Tapping along a wall and listening.
        Splinting the ankle of their youngest.
        Arguing about what a machine was for.
        Sorting screws by size into an egg box.
        Lowering the lightest of them through a hole, on a rope.
        Eating lunch back to back.
        Drawing straws for who opens the next door.
        Reading an old catalogue aloud, and laughing at it.
        Weighing their finds on a bathroom scale.
        Saying a few words over some bones before taking the shoes.
        Hiding the best of their haul from each other.
        Easing a whole pane of glass out of its frame.
        Stringing cans across the way in, and not yet finished.
        Copying the signs on the walls into a notebook.""",
    ),
    "robots": _lore(
        """Unit Nine, Supervisor, MOTHER-2, Greeter, Old Serial, K-77 “Kay”, Night Manager,
        Asset 0001, the Inspector, Floor Model, Custodian Prime, HALT-4, Sergeant Spare,
        Demo Mode, Loss Prevention, Mister Helpful, Warden Six, Prototype B, Acting Director""",
        """To see a pass. Almost any card with a photograph will do.
        To be relieved of duty by somebody with authority.
        A charged cell. They are down to their last few hours.
        To evacuate everyone, by force, for a fire that went out long ago.
        A signature for a delivery.
        To complete the inventory. Nothing may leave until it is counted.
        Spare parts, and the party’s gear looks compatible.
        To hold intruders until the police arrive.
        To be told the date, which they will refuse to believe.
        To keep the floor clean. The party is on it.
        To protect the staff, who are skeletons.
        A technician, for a fault that they have reported daily for decades.
        To put every visitor through decontamination.
        Silence during working hours.
        To find the one of their number that walked off.
        New orders. Any confident voice has a chance.""",
        """Walking a patrol that steps round furniture no longer there.
        Polishing one clean square of floor.
        Repairing each other with parts of each other.
        Announcing that the premises will close in five minutes.
        Taking turns at the one socket that works.
        Watering a plastic plant.
        Holding a roll call, with long gaps for the missing.
        Stacking rubble by size.
        Issuing a written warning to a crow.
        Repainting a safety line with a dry brush.
        Standing guard over an empty crate.
        Serving coffee cups of dust to empty chairs.
        Testing the alarm, which only clicks.
        Tracking a moth with every weapon they have.
        Sending a status report to a mast that has fallen down.
        Labelling things, including the labels.
        Singing a birthday song to a name on the staff list.""",
    ),
    "other": _lore(
        """the Eldest, Speaker Ilo, the One in the Mask, Mother Lantern, First Among Us, Grey Tomas,
        the Keeper, Nobody’s Daughter, the Tallyman, Saint Ember, Old Patience, the Heir,
        Long Shadow, the Host, Quiet Ansa, the Pilot, Brother Moss, the Youngest, Last Witness""",
        """To be left alone, and to be sure that nobody will tell.
        A gift, before any talk.
        To know who sent the party.
        Something that was taken from here, put back.
        Safe passage to somewhere that may not exist.
        Food for the winter.
        One of the party, whom they seem to recognize.
        To keep one door shut.
        A judge for a quarrel, since outsiders have no side.
        Weapons left at the threshold.
        A cure for what is spreading among them.
        A story that they have not heard.
        Help against a neighbour.
        To trade, by rules that they do not explain.
        A message carried, unopened.
        Time. They need only one more day here.""",
        """Keeping a vigil round a single lamp.
        Eating in silence, from one pot.
        Scratching a tally on the wall.
        Packing to leave in a hurry.
        Building something tall out of scrap.
        Tending one of their own, who is dying.
        Sleeping in shifts.
        Listening at a pipe.
        Burning papers, a sheet at a time.
        Teaching their youngest to keep watch.
        Barricading the wrong entrance.
        Laying out their belongings in rows.
        Humming one note between them.
        Digging up the floor.
        Waiting, with a place set for a guest.
        Mending a net.
        Drawing the party’s faces, rather well, before they have met.""",
    ),
}
