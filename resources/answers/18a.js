let seen = 0;
for (let i = 0; i < 6; i++) {
  moveRight();
  if (isAbove()) {
    seen++;
  }
}
for (let i = 0; i < seen; i++) {
  moveDown();
}
shootBall();
