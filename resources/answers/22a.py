for shirt in team_mates():
    if not is_marked(shirt):
        pass_to(shirt)
shoot_ball()
