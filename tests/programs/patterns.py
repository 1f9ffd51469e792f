import re


def double(found):
    return str(int(found.group()) * 2)


text = "Roll 2d6, then 1d20."
print(re.findall(r"(\d+)d(\d+)", text), re.split(r"[ ,.]+", text))
if found := re.search(r"(?P<count>\d+)d(?P<sides>\d+)", text):
    print(found.groupdict(), found.span(), found[0])
print(re.sub(r"\d+", double, text), re.sub(r"(\w+) (\w+)", r"\2 \1", "one two"))
print(re.compile("roll", re.IGNORECASE).match(text), re.fullmatch(r"\w+", text))
