# Sprinter
# Runs for the gate with its eyes shut.

# The gate of the classic room is four cells
# to the right...
for i in range(4):
    move_right()

# ...and four cells down.
for i in range(4):
    move_down()

# Try: play 1,000 games, and watch one that
# was lost. What could the bot have asked?
