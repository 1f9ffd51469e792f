attempts = [
    lambda: int("five"),
    lambda: {"a": 1}["b"],
    lambda: [1, 2][2],  # noqa: PLE0643
    lambda: [].pop(),
    lambda: 1 + "1",
    lambda: "1" + 1,
    lambda: "cat"[5],
    lambda: len(5),
    lambda: None.size,
]
for attempt in attempts:
    try:
        attempt()
    except Exception as error:  # noqa: BLE001
        print(type(error).__name__, error)
