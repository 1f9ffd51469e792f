from heapq import heappop, heappush

jobs = []
line = input("Job: ")
while line != "stop":
    if line != "next":
        heappush(jobs, line)
    elif jobs:
        print(heappop(jobs))
    else:
        print("Free time")
    line = input("Job: ")
