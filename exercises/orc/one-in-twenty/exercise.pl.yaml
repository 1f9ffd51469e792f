title: Jak często?
task: Ork robi 30 kroków na sekundę. Przy każdym kroku jest szansa 1 na 20, że na nowo wylosuje kierunek. Jak często dzieje się to na otwartym terenie?
options:
  - id: Exactly once in every 20 steps
    text: Dokładnie raz na każde 20 kroków
    reason: Kostka do gry nie ma pamięci. Może się to zdarzyć dwa razy z rzędu albo ani razu przez 60 kroków. Stały odstęp łatwo byłoby przewidzieć.
  - id: About once in 20 seconds
    text: Mniej więcej raz na 20 sekund
    reason: Szansa pojawia się przy każdym kroku, a nie co sekundę, a w sekundzie jest 30 kroków.
  - id: About three times in two seconds, at uneven gaps
    text: Mniej więcej trzy razy na dwie sekundy, w nierównych odstępach
    reason: Dwie sekundy to 60 kroków, a jedna dwudziesta z nich to 3. Nigdy nie wiadomo, które to będą kroki.
  - id: Never, until it hits something
    text: Nigdy, dopóki w coś nie uderzy
    reason: Tak było z dawnym orkiem. Dzięki `or` wystarczy szczęśliwa liczba, nawet gdy krok się udał.
original: 5ec59a351147f3d5
