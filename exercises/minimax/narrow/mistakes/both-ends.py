def narrow(mark, score, alpha, beta):
    return max(alpha, score), min(beta, score)
