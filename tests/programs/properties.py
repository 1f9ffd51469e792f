class Thermometer:
    def __init__(self):
        self._celsius = 0

    @property
    def celsius(self):
        print("reading")
        return self._celsius

    @celsius.setter
    def celsius(self, value):
        if value < -273:
            raise ValueError("too cold")
        self._celsius = value


t = Thermometer()
t.celsius = 20
t.celsius += 1
try:
    t.celsius = -300
except ValueError as error:
    print(error, t.celsius)
