// Looter
// Gathers treasure before it faces the dragon.

let steps = 0;

while (isPlaying()) {
  const { room, doors, items } = look();
  // Armour or a weapon, where none is worn yet.
  const gear = items.find(
    (item) =>
      ["weapon", "armour"].includes(item.kind) &&
      !items.some(
        (worn) =>
          worn.equipped &&
          worn.kind === item.kind,
      ),
  );

  if (
    myHealth() < 30 &&
    hasItem("Health Potion")
  ) {
    useItem("Health Potion");
  } else if (inFight()) {
    attack();
  } else if (room.treasure.length > 0) {
    // There are two things. Take the first.
    take(room.treasure[0].name);
  } else if (gear) {
    equip(gear.name);
  } else if (canRest()) {
    rest();
  } else {
    go(chooseDoor(doors).direction);
    steps++;
  }
}

function chooseDoor(doors) {
  // Heat means the dragon. Keep away from it
  // for the first 40 steps.
  const allowed = doors.filter(
    (door) => door.hint !== "heat" || steps > 40,
  );
  // A new room if there is one, or else any.
  const fresh = allowed.find(
    (door) => !door.visited,
  );
  const pick = Math.random() * allowed.length;
  return fresh ?? allowed[Math.floor(pick)];
}

// Try: it never uses its skill, and it wastes
// the spring on a scratch. Mend one of those.
