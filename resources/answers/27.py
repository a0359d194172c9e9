while not can_shoot():
    if goal_is_above():
        move_up()
    elif goal_is_below():
        move_down()
    else:
        move_right()
shoot_ball()
