def topple_one(field, trail):
    return None


field = [["X", "|", "|", " "]]
trail = [(0, 1, 5), (0, 2, 5)]
print(topple_one(field, trail))
print(field)
