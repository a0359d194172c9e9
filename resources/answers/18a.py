seen = 0
for i in range(6):
    move_right()
    if is_above():
        seen += 1
for i in range(seen):
    move_down()
shoot_ball()
