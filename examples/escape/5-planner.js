// Planner
// Plays the room in its head, then follows the plan.

const room = look();

// A cell is one number. Each row has a spare
// cell at its end, so none joins the next.
const WIDTH = room.columns + 1;
const STEPS = {
  up: -WIDTH,
  down: WIDTH,
  left: -1,
  right: 1,
};
const WAYS = Object.keys(STEPS);
const FALLEN = -1000;

const tiles = room.tiles.flatMap((row) => [
  ...row,
  "wall",
]);
const exit = cellOf(room.exit);

// The cells that hold each gate open: its
// plates, and its own gateway.
const holders = {};
for (const gate of room.gates) {
  const plates = room.plates.filter(
    (plate) => plate.mark === gate.mark,
  );
  holders[cellOf(gate)] = [gate, ...plates].map(
    cellOf,
  );
}

for (const way of search()) move(way);

// Tries every plan of one move, then every plan
// of two, and so on: a breadth-first search.
function search() {
  const queue = [firstWorld()];
  const seen = new Set();
  for (const world of queue) {
    for (const way of WAYS) {
      const next = imagine(world, way);
      if (next === null) continue;
      if (next.me === exit) return planOf(next);
      // A world that was met before holds no news.
      const name = nameOf(next);
      if (!seen.has(name)) queue.push(next);
      seen.add(name);
    }
  }
  return [];
}

// All that can change. A guard's route is a list
// of steps, and a monster's is one step.
function firstWorld() {
  return {
    me: cellOf(room.player),
    keys: room.keys,
    used: [],
    crates: room.crates.map(cellOf),
    enemies: room.enemies.map(cellOf),
    routes: room.enemies.map(
      ({ route, heading }) =>
        (route.length > 0
          ? route
          : [heading]
        ).map((way) => STEPS[way]),
    ),
  };
}

// The world one turn later, or null if we get hurt.
function imagine(world, way) {
  const next = { ...world, before: world, way };
  const pushedTo = movePlayer(
    world,
    next,
    STEPS[way],
  );
  if (tiles[next.me] === "spikes") return null;
  next.enemies = [];
  next.routes = [];
  for (
    let index = 0;
    index < world.enemies.length;
    index++
  ) {
    if (room.enemies[index].kind === "hunter") {
      next.enemies[index] = hunt(
        world,
        world.enemies[index],
        pushedTo,
      );
    } else {
      patrol(world, next, index, pushedTo);
    }
  }
  return next.enemies.includes(next.me)
    ? null
    : next;
}

// Answers with where a crate went, if one did.
function movePlayer(world, next, step) {
  const ahead = world.me + step;
  const tile = tileIn(world, ahead);
  if (tile === "crate") {
    const beyond = ahead + step;
    const under = tileIn(world, beyond);
    if (under !== "floor" && under !== "pit")
      return null;
    if (
      beyond === exit ||
      world.enemies.includes(beyond)
    )
      return null;
    next.me = ahead;
    next.crates = world.crates.filter(
      (cell) => cell !== ahead,
    );
    if (under === "pit")
      next.used = [...world.used, beyond].sort();
    else
      next.crates = [
        ...next.crates,
        beyond,
      ].sort();
    return beyond;
  }
  if (
    tile === "wall" ||
    tile === "pit" ||
    tile === "gate"
  )
    return null;
  if (tile === "door" && world.keys === 0)
    return null;
  next.me = ahead;
  if (tile === "key" || tile === "door") {
    next.keys += tile === "key" ? 1 : -1;
    next.used = [...world.used, ahead].sort();
  }
  return null;
}

// Sideways if it can, else up or down.
function hunt(world, cell, pushedTo) {
  if (cell === FALLEN) return cell;
  const across =
    (world.me % WIDTH) - (cell % WIDTH);
  const down = world.me - cell - across;
  for (const step of [
    Math.sign(across),
    Math.sign(down) * WIDTH,
  ]) {
    if (step === 0) continue;
    const bar = barTo(
      world,
      cell + step,
      pushedTo,
    );
    if (bar === "pit") return FALLEN;
    if (bar === null) return cell + step;
  }
  return cell;
}

function patrol(world, next, index, pushedTo) {
  const cell = world.enemies[index];
  const route = world.routes[index];
  const bar = barTo(
    world,
    cell + route[0],
    pushedTo,
  );
  next.enemies[index] = bar
    ? cell
    : cell + route[0];
  // A wall does not turn one that has a route.
  const hasRoute =
    room.enemies[index].route.length > 0;
  next.routes[index] =
    bar && !(bar === "wall" && hasRoute)
      ? route.map((step) => -step).reverse()
      : route.slice(1).concat(route[0]);
}

// What keeps an enemy out of a cell, or null.
function barTo(world, cell, pushedTo) {
  if (cell === pushedTo) return "crate";
  if (tiles[cell] === "door") return "wall";
  const tile = tileIn(world, cell);
  const bars =
    tile === "wall" ||
    tile === "pit" ||
    tile === "gate" ||
    tile === "crate";
  return bars ? tile : null;
}

// Plates and open gates count as floor.
function tileIn(world, cell) {
  const tile = tiles[cell] ?? "wall";
  if (world.crates.includes(cell)) return "crate";
  if (
    tile === "plate" ||
    world.used.includes(cell)
  )
    return "floor";
  if (tile !== "gate") return tile;
  const isOpen = holders[cell].some(
    (held) =>
      held === world.me ||
      world.crates.includes(held) ||
      world.enemies.includes(held),
  );
  return isOpen ? "floor" : "gate";
}

function planOf(world) {
  return world.before
    ? [...planOf(world.before), world.way]
    : [];
}

function nameOf({
  me,
  used,
  crates,
  enemies,
  routes,
}) {
  return `${me} ${used} ${crates} ${enemies} ${routes}`;
}

function cellOf({ row, column }) {
  return row * WIDTH + column;
}

// Try: Hard rooms, and then the classic room.
// Why is a plan no good against dice?
