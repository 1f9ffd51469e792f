title: O jeden raz za dużo
task: Po zdjęciu trzech elementów `top` wynosi 0. Co zrobi czwarta próba zdjęcia elementu?
options:
  - id: It stops the program with an `IndexError`.
    text: Zatrzyma program wyjątkiem `IndexError`.
    reason: To by się przydało! Ale oblicz nowe `top`. Czy Python odrzuca taki indeks?
  - id: It hands back `None`.
    text: Zwróci `None`.
    reason: W żadnym miejscu nie ma `None`. Zdejmowanie przesuwa tylko wskaźnik, więc wszystkie trzy kolory wciąż tam są.
  - id: It hands back `"blue"` again.
    text: Znowu zwróci `"blue"`.
    reason: "`top` zmienia się na -1, a `slots[-1]` to ostatnie miejsce. Dostajesz nieaktualną wartość bez żadnego ostrzeżenia. Taki cichy błąd trudniej znaleźć niż taki, który zatrzymuje program."
  - id: It hands back `"red"` again.
    text: Znowu zwróci `"red"`.
    reason: Ten kolor jest w miejscu 0. Ale `pop` przed odczytem odejmuje jeden i nic nie zatrzymuje go na 0.
original: 88da5ab2b4372a94
