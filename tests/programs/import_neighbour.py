import dice_part
from dice_part import roll, rolls

print(roll(8), dice_part.roll(11))
dice_part.SIDES = 2
roll(9)
print(rolls, dice_part.__doc__)
