def count_in_twos(n):
    if n <= 0:
        print("Lift off!")
        return 0
    print(n)
    count_in_twos(n - 2)
