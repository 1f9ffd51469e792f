import heapq

roads = {"A": {"B": 4, "C": 1}, "B": {"D": 1}, "C": {"B": 2, "D": 6}, "D": {}}
best = {}
queue = [(0, "A")]
while queue:
    cost, town = heapq.heappop(queue)
    if town in best:
        continue
    best[town] = cost
    for neighbour, length in roads[town].items():
        heapq.heappush(queue, (cost + length, neighbour))
numbers = [9, 4, 7, 1]
heapq.heapify(numbers)
heapq.heapreplace(numbers, 8)
print(best, numbers, heapq.nlargest(2, numbers))
