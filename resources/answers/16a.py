while is_above() or is_below():
    move_right()
shoot_ball()
