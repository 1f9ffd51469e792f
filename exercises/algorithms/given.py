class Node:
    def __init__(self, value, next):
        self.value = value
        self.next = next


class Tree:
    def __init__(self, value, left=None, right=None):
        self.value = value
        self.left = left
        self.right = right


def chain_of(values):
    """The head of a new chain that holds these values."""
    head = None
    for value in reversed(values):
        head = Node(value, head)
    return head


def tree_of(values):
    """The search tree made by adding these in turn."""
    if not values:
        return None
    first = values[0]
    smaller = [value for value in values if value < first]
    larger = [value for value in values if value > first]
    return Tree(first, tree_of(smaller), tree_of(larger))


def hash_of(word):
    total = 0
    for letter in word:
        total += ord(letter) - ord("a") + 1
    return total


def open_neighbours(terrain, tile):
    row, column = tile
    found = []
    for down, across in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        r, c = row + down, column + across
        if 0 <= r < len(terrain):
            if 0 <= c < len(terrain[r]):
                if terrain[r][c] <= 5:
                    found.append((r, c))
    return found
