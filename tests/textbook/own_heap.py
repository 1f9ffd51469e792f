# heap of stapel.vakken
class Voorrang:
    def __init__(self):
        self.vakken = [None]

    def erbij(self, getal):
        v = self.vakken
        v.append(getal)
        k = len(v) - 1
        while k > 1 and v[k] < v[k // 2]:
            v[k], v[k // 2] = v[k // 2], v[k]
            k //= 2


stapel = Voorrang()
for getal in [40, 25, 60, 10, 35, 5, 50, 20, 1]:
    stapel.erbij(getal)
