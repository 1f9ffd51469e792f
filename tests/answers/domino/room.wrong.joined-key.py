def room(field, row, column, limit):
    if not is_free(field, row, column):
        return 0
    seen = [str(row) + str(column)]
    to_visit = [(row, column)]
    count = 0
    while len(to_visit) > 0 and count < limit:
        row, column = to_visit.pop()
        count += 1
        for down, across in STEPS:
            r, c = row + down, column + across
            if str(r) + str(c) not in seen and is_free(field, r, c):
                seen.append(str(r) + str(c))
                to_visit.append((r, c))
    return count
