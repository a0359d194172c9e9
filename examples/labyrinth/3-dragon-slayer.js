// Dragon slayer
// Plans its route, its loot and every fight.

while (isPlaying()) {
  const seen = look();
  if (seen.enemy) {
    fight(seen);
  } else {
    explore(seen);
  }
}

function fight(seen) {
  // These say what each choice would do.
  // ifSkill is null until the skill is ready.
  const { ifAttack, ifSkill, enemy } = seen;
  if (ifAttack.kills) return attack();
  if (ifSkill?.kills) return useSkill();

  // Drink only if it gives more than the
  // enemy is about to take.
  if (
    hasItem("Health Potion") &&
    myHealth() < seen.hero.maxHealth / 3 &&
    enemy.nextDamage < 20
  ) {
    return useItem("Health Potion");
  }
  if (
    ifSkill &&
    (ifAttack.fatal || isTime(seen))
  ) {
    return useSkill();
  }
  attack();
}

// A fireball is always good. A guard or a dodge
// must be ready when the dragon breathes fire.
function isTime({ hero, enemy }) {
  if (hero.class === "mage") return true;
  if (hero.guarding || hero.hidden) return false;
  if (enemy.nextDamage === 0) return false;
  // The skill takes four turns to come back.
  const { fireIn } = enemy;
  return (
    fireIn === null || fireIn === 0 || fireIn >= 4
  );
}

function explore(seen) {
  const { hero, room, items } = seen;
  const gain = (item) => gainFrom(item, items);

  const gear = items.find(
    (item) =>
      ["weapon", "armour"].includes(item.kind) &&
      gain(item) > 0,
  );
  if (gear) return equip(gear.name);

  if (room.treasure.length > 0) {
    const [a, b] = room.treasure;
    return take(
      gain(a) >= gain(b) ? a.name : b.name,
    );
  }

  // Treasure first, and the guards after it.
  // Silence is a treasury or else the trap.
  const ways = routes(seen);
  const hinted = (hint) =>
    ways.find((way) => way.room.hint === hint);
  const next =
    hinted("glint") ??
    hinted("water") ??
    hinted("growl") ??
    hinted("silence");

  // The spring heals 60, once. Wait until none
  // of that is wasted, or the dragon is next.
  const hurt = hero.maxHealth - hero.health;
  if (hurt >= 60 || (!next && hurt > 0)) {
    if (canRest()) return rest();
    const spring = ways.find(
      ({ room }) =>
        room.kind === "spring" && !room.used,
    );
    if (spring) return go(spring.first);
  }
  if (hurt >= 20 && hasItem("Health Potion")) {
    return useItem("Health Potion");
  }
  go((next ?? hinted("heat")).first);
}

// How much better off an item would make us.
function gainFrom(item, items) {
  const worth = ({
    attack,
    defence,
    heals,
    count,
  }) =>
    attack + 1.3 * defence + (heals * count) / 10;
  const worn = items.find(
    ({ kind, equipped }) =>
      equipped && kind === item.kind,
  );
  return worth(item) - (worn ? worth(worn) : 0);
}

// Every room on the map, nearest first, with
// the first step towards it. This is called a
// breadth-first search.
function routes({ map, room }) {
  const roomAt = ({ row, column }) =>
    map.find(
      (other) =>
        other.row === row &&
        other.column === column,
    );
  const ways = [
    { room: roomAt(room), first: null },
  ];
  for (const way of ways) {
    // A room that is not visited has no doors
    // that we know of, so the search ends there.
    for (const door of way.room.doors) {
      const behind = roomAt(door);
      if (
        ways.some(({ room }) => room === behind)
      )
        continue;
      const first = way.first ?? door.direction;
      ways.push({ room: behind, first });
    }
  }
  return ways;
}

// Try: it walks into the trap in every game.
// A floor has two treasuries: count them.
