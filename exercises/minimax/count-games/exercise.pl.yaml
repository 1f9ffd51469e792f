title: Policz partie
task: |
  Napisz funkcję `count_games(board)`. Ma zwracać liczbę różnych partii, które można rozegrać od planszy `board`, czyli liczbę liści jej drzewa. Plansza z zakończoną grą liczy się jako jedna partia.

  Możesz używać `terminal`, `actions` i `result` bez importowania.
hints:
  - Zacznij od przypadku bazowego. Ile partii ma plansza z zakończoną grą?
  - Każda inna partia zaczyna się od jednego z ruchów. Zsumuj partie wszystkich plansz potomnych.
  - Zacznij od sumy równej 0. Dla każdego ruchu dodaj `count_games(result(board, move))`. Po pętli zwróć sumę.
mistakes:
  counts-nodes: Liczysz każdy węzeł. Plansza, na której gra jeszcze trwa, nie jest osobną partią, więc zacznij sumę od 0.
  first-move-only: Z każdej planszy sprawdzasz tylko jeden ruch. Dodawaj do sumy w pętli, a zwróć ją po pętli.
  plays-on: Twoje partie toczą się dalej, choć ktoś już wygrał. W przypadku bazowym użyj `terminal(board)`, bo gra może się skończyć, gdy są jeszcze puste komórki.
original: 879ec1ee23b50aa1
