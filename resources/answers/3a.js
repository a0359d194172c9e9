moveRight();
moveRight();
moveUp();
moveRight();
moveRight();
moveRight();
moveDown();
shootBall();
