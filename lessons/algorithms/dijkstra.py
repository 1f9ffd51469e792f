from heapq import heappop, heappush

roads = {
    "A": [("B", 7), ("C", 2)],
    "B": [("A", 7), ("C", 3), ("D", 1)],
    "C": [("A", 2), ("B", 3), ("E", 9)],
    "D": [("B", 1), ("E", 2)],
    "E": [("C", 9), ("D", 2)],
}

best = {"A": 0}
came_from = {}
done = set()
frontier = [(0, "A")]
while frontier:
    time, town = heappop(frontier)
    if town in done:
        continue
    done.add(town)
    for other, minutes in roads[town]:
        total = time + minutes
        if other not in best or total < best[other]:
            best[other] = total
            came_from[other] = town
            heappush(frontier, (total, other))
print(best)
