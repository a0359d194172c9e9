while (!canShoot()) {
  if (!inFront()) {
    moveRight();
  } else if (!isAbove()) {
    moveUp();
  } else {
    moveDown();
  }
}
shootBall();
