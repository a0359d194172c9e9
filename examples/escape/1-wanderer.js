// Wanderer
// Steps at random, and hopes for the best.

const ways = ["up", "down", "left", "right"];

// The loop goes round once for each turn.
while (isPlaying()) {
  // Math.random() is from 0 to just under 1,
  // so this picks 0, 1, 2 or 3.
  const pick = Math.floor(Math.random() * 4);
  move(ways[pick]);
}

// Try: put "right" and "down" in the list
// twice, and pick from 6. Does it win more?
