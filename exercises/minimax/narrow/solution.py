def narrow(mark, score, alpha, beta):
    if mark == "X":
        return max(alpha, score), beta
    return alpha, min(beta, score)
