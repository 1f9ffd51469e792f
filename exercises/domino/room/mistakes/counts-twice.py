def room(field, row, column, limit):
    if not is_free(field, row, column):
        return 0
    seen = []
    to_visit = [(row, column)]
    count = 0
    while len(to_visit) > 0 and count < limit:
        row, column = to_visit.pop()
        seen.append((row, column))
        count += 1
        for way in free_directions(field, row, column):
            cell = ahead(row, column, way)
            if cell not in seen:
                to_visit.append(cell)
    return count
