import csv
import functools
import io
import operator
import random

random.seed(3)
cards = list(zip(random.choices(range(9), k=100), range(100)))
print(sorted(cards, key=operator.itemgetter(0)), sorted(cards, key=operator.itemgetter(0), reverse=True))
mixed = [*range(90, 0, -1), "x"]
try:
    mixed.sort()
except TypeError:
    mixed = sorted(map(str, mixed))
print(mixed)
print(sorted(sorted(range(200), key=functools.cmp_to_key(operator.xor))) == list(range(200)))
seen = [1]
seen.extend(n for n in [2, 1, 2, 3] if n not in seen)
seen += (n for n in [4, 4] if n not in seen)
print(seen, list(csv.DictReader(io.StringIO('name,note\r\nOla,"two\nlines, ""quoted"""\r\n', newline=""))))
