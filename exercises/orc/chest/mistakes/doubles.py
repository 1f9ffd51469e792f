class Chest:
    def __init__(self, gems):
        self.gems = gems

    def add(self, extra):
        self.gems += self.gems

    def is_empty(self):
        return self.gems == 0
