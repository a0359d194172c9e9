let climbing = 1;
while (!canShoot()) {
  if (!inFront()) {
    moveRight();
    climbing = 1;
  } else if (climbing > 0 && !isAbove()) {
    moveUp();
  } else {
    climbing = 0;
    moveDown();
  }
}
shootBall();
