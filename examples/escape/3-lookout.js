// Lookout
// Heads for the exit, but asks before it steps.

while (isPlaying()) {
  if (exitIs("right") && isSafe("right")) {
    // Best of all: closer, and no risk.
    moveRight();
  } else if (exitIs("down") && isSafe("down")) {
    moveDown();
  } else if (isSafe("up")) {
    // Back away until the danger has passed.
    moveUp();
  } else if (isSafe("left")) {
    moveLeft();
  } else {
    // Nothing that we asked about is safe.
    keepGoing();
  }
}

// Try: when every step is risky, danger("up")
// says how risky. Take the smallest risk.
