while (!canShoot()) {
  if (inFront()) {
    wait();
  } else {
    moveRight();
  }
}
shootBall();
