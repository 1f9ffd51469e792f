from heapq import heappop, heappush

jobs = []
line = input("Job: ")
while line != "stop":
    # Deal with the line here.
    line = input("Job: ")
