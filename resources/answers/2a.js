moveRight();
moveDown();
moveRight();
moveRight();
moveRight();
moveRight();
moveUp();
shootBall();
