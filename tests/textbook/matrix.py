# graph of roads
X = float("inf")
towns = ["Ash", "Bude", "Cove", "Deal", "Ely"]
roads = [
    [0, 7, 3, 0, 0],
    [7, 0, 2, 4, 0],
    [3, 2, 0, 9, 0],
    [0, 4, 9, 0, 1],
    [0, 0, 0, 1, 0],
]
far = [0, X, X, X, X]
via = [None] * 5
done = [False] * 5
for _ in towns:
    u = min((far[t], t) for t in range(5) if not done[t])[1]
    done[u] = True
    for v in range(5):
        if roads[u][v] and far[u] + roads[u][v] < far[v]:
            far[v] = far[u] + roads[u][v]
            via[v] = u
print(far)
