while not can_shoot():
    if not in_front():
        move_right()
    elif not is_below():
        move_down()
    else:
        move_up()
shoot_ball()
