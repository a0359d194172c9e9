while (!inFront()) {
  moveRight();
}
for (let i = 0; i < 3; i++) {
  moveDown();
  moveRight();
}
shootBall();
