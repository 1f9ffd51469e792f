def can_win(pile):
    if pile == 0:
        return False
    for take in [1, 3, 4]:
        if take <= pile and can_win(pile - take):
            return True
    return False


pile = int(input("How many matches? "))
if can_win(pile):
    print("win")
else:
    print("lose")
