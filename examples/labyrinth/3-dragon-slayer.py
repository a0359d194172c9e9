# Dragon slayer
# Plans its route, its loot and every fight.

POTION = "Health Potion"


def fight(seen):
    # These say what each choice would do.
    # if_skill is None until the skill is ready.
    hit = seen["if_attack"]
    skill = seen["if_skill"]
    if hit["kills"]:
        return attack()
    if skill and skill["kills"]:
        return use_skill()

    # Drink only if it gives more than the
    # enemy is about to take.
    low = seen["hero"]["max_health"] / 3
    if (
        has_item(POTION)
        and my_health() < low
        and seen["enemy"]["next_damage"] < 20
    ):
        return use_item(POTION)
    if skill and (hit["fatal"] or is_time(seen)):
        return use_skill()
    attack()


# A fireball is always good. A guard or a dodge
# must be ready when the dragon breathes fire.
def is_time(seen):
    hero, enemy = seen["hero"], seen["enemy"]
    if hero["class"] == "mage":
        return True
    if hero["guarding"] or hero["hidden"]:
        return False
    if enemy["next_damage"] == 0:
        return False
    # The skill takes four turns to come back.
    return enemy["fire_in"] not in (1, 2, 3)


def worth(item):
    healing = item["heals"] * item["count"] / 10
    armour = 1.3 * item["defence"]
    return item["attack"] + armour + healing


# How much better off an item would make us.
def gain_from(item, items):
    for worn in items:
        is_alike = worn["kind"] == item["kind"]
        if is_alike and worn["equipped"]:
            return worth(item) - worth(worn)
    return worth(item)


def place_of(room):
    return room["row"], room["column"]


# Every room on the map, nearest first, with
# the first step towards it. This is called a
# breadth-first search.
def routes(seen):
    rooms = {place_of(r): r for r in seen["map"]}
    here = rooms.pop(place_of(seen["room"]))
    ways = [(here, None)]
    for room, first in ways:
        # A room that is not visited has no doors
        # that we know of, so the search ends.
        for door in room["doors"]:
            if place_of(door) in rooms:
                behind = rooms.pop(place_of(door))
                step = first or door["direction"]
                ways.append((behind, step))
    return ways


# The first step to the nearest room that has
# the first of these hints.
def towards(ways, hints):
    for hint in hints:
        for room, first in ways:
            if room["hint"] == hint:
                return first
    return None


def explore(seen):
    hero, items = seen["hero"], seen["items"]

    def gain(item):
        return gain_from(item, items)

    for item in items:
        if item["kind"] in ("weapon", "armour"):
            if gain(item) > 0:
                return equip(item["name"])

    treasure = seen["room"]["treasure"]
    if treasure:
        best = max(treasure, key=gain)
        return take(best["name"])

    # Treasure first, and the guards after it.
    # Silence is a treasury or else the trap.
    ways = routes(seen)
    hints = ["glint", "water", "growl", "silence"]
    step = towards(ways, hints)

    # The spring heals 60, once. Wait until none
    # of that is wasted, or the dragon is next.
    hurt = hero["max_health"] - hero["health"]
    if hurt >= 60 or (not step and hurt > 0):
        if can_rest():
            return rest()
        for room, first in ways:
            is_spring = room["kind"] == "spring"
            if is_spring and not room["used"]:
                return go(first)
    if hurt >= 20 and has_item(POTION):
        return use_item(POTION)
    go(step or towards(ways, ["heat"]))


while is_playing():
    seen = look()
    if seen["enemy"]:
        fight(seen)
    else:
        explore(seen)

# Try: it walks into the trap in every game.
# A floor has two treasuries: count them.
