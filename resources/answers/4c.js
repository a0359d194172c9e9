while (inFront()) {
  wait();
}
moveRight();
moveRight();
shootBall();
