class Chest:
    def __init__(self, gems):
        gems = gems

    def add(self, extra):
        self.gems += extra

    def is_empty(self):
        return self.gems == 0
