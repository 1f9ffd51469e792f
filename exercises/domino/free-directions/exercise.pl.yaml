title: Którędy wolna droga?
task: |
  Napisz funkcję `free_directions(field, row, column)`. Ma zwracać listę tych kierunków, od 0 do 3, w których następna komórka zawiera `" "`. Kolejność jest dowolna. Poza planszą nic nie jest wolne.

  Możesz wywoływać `ahead` i `is_free` bez pisania ich od nowa.
hints:
  - Zacznij od pustej listy i wypróbuj w pętli każdy z czterech kierunków.
  - "`r, c = ahead(row, column, direction)` znajduje sąsiada. Dzięki nowym nazwom `row` i `column` zostają nietknięte dla następnego kierunku."
  - Jeśli `is_free(field, r, c)`, dopisz kierunek do listy. Zwróć listę za pętlą.
mistakes:
  wanders-off: Zmieniasz `row` i `column` w pętli, więc za każdym razem patrzysz z miejsca poprzedniego sąsiada. Daj sąsiadowi jego własne nazwy.
  cells: To są wolne komórki. Komputer potrzebuje ich kierunków, czyli liczb od 0 do 3.
  wraps-round: Indeks -1 odczytuje przeciwną stronę planszy, więc górna i lewa ściana wyglądają na otwarte. `is_free` to sprawdza.
  first-only: Kończysz na pierwszym wolnym kierunku. Wypróbuj wszystkie cztery i zbierz każdy, który jest wolny.
  no-left: Nigdy nie próbujesz kierunku 3. `range(3)` kończy się na 2.
original: 90e03d4277f2c32b
