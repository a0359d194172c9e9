def run(cells):
    for i in range(cells):
        move_right()
run(2)
move_down()
run(4)
move_down()
run(3)
while keeper_ahead():
    wait()
shoot_ball()
