title: Der zweite Blick
task: Gesucht ist 37. Der erste Blick fällt auf Index 4, dort steht 28. Welche Zelle von `numbers` wird als nächste angesehen?
explanation: "`(5 + 8) // 2` ist 6. In dieser Zelle steht 43. Das ist zu groß, also bleibt nur Index 5."
hints:
  - 28 ist zu klein, also wird `low` zu 5. `high` ist immer noch 8.
  - "`//` dividiert und rundet ab."
wrong:
  "5": Dort steht die 37, aber das weiß die Suche noch nicht. Sie sieht in der Mitte des Rests nach.
  "7": "`(5 + 8) // 2` rundet ab."
  "1": 28 ist kleiner als 37, also muss die gesuchte Zahl dahinter kommen.
original: 3306410efbaf6d83
