scores = [4, 9, 7]
for i in range(len(scores)):
    print(i, scores[i])
