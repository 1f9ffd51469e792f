def picture_name(name, direction, frame):
    return "hero00.png"


print(picture_name("orc", 2, 5))
