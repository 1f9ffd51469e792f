def add_score(scores, score):
    j = len(scores) - 1
    scores.append(score)
    while j > 0 and scores[j - 1] < score:
        scores[j] = scores[j - 1]
        j -= 1
    scores[j] = score
