title: Zanotuj to
task: |
  Napisz funkcję `add_discovery(elements, discoveries, name)`. Ma dodawać indeks substancji na koniec `discoveries`, chyba że już tam jest. Elementy, które są już na liście, zostają bez zmian.

  Zmień listę, którą dostajesz; nie trzeba niczego zwracać. `name` to zawsze prawdziwa substancja.
explanation: Parametr `discoveries` to [alias](term:alias) listy z kodu, który wywołał funkcję, więc ten kod widzi zmianę.
hints:
  - "Co trafia do `discoveries`: nazwa czy jej numer?"
  - Znajdź numer za pomocą `index`. Potem zapytaj, czy jest już na liście.
  - Ustaw `number = elements.index(name)`. Jeśli numer spełnia warunek `not in discoveries`, wywołaj `discoveries.append(number)`.
mistakes:
  duplicates: Substancja, którą gracz już ma, jest dodawana ponownie. Zanim dodasz jej numer, sprawdź, czy nie ma go w `discoveries`.
  stores-name: Dodajesz nazwę. W `discoveries` są indeksy, więc dodaj `elements.index(name)`.
  new-list: Lista przekazana do funkcji się nie zmieniła. Zadbaj o to, żeby dla nowej substancji wykonało się `append`. `discoveries + [number]` nie wystarczy, bo buduje nową listę.
  through-a-set: Twoja funkcja buduje całą listę od nowa, a to może zgubić albo poprzestawiać stare elementy. Zostaw je w spokoju i dodaj numer przez `append`, jeśli jest nowy.
original: 202836d996a7c22c
