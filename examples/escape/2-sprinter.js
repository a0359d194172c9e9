// Sprinter
// Runs for the exit with its eyes shut.

// The exit of the classic room is four cells
// to the right...
for (let i = 0; i < 4; i++) {
  moveRight();
}

// ...and four cells down.
for (let i = 0; i < 4; i++) {
  moveDown();
}

// Try: play 1,000 games, and watch one that
// was lost. What could the bot have asked?
