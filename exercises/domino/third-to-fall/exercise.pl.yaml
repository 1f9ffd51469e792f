title: Która padnie trzecia?
task: Ustal na podstawie stosu, która kostka przewróci się jako **trzecia**. Kliknij jej komórkę na planszy.
explanation: Trzecia krotka od góry to `(1, 2, 1)`. Oznacza wiersz 1, kolumnę 2 i kod 1.
wrong:
  2, 2: Tę kostkę postawiono jako trzecią. Stos oddaje je w odwrotnej kolejności, od najnowszej.
  1, 4: Ta kostka jest na wierzchu stosu, więc pada pierwsza. Odlicz jeszcze dwie w dół.
  1, 3: Ta pada jako druga. Odlicz jeszcze jedną w dół.
original: e33207ecfb43855a
