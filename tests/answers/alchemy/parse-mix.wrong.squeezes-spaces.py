def parse_mix(text):
    parts = " ".join(text.lower().split()).split("+")
    if len(parts) != 2:
        return None
    first = parts[0].strip()
    second = parts[1].strip()
    if first == "" or second == "":
        return None
    return (first, second)
