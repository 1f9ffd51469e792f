# chain of trein
class Wagon:
    def __init__(self, nummer):
        self.vorige = None
        self.nummer = nummer
        self.verder = None


class Trein:
    def __init__(self):
        self.voor = self.achter = None

    def koppel(self, nummer):
        wagon = Wagon(nummer)
        wagon.vorige = self.achter
        if self.achter:
            self.achter.verder = wagon
        else:
            self.voor = wagon
        self.achter = wagon

    def ontkoppel(self, nummer):
        wagon = self.voor
        while wagon.nummer != nummer:
            wagon = wagon.verder
        wagon.vorige.verder = wagon.verder
        wagon.verder.vorige = wagon.vorige


trein = Trein()
for nummer in [4, 8, 15, 16]:
    trein.koppel(nummer)
trein.ontkoppel(15)
