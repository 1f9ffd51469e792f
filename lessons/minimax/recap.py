from counting import measure

# --- end of set-up ---

calls = {}

value, without, with_memo = measure(pruning=False)
calls["plain"] = without
calls["memo table"] = with_memo
print("Value without pruning:", value)

value, without, with_memo = measure(pruning=True)
calls["alpha-beta"] = without
calls["both"] = with_memo
print("Value with pruning:", value)

for name in calls:
    print(f"{name}: {calls[name]} calls")
