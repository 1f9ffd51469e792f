# Your own program goes here. Press Run, then Back to rewind it.
numbers = [5, 3, 8, 1]
smallest = numbers[0]
for i in range(len(numbers)):
    if numbers[i] < smallest:
        smallest = numbers[i]
print("The smallest is", smallest)
