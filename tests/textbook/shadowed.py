# tree of t, calls
def put(t, k):
    if t is None:
        return {"key": k, "l": None, "r": None}
    side = "l" if k < t["key"] else "r"
    t[side] = put(t[side], k)
    return t


t = None
for k in [8, 3, 10, 1, 6, 14, 4, 7]:
    t = put(t, k)
