title: Od miecza do robaka
task: Jaka jest najmniejsza liczba edycji, która zmienia „sword” (miecz) w „worm” (robak)?
explanation: Usuń s i zamień d na m. Ty to widzisz, ale program potrzebuje metody.
hints:
  - Które litery są w obu słowach, w tej samej kolejności?
wrong:
  "5": Na swoich miejscach żadne litery się nie zgadzają, ale usunięcie jednej może wyrównać pozostałe.
  "3": Zamiana litery liczy się jako jedna edycja, a nie dwie.
  "1": Jedna edycja wyrównuje długości, ale „word” to jeszcze nie „worm”.
original: e7b19ef6033ce56b
