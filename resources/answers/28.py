while not can_shoot():
    if goal_is_above() and not is_above():
        move_up()
    elif goal_is_below() and not is_below():
        move_down()
    elif not in_front():
        move_right()
    else:
        wait()
shoot_ball()
