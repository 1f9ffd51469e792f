def averager():
    seen = []
    try:
        while True:
            value = yield sum(seen) / len(seen) if seen else None
            if value is None:
                return len(seen)
            seen.append(value)
    finally:
        print("closing with", seen)


average = averager()
next(average)
print(average.send(4), average.send(8))
try:
    average.send(None)
except StopIteration as stop:
    print(stop.value)
other = averager()
next(other)
other.close()
