"""Runs for as many steps as it is allowed, reading and writing cells."""

cells = [0] * 1000
turn = 0
while True:
    index = turn % 1000
    cells[index] = cells[index - 1] + 1
    turn += 1
