def parse_mix(text):
    parts = text.lower().split("+")
    if len(parts) != 2:
        return None
    first = parts[0].strip()
    second = parts[1].strip()
    if len(first) <= 1 or len(second) <= 1:
        return None
    return (first, second)
