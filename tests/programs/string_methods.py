line = "  The quick, brown fox  "
clean = line.strip()
words = clean.replace(",", "").split()
print(clean.upper(), clean.title(), clean.swapcase(), clean[::-1])
print("-".join(words), clean.find("q"), clean.find("z"), clean.count("o"))
print(clean.partition(","), clean.rsplit(" ", 1), clean.startswith(("A", "T")))
print("7".zfill(3), "hi".center(7, "*"), "hi".ljust(4) + "|", "12".isdigit(), "a\nb".splitlines())
quotes = ["it's", 'say "hi"', "both ' and \"", "tab\t", "back\\slash"]
print(quotes)
