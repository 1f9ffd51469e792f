title: De tweede keer kijken
task: Het doel is 37. Het programma kijkt eerst op index 4, en daar staat 28. Welk vakje van `numbers` wordt daarna bekeken?
explanation: "`(5 + 8) // 2` is 6. In dat vakje staat 43. Dat is te groot, dus alleen index 5 blijft over."
hints:
  - 28 is te klein, dus `low` wordt 5. `high` is nog steeds 8.
  - "`//` deelt en rondt naar beneden af."
wrong:
  "5": Daar staat 37, maar dat weet het programma nog niet. Het kijkt in het midden van wat er over is.
  "7": "`(5 + 8) // 2` rondt naar beneden af."
  "1": 28 is kleiner dan 37, dus het doel moet erna komen.
original: 3306410efbaf6d83
