# Looter
# Gathers treasure before it faces the dragon.

import random


# Armour or a weapon, where none is worn yet.
def spare_gear(items):
    worn = []
    for item in items:
        if item["equipped"]:
            worn.append(item["kind"])
    for item in items:
        kind = item["kind"]
        if kind in ("weapon", "armour"):
            if kind not in worn:
                return item
    return None


def choose_door(doors, steps):
    # Heat means the dragon. Keep away from it
    # for the first 40 steps.
    allowed = []
    for door in doors:
        if door["hint"] != "heat" or steps > 40:
            allowed.append(door)
    # A new room if there is one, or else any.
    for door in allowed:
        if not door["visited"]:
            return door
    return random.choice(allowed)


steps = 0
while is_playing():
    seen = look()
    treasure = seen["room"]["treasure"]
    gear = spare_gear(seen["items"])
    is_weak = my_health() < 30

    if is_weak and has_item("Health Potion"):
        use_item("Health Potion")
    elif in_fight():
        attack()
    elif treasure:
        # There are two things. Take the first.
        take(treasure[0]["name"])
    elif gear:
        equip(gear["name"])
    elif can_rest():
        rest()
    else:
        door = choose_door(seen["doors"], steps)
        go(door["direction"])
        steps += 1

# Try: it never uses its skill, and it wastes
# the spring on a scratch. Mend one of those.
