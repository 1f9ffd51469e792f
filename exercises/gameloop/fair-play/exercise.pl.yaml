title: Niech gra uczciwie
task: W tym kawałku gry jest właśnie wytropiony błąd, a do tego jeszcze drugi. Napraw ten, który znasz, i naciśnij **Sprawdź**. Przycisk **Prześledź ten przypadek** pomoże ci złapać drugi.
explanation: Jedno złe słowo i jedno `=` za dużo. Żaden z tych błędów nie wywołał awarii, a oba zostawiły trop, którym dało się pójść wstecz.
hints:
  - Sekret powinien być taki sam po każdej turze. Przeczytaj drugą wartość w każdym `return`.
  - Teraz wypróbuj strzał, który trafia dokładnie. Do którego `return` dociera?
  - Linia z `"lower"` powinna zwracać `secret`. Poza tym `<=` jest prawdą, gdy dwie liczby są równe, więc użyj `<`.
mistakes:
  cannot-win: Sekret już się nie zmienia. Ale nikt nie może wygrać! Prześledź strzał, który trafia dokładnie.
  still-cheats: Gracz może już wygrać, ale za wysoki strzał nadal staje się nowym sekretem. Zobacz, co zwraca linia z `"lower"`.
original: c8cf7af25b213726
