# graph of a, calls
class Vertex:
    def __init__(self, naam):
        self.naam = naam
        self.buren = []
        self.bezocht = False


a, b, c, d = [Vertex(x) for x in "ABCD"]
for p, q in [(a, b), (a, c), (b, d), (c, d)]:
    p.buren.append(q)
    q.buren.append(p)


def dfs(v):
    v.bezocht = True
    for w in v.buren:
        if not w.bezocht:
            dfs(w)


dfs(a)
