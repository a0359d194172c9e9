for (let i = 0; i < 2; i++) {
  let rows = 0;
  while (inFront()) {
    moveUp();
    rows++;
  }
  moveRight();
  moveRight();
  for (let j = 0; j < rows; j++) {
    moveDown();
  }
}
shootBall();
