j -= 1
scores[j] = score
j = len(scores) - 1
def add_score(scores, score):
scores[j] = scores[j - 1]
scores.append(score)
while j > 0 and scores[j - 1] < score:
