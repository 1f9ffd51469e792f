def room(field, row, column, limit):
    if not is_free(field, row, column):
        return 0
    seen = [(row, column)]
    to_visit = [(row, column)]
    while len(to_visit) > 0:
        row, column = to_visit.pop()
        for way in free_directions(field, row, column):
            cell = ahead(row, column, way)
            if cell not in seen:
                seen.append(cell)
                to_visit.append(cell)
    return len(seen)
