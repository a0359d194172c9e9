moveRight();
moveUp();
moveRight();
moveRight();
moveUp();
moveUp();
moveRight();
shootBall();
