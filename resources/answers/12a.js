function run(cells) {
  for (let i = 0; i < cells; i++) {
    moveRight();
  }
}
run(2);
moveDown();
run(4);
moveDown();
run(3);
while (keeperAhead()) {
  wait();
}
shootBall();
