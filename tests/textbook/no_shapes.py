# list of tree, list of heap, dict of graph, dict of marks
graph = {"fruit": ["fig", "pear"], "nuts": ["pecan"]}
marks = {"Ann": {"art": 7, "maths": 9}, "Bo": {"art": 8}}
tree = [("oak", 3), ("elm", 5), ("ash", 1)]
heap = [3, 9, 4, 1]
largest = heap[0]
for item in heap:
    if item > largest:
        largest = item
