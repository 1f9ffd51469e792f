# tree of drzewo
class Wezel:
    def __init__(self, klucz, ojciec):
        self.ojciec = ojciec
        self.lewy = self.prawy = None
        self.klucz = klucz


class Drzewo:
    def __init__(self):
        self.korzen = None

    def wstaw(self, klucz):
        nad, tu = None, self.korzen
        while tu:
            nad = tu
            tu = tu.lewy if klucz < tu.klucz else tu.prawy
        nowy = Wezel(klucz, nad)
        if nad is None:
            self.korzen = nowy
        elif klucz < nad.klucz:
            nad.lewy = nowy
        else:
            nad.prawy = nowy


drzewo = Drzewo()
for slowo in "kot byk rak ara gil mysz sum osa".split():
    drzewo.wstaw(slowo)
