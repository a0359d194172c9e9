# Wanderer
# Steps at random, and hopes for the best.

import random

ways = ["up", "down", "left", "right"]

# The loop goes round once for each turn.
while is_playing():
    move(random.choice(ways))

# Try: put "right" and "down" in the list
# twice. Does it win more?
