while not in_front():
    move_right()
for i in range(3):
    move_down()
    move_right()
shoot_ball()
