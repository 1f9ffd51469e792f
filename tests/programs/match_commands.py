bag = []
for command in ["go north", "take key lamp", "drop key", "drop cow", "q", ""]:
    match command.split():
        case ["go", ("north" | "south") as way]:
            print("walking", way)
        case ["take", *things]:
            bag += things
        case ["drop", thing] if thing in bag:
            bag.remove(thing)
        case ["quit" | "q"]:
            print("bye")
        case _:
            print("what?")
print(bag)
