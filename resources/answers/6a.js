moveRight();
moveUp();
moveRight();
moveUp();
moveRight();
moveUp();
moveRight();
shootBall();
