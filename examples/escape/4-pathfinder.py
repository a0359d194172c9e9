# Pathfinder
# Scores every step by distance and danger.

# What each direction adds to row and column.
STEPS = {
    "up": (-1, 0),
    "down": (1, 0),
    "left": (0, -1),
    "right": (0, 1),
}


def cell_of(thing):
    return thing["row"], thing["column"]


def beside(cell, way):
    down, across = STEPS[way]
    return cell[0] + down, cell[1] + across


def tile_at(cell, room):
    row, column = cell
    if 0 <= row < room["rows"]:
        if 0 <= column < room["columns"]:
            return room["tiles"][row][column]
    return "wall"


def is_open(cell, room):
    tile = tile_at(cell, room)
    if tile == "door":
        return room["keys"] > 0
    return tile != "wall"


# Where a step ends. A wall keeps us in place.
def landing(way, room):
    here = cell_of(room["player"])
    there = beside(here, way)
    return there if is_open(there, room) else here


# How many steps each cell is from the start.
# It spreads outwards like a ripple, which is
# called a breadth-first search.
def distances_to(start, room):
    far = {start: 0}
    queue = [start]
    for cell in queue:
        for way in STEPS:
            step = beside(cell, way)
            if step in far:
                continue
            if is_open(step, room):
                far[step] = far[cell] + 1
                queue.append(step)
    return far


# The gate, or a key if a door is in the way.
def goal(room):
    gate = cell_of(room["exit"])
    here = cell_of(room["player"])
    near = distances_to(here, room)
    if gate not in near:
        # Its cells are listed nearest first.
        for cell in near:
            if tile_at(cell, room) == "key":
                return cell
    return gate


# A risk, counted as the steps that we would
# rather walk than take it.
def risk_at(cell, room):
    row, column = cell
    health = room["health"]
    risk = 0
    if tile_at(cell, room) == "spikes":
        kills = room["spike_damage"] >= health
        risk += 900 if kills else 1
    # Fear only the enemies that could get here.
    harm = 0
    for enemy in room["enemies"]:
        rows = abs(enemy["row"] - row)
        columns = abs(enemy["column"] - column)
        if rows + columns <= 1:
            harm += enemy["damage"]
    fear = 1000 if harm >= health else 15
    chance = room["danger"][row][column]
    return risk + chance * fear


while is_playing():
    room = look()
    far = distances_to(goal(room), room)

    def cost(way):
        cell = landing(way, room)
        steps = far.get(cell, 99)
        return steps + risk_at(cell, room)

    # Take the direction that costs least.
    move(min(STEPS, key=cost))

# Try: the campaign's rooms. This bot sees
# only one turn ahead. Where is that too few?
