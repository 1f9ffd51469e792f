board = initial_state()

i = int(input("Row: "))
j = int(input("Column: "))
