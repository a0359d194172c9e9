for (let shirt of teamMates()) {
  if (!isMarked(shirt)) {
    passTo(shirt);
  }
}
shootBall();
