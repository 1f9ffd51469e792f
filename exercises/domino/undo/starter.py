words = []
while True:
    word = input("Word: ")
    if word == "done":
        break
    # Push the word, or undo.
