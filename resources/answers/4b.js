if (inFront()) {
  wait();
}
moveRight();
moveRight();
shootBall();
