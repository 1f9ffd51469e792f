title: Jak wysoko się wespnie?
task: Kopiec to `[2, 6, 3, 9, 7, 8, 5]`. Liczba 4 dołącza pod indeksem 7. Pod którym indeksem się zatrzyma?
explanation: Mija 9 i 6, a zatrzymuje się pod 2. Z liczbą 3, która leży w drugiej gałęzi, nie jest w ogóle porównywana.
hints:
  - Rodzicem indeksu 7 jest indeks 3. Rodzicem indeksu 3 jest indeks 1.
wrong:
  "3": Zamienia się z 9, a potem porównuje się z nowym rodzicem, czyli z 6.
  "2": To jej miejsce na posortowanej liście. W kopcu przechodzi tylko od dziecka do rodzica.
  "0": W korzeniu jest 2, a to mniej niż 4.
original: 54f000bb32b15c5e
