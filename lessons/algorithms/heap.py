def push(heap, value):
    heap.append(value)
    i = len(heap) - 1
    while i > 0:
        parent = (i - 1) // 2
        if heap[parent] <= heap[i]:
            break
        heap[i], heap[parent] = heap[parent], heap[i]
        i = parent
    print(value, "stops at index", i)


heap = [2, 6, 3, 9, 7, 8, 5]
push(heap, 4)
push(heap, 1)
print(heap)
