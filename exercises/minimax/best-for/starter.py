def best_for(mark, values):
    pass


print(best_for("X", [0, 1, -1]))
print(best_for("O", [0, 1, -1]))
