climbing = 1
while not can_shoot():
    if not in_front():
        move_right()
        climbing = 1
    elif climbing > 0 and not is_above():
        move_up()
    else:
        climbing = 0
        move_down()
shoot_ball()
