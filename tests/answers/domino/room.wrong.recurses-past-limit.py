def room(field, row, column, limit):
    seen = set()

    def visit(r, c):
        if (r, c) not in seen and is_free(field, r, c):
            seen.add((r, c))
            for way in range(4):
                visit(*ahead(r, c, way))

    visit(row, column)
    return min(len(seen), limit)
