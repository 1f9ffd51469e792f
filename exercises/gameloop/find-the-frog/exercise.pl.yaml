title: Znajdź żabę
task: Gdzie jest żaba tuż **przed** wykonaniem linii `frog = frog * 3`? Sprawdź to przyciskami **Krok** i **Wstecz**.
explanation: Zaznaczona jest zawsze ta linia, która *zaraz* się wykona. Widok pokazuje, jak wszystko wygląda tuż przed nią.
hints:
  - Zaznaczona linia wykona się jako następna. Zatrzymaj się, gdy będzie to `frog = frog * 3`.
wrong:
  "6": Tam żaba jest tuż po wykonaniu tej linii. Cofnij się jeszcze o krok.
  "0": To o jeden skok za wcześnie. Zrób jeszcze krok do przodu.
  "9": Tam żaba jest na samym końcu. Cofnij się do wcześniejszej chwili.
original: 3b74ceb50cf2f3f9
