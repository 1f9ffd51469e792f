score = 0
log = []


def win(points):
    global score, best
    score += points
    best = points
    log.append(points)


def pretend():
    score = 100
    return score


win(3)
win(4)
print(pretend(), score, best, log)
