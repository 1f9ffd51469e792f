seen = set()
same = seen
for n in [30, 1, 30, 200, 17]:
    seen.add(n)
seen.discard(1)
seen |= {4, 5}
seen -= {200}
evens = {n for n in seen if n % 2 == 0}
recipes = {frozenset({"fire", "water"}): "steam"}
print(sorted(same), sorted(seen ^ evens), evens <= seen, recipes[frozenset(["water", "fire"])])
