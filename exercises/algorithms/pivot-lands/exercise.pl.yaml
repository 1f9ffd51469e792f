title: Gdzie wyląduje element osiowy?
task: Karty to `[7, 2, 8, 1, 4, 3, 6]`, więc pierwszym elementem osiowym jest 6. Pod którym indeksem zostawi go `partition`?
explanation: Cztery karty są mniejsze i zajmują indeksy od 0 do 3. Miejsce karty 6 jest więc pod indeksem 4.
hints:
  - Nie musisz śledzić zamian. Ile kart jest mniejszych niż 6?
wrong:
  "3": Element osiowy nie musi wylądować na środku. Policz mniejsze karty.
  "5": To piąta karta, ale indeksy liczymy od 0.
  "6": Tam jest na początku. Ostatnia zamiana przenosi go przed większe karty.
original: 3d3cc13bf1c76983
