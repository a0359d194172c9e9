while (isAbove() || isBelow()) {
  moveRight();
}
shootBall();
