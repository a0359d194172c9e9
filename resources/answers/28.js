while (!canShoot()) {
  if (goalIsAbove() && !isAbove()) {
    moveUp();
  } else if (goalIsBelow() && !isBelow()) {
    moveDown();
  } else if (!inFront()) {
    moveRight();
  } else {
    wait();
  }
}
shootBall();
