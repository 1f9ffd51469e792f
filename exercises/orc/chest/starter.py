class Chest:
    def __init__(self, gems):
        ____ = gems

    def add(self, extra):
        ____ += ____

    def is_empty(self):
        return ____ == 0
