passTo(3);
passTo(4);
passTo(7);
passTo(9);
shootBall();
