words = []
while True:
    word = input("Word: ")
    if word == "done":
        break
    if word == "undo":
        print(words.pop())
    else:
        words.append(word)
