def say(value):
    print("evaluating", value)
    return value


row = [0, 0, 0]
row[say(1)] = say(5)
row[say(2)] += say(6)
print(say(0) and say(1), say("") or say("default"))
print(say(1) < say(2) < say(0) < say(9))
print(say("yes") if say(True) else say("no"))
table = {say("key"): say("value")}
print(row, table)
