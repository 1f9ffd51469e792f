def count_caves(rooms):
    return 1


rooms = {"A": ["B"], "B": ["A"], "C": []}
print(count_caves(rooms))
