if in_front():
    wait()
move_right()
move_right()
shoot_ball()
