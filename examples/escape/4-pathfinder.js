// Pathfinder
// Scores every step by distance and danger.

// What each direction adds to row and column.
const STEPS = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

while (isPlaying()) {
  const room = look();
  const far = distancesTo(goal(room), room);

  // Keep the direction that costs least.
  let best = "up";
  let least = Infinity;
  for (const way in STEPS) {
    const cell = landing(room, way);
    const cost =
      (far[nameOf(cell)] ?? 99) +
      riskAt(cell, room);
    if (cost < least) {
      best = way;
      least = cost;
    }
  }
  move(best);
}

// The exit, or a key if a door is in the way.
function goal(room) {
  const far = distancesTo(room.exit, room);
  if (nameOf(room.player) in far) {
    return room.exit;
  }
  const near = distancesTo(room.player, room);
  // Its cells are listed nearest first.
  for (const name in near) {
    const [row, column] = name.split(",");
    if (room.tiles[row][column] === "key") {
      return { row: +row, column: +column };
    }
  }
  return room.exit;
}

// How many steps each cell is from the start.
// It spreads outwards like a ripple, which is
// called a breadth-first search.
function distancesTo(start, room) {
  const far = { [nameOf(start)]: 0 };
  const queue = [start];
  for (const cell of queue) {
    for (const way in STEPS) {
      const next = beside(cell, way);
      const name = nameOf(next);
      if (!(name in far) && isOpen(next, room)) {
        far[name] = far[nameOf(cell)] + 1;
        queue.push(next);
      }
    }
  }
  return far;
}

// A risk, counted as the steps that we would
// rather walk than take it.
function riskAt({ row, column }, room) {
  let risk = 0;
  if (room.tiles[row][column] === "spikes") {
    risk +=
      room.spikeDamage < room.health ? 1 : 900;
  }
  // Fear only the enemies that could get here.
  let harm = 0;
  for (const enemy of room.enemies) {
    const gap =
      Math.abs(enemy.row - row) +
      Math.abs(enemy.column - column);
    if (gap <= 1) harm += enemy.damage;
  }
  const fear = harm >= room.health ? 1000 : 15;
  return risk + room.danger[row][column] * fear;
}

// Where a step ends. A wall keeps us in place.
function landing(room, way) {
  const next = beside(room.player, way);
  return isOpen(next, room) ? next : room.player;
}

function isOpen({ row, column }, room) {
  // Outside the room there is no tile at all.
  const tile = room.tiles[row]?.[column];
  if (tile === "door") return room.keys > 0;
  return tile !== undefined && tile !== "wall";
}

function beside({ row, column }, way) {
  const [down, across] = STEPS[way];
  return {
    row: row + down,
    column: column + across,
  };
}

function nameOf({ row, column }) {
  return row + "," + column;
}

// Try: the campaign's rooms. This bot sees
// only one turn ahead. Where is that too few?
