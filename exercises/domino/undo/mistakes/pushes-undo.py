words = []
while True:
    word = input("Word: ")
    if word == "done":
        break
    if word == "undo":
        if len(words) == 0:
            print("empty")
        else:
            print(words.pop())
    words.append(word)
