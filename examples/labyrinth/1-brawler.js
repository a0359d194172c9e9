// Brawler
// Picks doors at random, and hits what it meets.

while (isPlaying()) {
  if (inFight()) {
    attack();
  } else {
    // look() answers with all that you can see.
    // Its doors are a list of one to four.
    const doors = look().doors;
    const pick = Math.random() * doors.length;
    go(doors[Math.floor(pick)].direction);
  }
}

// Try: useSkill() whenever skillReady(). Then
// pick up the treasure that it walks past.
