from heapq import heappop, heappush

jobs = []
line = input("Job: ")
while line != "stop":
    if line != "next":
        heappush(jobs, int(line))
    elif jobs:
        print(jobs[0])
    else:
        print("Free time")
    line = input("Job: ")
