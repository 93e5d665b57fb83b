"""What a column's heading says that it holds. Contents decide where the heading is not known."""

import re
from collections.abc import Sequence
from functools import lru_cache
from unicodedata import normalize

from pickings.tables.choices import Role
from pickings.tables.importers.die import without_die
from pickings.tables.importers.ranges import parse_spans

# In order of precedence, for a heading of several words such as "Item value".
_WORDS: dict[Role, str] = {
    "table": "roll on, rolls on, roll on table, subtable",
    "low": "low, min, from, start, minimum, lower, lo, floor, von, desde",
    "high": "high, max, to, end, maximum, upper, hi, ceiling, up to, bis, hasta",
    "tech_level": "tech level, tech, tl, techlevel",
    "chance": "%, chance, chances, odds, probability, prob, percent, percentage, frequency, freq, "
    "weighting, likelihood, drop rate, wahrscheinlichkeit, häufigkeit, gewichtung, probabilité, "
    "probabilidad, probabilidade, probabilità, kans, szansa, шанс, вероятность, 確率, 概率",
    "quantity": "quantity, qty, amount, count, number, how many, appearing, anzahl, menge, "
    "quantité, qté, nombre de, cantidad, quantidade, quantità, aantal, antal, ilość, "
    "количество, 数量, 個数",
    "value": "value, cost, price, worth, credits, cr, gp, caps, wert, preis, kosten, valeur, prix, "
    "coût, valor, precio, coste, preço, custo, valore, prezzo, costo, waarde, prijs, pris, "
    "värde, cena, wartość, koszt, цена, стоимость, 価格, 价格",
    "weight": "weight, wt, lb, lbs, pounds, mass, kg, gewicht, poids, peso, vikt, waga, вес, "
    "重量, 重さ",
    "roll": "roll, rolls, rolled, range, die, dice, d, #, no, nr, face, faces, score, wurf, "
    "würfel, jet, dé, dés, tirada, dado, dados, rolagem, tiro, worp, slag, rzut, hod, бросок, 出目",
    "ignore": "id, uuid, guid, key, slug, img, image, icon, avatar",
    "notes": "notes, note, description, desc, details, detail, comment, comments, effect, effects, "
    "meaning, summary, example, examples, type, category, rarity, source, page, damage, level, "
    "lvl, dc, age, year, rank, tier, danger, difficulty, link, reference, rules, "
    "properties, tags, special, duration, xp, beschreibung, notiz, notizen, effekt, effet, "
    "descripción, notas, efecto, descrição, efeito, descrizione, opis, uwagi, описание, 説明, 描述",
    "name": "name, item, items, result, results, loot, text, entry, find, outcome, treasure, "
    "object, label, title, gegenstand, ergebnis, fund, beute, nom, objet, résultat, nombre, "
    "objeto, resultado, nome, oggetto, risultato, naam, voorwerp, namn, föremål, nazwa, przedmiot, "
    "wynik, název, название, предмет, результат, 名前, 名称, 結果, 结果, アイテム, 物品",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split(", ")}
_LONGEST = 60
# Headings in a note under which a list is about the note itself.
_ASIDE = re.compile(
    r"see also|(?:table of )?contents|toc|index|credits|references|sources?|links|related.*|notes?|"
    r"tips|(?:how to|using) .*|usage|instructions|steps|procedure|overview|features|install\w*|"
    r"licen[cs]e|changelog|to ?do|tags|(?:gm|dm|design|usage) (?:notes|tips)|siehe auch|"
    r"inhalt|quellen|sommaire|voir aussi|índice"
)


def is_aside(title: str) -> bool:
    return bool(_ASIDE.fullmatch(words_of(title)))


def words_of(heading: str) -> str:
    """In small letters, with "minRoll" as two words, and without what is in brackets."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|_", " ", normalize("NFKC", heading[:_LONGEST]))
    return " ".join(re.split(r"(?<=.)[(\[]", spaced.lower())[0].split()).strip(" .:*")


@lru_cache(maxsize=512)
def exact_role(heading: str) -> Role | None:
    if not 0 < len(heading) <= _LONGEST:
        return None
    words = words_of(heading)
    rest = words_of(without_die(heading))
    if rest != words and (not rest or _ROLES.get(rest) == "roll" or rest == "result"):
        return "roll"
    return _ROLES.get(words)


def role_of(heading: str) -> Role | None:
    """By the whole heading, or else by one of its few words."""
    if role := exact_role(heading):
        return role
    words = re.findall(r"\w\w+|%", words_of(heading))
    found = {_ROLES.get(word) for word in words if word not in ("to", "no", "from", "key")}
    return next((role for role in _WORDS if role in found), None) if len(words) <= 3 else None


def is_heading(filled: Sequence[str]) -> bool:
    """Whether these cells are headings by their words alone."""
    if len(filled) < 2 or parse_spans(filled[0]) or filled[0].endswith(":"):
        return False
    roles = [exact_role(cell) for cell in filled]
    rolled = roles[0] == "roll" and (not filled[0][0].isdecimal() or filled[1][:1].isupper())
    known = set(roles) - {None, "roll"} and 2 * sum(map(bool, roles)) >= len(roles)
    return rolled or bool(known and not any(map(parse_spans, filled)))


def is_header(text: str) -> bool:
    """The same for a line of text, like "d100 Item"."""
    first, _, rest = re.sub(r"(?<=^Roll)(?=[A-Z])", " ", text).partition(" ")
    return exact_role(text) in ("roll", "name") or (
        exact_role(first) == "roll" and bool(exact_role(rest))
    )
