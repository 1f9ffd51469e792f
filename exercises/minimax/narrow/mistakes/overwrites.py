def narrow(mark, score, alpha, beta):
    if mark == "X":
        return score, beta
    return alpha, score
