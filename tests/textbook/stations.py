# graph of net.stops, list of todo
class Stop:
    def __init__(self, name):
        self.name = name
        self.lines = {}
        self.minutes = float("inf")
        self.before = None


class Net:
    def __init__(self):
        self.stops = {}

    def join(self, a, b, minutes):
        for name in (a, b):
            self.stops.setdefault(name, Stop(name))
        self.stops[a].lines[self.stops[b]] = minutes


net = Net()
for ride in ["AB4", "AC1", "CB2", "BD5", "CD9"]:
    net.join(ride[0], ride[1], int(ride[2]))
net.stops["A"].minutes = 0
for _ in range(3):
    todo = list(net.stops.values())
    while todo:
        stop = min(todo, key=lambda s: s.minutes)
        todo.remove(stop)
        for other, minutes in stop.lines.items():
            if stop.minutes + minutes < other.minutes:
                other.minutes = stop.minutes + minutes
                other.before = stop
