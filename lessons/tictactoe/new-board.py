long_way = []
for _ in range(2):
    long_way.append([0] * 4)
long_way[0][3] = 7

short_way = [[0] * 4 for _ in range(2)]
short_way[0][3] = 7

print(long_way)
print(short_way)
