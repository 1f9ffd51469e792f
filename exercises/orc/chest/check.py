EXAMPLES = [(3, 2), (0, 0), (0, 4)]


def cases(rng):
    for gems in range(6):
        for extra in range(6):
            yield (gems, extra)


def call(Chest, gems, extra):
    chest = Chest(gems)
    other = Chest(0)
    chest.add(extra)
    found = {
        "gems": chest.gems,
        "empty": chest.is_empty(),
        "other is empty": other.is_empty(),
    }
    chest.add(extra)
    found["gems after adding again"] = chest.gems
    return found
