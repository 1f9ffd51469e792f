from counting import finished_games, next_level

# --- end of set-up ---

level = {".........": 1}
nodes = []
different = []
games = 0
for marks in range(10):
    nodes.append(sum(level.values()))
    different.append(len(level))
    games += finished_games(level)
    level = next_level(level)

print("Nodes:", sum(nodes))
print("Games:", games)
print("Different boards:", sum(different))
