title: Dwie wskazówki
task: W nowej grze strzelasz 4 i dostajesz wskazówkę „higher” (więcej). Strzelasz 8 i dostajesz „lower” (mniej). Ile może wynosić sekret?
options:
  - id: 1, 2, 3, 9 or 10
    text: 1, 2, 3, 9 albo 10
    reason: Wskazówki dotyczą sekretu, a nie twojego strzału. „Higher” znaczy, że sekret jest większy niż 4.
  - id: 4, 5, 6, 7 or 8
    text: 4, 5, 6, 7 albo 8
    reason: Prawie. Ale gdyby sekret wynosił 4 albo 8, gra byłaby już wygrana.
  - id: 5, 6 or 7
    text: 5, 6 albo 7
    reason: Sekret jest większy niż 4 i mniejszy niż 8. Dwie wskazówki wykluczyły siedem liczb.
  - id: Only 6
    text: Tylko 6
    reason: 6 to byłby sprytny następny strzał, ale 5 i 7 też pasują do obu wskazówek.
original: 11bb702a5f7444a1
