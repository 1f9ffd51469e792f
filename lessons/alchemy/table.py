names = ["water", "fire", "wind"]

# The long way
slow = []
for a in names:
    row = []
    for b in names:
        row.append(f"{a}+{b}")
    slow.append(row)

# The short way
quick = [[f"{a}+{b}" for b in names] for a in names]

print(f"{quick[0][2] = }")
print(f"Are they equal? {quick == slow}")
