title: Dodaj przepis
task: |
  Napisz funkcję `add_recipe(elements, recipes, first, second, product)`. Trzy ostatnie parametry to nazwy z `elements`.

  Zapisz indeks produktu w `recipes` tak, żeby mieszanka działała w obu kolejnościach. Jeśli ta para miała już przepis, nowy go zastępuje. Zmień tabelę, którą dostajesz; nie trzeba niczego zwracać.
explanation: Gdy oba składniki są takie same, komórka leży na przekątnej i jest swoim własnym odbiciem. Podwójny zapis w niczym nie szkodzi.
hints:
  - Tabela nic nie wie o nazwach. Ile nazw musisz zamienić na numery?
  - Użyj `elements.index` trzy razy. Dwa numery wybierają komórkę, a trzeci do niej trafia.
  - Zapisz numer produktu w `recipes[a][b]` i jeszcze raz w odbiciu tej komórki, `recipes[b][a]`.
mistakes:
  one-way: Przepis działa tylko w jednej kolejności. Zapisz też lustrzaną komórkę, zamieniając wiersz z kolumną.
  stores-name: W komórkach powinien być indeks produktu, a u ciebie jest jego nazwa. Użyj `elements.index` także dla produktu.
  names-as-indices: Spójrz na swoje nawiasy kwadratowe. W każdej parze stoi jedna liczba, jak w `recipes[a][b]`. Nazwę zamieniasz na numer z użyciem nawiasów okrągłych, jak w `elements.index(first)`.
original: bceac728226fe02c
