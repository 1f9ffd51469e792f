title: Twee aanwijzingen
task: In een nieuw spel gok je 4, en de aanwijzing is “higher”. Je gokt 8, en de aanwijzing is “lower”. Wat kan het geheime getal zijn?
options:
  - id: 1, 2, 3, 9 or 10
    text: 1, 2, 3, 9 of 10
    reason: De aanwijzingen gaan over het geheime getal, niet over je gok. “Higher” betekent dat het geheime getal hoger is dan 4.
  - id: 4, 5, 6, 7 or 8
    text: 4, 5, 6, 7 of 8
    reason: Bijna. Maar als het geheime getal 4 of 8 was, had je al gewonnen.
  - id: 5, 6 or 7
    text: 5, 6 of 7
    reason: Het geheime getal is hoger dan 4 en lager dan 8. Met twee aanwijzingen zijn er zeven getallen afgevallen.
  - id: Only 6
    text: Alleen 6
    reason: 6 zou nu een slimme gok zijn, maar 5 en 7 passen ook bij beide aanwijzingen.
original: 11bb702a5f7444a1
