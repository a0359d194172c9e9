# Brawler
# Picks doors at random, and hits what it meets.

import random

while is_playing():
    if in_fight():
        attack()
    else:
        # look() answers with all that you can
        # see. Its doors are a list of one to four.
        door = random.choice(look()["doors"])
        go(door["direction"])

# Try: use_skill() whenever skill_ready(). Then
# pick up the treasure that it walks past.
