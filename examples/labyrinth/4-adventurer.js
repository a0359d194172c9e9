// Adventurer
// Scores every choice. Try a Mage in Adventure.

// The perks that we like, the best first.
const PERKS = [
  "Field Dressing",
  "Spellblade",
  "Flow",
  "Rhythm",
  "Last Drop",
  "Counterweight",
  "Static",
  "Opportunist",
  "Executioner",
  "Composure",
  "Spiked Guard",
  "Cold Stare",
  "Wildfire",
  "Concussion",
  "Shatter",
  "Upper Hand",
  "Corpse Burst",
  "First Blood",
  "Ambusher",
  "Momentum",
];

// A room is worth entering with this share of
// our health. The safest rooms come first.
const NEEDS = {
  glint: 0,
  candle: 0,
  water: 0,
  growl: 0.45,
  silence: 0.45,
  roar: 0.65,
};

while (isPlaying()) {
  const seen = look();
  const choice = seen.enemy
    ? fight(seen)
    : (useRoom(seen) ?? travel(seen));
  choose(choice.name);
}

function best(list, score) {
  return [...list].sort(
    (a, b) => score(b) - score(a),
  )[0];
}

function all({ choices }, ...kinds) {
  return choices.filter((choice) =>
    kinds.includes(choice.kind),
  );
}

function fight(seen) {
  const kinds = ["attack", "defend", "skill"];
  // A quick skill puts off the enemies' moves,
  // so its forecast looks better than it is.
  const moves = all(
    seen,
    ...kinds,
    "drink",
  ).filter((move) => !move.quick);
  return best(moves, (move) =>
    scoreOf(move, seen),
  );
}

// Everything is counted in our own health.
function scoreOf(move, { hero, enemies }) {
  let score = -move.takes;
  if (move.fatal) return score - 1000;

  const low = hero.health < hero.maxHealth / 3;
  if (move.kind === "drink" && low) {
    score += move.after.health - hero.health;
  }
  enemies.forEach((enemy, index) => {
    const left = move.healthLeft[index];
    // The harder an enemy hits, the more it is
    // worth to shorten its life.
    const harm = enemy.health - left;
    score +=
      (0.6 * enemy.attack * harm) / hero.attack;
    if (left === 0) score += 2.5 * enemy.attack;
    score += spared(move, enemy, left);
  });
  if (move.kills) return score + 20;
  const saved = move.resourceLeft;
  return score + 0.42 * saved * enemies[0].attack;
}

// How much of an enemy's later blow this move
// spares us, by breaking its wind-up or by
// keeping enough Mana to freeze it.
function spared(move, enemy, left) {
  const blow = enemy.laterDamage;
  if (enemy.intent !== "windup") return 0;
  if (move.breaks) return blow;
  const canFreeze =
    move.resourceLeft >= 2 &&
    !enemy.statuses.wary &&
    !move.name.startsWith("Freeze");
  return left > 0 && canFreeze ? blow / 4 : 0;
}

function worthOfOffer({ after, text }, hero) {
  const gain = (key) => after[key] - hero[key];
  return (
    16 * gain("attack") +
    8 * gain("defence") +
    1.5 * gain("maxHealth") +
    0.8 * gain("health") +
    (text.includes("perk") ? 28 : 0) -
    (text.includes("Next fight") ? 10 : 0)
  );
}

function worthOfItem(item) {
  const healing = 0.6 * item.heals * item.count;
  return (
    16 * item.attack + 8 * item.defence + healing
  );
}

function liking({ name }) {
  const place = PERKS.indexOf(name);
  return place === -1 ? -99 : -place;
}

function useRoom(seen) {
  const { hero, room } = seen;
  const perk = best(all(seen, "perk"), liking);
  if (perk) return perk;

  const loot = all(seen, "take");
  if (loot.length > 0) {
    const item = best(room.treasure, worthOfItem);
    return best(loot, ({ name }) =>
      name.includes(item.name),
    );
  }

  const worth = (it) => worthOfOffer(it, hero);
  // The spring is kept for later: see travel().
  const events =
    room.kind === "spring"
      ? []
      : all(seen, "event");
  const offer = best(
    [...all(seen, "equip"), ...events],
    worth,
  );
  if (offer && worth(offer) > 0) return offer;
  // A trap must be answered, whatever it costs.
  if (room.kind === "trap")
    return best(events, worth);
}

// The first step or walk to a room that we want.
function wayTo(seen, isWanted) {
  const rooms = seen.map.filter(isWanted);
  return all(seen, "go", "walk").find((way) =>
    rooms.some(
      ({ row, column }) =>
        row === way.row && column === way.column,
    ),
  );
}

function wayToHint(seen, hints) {
  for (const hint of hints) {
    const way = wayTo(
      seen,
      (room) => room.hint === hint,
    );
    if (way) return way;
  }
}

function travel(seen) {
  const { hero, room, floor } = seen;
  const share = hero.health / hero.maxHealth;
  const first = (kind) => all(seen, kind)[0];
  const hints = Object.keys(NEEDS);
  const safe = wayToHint(
    seen,
    hints.filter((hint) => share >= NEEDS[hint]),
  );
  if (safe) return safe;

  // Nothing else is safe, so use the spring:
  // to heal, or else to sharpen our weapon.
  const isSpring = (it) =>
    it.kind === "spring" && !it.used;
  const atSpring =
    share < 0.8 ? first("rest") : first("event");
  const spring = isSpring(room)
    ? atSpring
    : wayTo(seen, isSpring);
  if (spring) return spring;

  const isWon = (it) =>
    it.kind === "lair" && it.used;
  const stairs =
    first("stairs") ?? wayTo(seen, isWon);
  if (stairs) return stairs;

  // The boss is next. Save no potion past the last.
  const enough = floor === 5 ? 0.85 : 0.5;
  const drink = share < enough && first("drink");
  return (
    drink || wayToHint(seen, ["heat", ...hints])
  );
}

// Try: it never plans for poison or might, so
// it wastes Envenom and War Cry. Give those a
// score, and see how a Rogue or a Warrior does.
