import itertools as it

print(list(it.permutations("abc", 2)), list(it.combinations(range(4), 3)))
for a, b in it.product([0, 1], repeat=2):
    print(a, b, a ^ b)
for letter, run in it.groupby("aaabcc"):
    print(letter, len(list(run)))
turns = it.cycle("XO")
print(list(it.islice(turns, 3)), next(turns), list(it.accumulate([1, 2, 3])))
print(list(it.chain("ab", [1])), list(it.zip_longest("ab", [1])), list(it.pairwise("abc")))
