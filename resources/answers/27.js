while (!canShoot()) {
  if (goalIsAbove()) {
    moveUp();
  } else if (goalIsBelow()) {
    moveDown();
  } else {
    moveRight();
  }
}
shootBall();
