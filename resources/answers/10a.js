moveDown();
moveRight();
moveUp();
moveRight();
moveRight();
moveUp();
shootBall();
