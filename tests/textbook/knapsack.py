# grid of best, list of weights, list of prices
weights = [1, 3, 4, 5]
prices = [10, 40, 50, 70]
best = [[0] * 9 for _ in range(5)]
for n in range(1, 5):
    for room in range(9):
        best[n][room] = best[n - 1][room]
        left = room - weights[n - 1]
        if left >= 0:
            with_it = best[n - 1][left] + prices[n - 1]
            best[n][room] = max(best[n - 1][room], with_it)
