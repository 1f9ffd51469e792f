# graph of cables
cables = [(4, "p", "q"), (1, "q", "r"), (3, "p", "r")]
cables += [(2, "r", "s"), (5, "q", "s"), (6, "s", "t")]
group = {house: house for house in "pqrst"}
chosen = []
for cost, a, b in sorted(cables):
    if group[a] != group[b]:
        chosen.append((a, b))
        old = group[b]
        for house in group:
            if group[house] == old:
                group[house] = group[a]
