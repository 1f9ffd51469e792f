def can_win(pile):
    pass


pile = int(input("How many matches? "))
