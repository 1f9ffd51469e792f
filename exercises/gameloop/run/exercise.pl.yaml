title: Zbuduj pętlę
task: |
  Ułóż linie funkcji `run()` w dobrej kolejności i zrób wcięcia. Funkcja przygotowuje grę i wita gracza. Potem rozgrywa turę za turą, aż gracz wygra albo wyjdzie.

  Pozostałe cztery funkcje dostajesz gotowe.
explanation: To już cała gra. Zauważ, że `run` nic nie wie o klawiaturze, wskazówkach ani komunikatach. Mówi tylko, czyja teraz kolej.
hints:
  - Które linie wykonują się raz, a które w każdej turze?
  - Zmienna musi dostać wartość, zanim się jej użyje. Jedno `render` to powitanie, więc stoi przed pętlą.
  - Po `def` idą `init`, `render` i `while`. W pętli są `process_input`, `update` i `render`.
mistakes:
  render-too-soon: "Twoja pętla pokazuje stan, zanim go zaktualizuje, więc gracz widzi stary status. Kolejność jest taka: wczytaj, zaktualizuj, pokaż."
  render-after-input: Gracz musi strzelać, zanim zobaczy powitanie, a każda wskazówka spóźnia się o turę. Pokaż stan, zanim zapytasz o strzał.
  render-outside: Ostatnie `render` jest poza pętlą, więc gracz nie dostaje wskazówek. Dodaj wcięcie, żeby wykonywało się w każdej turze.
  update-first: Używasz zmiennej, która nie ma jeszcze wartości. `init` musi utworzyć stan, a `process_input` strzał, zanim cokolwiek będzie ich potrzebować.
phrases:
  The player types: Gracz wpisuje
original: 28bcd34fe8e5e837
