for i in range(2):
    rows = 0
    while in_front():
        move_up()
        rows += 1
    move_right()
    move_right()
    for j in range(rows):
        move_down()
shoot_ball()
