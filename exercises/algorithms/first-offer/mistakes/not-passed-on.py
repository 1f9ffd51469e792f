from heapq import heappop, heappush


def quickest_times(roads, start):
    best = {start: 0}
    done = set()
    frontier = [(0, start)]
    while frontier:
        time, town = heappop(frontier)
        if town in done:
            continue
        done.add(town)
        for other, minutes in roads[town]:
            total = time + minutes
            if other not in best:
                best[other] = total
                heappush(frontier, (total, other))
            elif total < best[other]:
                best[other] = total
    return best
