def counter(step):
    count = 0
    history = []

    def tick():
        nonlocal count
        count += step
        history.append(count)
        return count

    tick()
    return tick, history


ones, log = counter(1)
tens, _ = counter(10)
print(ones(), tens(), ones(), log)
late = [lambda: i for i in range(3)]  # noqa: B023
early = [lambda i=i: i for i in range(3)]
print([f() for f in late], [f() for f in early])
