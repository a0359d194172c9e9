# Adventurer
# Scores every choice. Try a Mage in Adventure.

# The perks that we like, the best first.
PERKS = [
    "Field Dressing", "Spellblade", "Flow",
    "Rhythm", "Last Drop", "Counterweight",
    "Static", "Opportunist", "Executioner",
    "Composure", "Spiked Guard", "Cold Stare",
    "Wildfire", "Concussion", "Shatter",
    "Upper Hand", "Corpse Burst", "First Blood",
    "Ambusher", "Momentum",
]

# A room is worth entering with this share of
# our health. The safest rooms come first.
NEEDS = {
    "glint": 0, "candle": 0, "water": 0,
    "growl": 0.45, "silence": 0.45, "roar": 0.65,
}


def best(options, score):
    return max(options, key=score, default=None)


def every(seen, *kinds):
    return [
        choice for choice in seen["choices"]
        if choice["kind"] in kinds
    ]


def first(seen, kind):
    return next(iter(every(seen, kind)), None)


def fight(seen):
    kinds = ["attack", "defend", "skill", "drink"]
    # A quick skill puts off the enemies' moves,
    # so its forecast looks better than it is.
    moves = [
        move for move in every(seen, *kinds)
        if not move["quick"]
    ]
    return best(moves, lambda m: score_of(m, seen))


# Everything is counted in our own health.
def score_of(move, seen):
    hero, enemies = seen["hero"], seen["enemies"]
    score = -move["takes"]
    if move["fatal"]:
        return score - 1000

    low = hero["health"] < hero["max_health"] / 3
    if move["kind"] == "drink" and low:
        after = move["after"]
        score += after["health"] - hero["health"]
    lefts = move["health_left"]
    for enemy, left in zip(enemies, lefts):
        # The harder an enemy hits, the more it
        # is worth to shorten its life.
        threat = enemy["attack"]
        harm = enemy["health"] - left
        score += 0.6 * threat * harm / hero["attack"]
        if left == 0:
            score += 2.5 * threat
        score += spared(move, enemy, left)
    if move["kills"]:
        return score + 20
    saved = move["resource_left"]
    return score + 0.42 * saved * enemies[0]["attack"]


# How much of an enemy's later blow this move
# spares us, by breaking its wind-up or by
# keeping enough Mana to freeze it.
def spared(move, enemy, left):
    blow = enemy["later_damage"]
    if enemy["intent"] != "windup":
        return 0
    if move["breaks"]:
        return blow
    can_freeze = (
        move["resource_left"] >= 2
        and "wary" not in enemy["statuses"]
        and not move["name"].startswith("Freeze")
    )
    return blow / 4 if left and can_freeze else 0


def worth_of_offer(offer, hero):
    def gain(key):
        return offer["after"][key] - hero[key]

    text = offer["text"]
    return (
        16 * gain("attack")
        + 8 * gain("defence")
        + 1.5 * gain("max_health")
        + 0.8 * gain("health")
        + (28 if "perk" in text else 0)
        - (10 if "Next fight" in text else 0)
    )


def worth_of_item(item):
    healing = 0.6 * item["heals"] * item["count"]
    armour = 8 * item["defence"]
    return 16 * item["attack"] + armour + healing


def liking(perk):
    if perk["name"] not in PERKS:
        return -99
    return -PERKS.index(perk["name"])


def use_room(seen):
    hero, room = seen["hero"], seen["room"]
    perk = best(every(seen, "perk"), liking)
    if perk:
        return perk

    loot = every(seen, "take")
    if loot:
        item = best(room["treasure"], worth_of_item)
        name = item["name"]
        return best(loot, lambda c: name in c["name"])

    def worth(offer):
        return worth_of_offer(offer, hero)

    # The spring is kept for later: see travel().
    events = every(seen, "event")
    if room["kind"] == "spring":
        events = []
    offers = every(seen, "equip") + events
    offer = best(offers, worth)
    if offer and worth(offer) > 0:
        return offer
    # A trap must be answered, whatever it costs.
    if room["kind"] == "trap":
        return best(events, worth)
    return None


# The first step or walk to a room that we want.
def way_to(seen, is_wanted):
    places = [
        (room["row"], room["column"])
        for room in seen["map"] if is_wanted(room)
    ]
    for way in every(seen, "go", "walk"):
        if (way["row"], way["column"]) in places:
            return way
    return None


def way_to_hint(seen, hints):
    for hint in hints:
        way = way_to(seen, lambda r: r["hint"] == hint)
        if way:
            return way
    return None


def is_spring(room):
    return room["kind"] == "spring" and not room["used"]


def is_won(room):
    return room["kind"] == "lair" and room["used"]


def travel(seen):
    hero = seen["hero"]
    share = hero["health"] / hero["max_health"]
    hints = [h for h in NEEDS if share >= NEEDS[h]]
    safe = way_to_hint(seen, hints)
    if safe:
        return safe

    # Nothing else is safe, so use the spring:
    # to heal, or else to sharpen our weapon.
    if is_spring(seen["room"]):
        kind = "rest" if share < 0.8 else "event"
        spring = first(seen, kind)
    else:
        spring = way_to(seen, is_spring)
    if spring:
        return spring

    stairs = first(seen, "stairs") or way_to(seen, is_won)
    if stairs:
        return stairs

    # The boss is next. Save no potion past the last.
    enough = 0.85 if seen["floor"] == 5 else 0.5
    drink = share < enough and first(seen, "drink")
    return drink or way_to_hint(seen, ["heat", *NEEDS])


while is_playing():
    seen = look()
    if seen["enemy"]:
        choice = fight(seen)
    else:
        choice = use_room(seen) or travel(seen)
    choose(choice["name"])

# Try: it never plans for poison or might, so
# it wastes Envenom and War Cry. Give those a
# score, and see how a Rogue or a Warrior does.
