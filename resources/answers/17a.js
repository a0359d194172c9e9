moveRight();
moveRight();
moveRight();
moveUp();
moveUp();
moveUp();
moveUp();
shootBall();
