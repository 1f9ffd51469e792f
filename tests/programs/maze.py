from collections import deque, namedtuple

Cell = namedtuple("Cell", "row column")
maze = ["..#", "#..", "##."]
queue = deque([Cell(0, 0)])
distance = {(0, 0): 0}
while queue:
    cell = queue.popleft()
    for r, c in [(cell.row + 1, cell.column), (cell.row, cell.column + 1)]:
        if r < 3 and c < 3 and maze[r][c] == "." and (r, c) not in distance:
            distance[r, c] = distance[cell] + 1
            queue.append(Cell(r, c))
print(distance, cell, cell._replace(row=0))
tail = deque("abcd", maxlen=3)
tail.rotate(1)
print(tail)
