while not can_shoot():
    if not in_front():
        move_right()
    elif not is_above():
        move_up()
    else:
        move_down()
shoot_ball()
