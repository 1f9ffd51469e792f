title: Liczba, która się gubi
task: |
  Funkcja `search(numbers, target)` powinna zwracać indeks liczby `target` na posortowanej liście albo `None`, jeśli jej tam nie ma. Żadna liczba nie występuje na liście dwa razy.

  Niektóre liczby znajduje, a innych nie. Napraw ją. Nadal ma dzielić zakres na pół, a nie sprawdzać każdy element.
explanation: Zakres z jednym elementem też trzeba przeszukać. Gdy testujesz wyszukiwanie, zawsze wypróbuj pierwszy element, ostatni i listę jednoelementową.
hints:
  - Prześledź szukanie liczby 9. Ile wynoszą `low` i `high`, gdy pętla się kończy?
  - Ile elementów zostaje do sprawdzenia, gdy `low` równa się `high`?
  - Pętla musi trwać, dopóki `low <= high`.
mistakes:
  past-the-end: Teraz `high` zaczyna za ostatnim indeksem, więc gdy szukana liczba jest większa od wszystkich elementów, zaglądasz poza listę.
  every-item: Tak znajdujesz liczbę, ale sprawdzasz elementy jeden po drugim. Zostaw dzielenie na pół i napraw warunek pętli.
  unchecked: Po pętli zwracasz `low`, nie sprawdzając, co tam leży. Szukanej liczby może w ogóle nie być na liście.
phrases:
  a changed list: zmieniona lista
  an answer that took too many looks: odpowiedź po zbyt wielu sprawdzeniach
original: 22b1786ca369554a
