def picture_name(name, direction, frame):
    pose = frame % 8 >= 4
    return f"{name}{direction}{pose}.png"
