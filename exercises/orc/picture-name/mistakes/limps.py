def picture_name(name, direction, frame):
    pose = 0
    if frame % 8 > 4:
        pose = 1
    return f"{name}{direction}{pose}.png"
