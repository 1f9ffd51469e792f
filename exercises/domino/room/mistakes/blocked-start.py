def room(field, row, column, limit):
    seen = [(row, column)]
    to_visit = [(row, column)]
    count = 0
    while len(to_visit) > 0 and count < limit:
        row, column = to_visit.pop()
        count += 1
        for way in free_directions(field, row, column):
            cell = ahead(row, column, way)
            if cell not in seen:
                seen.append(cell)
                to_visit.append(cell)
    return count
