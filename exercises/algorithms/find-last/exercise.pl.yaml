title: Ten ostatni
task: |
  Napisz funkcję `find_last(numbers, target)`. Ma zwracać indeks **ostatniego** elementu równego `target` albo `None`, jeśli takiego nie ma. Nie zmieniaj listy.

  `find_last([4, 7, 4, 9], 4)` to 2.
explanation: Można też szukać od tyłu, od ostatniego indeksu do 0. Wtedy wolno skończyć na pierwszym trafieniu.
hints:
  - Pierwsze trafienie nie musi być ostatnim, więc nie możesz na nim skończyć.
  - Zapamiętuj najnowsze trafienie w zmiennej. Co powinno w niej być, zanim cokolwiek znajdziesz?
  - Zacznij od `found = None`. Przy każdym trafieniu ustaw `found = i`, a po pętli zwróć tę zmienną.
mistakes:
  first-match: Zwracasz pierwsze trafienie. Dalej może być następne.
  forgets: Późniejszy element, który nie pasuje, kasuje twoją odpowiedź. Zmieniaj ją tylko przy trafieniu.
  skips-zero: Umyka ci trafienie pod indeksem 0. Jeśli liczysz w dół, pamiętaj, że `range` zatrzymuje się tuż przed swoim końcem.
  minus-one: Gdy nic nie pasuje, zwróć `None`. W Pythonie -1 to indeks ostatniego elementu.
original: 32cc3e175205a702
