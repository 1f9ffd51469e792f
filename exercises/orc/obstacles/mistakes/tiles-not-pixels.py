def obstacles(terrain):
    places = []
    for y in range(len(terrain)):
        for x in range(len(terrain[y])):
            if terrain[y][x] > 5:
                places.append((x, y))
    return places
