class Chest:
    def __init__(self, gems):
        self.gems = gems

    def add(self, extra):
        self.gems += extra

    def is_empty(self):
        return self.gems == 0
