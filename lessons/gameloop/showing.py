def show_face(status):
    if status is None:
        print("(o_o) Ready?")
    elif status == "lower":
        print("(v_v) Down!")
    elif status == "higher":
        print("(^_^) Up!")
    elif status == "win":
        print("(*o*) Hooray!")
    elif status == "end":
        print("(-_-) Zzz")
    else:
        raise ValueError("Unknown status")


show_face(None)
show_face("lower")
show_face("end")
show_face("Win")
show_face("higher")
