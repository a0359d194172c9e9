while (!canShoot()) {
  if (!inFront()) {
    moveRight();
  } else if (!isBelow()) {
    moveDown();
  } else {
    moveUp();
  }
}
shootBall();
