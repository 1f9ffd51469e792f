title: Kto pierwszy zejdzie?
task: Pierwszy hetman staje w wierszu 0, w kolumnie 0. Dalszy ciąg prześledź w myślach. W którym wierszu stoi hetman, który zostanie zdjęty jako pierwszy?
explanation: Gdy hetmany stoją na `(0, 0)` i `(1, 2)`, atakowany jest cały wiersz 2. To wywołanie zwraca `False`, więc hetman z wiersza 1 idzie dalej.
hints:
  - Znajdź pierwsze bezpieczne pole w wierszu 1. Czy gdy stoi tam hetman, jakieś pole w wierszu 2 jest bezpieczne?
wrong:
  "0": Na niego też przyjdzie kolej. Przeszukiwanie z nawrotami zawsze najpierw cofa ostatni wybór.
  "2": Przeszukiwanie rzeczywiście utyka w wierszu 2, ale nie postawiło tam hetmana, którego mogłoby zdjąć.
  "3": Przeszukiwanie utyka, zanim dojdzie do wiersza 3.
original: 713fe2e8dc7d1248
