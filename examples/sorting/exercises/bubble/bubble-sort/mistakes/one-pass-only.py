def bubble_sort(a):
    for done in range(len(a) - 1):
        for j in range(len(a) - 1 - done):
            if a[j] > a[j + 1]:
                a[j], a[j + 1] = a[j + 1], a[j]
        return a
