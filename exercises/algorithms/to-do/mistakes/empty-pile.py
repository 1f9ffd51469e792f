from heapq import heappop, heappush

jobs = []
line = input("Job: ")
while line != "stop":
    if line != "next":
        heappush(jobs, int(line))
    else:
        print(heappop(jobs))
    line = input("Job: ")
