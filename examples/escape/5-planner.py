# Planner
# Plays the room in its head, then follows the plan.

room = look()

# A cell is one number. Each row has a spare
# cell at its end, so none joins the next.
WIDTH = room["columns"] + 1
STEPS = {
    "up": -WIDTH,
    "down": WIDTH,
    "left": -1,
    "right": 1,
}
FALLEN = -1000


def cell_of(thing):
    return thing["row"] * WIDTH + thing["column"]


def sign(number):
    return (number > 0) - (number < 0)


tiles = {}
for row, line in enumerate(room["tiles"]):
    for column, tile in enumerate(line):
        tiles[row * WIDTH + column] = tile
goal = cell_of(room["exit"])

# The cells that hold each gate open: its
# plates, and its own gateway.
holders = {}
for gate in room["gates"]:
    cells = [cell_of(gate)]
    for plate in room["plates"]:
        if plate["mark"] == gate["mark"]:
            cells.append(cell_of(plate))
    holders[cell_of(gate)] = cells


# A world is all that can change. A guard's
# route is its steps, and a monster's is one.
def first_world():
    enemies, routes = [], []
    for enemy in room["enemies"]:
        ways = enemy["route"] or [enemy["heading"]]
        enemies.append(cell_of(enemy))
        routes.append(
            tuple(STEPS.get(way) for way in ways)
        )
    return (
        cell_of(room["player"]),
        room["keys"],
        frozenset(),
        frozenset(map(cell_of, room["crates"])),
        tuple(enemies),
        tuple(routes),
    )


# Plates and open gates count as floor.
def tile_in(world, cell):
    me, _, used, crates, enemies, _ = world
    if cell in crates:
        return "crate"
    tile = tiles.get(cell, "wall")
    if tile == "plate" or cell in used:
        return "floor"
    if tile == "gate":
        for held in holders[cell]:
            if held == me or held in crates:
                return "floor"
            if held in enemies:
                return "floor"
    return tile


# What keeps an enemy out of a cell, or None.
def bar_to(world, cell, pushed_to):
    if cell == pushed_to:
        return "crate"
    if tiles.get(cell) == "door":
        return "wall"
    tile = tile_in(world, cell)
    if tile in ("wall", "pit", "gate", "crate"):
        return tile
    return None


# Sideways if it can, else up or down.
def hunt(world, cell, pushed_to):
    if cell == FALLEN:
        return cell
    across = world[0] % WIDTH - cell % WIDTH
    down = world[0] - cell - across
    for step in (sign(across), sign(down) * WIDTH):
        if step != 0:
            bar = bar_to(world, cell + step, pushed_to)
            if bar == "pit":
                return FALLEN
            if bar is None:
                return cell + step
    return cell


def patrol(world, index, pushed_to):
    cell, route = world[4][index], world[5][index]
    bar = bar_to(world, cell + route[0], pushed_to)
    if bar is None:
        return cell + route[0], route[1:] + route[:1]
    # A wall does not turn one that has a route.
    if bar == "wall" and room["enemies"][index]["route"]:
        return cell, route[1:] + route[:1]
    return cell, tuple(-step for step in route[::-1])


# Also answers with where a crate went.
def move_player(world, step):
    me, keys, used, crates, enemies, _ = world
    ahead, beyond = me + step, me + 2 * step
    tile = tile_in(world, ahead)
    stay = me, keys, used, crates, None
    if tile == "crate":
        under = tile_in(world, beyond)
        if under not in ("floor", "pit"):
            return stay
        if beyond == goal or beyond in enemies:
            return stay
        crates = crates - {ahead}
        if under == "pit":
            used = used | {beyond}
        else:
            crates = crates | {beyond}
        return ahead, keys, used, crates, beyond
    if tile in ("wall", "pit", "gate"):
        return stay
    if tile == "door" and keys == 0:
        return stay
    if tile in ("key", "door"):
        keys += 1 if tile == "key" else -1
        used = used | {ahead}
    return ahead, keys, used, crates, None


# The world one turn later, or None if we get hurt.
def imagine(world, step):
    moved = move_player(world, step)
    me, pushed_to = moved[0], moved[4]
    enemies, routes = list(world[4]), list(world[5])
    for index, enemy in enumerate(room["enemies"]):
        if enemy["kind"] == "hunter":
            cell = hunt(world, enemies[index], pushed_to)
        else:
            cell, route = patrol(world, index, pushed_to)
            routes[index] = route
        enemies[index] = cell
    if me in enemies or tiles[me] == "spikes":
        return None
    return moved[:4] + (tuple(enemies), tuple(routes))


# Tries every plan of one move, then every plan
# of two, and so on: a breadth-first search.
def search():
    queue = [first_world()]
    plans = {queue[0]: []}
    for world in queue:
        for way, step in STEPS.items():
            later = imagine(world, step)
            # A world met before holds no news.
            if later is None or later in plans:
                continue
            plans[later] = plans[world] + [way]
            if later[0] == goal:
                return plans[later]
            queue.append(later)
    return []


for way in search():
    move(way)

# Try: Hard rooms, and then the classic room.
# Why is a plan no good against dice?
