def total(scores):
    result = 0
    for score in scores:
        result += score
        return result
