def average(marks):
    return sum(marks) / len(marks)


try:
    for marks in [[4, 5], []]:
        print(average(marks))
finally:
    print("report ends")
print("never printed")
