class Chest:
    def __init__(self, gems):
        self.gems = gems
        self.start = gems

    def add(self, extra):
        self.gems = self.start + extra

    def is_empty(self):
        return self.gems == 0
