"""What stands along a room's walls, guessed from its name. It is there for the look alone."""

import re
from collections.abc import Sequence

from pickings.scavenging.location.plans.plan import Door, Room

# Each is drawn from the top left corner of a square. The first whose words fit is used.
PIECES = {
    "m0 0v8m3.3-8v8m3.4-8v8m-6.7 0h10": "stair steps lift ladder ramp escalator",
    "m2 0h6v9h-6zm0 2.5h6": "bed ward bunk barrack dorm sleep guest cells infirm morgue slab suite"
    " flats maternity casualty stretcher quarters private",
    "m5 0a4 4 0 1 0 .1 0m0 3v2m-1-1h2": "orchard garden grove trees vine conservatory",
    "m1 7l1-4m1 4v-5m2 5l-1-4m4 4v-3": "field crop pasture paddock pens frames stalls lots",
    "m5 0a4 4 0 1 0 .1 0m0 2.5a1.5 1.5 0 1 0 .1 0": "boiler tank pump engine generator machine"
    " turbine vat furnace silo laundry dairy mill plant fuel barrel tyre filter press cistern",
    "m5 1.5a2.5 2.5 0 1 0 .1 0m-4.2 1.5v2m8.4-2v2": "din mess canteen cafe lounge living parlo"
    " staff class brief tea saloon booths cocktail ballroom day",
    "m1 0h8v4h-8zm4 5a1.3 1.3 0 1 0 .1 0": "office study desk control radio reception post booth"
    " guard squad map ledger record consult interview station",
    "m0 0h10v5h-10zm3 1.3h4v2.4h-4z": "wash bath toilet shower latrine kitchen galley lab treat"
    " operat surg theat scrub cook science patholog bakery workshop bench",
    "m1 0h8v3.5h-8zm0 1.2h8m-4 0v2.3": "wait nave seat chapel lobby foyer grandstand hall troop",
    "m0 0h10v4h-10zm3.3 0v4m3.4-4v4": "shel pantry larder stock sales shop aisle locker dispens"
    " pharma librar rack armor show counter parts goods freezer checkout cupboard cage",
    "m2 0h6v6h-6zl6 6m0-6l-6 6": "stor bay dock cellar shed vault hold works ware yard barn"
    " granary loft magazine garage stack dump box bin hangar",
}
_PATTERNS = {
    piece: re.compile(rf"\b({'|'.join(words.split())})", re.IGNORECASE)
    for piece, words in PIECES.items()
}


def furniture(room: Room, doors: Sequence[Door]) -> str:
    piece = next((piece for piece, words in _PATTERNS.items() if words.search(room.name)), "")
    if not piece or min(room.width, room.height) < 3:
        return ""
    # The middle is left for the name, and a shallow room has only its corners to spare.
    rows = [(room.y, 2.5), (room.bottom - 1, -1.5)] if room.height > 4 else [(room.y, 2.5)]
    return "".join(
        f"M{x * 10 + 5} {y * 10 + margin}{piece}"
        for y, margin in rows
        for x in range(room.x, room.right - 1)
        if (x * 7 + y * 3) % 5
        and not any(abs(x + 0.5 - d.x) < 1.1 and abs(y - d.y) < 2 for d in doors)
    )
