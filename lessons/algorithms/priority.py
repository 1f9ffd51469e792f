from heapq import heappop, heappush

jobs = []
for days in [7, 3, 9, 4, 8, 6]:
    heappush(jobs, days)

first = heappop(jobs)
second = heappop(jobs)
heappush(jobs, 2)
heappush(jobs, 10)
third = heappop(jobs)
fourth = heappop(jobs)
print(first, second, third, fourth)
