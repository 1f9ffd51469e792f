def update(score, points):
    if score + points > 10:
        return 0
    return score + points


def render(score):
    print(score)


score = 4
score = update(score, 3)
render(score)
score = update(score, 5)
render(score)
