title: De toegestane zetten
task: |
  Schrijf `actions(board)`. De functie geeft alle lege vakjes terug, elk als een tuple `(i, j)`.

  Een lijst is prima, en de volgorde maakt niet uit. Je krijgt nooit een afgelopen spel.
hints:
  - Bezoek elk vakje met twee lussen, en verzamel de vakjes die je wilt hebben.
  - Een vakje is leeg als `board[i][j] is None`. Verzamel de plaats, niet wat erin staat.
  - Schrijf binnen de `if` de regel `moves.append((i, j))`. Geef `moves` terug als beide lussen klaar zijn.
mistakes:
  swapped: "In je zetten staat de kolom voorop. Een zet is `(row, column)`: eerst de rij, dan de kolom, net als in `board[i][j]`."
  lists: De plaatsen kloppen, maar het zijn lijsten. Een zet is een tuple, met ronde haakjes, zoals in `append((i, j))`.
  top-row: Je hebt alleen de zetten van de bovenste rij gevonden. Schuif `return` naar links, uit beide lussen.
  contents: "Je hebt verzameld wat er in de vakjes staat, en dat is altijd `None`. Verzamel waar ze zijn: `(i, j)`."
  single-brackets: "Kijk je haakjes na. Een vakje heeft twee paar vierkante haken nodig: `board[i][j]`. Een zet toevoegen vraagt twee paar ronde haakjes, `append((i, j))`, want `append` neemt één element aan."
original: a3c6c4d4236497ef
