# Lookout
# Heads for the gate, but asks before it steps.

while is_playing():
    if exit_is("right") and is_safe("right"):
        # Best of all: closer, and no risk.
        move_right()
    elif exit_is("down") and is_safe("down"):
        move_down()
    elif is_safe("up"):
        # Back away until the danger has passed.
        move_up()
    elif is_safe("left"):
        move_left()
    else:
        # Nothing that we asked about is safe.
        keep_going()

# Try: when every step is risky, danger("up")
# says how risky. Take the smallest risk.
