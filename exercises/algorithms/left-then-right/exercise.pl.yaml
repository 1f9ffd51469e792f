title: W lewo, potem w prawo
task: Wartości przychodzą w kolejności 5, 2, 8, 4, 9, 1, 3, 6. Ile wynosi `root.left.right.value` w gotowym drzewie?
explanation: Liczba 4 jest mniejsza niż 5 i większa niż 2. Później tą samą drogą przychodzi 3 i idzie dalej, na lewo od 4.
hints:
  - Narysuj to. Która wartość pierwsza idzie w lewo przy 5, a potem w prawo przy 2?
wrong:
  "3": Liczba 3 rzeczywiście idzie w lewo, a potem w prawo, ale inna wartość była tam pierwsza.
  "6": Liczba 6 idzie przy 5 w prawo, a potem w lewo. To `root.right.left`.
  "2": To jest `root.left`. Teraz przejdź po jego łączu `right`.
original: cad12f542d747952
