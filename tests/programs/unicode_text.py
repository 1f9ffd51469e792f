imię = "Zażółć"
greeting = "你好, " + imię + " 🎲"
data = imię.encode("utf-8")
print(greeting, len(greeting), greeting[-1], imię.upper())
print(data, data.decode("utf-8"), ascii(imię))
for letter in imię[2:4]:
    print(letter, ord(letter), f"[{letter:^5}]")
