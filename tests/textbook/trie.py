# tree of stam
stam = {}
for woord in ["kat", "kar", "koe", "op"]:
    plek = stam
    for letter in woord:
        plek = plek.setdefault(letter, {})
    plek["$"] = True
