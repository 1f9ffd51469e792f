# bars of t
t = [2.5, 0.5, 4.0, 1.5, 3.0]
for p in range(len(t) - 1):
    for q in range(len(t) - 1 - p):
        if t[q] > t[q + 1]:
            spare = t[q]
            t[q] = t[q + 1]
            t[q + 1] = spare
