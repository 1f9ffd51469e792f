def narrow(mark, score, alpha, beta):
    pass


print(narrow("X", 0, -1, 1))
print(narrow("O", 0, -1, 1))
