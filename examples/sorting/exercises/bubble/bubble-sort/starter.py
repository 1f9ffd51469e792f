if a[j] > a[j + 1]:
return a
for done in range(len(a) - 1):
a[j], a[j + 1] = a[j + 1], a[j]
def bubble_sort(a):
for j in range(len(a) - 1 - done):
