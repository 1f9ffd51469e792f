title: Ile jest warta?
task: "Zanim zrobisz krok, wypróbuj w myślach każdy z trzech ruchów gracza X z najlepszą odpowiedzią gracza O. Ile na końcu wyniesie `answer`: 1, 0 czy -1?"
explanation: Trzy ruchy gracza X są warte -1, 0 i -1. X bierze największą wartość i blokuje.
hints:
  - O ma już dwa znaki na jednej przekątnej. Co X musi z tym zrobić?
  - Gdy X zajmie prawy górny róg, sam też zacznie grozić wygraną. Czy O może temu zapobiec?
wrong:
  "1": X może wygrać tylko wtedy, gdy O się pomyli. Po każdym ruchu gracza X poszukaj odpowiedzi najlepszej dla O.
  "-1": O rzeczywiście grozi wygraną na przekątnej. Ale X rusza się pierwszy i nie musi na to pozwolić.
original: fa00436a9daba47c
