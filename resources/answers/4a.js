wait();
wait();
wait();
moveRight();
moveRight();
shootBall();
