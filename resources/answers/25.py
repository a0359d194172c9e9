while not can_shoot():
    if in_front():
        wait()
    else:
        move_right()
shoot_ball()
