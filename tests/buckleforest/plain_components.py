"""The components of the three shipped packs, copied from the written rules and not read from the packs."""

from collections import Counter

PACKS = ("buckleforest", "buckleforest/advanced", "buckleforest/mean")
WIZARDS = ("fox", "owl", "gale", "mole", "thorn", "hare")
RULINGS = {
    "spent_tokens": ("reshuffled", "removed"),
    "rival_token_power": ("placer", "nobody"),
    "contenders": ("present", "all"),
    "area_limit_counts": ("score", "capacity"),
    "table_refill": ("never", "automatic"),
    "final_tie": ("shared", "most_areas"),
}
AREAS = {  # capacity, score
    "clearing": (3, 2),
    "spring": (3, 1),
    "bridge": (4, 3),
    "hollow": (4, 3),
    "stones": (4, 4),
    "ford": (5, 4),
    "hill": (5, 3),
    "arena": (6, 5),
    "marsh": (7, 6),
    "great-oak": (10, 10),
}
HAND_LIMIT = 10
OPENING_HAND = 5
AREA_LIMIT = 10
OPENING_AREAS = 3
TURN_LIMIT = 1_000


def opening_deck(pack, seats):
    deck = Counter(dict.fromkeys(seats, 5), mimic=6, blank=6, windfall=6)
    if pack != "buckleforest":
        deck.update(hush=3, truce=3, underdog=3)
    if pack == "buckleforest/mean":
        deck.update({f"hex-{wizard}": 2 for wizard in seats})
    return deck
