def picture_name(name, direction, frame):
    return f"{name}{direction}{frame % 2}.png"
