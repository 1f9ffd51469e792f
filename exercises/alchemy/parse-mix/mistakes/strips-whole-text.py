def parse_mix(text):
    parts = text.strip().lower().split("+")
    if len(parts) != 2:
        return None
    first = parts[0]
    second = parts[1]
    if first == "" or second == "":
        return None
    return (first, second)
