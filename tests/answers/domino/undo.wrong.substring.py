words = []
while True:
    word = input("Word: ")
    if word == "done":
        break
    if word not in "undo":
        words.append(word)
    elif len(words) == 0:
        print("empty")
    else:
        print(words.pop())
