title: To samo wchodzi, co innego wychodzi
task: Wpisz wszystko, co wypisuje program z tej strony. W każdej linii są dwie liczby rozdzielone spacją.
explanation: Kolejka oddaje liczby w tej kolejności, w jakiej przyszły. Stos zawsze oddaje najnowszą z tych, które ma.
hints:
  - Zapisz obie listy i skreślaj każdą liczbę, gdy jest zdejmowana.
  - "`pop()` zabiera z prawego końca listy. `pop(0)` zabiera z lewego."
  - Po pierwszym `print` i dwóch odłożeniach stos to `[1, 2, 4]`, a kolejka to `[2, 3, 4]`.
original: fc0f638cff608ea7
