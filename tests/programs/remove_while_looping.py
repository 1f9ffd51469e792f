numbers = [1, 2, 2, 3, 4]
for n in numbers:
    if n % 2 == 0:
        numbers.remove(n)
print(numbers)
todo = [3]
for n in todo:
    if n:
        todo.append(n - 1)
print(todo)
