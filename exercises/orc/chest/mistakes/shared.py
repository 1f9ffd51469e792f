class Chest:
    def __init__(self, gems):
        Chest.gems = gems

    def add(self, extra):
        Chest.gems += extra

    def is_empty(self):
        return Chest.gems == 0
