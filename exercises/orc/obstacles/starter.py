def obstacles(terrain):
    places = []
    return places


print(obstacles([[0, 7, 0], [5, 0, 9]]))
