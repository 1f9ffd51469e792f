from operator import itemgetter


def by_score(player):
    return -player[1], player[0]


players = [("Ola", 7), ("jan", 9), ("Ewa", 7)]
ranking = sorted(players, key=by_score)
players.sort(key=lambda player: player[0].lower())
print(ranking, players)
players.sort(key=itemgetter(1), reverse=True)
print(players, min(players, key=itemgetter(1)), max([], default=None))
